//go:build wasm && goexperiment.simd

package kernel

import (
	"simd/archsimd"
	"unsafe"
)

// SIMD reports whether the kernels use vector instructions.
const SIMD = true

type (
	i32x4 = archsimd.Int32x4
	f32x4 = archsimd.Float32x4
	f64x2 = archsimd.Float64x2
)

func loadI32(p unsafe.Pointer) i32x4 { return archsimd.LoadInt32x4Array((*[4]int32)(p)) }
func loadF32(p unsafe.Pointer) f32x4 { return archsimd.LoadFloat32x4Array((*[4]float32)(p)) }
func loadF64(p unsafe.Pointer) f64x2 { return archsimd.LoadFloat64x2Array((*[2]float64)(p)) }

func splatF32(x float32) f32x4 { return archsimd.BroadcastFloat32x4(x) }
func splatF64(x float64) f64x2 { return archsimd.BroadcastFloat64x2(x) }

// atMost is −1 in the lanes where a ≤ b, and 0 in the others.
func atMost(a, b f32x4) i32x4 { return a.LessEqual(b).ToInt32x4() }

// toExponent moves the low bits of each lane into the exponent field.
func toExponent(a f64x2) f64x2 { return a.ToBits().ShiftAllLeft(52).BitsToFloat64() }
