//go:build wasm && goexperiment.simd

package kernel

import "simd/archsimd"

// SIMD reports whether the kernels use vector instructions.
const SIMD = true

type (
	i32x4 = archsimd.Int32x4
	f32x4 = archsimd.Float32x4
	f64x2 = archsimd.Float64x2
)

func splatF32(x float32) f32x4 { return archsimd.BroadcastFloat32x4(x) }
func splatF64(x float64) f64x2 { return archsimd.BroadcastFloat64x2(x) }

// Wasm's own Max and Min need several instructions, to be careful of −0 and NaN.
func atLeast(x, low f64x2) f64x2 { return low.IfElse(low.Greater(x), x) }
func atMost(x, high f64x2) f64x2 { return high.IfElse(high.Less(x), x) }

// toExponent moves the low bits of each lane into the exponent field.
func toExponent(a f64x2) f64x2 { return a.ToBits().ShiftAllLeft(52).BitsToFloat64() }

// fromExponent is 2⁵² plus the exponent field of each lane.
func fromExponent(a f64x2) f64x2 {
	return a.ToBits().ShiftAllRight(52).Or(splatF64(0x1p52).ToBits()).BitsToFloat64()
}
