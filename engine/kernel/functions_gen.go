// Code generated from generate/functions.tmpl. DO NOT EDIT.

package kernel

import (
	"math"
	"unsafe"
)

// Floor is the least weight that a Mixer works with. A product of two such weights is still
// a normal number, so Z_n is never zero and no arithmetic slows down on subnormals.
const Floor = 1e-100

// Adding exponentShift rounds a number, and leaves it in the low bits with an exponent's bias.
const exponentShift = 0x1.8p52 + 1023

// Exp sets each entry of dst to exp(x − top), kept between Floor and e⁶⁰⁰.
func Exp(dst, xs []float64, top float64) {
	from, to, end := address(xs), address(dst[:len(xs)]), 8*len(xs)
	for i := 0; i < end; i += 16 {
		j := i + 8*bit(i+8 < end)
		x := splatF64(*(*float64)(unsafe.Add(from, i))).SetElem(1, *(*float64)(unsafe.Add(from, j)))
		var result f64x2
		{
			t := atLeast(atMost(x.Sub(splatF64(top)), splatF64(600)), splatF64(-300))
			biased := t.Mul(splatF64(math.Log2E)).Add(splatF64(exponentShift))
			r := t.Sub(biased.Sub(splatF64(exponentShift)).Mul(splatF64(math.Ln2)))
			rr := r.Mul(r)
			even := splatF64(30).Mul(rr).Add(splatF64(3360)).Mul(rr).Add(splatF64(30240))
			odd := rr.Add(splatF64(420)).Mul(rr).Add(splatF64(15120)).Mul(r)
			result = even.Add(odd).Div(even.Sub(odd)).Mul(toExponent(biased))
		}
		result = atLeast(result, splatF64(Floor))
		*(*float64)(unsafe.Add(to, i)), *(*float64)(unsafe.Add(to, j)) = result.GetElem(0), result.GetElem(1)
	}
}

// Log sets each entry of dst to ln x, for 1e-300 < x < 1e300.
func Log(dst, xs []float64) {
	from, to, end := address(xs), address(dst[:len(xs)]), 8*len(xs)
	for i := 0; i < end; i += 16 {
		j := i + 8*bit(i+8 < end)
		x := splatF64(*(*float64)(unsafe.Add(from, i))).SetElem(1, *(*float64)(unsafe.Add(from, j)))
		var result f64x2
		{
			n := fromExponent(x.Mul(splatF64(math.Sqrt2))).Sub(splatF64(0x1p52 + 1023))
			m := x.Mul(toExponent(splatF64(exponentShift).Sub(n)))
			s := m.Sub(splatF64(1)).Div(m.Add(splatF64(1)))
			ss := s.Mul(s)
			result = splatF64(2. / 17).Mul(ss).Add(splatF64(2. / 15)).Mul(ss).Add(splatF64(2. / 13)).Mul(ss).Add(splatF64(2. / 11)).Mul(ss).Add(splatF64(2. / 9)).Mul(ss).Add(splatF64(2. / 7)).Mul(ss).Add(splatF64(2. / 5)).Mul(ss).Add(splatF64(2. / 3)).Mul(ss).Add(splatF64(2)).Mul(s).Add(n.Mul(splatF64(math.Ln2)))
		}
		*(*float64)(unsafe.Add(to, i)), *(*float64)(unsafe.Add(to, j)) = result.GetElem(0), result.GetElem(1)
	}
}

