// Code generated from generate/linear.tmpl. DO NOT EDIT.

package kernel

import "unsafe"

// These are the vector operations that gonum has only in scalar form on wasm.
// Each runs over the length of its first argument.

// Dot is Σ a_i b_i.
func Dot(a, b []float64) float64 {
	b = b[:len(a)]
	var sums f64x2
	i := 0
	for ; i+2*8 <= len(a); i += 2 * 8 {
		pa := unsafe.Add(unsafe.Pointer(unsafe.SliceData(a)), 8*i)
		pb := unsafe.Add(unsafe.Pointer(unsafe.SliceData(b)), 8*i)
		sums = (*(*f64x2)(unsafe.Add(pa, 0))).Mul((*(*f64x2)(unsafe.Add(pb, 0)))).Add(sums)
		sums = (*(*f64x2)(unsafe.Add(pa, 16))).Mul((*(*f64x2)(unsafe.Add(pb, 16)))).Add(sums)
		sums = (*(*f64x2)(unsafe.Add(pa, 32))).Mul((*(*f64x2)(unsafe.Add(pb, 32)))).Add(sums)
		sums = (*(*f64x2)(unsafe.Add(pa, 48))).Mul((*(*f64x2)(unsafe.Add(pb, 48)))).Add(sums)
		sums = (*(*f64x2)(unsafe.Add(pa, 64))).Mul((*(*f64x2)(unsafe.Add(pb, 64)))).Add(sums)
		sums = (*(*f64x2)(unsafe.Add(pa, 80))).Mul((*(*f64x2)(unsafe.Add(pb, 80)))).Add(sums)
		sums = (*(*f64x2)(unsafe.Add(pa, 96))).Mul((*(*f64x2)(unsafe.Add(pb, 96)))).Add(sums)
		sums = (*(*f64x2)(unsafe.Add(pa, 112))).Mul((*(*f64x2)(unsafe.Add(pb, 112)))).Add(sums)
	}
	for ; i+2*2 <= len(a); i += 2 * 2 {
		pa := unsafe.Add(unsafe.Pointer(unsafe.SliceData(a)), 8*i)
		pb := unsafe.Add(unsafe.Pointer(unsafe.SliceData(b)), 8*i)
		sums = (*(*f64x2)(unsafe.Add(pa, 0))).Mul((*(*f64x2)(unsafe.Add(pb, 0)))).Add(sums)
		sums = (*(*f64x2)(unsafe.Add(pa, 16))).Mul((*(*f64x2)(unsafe.Add(pb, 16)))).Add(sums)
	}
	sum := sums.GetElem(0) + sums.GetElem(1)
	for ; i < len(a); i++ {
		sum += a[i] * b[i]
	}
	return sum
}

// Sum is Σ a_i.
func Sum(a []float64) float64 {
	var sums f64x2
	i := 0
	for ; i+2*8 <= len(a); i += 2 * 8 {
		pa := unsafe.Add(unsafe.Pointer(unsafe.SliceData(a)), 8*i)
		sums = (*(*f64x2)(unsafe.Add(pa, 0))).Add(sums)
		sums = (*(*f64x2)(unsafe.Add(pa, 16))).Add(sums)
		sums = (*(*f64x2)(unsafe.Add(pa, 32))).Add(sums)
		sums = (*(*f64x2)(unsafe.Add(pa, 48))).Add(sums)
		sums = (*(*f64x2)(unsafe.Add(pa, 64))).Add(sums)
		sums = (*(*f64x2)(unsafe.Add(pa, 80))).Add(sums)
		sums = (*(*f64x2)(unsafe.Add(pa, 96))).Add(sums)
		sums = (*(*f64x2)(unsafe.Add(pa, 112))).Add(sums)
	}
	for ; i+2*2 <= len(a); i += 2 * 2 {
		pa := unsafe.Add(unsafe.Pointer(unsafe.SliceData(a)), 8*i)
		sums = (*(*f64x2)(unsafe.Add(pa, 0))).Add(sums)
		sums = (*(*f64x2)(unsafe.Add(pa, 16))).Add(sums)
	}
	sum := sums.GetElem(0) + sums.GetElem(1)
	for ; i < len(a); i++ {
		sum += a[i]
	}
	return sum
}

