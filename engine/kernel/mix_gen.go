// Code generated from generate/mix.tmpl. DO NOT EDIT.

package kernel

import "unsafe"

// mixBlocks[i] handles a block of mixStep·(i+1) topics.
var mixBlocks = []mixBlock{
	{project4, gather4, scatter4},
	{project8, gather8, scatter8},
	{project12, gather12, scatter12},
	{project16, gather16, scatter16},
	{project20, gather20, scatter20},
}

func project4(rows unsafe.Pointer, rowBytes int, words []int32, x, perWord unsafe.Pointer) {
	x0 := loadF64(unsafe.Add(x, 16*0))
	x1 := loadF64(unsafe.Add(x, 16*1))
	for n, word := range words {
		row := unsafe.Add(rows, int(word)*rowBytes)
		even, odd := x0.Mul(loadF64(row)), x1.Mul(loadF64(unsafe.Add(row, 16)))
		sum := even.Add(odd)
		*(*float64)(unsafe.Add(perWord, 8*n)) += sum.GetElem(0) + sum.GetElem(1)
	}
}

func gather4(rows unsafe.Pointer, rowBytes int, words []int32, x, perWord unsafe.Pointer) {
	x0 := splatF64(0)
	x1 := splatF64(0)
	for n, word := range words {
		row, r := unsafe.Add(rows, int(word)*rowBytes), splatF64(*(*float64)(unsafe.Add(perWord, 8*n)))
		x0 = x0.Add(r.Mul(loadF64(unsafe.Add(row, 16*0))))
		x1 = x1.Add(r.Mul(loadF64(unsafe.Add(row, 16*1))))
	}
	x0.StoreArray((*[2]float64)(unsafe.Add(x, 16*0)))
	x1.StoreArray((*[2]float64)(unsafe.Add(x, 16*1)))
}

func scatter4(rows unsafe.Pointer, rowBytes int, words []int32, x, perWord unsafe.Pointer) {
	x0 := loadF64(unsafe.Add(x, 16*0))
	x1 := loadF64(unsafe.Add(x, 16*1))
	for n, word := range words {
		row, r := unsafe.Add(rows, int(word)*rowBytes), splatF64(*(*float64)(unsafe.Add(perWord, 8*n)))
		loadF64(unsafe.Add(row, 16*0)).Add(r.Mul(x0)).StoreArray((*[2]float64)(unsafe.Add(row, 16*0)))
		loadF64(unsafe.Add(row, 16*1)).Add(r.Mul(x1)).StoreArray((*[2]float64)(unsafe.Add(row, 16*1)))
	}
}

func project8(rows unsafe.Pointer, rowBytes int, words []int32, x, perWord unsafe.Pointer) {
	x0 := loadF64(unsafe.Add(x, 16*0))
	x1 := loadF64(unsafe.Add(x, 16*1))
	x2 := loadF64(unsafe.Add(x, 16*2))
	x3 := loadF64(unsafe.Add(x, 16*3))
	for n, word := range words {
		row := unsafe.Add(rows, int(word)*rowBytes)
		even, odd := x0.Mul(loadF64(row)), x1.Mul(loadF64(unsafe.Add(row, 16)))
		even = even.Add(x2.Mul(loadF64(unsafe.Add(row, 16*2))))
		odd = odd.Add(x3.Mul(loadF64(unsafe.Add(row, 16*3))))
		sum := even.Add(odd)
		*(*float64)(unsafe.Add(perWord, 8*n)) += sum.GetElem(0) + sum.GetElem(1)
	}
}