// ExpDigamma sets each entry of dst to max(exp ψ(x), Floor), for 0 ≤ x < 1e30.
func ExpDigamma(dst, xs []float64) {
	from, to, end := address(xs), address(dst[:len(xs)]), 8*len(xs)
	for i := 0; i < end; i += 16 {
		j := i + 8*bit(i+8 < end)
		x := splatF64(*(*float64)(unsafe.Add(from, i))).SetElem(1, *(*float64)(unsafe.Add(from, j)))
		var result f64x2
		y, q := x.Add(splatF64(8)), x.Mul(x.Add(splatF64(7)))
		outer, inner := q.Mul(q.Add(splatF64(12))), q.Add(splatF64(6)).Mul(q.Add(splatF64(10)))
		inverse := splatF64(1).Div(y)
		squared := inverse.Mul(inverse)
		pairs := q.Add(q).Add(splatF64(12)).Mul(inner).Add(q.Add(q).Add(splatF64(16)).Mul(outer))
		climbed := x.Add(x).Add(splatF64(7)).Mul(pairs).Div(outer.Mul(inner))
		excess := splatF64(691. / 32760).Mul(squared).Add(splatF64(-1. / 132)).Mul(squared).Add(splatF64(1. / 240)).Mul(squared).Add(splatF64(-1. / 252)).Mul(squared).Add(splatF64(1. / 120)).Mul(squared).Add(splatF64(-1. / 12)).
			Mul(squared).Sub(inverse.Mul(splatF64(0.5))).Sub(climbed)
		{
			t := atLeast(excess, splatF64(-300))
			biased := t.Mul(splatF64(math.Log2E)).Add(splatF64(exponentShift))
			r := t.Sub(biased.Sub(splatF64(exponentShift)).Mul(splatF64(math.Ln2)))
			rr := r.Mul(r)
			even := splatF64(30).Mul(rr).Add(splatF64(3360)).Mul(rr).Add(splatF64(30240))
			odd := rr.Add(splatF64(420)).Mul(rr).Add(splatF64(15120)).Mul(r)
			result = even.Add(odd).Div(even.Sub(odd)).Mul(toExponent(biased))
		}
		result = atLeast(result.Mul(y), splatF64(Floor))
		*(*float64)(unsafe.Add(to, i)), *(*float64)(unsafe.Add(to, j)) = result.GetElem(0), result.GetElem(1)
	}
}

// Digamma sets each entry of dst to ψ(x), for 1e-300 < x < 1e30.
func Digamma(dst, xs []float64) {
	from, to, end := address(xs), address(dst[:len(xs)]), 8*len(xs)
	for i := 0; i < end; i += 16 {
		j := i + 8*bit(i+8 < end)
		x := splatF64(*(*float64)(unsafe.Add(from, i))).SetElem(1, *(*float64)(unsafe.Add(from, j)))
		var result f64x2
		y, q := x.Add(splatF64(8)), x.Mul(x.Add(splatF64(7)))
		outer, inner := q.Mul(q.Add(splatF64(12))), q.Add(splatF64(6)).Mul(q.Add(splatF64(10)))
		inverse := splatF64(1).Div(y)
		squared := inverse.Mul(inverse)
		pairs := q.Add(q).Add(splatF64(12)).Mul(inner).Add(q.Add(q).Add(splatF64(16)).Mul(outer))
		climbed := x.Add(x).Add(splatF64(7)).Mul(pairs).Div(outer.Mul(inner))
		excess := splatF64(691. / 32760).Mul(squared).Add(splatF64(-1. / 132)).Mul(squared).Add(splatF64(1. / 240)).Mul(squared).Add(splatF64(-1. / 252)).Mul(squared).Add(splatF64(1. / 120)).Mul(squared).Add(splatF64(-1. / 12)).
			Mul(squared).Sub(inverse.Mul(splatF64(0.5))).Sub(climbed)
		{
			n := fromExponent(y.Mul(splatF64(math.Sqrt2))).Sub(splatF64(0x1p52 + 1023))
			m := y.Mul(toExponent(splatF64(exponentShift).Sub(n)))
			s := m.Sub(splatF64(1)).Div(m.Add(splatF64(1)))
			ss := s.Mul(s)
			result = splatF64(2. / 17).Mul(ss).Add(splatF64(2. / 15)).Mul(ss).Add(splatF64(2. / 13)).Mul(ss).Add(splatF64(2. / 11)).Mul(ss).Add(splatF64(2. / 9)).Mul(ss).Add(splatF64(2. / 7)).Mul(ss).Add(splatF64(2. / 5)).Mul(ss).Add(splatF64(2. / 3)).Mul(ss).Add(splatF64(2)).Mul(s).Add(n.Mul(splatF64(math.Ln2)))
		}
		result = result.Add(excess)
		*(*float64)(unsafe.Add(to, i)), *(*float64)(unsafe.Add(to, j)) = result.GetElem(0), result.GetElem(1)
	}
}

