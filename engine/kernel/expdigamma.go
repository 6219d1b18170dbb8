package kernel

import (
	"math"
	"unsafe"
)

// Floor is the least weight that a Mixer works with. A product of two such weights is still
// a normal number, so Z_n is never zero and no arithmetic slows down on subnormals.
const Floor = 1e-100

// ExpDigamma sets dst[k] = max(exp ψ(x[k]), Floor), for an even number of x[k] ≥ 0.
// With y = x + 8 there is no logarithm and no branch:
//
//	exp ψ(x) = y · exp(−Σ_(i<8) 1/(x+i) − 1/(2y) − 1/(12y²) + 1/(120y⁴) − …)
func ExpDigamma(dst, x []float64) {
	from, to := address(x), address(dst[:len(x)])
	for at := 0; at+16 <= 8*len(x); at += 16 {
		x := loadF64(unsafe.Add(from, at))
		y := x.Add(splatF64(8))

		// Pairing i with 7 − i gives (2x + 7) · Σ 1/(q + i(7 − i)), where q = x(x + 7).
		q := x.Mul(x.Add(splatF64(7)))
		outer, inner := q.Mul(q.Add(splatF64(12))), q.Add(splatF64(6)).Mul(q.Add(splatF64(10)))
		pairs := q.Add(q).Add(splatF64(12)).Mul(inner).Add(q.Add(q).Add(splatF64(16)).Mul(outer))
		climbed := x.Add(x).Add(splatF64(7)).Mul(pairs).Div(outer.Mul(inner))

		inverse := splatF64(1).Div(y)
		s := inverse.Mul(inverse)
		series := s.Mul(splatF64(691. / 32760)).Sub(splatF64(1. / 132)).Mul(s).Add(splatF64(1. / 240)).
			Mul(s).Sub(splatF64(1. / 252)).Mul(s).Add(splatF64(1. / 120)).Mul(s).Sub(splatF64(1. / 12)).Mul(s)
		t := series.Sub(inverse.Mul(splatF64(0.5))).Sub(climbed).Max(splatF64(-300))

		// e^t = 2ⁿ e^r with |r| ≤ ½ ln 2. Adding 1.5·2⁵² rounds n into the low bits.
		const shift = 0x1.8p52 + 1023
		biased := t.Mul(splatF64(math.Log2E)).Add(splatF64(shift))
		r := t.Sub(biased.Sub(splatF64(shift)).Mul(splatF64(math.Ln2)))
		// The Padé approximant of order 5: e^r = (even + odd)/(even − odd).
		rr := r.Mul(r)
		even := rr.Mul(splatF64(30)).Add(splatF64(3360)).Mul(rr).Add(splatF64(30240))
		odd := rr.Add(splatF64(420)).Mul(rr).Add(splatF64(15120)).Mul(r)
		value := even.Add(odd).Div(even.Sub(odd)).Mul(toExponent(biased)).Mul(y)
		value.Max(splatF64(Floor)).StoreArray((*[2]float64)(unsafe.Add(to, at)))
	}
}