func gather8(rows unsafe.Pointer, rowBytes int, words []int32, x, perWord unsafe.Pointer) {
	x0 := splatF64(0)
	x1 := splatF64(0)
	x2 := splatF64(0)
	x3 := splatF64(0)
	for n, word := range words {
		row, r := unsafe.Add(rows, int(word)*rowBytes), splatF64(*(*float64)(unsafe.Add(perWord, 8*n)))
		x0 = x0.Add(r.Mul(loadF64(unsafe.Add(row, 16*0))))
		x1 = x1.Add(r.Mul(loadF64(unsafe.Add(row, 16*1))))
		x2 = x2.Add(r.Mul(loadF64(unsafe.Add(row, 16*2))))
		x3 = x3.Add(r.Mul(loadF64(unsafe.Add(row, 16*3))))
	}
	x0.StoreArray((*[2]float64)(unsafe.Add(x, 16*0)))
	x1.StoreArray((*[2]float64)(unsafe.Add(x, 16*1)))
	x2.StoreArray((*[2]float64)(unsafe.Add(x, 16*2)))
	x3.StoreArray((*[2]float64)(unsafe.Add(x, 16*3)))
}

func scatter8(rows unsafe.Pointer, rowBytes int, words []int32, x, perWord unsafe.Pointer) {
	x0 := loadF64(unsafe.Add(x, 16*0))
	x1 := loadF64(unsafe.Add(x, 16*1))
	x2 := loadF64(unsafe.Add(x, 16*2))
	x3 := loadF64(unsafe.Add(x, 16*3))
	for n, word := range words {
		row, r := unsafe.Add(rows, int(word)*rowBytes), splatF64(*(*float64)(unsafe.Add(perWord, 8*n)))
		loadF64(unsafe.Add(row, 16*0)).Add(r.Mul(x0)).StoreArray((*[2]float64)(unsafe.Add(row, 16*0)))
		loadF64(unsafe.Add(row, 16*1)).Add(r.Mul(x1)).StoreArray((*[2]float64)(unsafe.Add(row, 16*1)))
		loadF64(unsafe.Add(row, 16*2)).Add(r.Mul(x2)).StoreArray((*[2]float64)(unsafe.Add(row, 16*2)))
		loadF64(unsafe.Add(row, 16*3)).Add(r.Mul(x3)).StoreArray((*[2]float64)(unsafe.Add(row, 16*3)))
	}
}

func project12(rows unsafe.Pointer, rowBytes int, words []int32, x, perWord unsafe.Pointer) {
	x0 := loadF64(unsafe.Add(x, 16*0))
	x1 := loadF64(unsafe.Add(x, 16*1))
	x2 := loadF64(unsafe.Add(x, 16*2))
	x3 := loadF64(unsafe.Add(x, 16*3))
	x4 := loadF64(unsafe.Add(x, 16*4))
	x5 := loadF64(unsafe.Add(x, 16*5))
	for n, word := range words {
		row := unsafe.Add(rows, int(word)*rowBytes)
		even, odd := x0.Mul(loadF64(row)), x1.Mul(loadF64(unsafe.Add(row, 16)))
		even = even.Add(x2.Mul(loadF64(unsafe.Add(row, 16*2))))
		odd = odd.Add(x3.Mul(loadF64(unsafe.Add(row, 16*3))))
		even = even.Add(x4.Mul(loadF64(unsafe.Add(row, 16*4))))
		odd = odd.Add(x5.Mul(loadF64(unsafe.Add(row, 16*5))))
		sum := even.Add(odd)
		*(*float64)(unsafe.Add(perWord, 8*n)) += sum.GetElem(0) + sum.GetElem(1)
	}
}