// Max is the largest a_i. There must be one.
func Max(a []float64) float64 {
	tops := splatF64(a[0])
	i := 0
	for ; i+2*8 <= len(a); i += 2 * 8 {
		pa := unsafe.Add(unsafe.Pointer(unsafe.SliceData(a)), 8*i)
		tops = atLeast(tops, (*(*f64x2)(unsafe.Add(pa, 0))))
		tops = atLeast(tops, (*(*f64x2)(unsafe.Add(pa, 16))))
		tops = atLeast(tops, (*(*f64x2)(unsafe.Add(pa, 32))))
		tops = atLeast(tops, (*(*f64x2)(unsafe.Add(pa, 48))))
		tops = atLeast(tops, (*(*f64x2)(unsafe.Add(pa, 64))))
		tops = atLeast(tops, (*(*f64x2)(unsafe.Add(pa, 80))))
		tops = atLeast(tops, (*(*f64x2)(unsafe.Add(pa, 96))))
		tops = atLeast(tops, (*(*f64x2)(unsafe.Add(pa, 112))))
	}
	for ; i+2*2 <= len(a); i += 2 * 2 {
		pa := unsafe.Add(unsafe.Pointer(unsafe.SliceData(a)), 8*i)
		tops = atLeast(tops, (*(*f64x2)(unsafe.Add(pa, 0))))
		tops = atLeast(tops, (*(*f64x2)(unsafe.Add(pa, 16))))
	}
	top := max(tops.GetElem(0), tops.GetElem(1))
	for ; i < len(a); i++ {
		top = max(top, a[i])
	}
	return top
}

// AddScaled adds scale·b_i to each a_i.
func AddScaled(a []float64, scale float64, b []float64) {
	b = b[:len(a)]
	scales := splatF64(scale)
	i := 0
	for ; i+2*8 <= len(a); i += 2 * 8 {
		pa := unsafe.Add(unsafe.Pointer(unsafe.SliceData(a)), 8*i)
		pb := unsafe.Add(unsafe.Pointer(unsafe.SliceData(b)), 8*i)
		(*(*f64x2)(unsafe.Add(pa, 0))) = (*(*f64x2)(unsafe.Add(pa, 0))).Add(scales.Mul((*(*f64x2)(unsafe.Add(pb, 0)))))
		(*(*f64x2)(unsafe.Add(pa, 16))) = (*(*f64x2)(unsafe.Add(pa, 16))).Add(scales.Mul((*(*f64x2)(unsafe.Add(pb, 16)))))
		(*(*f64x2)(unsafe.Add(pa, 32))) = (*(*f64x2)(unsafe.Add(pa, 32))).Add(scales.Mul((*(*f64x2)(unsafe.Add(pb, 32)))))
		(*(*f64x2)(unsafe.Add(pa, 48))) = (*(*f64x2)(unsafe.Add(pa, 48))).Add(scales.Mul((*(*f64x2)(unsafe.Add(pb, 48)))))
		(*(*f64x2)(unsafe.Add(pa, 64))) = (*(*f64x2)(unsafe.Add(pa, 64))).Add(scales.Mul((*(*f64x2)(unsafe.Add(pb, 64)))))
		(*(*f64x2)(unsafe.Add(pa, 80))) = (*(*f64x2)(unsafe.Add(pa, 80))).Add(scales.Mul((*(*f64x2)(unsafe.Add(pb, 80)))))
		(*(*f64x2)(unsafe.Add(pa, 96))) = (*(*f64x2)(unsafe.Add(pa, 96))).Add(scales.Mul((*(*f64x2)(unsafe.Add(pb, 96)))))
		(*(*f64x2)(unsafe.Add(pa, 112))) = (*(*f64x2)(unsafe.Add(pa, 112))).Add(scales.Mul((*(*f64x2)(unsafe.Add(pb, 112)))))
	}
	for ; i+2*2 <= len(a); i += 2 * 2 {
		pa := unsafe.Add(unsafe.Pointer(unsafe.SliceData(a)), 8*i)
		pb := unsafe.Add(unsafe.Pointer(unsafe.SliceData(b)), 8*i)
		(*(*f64x2)(unsafe.Add(pa, 0))) = (*(*f64x2)(unsafe.Add(pa, 0))).Add(scales.Mul((*(*f64x2)(unsafe.Add(pb, 0)))))
		(*(*f64x2)(unsafe.Add(pa, 16))) = (*(*f64x2)(unsafe.Add(pa, 16))).Add(scales.Mul((*(*f64x2)(unsafe.Add(pb, 16)))))
	}
	for ; i < len(a); i++ {
		a[i] += scale * b[i]
	}
}

