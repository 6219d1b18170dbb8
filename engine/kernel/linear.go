package kernel

import "unsafe"

// These are the vector operations that gonum has only in scalar form on wasm.
// Each runs over the length of its first argument, and takes several entries a turn.

// Dot is Σ a_i b_i.
func Dot(a, b []float64) float64 {
	p, q, i := address(a), address(b[:len(a)]), 0
	var even, odd f64x2
	for ; i+4 <= len(a); i += 4 {
		even = even.Add(pair(p, i).Mul(pair(q, i)))
		odd = odd.Add(pair(p, i+2).Mul(pair(q, i+2)))
	}
	both := even.Add(odd)
	sum := both.GetElem(0) + both.GetElem(1)
	for ; i < len(a); i++ {
		sum += a[i] * b[i]
	}
	return sum
}

// Sum is Σ a_i.
func Sum(a []float64) float64 {
	p, i := address(a), 0
	var both f64x2
	for ; i+4 <= len(a); i += 4 {
		both = both.Add(pair(p, i).Add(pair(p, i+2)))
	}
	sum := both.GetElem(0) + both.GetElem(1)
	for _, x := range a[i:] {
		sum += x
	}
	return sum
}

// AddScaled adds scale·b_i to each a_i.
func AddScaled(a []float64, scale float64, b []float64) {
	p, q, s, i := address(a), address(b[:len(a)]), splatF64(scale), 0
	for ; i+4 <= len(a); i += 4 {
		setPair(p, i, pair(p, i).Add(s.Mul(pair(q, i))))
		setPair(p, i+2, pair(p, i+2).Add(s.Mul(pair(q, i+2))))
	}
	for ; i < len(a); i++ {
		a[i] += scale * b[i]
	}
}

// AddProducts adds b_i c_i to each a_i.
func AddProducts(a, b, c []float64) {
	p, q, r, i := address(a), address(b[:len(a)]), address(c[:len(a)]), 0
	for ; i+4 <= len(a); i += 4 {
		setPair(p, i, pair(p, i).Add(pair(q, i).Mul(pair(r, i))))
		setPair(p, i+2, pair(p, i+2).Add(pair(q, i+2).Mul(pair(r, i+2))))
	}
	for ; i < len(a); i++ {
		a[i] += b[i] * c[i]
	}
}

// Multiply multiplies each a_i by b_i.
func Multiply(a, b []float64) {
	p, q, i := address(a), address(b[:len(a)]), 0
	for ; i+4 <= len(a); i += 4 {
		setPair(p, i, pair(p, i).Mul(pair(q, i)))
		setPair(p, i+2, pair(p, i+2).Mul(pair(q, i+2)))
	}
	for ; i < len(a); i++ {
		a[i] *= b[i]
	}
}

// pair is entries i and i+1 of the numbers at p.
func pair(p unsafe.Pointer, i int) f64x2 { return *(*f64x2)(unsafe.Add(p, 8*i)) }

func setPair(p unsafe.Pointer, i int, x f64x2) { *(*f64x2)(unsafe.Add(p, 8*i)) = x }