func gather12(rows unsafe.Pointer, rowBytes int, words []int32, x, perWord unsafe.Pointer) {
	x0 := splatF64(0)
	x1 := splatF64(0)
	x2 := splatF64(0)
	x3 := splatF64(0)
	x4 := splatF64(0)
	x5 := splatF64(0)
	for n, word := range words {
		row, r := unsafe.Add(rows, int(word)*rowBytes), splatF64(*(*float64)(unsafe.Add(perWord, 8*n)))
		x0 = x0.Add(r.Mul(loadF64(unsafe.Add(row, 16*0))))
		x1 = x1.Add(r.Mul(loadF64(unsafe.Add(row, 16*1))))
		x2 = x2.Add(r.Mul(loadF64(unsafe.Add(row, 16*2))))
		x3 = x3.Add(r.Mul(loadF64(unsafe.Add(row, 16*3))))
		x4 = x4.Add(r.Mul(loadF64(unsafe.Add(row, 16*4))))
		x5 = x5.Add(r.Mul(loadF64(unsafe.Add(row, 16*5))))
	}
	x0.StoreArray((*[2]float64)(unsafe.Add(x, 16*0)))
	x1.StoreArray((*[2]float64)(unsafe.Add(x, 16*1)))
	x2.StoreArray((*[2]float64)(unsafe.Add(x, 16*2)))
	x3.StoreArray((*[2]float64)(unsafe.Add(x, 16*3)))
	x4.StoreArray((*[2]float64)(unsafe.Add(x, 16*4)))
	x5.StoreArray((*[2]float64)(unsafe.Add(x, 16*5)))
}

func scatter12(rows unsafe.Pointer, rowBytes int, words []int32, x, perWord unsafe.Pointer) {
	x0 := loadF64(unsafe.Add(x, 16*0))
	x1 := loadF64(unsafe.Add(x, 16*1))
	x2 := loadF64(unsafe.Add(x, 16*2))
	x3 := loadF64(unsafe.Add(x, 16*3))
	x4 := loadF64(unsafe.Add(x, 16*4))
	x5 := loadF64(unsafe.Add(x, 16*5))
	for n, word := range words {
		row, r := unsafe.Add(rows, int(word)*rowBytes), splatF64(*(*float64)(unsafe.Add(perWord, 8*n)))
		loadF64(unsafe.Add(row, 16*0)).Add(r.Mul(x0)).StoreArray((*[2]float64)(unsafe.Add(row, 16*0)))
		loadF64(unsafe.Add(row, 16*1)).Add(r.Mul(x1)).StoreArray((*[2]float64)(unsafe.Add(row, 16*1)))
		loadF64(unsafe.Add(row, 16*2)).Add(r.Mul(x2)).StoreArray((*[2]float64)(unsafe.Add(row, 16*2)))
		loadF64(unsafe.Add(row, 16*3)).Add(r.Mul(x3)).StoreArray((*[2]float64)(unsafe.Add(row, 16*3)))
		loadF64(unsafe.Add(row, 16*4)).Add(r.Mul(x4)).StoreArray((*[2]float64)(unsafe.Add(row, 16*4)))
		loadF64(unsafe.Add(row, 16*5)).Add(r.Mul(x5)).StoreArray((*[2]float64)(unsafe.Add(row, 16*5)))
	}
}

func project16(rows unsafe.Pointer, rowBytes int, words []int32, x, perWord unsafe.Pointer) {
	x0 := loadF64(unsafe.Add(x, 16*0))
	x1 := loadF64(unsafe.Add(x, 16*1))
	x2 := loadF64(unsafe.Add(x, 16*2))
	x3 := loadF64(unsafe.Add(x, 16*3))
	x4 := loadF64(unsafe.Add(x, 16*4))
	x5 := loadF64(unsafe.Add(x, 16*5))
	x6 := loadF64(unsafe.Add(x, 16*6))
	x7 := loadF64(unsafe.Add(x, 16*7))
	for n, word := range words {
		row := unsafe.Add(rows, int(word)*rowBytes)
		even, odd := x0.Mul(loadF64(row)), x1.Mul(loadF64(unsafe.Add(row, 16)))
		even = even.Add(x2.Mul(loadF64(unsafe.Add(row, 16*2))))
		odd = odd.Add(x3.Mul(loadF64(unsafe.Add(row, 16*3))))
		even = even.Add(x4.Mul(loadF64(unsafe.Add(row, 16*4))))
		odd = odd.Add(x5.Mul(loadF64(unsafe.Add(row, 16*5))))
		even = even.Add(x6.Mul(loadF64(unsafe.Add(row, 16*6))))
		odd = odd.Add(x7.Mul(loadF64(unsafe.Add(row, 16*7))))
		sum := even.Add(odd)
		*(*float64)(unsafe.Add(perWord, 8*n)) += sum.GetElem(0) + sum.GetElem(1)
	}
}