// LogGamma sets each entry of dst to ln Γ(x), for 1e-300 < x < 1e30, by Stirling's series.
func LogGamma(dst, xs []float64) {
	from, to, end := address(xs), address(dst[:len(xs)]), 8*len(xs)
	for i := 0; i < end; i += 16 {
		j := i + 8*bit(i+8 < end)
		x := splatF64(*(*float64)(unsafe.Add(from, i))).SetElem(1, *(*float64)(unsafe.Add(from, j)))
		var result f64x2
		y, q := x.Add(splatF64(8)), x.Mul(x.Add(splatF64(7)))
		outer, inner := q.Mul(q.Add(splatF64(12))), q.Add(splatF64(6)).Mul(q.Add(splatF64(10)))
		inverse := splatF64(1).Div(y)
		squared := inverse.Mul(inverse)
		{
			n := fromExponent(y.Mul(splatF64(math.Sqrt2))).Sub(splatF64(0x1p52 + 1023))
			m := y.Mul(toExponent(splatF64(exponentShift).Sub(n)))
			s := m.Sub(splatF64(1)).Div(m.Add(splatF64(1)))
			ss := s.Mul(s)
			result = splatF64(2. / 17).Mul(ss).Add(splatF64(2. / 15)).Mul(ss).Add(splatF64(2. / 13)).Mul(ss).Add(splatF64(2. / 11)).Mul(ss).Add(splatF64(2. / 9)).Mul(ss).Add(splatF64(2. / 7)).Mul(ss).Add(splatF64(2. / 5)).Mul(ss).Add(splatF64(2. / 3)).Mul(ss).Add(splatF64(2)).Mul(s).Add(n.Mul(splatF64(math.Ln2)))
		}
		stirling := splatF64(-691. / 360360).Mul(squared).Add(splatF64(1. / 1188)).Mul(squared).Add(splatF64(-1. / 1680)).Mul(squared).Add(splatF64(1. / 1260)).Mul(squared).Add(splatF64(-1. / 360)).Mul(squared).Add(splatF64(1. / 12)).
			Mul(inverse).Add(y.Sub(splatF64(0.5)).Mul(result)).Sub(y)
		ratio := outer.Mul(inner).Mul(splatF64(1 / (math.Sqrt2 * math.SqrtPi)))
		{
			n := fromExponent(ratio.Mul(splatF64(math.Sqrt2))).Sub(splatF64(0x1p52 + 1023))
			m := ratio.Mul(toExponent(splatF64(exponentShift).Sub(n)))
			s := m.Sub(splatF64(1)).Div(m.Add(splatF64(1)))
			ss := s.Mul(s)
			result = splatF64(2. / 17).Mul(ss).Add(splatF64(2. / 15)).Mul(ss).Add(splatF64(2. / 13)).Mul(ss).Add(splatF64(2. / 11)).Mul(ss).Add(splatF64(2. / 9)).Mul(ss).Add(splatF64(2. / 7)).Mul(ss).Add(splatF64(2. / 5)).Mul(ss).Add(splatF64(2. / 3)).Mul(ss).Add(splatF64(2)).Mul(s).Add(n.Mul(splatF64(math.Ln2)))
		}
		result = stirling.Sub(result)
		*(*float64)(unsafe.Add(to, i)), *(*float64)(unsafe.Add(to, j)) = result.GetElem(0), result.GetElem(1)
	}
}