// AddProducts adds b_i c_i to each a_i.
func AddProducts(a, b, c []float64) {
	b, c = b[:len(a)], c[:len(a)]
	i := 0
	for ; i+2*8 <= len(a); i += 2 * 8 {
		pa := unsafe.Add(unsafe.Pointer(unsafe.SliceData(a)), 8*i)
		pb := unsafe.Add(unsafe.Pointer(unsafe.SliceData(b)), 8*i)
		pc := unsafe.Add(unsafe.Pointer(unsafe.SliceData(c)), 8*i)
		(*(*f64x2)(unsafe.Add(pa, 0))) = (*(*f64x2)(unsafe.Add(pa, 0))).Add((*(*f64x2)(unsafe.Add(pb, 0))).Mul((*(*f64x2)(unsafe.Add(pc, 0)))))
		(*(*f64x2)(unsafe.Add(pa, 16))) = (*(*f64x2)(unsafe.Add(pa, 16))).Add((*(*f64x2)(unsafe.Add(pb, 16))).Mul((*(*f64x2)(unsafe.Add(pc, 16)))))
		(*(*f64x2)(unsafe.Add(pa, 32))) = (*(*f64x2)(unsafe.Add(pa, 32))).Add((*(*f64x2)(unsafe.Add(pb, 32))).Mul((*(*f64x2)(unsafe.Add(pc, 32)))))
		(*(*f64x2)(unsafe.Add(pa, 48))) = (*(*f64x2)(unsafe.Add(pa, 48))).Add((*(*f64x2)(unsafe.Add(pb, 48))).Mul((*(*f64x2)(unsafe.Add(pc, 48)))))
		(*(*f64x2)(unsafe.Add(pa, 64))) = (*(*f64x2)(unsafe.Add(pa, 64))).Add((*(*f64x2)(unsafe.Add(pb, 64))).Mul((*(*f64x2)(unsafe.Add(pc, 64)))))
		(*(*f64x2)(unsafe.Add(pa, 80))) = (*(*f64x2)(unsafe.Add(pa, 80))).Add((*(*f64x2)(unsafe.Add(pb, 80))).Mul((*(*f64x2)(unsafe.Add(pc, 80)))))
		(*(*f64x2)(unsafe.Add(pa, 96))) = (*(*f64x2)(unsafe.Add(pa, 96))).Add((*(*f64x2)(unsafe.Add(pb, 96))).Mul((*(*f64x2)(unsafe.Add(pc, 96)))))
		(*(*f64x2)(unsafe.Add(pa, 112))) = (*(*f64x2)(unsafe.Add(pa, 112))).Add((*(*f64x2)(unsafe.Add(pb, 112))).Mul((*(*f64x2)(unsafe.Add(pc, 112)))))
	}
	for ; i+2*2 <= len(a); i += 2 * 2 {
		pa := unsafe.Add(unsafe.Pointer(unsafe.SliceData(a)), 8*i)
		pb := unsafe.Add(unsafe.Pointer(unsafe.SliceData(b)), 8*i)
		pc := unsafe.Add(unsafe.Pointer(unsafe.SliceData(c)), 8*i)
		(*(*f64x2)(unsafe.Add(pa, 0))) = (*(*f64x2)(unsafe.Add(pa, 0))).Add((*(*f64x2)(unsafe.Add(pb, 0))).Mul((*(*f64x2)(unsafe.Add(pc, 0)))))
		(*(*f64x2)(unsafe.Add(pa, 16))) = (*(*f64x2)(unsafe.Add(pa, 16))).Add((*(*f64x2)(unsafe.Add(pb, 16))).Mul((*(*f64x2)(unsafe.Add(pc, 16)))))
	}
	for ; i < len(a); i++ {
		a[i] += b[i] * c[i]
	}
}