func gather16(rows unsafe.Pointer, rowBytes int, words []int32, x, perWord unsafe.Pointer) {
	x0 := splatF64(0)
	x1 := splatF64(0)
	x2 := splatF64(0)
	x3 := splatF64(0)
	x4 := splatF64(0)
	x5 := splatF64(0)
	x6 := splatF64(0)
	x7 := splatF64(0)
	for n, word := range words {
		row, r := unsafe.Add(rows, int(word)*rowBytes), splatF64(*(*float64)(unsafe.Add(perWord, 8*n)))
		x0 = x0.Add(r.Mul(loadF64(unsafe.Add(row, 16*0))))
		x1 = x1.Add(r.Mul(loadF64(unsafe.Add(row, 16*1))))
		x2 = x2.Add(r.Mul(loadF64(unsafe.Add(row, 16*2))))
		x3 = x3.Add(r.Mul(loadF64(unsafe.Add(row, 16*3))))
		x4 = x4.Add(r.Mul(loadF64(unsafe.Add(row, 16*4))))
		x5 = x5.Add(r.Mul(loadF64(unsafe.Add(row, 16*5))))
		x6 = x6.Add(r.Mul(loadF64(unsafe.Add(row, 16*6))))
		x7 = x7.Add(r.Mul(loadF64(unsafe.Add(row, 16*7))))
	}
	x0.StoreArray((*[2]float64)(unsafe.Add(x, 16*0)))
	x1.StoreArray((*[2]float64)(unsafe.Add(x, 16*1)))
	x2.StoreArray((*[2]float64)(unsafe.Add(x, 16*2)))
	x3.StoreArray((*[2]float64)(unsafe.Add(x, 16*3)))
	x4.StoreArray((*[2]float64)(unsafe.Add(x, 16*4)))
	x5.StoreArray((*[2]float64)(unsafe.Add(x, 16*5)))
	x6.StoreArray((*[2]float64)(unsafe.Add(x, 16*6)))
	x7.StoreArray((*[2]float64)(unsafe.Add(x, 16*7)))
}

func scatter16(rows unsafe.Pointer, rowBytes int, words []int32, x, perWord unsafe.Pointer) {
	x0 := loadF64(unsafe.Add(x, 16*0))
	x1 := loadF64(unsafe.Add(x, 16*1))
	x2 := loadF64(unsafe.Add(x, 16*2))
	x3 := loadF64(unsafe.Add(x, 16*3))
	x4 := loadF64(unsafe.Add(x, 16*4))
	x5 := loadF64(unsafe.Add(x, 16*5))
	x6 := loadF64(unsafe.Add(x, 16*6))
	x7 := loadF64(unsafe.Add(x, 16*7))
	for n, word := range words {
		row, r := unsafe.Add(rows, int(word)*rowBytes), splatF64(*(*float64)(unsafe.Add(perWord, 8*n)))
		loadF64(unsafe.Add(row, 16*0)).Add(r.Mul(x0)).StoreArray((*[2]float64)(unsafe.Add(row, 16*0)))
		loadF64(unsafe.Add(row, 16*1)).Add(r.Mul(x1)).StoreArray((*[2]float64)(unsafe.Add(row, 16*1)))
		loadF64(unsafe.Add(row, 16*2)).Add(r.Mul(x2)).StoreArray((*[2]float64)(unsafe.Add(row, 16*2)))
		loadF64(unsafe.Add(row, 16*3)).Add(r.Mul(x3)).StoreArray((*[2]float64)(unsafe.Add(row, 16*3)))
		loadF64(unsafe.Add(row, 16*4)).Add(r.Mul(x4)).StoreArray((*[2]float64)(unsafe.Add(row, 16*4)))
		loadF64(unsafe.Add(row, 16*5)).Add(r.Mul(x5)).StoreArray((*[2]float64)(unsafe.Add(row, 16*5)))
		loadF64(unsafe.Add(row, 16*6)).Add(r.Mul(x6)).StoreArray((*[2]float64)(unsafe.Add(row, 16*6)))
		loadF64(unsafe.Add(row, 16*7)).Add(r.Mul(x7)).StoreArray((*[2]float64)(unsafe.Add(row, 16*7)))
	}
}

func project20(rows unsafe.Pointer, rowBytes int, words []int32, x, perWord unsafe.Pointer) {
	x0 := loadF64(unsafe.Add(x, 16*0))
	x1 := loadF64(unsafe.Add(x, 16*1))
	x2 := loadF64(unsafe.Add(x, 16*2))
	x3 := loadF64(unsafe.Add(x, 16*3))
	x4 := loadF64(unsafe.Add(x, 16*4))
	x5 := loadF64(unsafe.Add(x, 16*5))
	x6 := loadF64(unsafe.Add(x, 16*6))
	x7 := loadF64(unsafe.Add(x, 16*7))
	x8 := loadF64(unsafe.Add(x, 16*8))
	x9 := loadF64(unsafe.Add(x, 16*9))
	for n, word := range words {
		row := unsafe.Add(rows, int(word)*rowBytes)
		even, odd := x0.Mul(loadF64(row)), x1.Mul(loadF64(unsafe.Add(row, 16)))
		even = even.Add(x2.Mul(loadF64(unsafe.Add(row, 16*2))))
		odd = odd.Add(x3.Mul(loadF64(unsafe.Add(row, 16*3))))
		even = even.Add(x4.Mul(loadF64(unsafe.Add(row, 16*4))))
		odd = odd.Add(x5.Mul(loadF64(unsafe.Add(row, 16*5))))
		even = even.Add(x6.Mul(loadF64(unsafe.Add(row, 16*6))))
		odd = odd.Add(x7.Mul(loadF64(unsafe.Add(row, 16*7))))
		even = even.Add(x8.Mul(loadF64(unsafe.Add(row, 16*8))))
		odd = odd.Add(x9.Mul(loadF64(unsafe.Add(row, 16*9))))
		sum := even.Add(odd)
		*(*float64)(unsafe.Add(perWord, 8*n)) += sum.GetElem(0) + sum.GetElem(1)
	}
}