// Copy is the built-in copy, which in wasm calls out to the browser and so is slow on short slices.
func Copy(a, b []float64) {
	b = b[:len(a)]
	i := 0
	for ; i+2*8 <= len(a); i += 2 * 8 {
		pa := unsafe.Add(unsafe.Pointer(unsafe.SliceData(a)), 8*i)
		pb := unsafe.Add(unsafe.Pointer(unsafe.SliceData(b)), 8*i)
		(*(*f64x2)(unsafe.Add(pa, 0))) = (*(*f64x2)(unsafe.Add(pb, 0)))
		(*(*f64x2)(unsafe.Add(pa, 16))) = (*(*f64x2)(unsafe.Add(pb, 16)))
		(*(*f64x2)(unsafe.Add(pa, 32))) = (*(*f64x2)(unsafe.Add(pb, 32)))
		(*(*f64x2)(unsafe.Add(pa, 48))) = (*(*f64x2)(unsafe.Add(pb, 48)))
		(*(*f64x2)(unsafe.Add(pa, 64))) = (*(*f64x2)(unsafe.Add(pb, 64)))
		(*(*f64x2)(unsafe.Add(pa, 80))) = (*(*f64x2)(unsafe.Add(pb, 80)))
		(*(*f64x2)(unsafe.Add(pa, 96))) = (*(*f64x2)(unsafe.Add(pb, 96)))
		(*(*f64x2)(unsafe.Add(pa, 112))) = (*(*f64x2)(unsafe.Add(pb, 112)))
	}
	for ; i+2*2 <= len(a); i += 2 * 2 {
		pa := unsafe.Add(unsafe.Pointer(unsafe.SliceData(a)), 8*i)
		pb := unsafe.Add(unsafe.Pointer(unsafe.SliceData(b)), 8*i)
		(*(*f64x2)(unsafe.Add(pa, 0))) = (*(*f64x2)(unsafe.Add(pb, 0)))
		(*(*f64x2)(unsafe.Add(pa, 16))) = (*(*f64x2)(unsafe.Add(pb, 16)))
	}
	for ; i < len(a); i++ {
		a[i] = b[i]
	}
}

// Multiply multiplies each a_i by b_i.
func Multiply(a, b []float64) {
	b = b[:len(a)]
	i := 0
	for ; i+2*8 <= len(a); i += 2 * 8 {
		pa := unsafe.Add(unsafe.Pointer(unsafe.SliceData(a)), 8*i)
		pb := unsafe.Add(unsafe.Pointer(unsafe.SliceData(b)), 8*i)
		(*(*f64x2)(unsafe.Add(pa, 0))) = (*(*f64x2)(unsafe.Add(pa, 0))).Mul((*(*f64x2)(unsafe.Add(pb, 0))))
		(*(*f64x2)(unsafe.Add(pa, 16))) = (*(*f64x2)(unsafe.Add(pa, 16))).Mul((*(*f64x2)(unsafe.Add(pb, 16))))
		(*(*f64x2)(unsafe.Add(pa, 32))) = (*(*f64x2)(unsafe.Add(pa, 32))).Mul((*(*f64x2)(unsafe.Add(pb, 32))))
		(*(*f64x2)(unsafe.Add(pa, 48))) = (*(*f64x2)(unsafe.Add(pa, 48))).Mul((*(*f64x2)(unsafe.Add(pb, 48))))
		(*(*f64x2)(unsafe.Add(pa, 64))) = (*(*f64x2)(unsafe.Add(pa, 64))).Mul((*(*f64x2)(unsafe.Add(pb, 64))))
		(*(*f64x2)(unsafe.Add(pa, 80))) = (*(*f64x2)(unsafe.Add(pa, 80))).Mul((*(*f64x2)(unsafe.Add(pb, 80))))
		(*(*f64x2)(unsafe.Add(pa, 96))) = (*(*f64x2)(unsafe.Add(pa, 96))).Mul((*(*f64x2)(unsafe.Add(pb, 96))))
		(*(*f64x2)(unsafe.Add(pa, 112))) = (*(*f64x2)(unsafe.Add(pa, 112))).Mul((*(*f64x2)(unsafe.Add(pb, 112))))
	}
	for ; i+2*2 <= len(a); i += 2 * 2 {
		pa := unsafe.Add(unsafe.Pointer(unsafe.SliceData(a)), 8*i)
		pb := unsafe.Add(unsafe.Pointer(unsafe.SliceData(b)), 8*i)
		(*(*f64x2)(unsafe.Add(pa, 0))) = (*(*f64x2)(unsafe.Add(pa, 0))).Mul((*(*f64x2)(unsafe.Add(pb, 0))))
		(*(*f64x2)(unsafe.Add(pa, 16))) = (*(*f64x2)(unsafe.Add(pa, 16))).Mul((*(*f64x2)(unsafe.Add(pb, 16))))
	}
	for ; i < len(a); i++ {
		a[i] *= b[i]
	}
}

// Combine sets a to Σ_j weights_j · row j, for rows as long as a and laid end to end.
func Combine(a, weights, rows []float64) {
	rows = rows[:len(a)*len(weights)]
	i := 0
	for ; i+16 <= len(a); i += 16 {
		var s0, s1, s2, s3, s4, s5, s6, s7 f64x2
		for j, weight := range weights {
			pb, w := unsafe.Add(address(rows), 8*(j*len(a)+i)), splatF64(weight)
			s0 = w.Mul((*(*f64x2)(unsafe.Add(pb, 0)))).Add(s0)
			s1 = w.Mul((*(*f64x2)(unsafe.Add(pb, 16)))).Add(s1)
			s2 = w.Mul((*(*f64x2)(unsafe.Add(pb, 32)))).Add(s2)
			s3 = w.Mul((*(*f64x2)(unsafe.Add(pb, 48)))).Add(s3)
			s4 = w.Mul((*(*f64x2)(unsafe.Add(pb, 64)))).Add(s4)
			s5 = w.Mul((*(*f64x2)(unsafe.Add(pb, 80)))).Add(s5)
			s6 = w.Mul((*(*f64x2)(unsafe.Add(pb, 96)))).Add(s6)
			s7 = w.Mul((*(*f64x2)(unsafe.Add(pb, 112)))).Add(s7)
		}
		pa := unsafe.Add(address(a), 8*i)
		(*(*f64x2)(unsafe.Add(pa, 0))) = s0
		(*(*f64x2)(unsafe.Add(pa, 16))) = s1
		(*(*f64x2)(unsafe.Add(pa, 32))) = s2
		(*(*f64x2)(unsafe.Add(pa, 48))) = s3
		(*(*f64x2)(unsafe.Add(pa, 64))) = s4
		(*(*f64x2)(unsafe.Add(pa, 80))) = s5
		(*(*f64x2)(unsafe.Add(pa, 96))) = s6
		(*(*f64x2)(unsafe.Add(pa, 112))) = s7
	}
	for ; i < len(a); i++ {
		a[i] = 0
		for j, weight := range weights {
			a[i] += weight * rows[j*len(a)+i]
		}
	}
}