func gather20(rows unsafe.Pointer, rowBytes int, words []int32, x, perWord unsafe.Pointer) {
	x0 := splatF64(0)
	x1 := splatF64(0)
	x2 := splatF64(0)
	x3 := splatF64(0)
	x4 := splatF64(0)
	x5 := splatF64(0)
	x6 := splatF64(0)
	x7 := splatF64(0)
	x8 := splatF64(0)
	x9 := splatF64(0)
	for n, word := range words {
		row, r := unsafe.Add(rows, int(word)*rowBytes), splatF64(*(*float64)(unsafe.Add(perWord, 8*n)))
		x0 = x0.Add(r.Mul(loadF64(unsafe.Add(row, 16*0))))
		x1 = x1.Add(r.Mul(loadF64(unsafe.Add(row, 16*1))))
		x2 = x2.Add(r.Mul(loadF64(unsafe.Add(row, 16*2))))
		x3 = x3.Add(r.Mul(loadF64(unsafe.Add(row, 16*3))))
		x4 = x4.Add(r.Mul(loadF64(unsafe.Add(row, 16*4))))
		x5 = x5.Add(r.Mul(loadF64(unsafe.Add(row, 16*5))))
		x6 = x6.Add(r.Mul(loadF64(unsafe.Add(row, 16*6))))
		x7 = x7.Add(r.Mul(loadF64(unsafe.Add(row, 16*7))))
		x8 = x8.Add(r.Mul(loadF64(unsafe.Add(row, 16*8))))
		x9 = x9.Add(r.Mul(loadF64(unsafe.Add(row, 16*9))))
	}
	x0.StoreArray((*[2]float64)(unsafe.Add(x, 16*0)))
	x1.StoreArray((*[2]float64)(unsafe.Add(x, 16*1)))
	x2.StoreArray((*[2]float64)(unsafe.Add(x, 16*2)))
	x3.StoreArray((*[2]float64)(unsafe.Add(x, 16*3)))
	x4.StoreArray((*[2]float64)(unsafe.Add(x, 16*4)))
	x5.StoreArray((*[2]float64)(unsafe.Add(x, 16*5)))
	x6.StoreArray((*[2]float64)(unsafe.Add(x, 16*6)))
	x7.StoreArray((*[2]float64)(unsafe.Add(x, 16*7)))
	x8.StoreArray((*[2]float64)(unsafe.Add(x, 16*8)))
	x9.StoreArray((*[2]float64)(unsafe.Add(x, 16*9)))
}

func scatter20(rows unsafe.Pointer, rowBytes int, words []int32, x, perWord unsafe.Pointer) {
	x0 := loadF64(unsafe.Add(x, 16*0))
	x1 := loadF64(unsafe.Add(x, 16*1))
	x2 := loadF64(unsafe.Add(x, 16*2))
	x3 := loadF64(unsafe.Add(x, 16*3))
	x4 := loadF64(unsafe.Add(x, 16*4))
	x5 := loadF64(unsafe.Add(x, 16*5))
	x6 := loadF64(unsafe.Add(x, 16*6))
	x7 := loadF64(unsafe.Add(x, 16*7))
	x8 := loadF64(unsafe.Add(x, 16*8))
	x9 := loadF64(unsafe.Add(x, 16*9))
	for n, word := range words {
		row, r := unsafe.Add(rows, int(word)*rowBytes), splatF64(*(*float64)(unsafe.Add(perWord, 8*n)))
		loadF64(unsafe.Add(row, 16*0)).Add(r.Mul(x0)).StoreArray((*[2]float64)(unsafe.Add(row, 16*0)))
		loadF64(unsafe.Add(row, 16*1)).Add(r.Mul(x1)).StoreArray((*[2]float64)(unsafe.Add(row, 16*1)))
		loadF64(unsafe.Add(row, 16*2)).Add(r.Mul(x2)).StoreArray((*[2]float64)(unsafe.Add(row, 16*2)))
		loadF64(unsafe.Add(row, 16*3)).Add(r.Mul(x3)).StoreArray((*[2]float64)(unsafe.Add(row, 16*3)))
		loadF64(unsafe.Add(row, 16*4)).Add(r.Mul(x4)).StoreArray((*[2]float64)(unsafe.Add(row, 16*4)))
		loadF64(unsafe.Add(row, 16*5)).Add(r.Mul(x5)).StoreArray((*[2]float64)(unsafe.Add(row, 16*5)))
		loadF64(unsafe.Add(row, 16*6)).Add(r.Mul(x6)).StoreArray((*[2]float64)(unsafe.Add(row, 16*6)))
		loadF64(unsafe.Add(row, 16*7)).Add(r.Mul(x7)).StoreArray((*[2]float64)(unsafe.Add(row, 16*7)))
		loadF64(unsafe.Add(row, 16*8)).Add(r.Mul(x8)).StoreArray((*[2]float64)(unsafe.Add(row, 16*8)))
		loadF64(unsafe.Add(row, 16*9)).Add(r.Mul(x9)).StoreArray((*[2]float64)(unsafe.Add(row, 16*9)))
	}
}
