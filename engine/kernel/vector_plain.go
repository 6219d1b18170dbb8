//go:build !(wasm && goexperiment.simd)

package kernel

import "math"

// SIMD reports whether the kernels use vector instructions.
const SIMD = false

// These types mirror the part of simd/archsimd that the kernels use.
type (
	quad[T int32 | float32] struct{ a, b, c, d T }

	i32x4 = quad[int32]
	f32x4 = quad[float32]
	f64x2 struct{ a, b float64 }
)

func splatF32(x float32) f32x4 { return f32x4{x, x, x, x} }
func splatF64(x float64) f64x2 { return f64x2{x, x} }

func (x quad[T]) Add(y quad[T]) quad[T] { return quad[T]{x.a + y.a, x.b + y.b, x.c + y.c, x.d + y.d} }
func (x quad[T]) Sub(y quad[T]) quad[T] { return quad[T]{x.a - y.a, x.b - y.b, x.c - y.c, x.d - y.d} }
func (x quad[T]) Div(y quad[T]) quad[T] { return quad[T]{x.a / y.a, x.b / y.b, x.c / y.c, x.d / y.d} }

// Mul converts each product, which forbids a fused multiply-add: wasm has none.
func (x quad[T]) Mul(y quad[T]) quad[T] {
	return quad[T]{T(x.a * y.a), T(x.b * y.b), T(x.c * y.c), T(x.d * y.d)}
}

func (x quad[T]) ConvertToFloat32() f32x4 {
	return f32x4{float32(x.a), float32(x.b), float32(x.c), float32(x.d)}
}

func (x quad[T]) GetElem(lane uint8) T { return [4]T{x.a, x.b, x.c, x.d}[lane] }

func (x quad[T]) SetElem(lane uint8, value T) quad[T] {
	lanes := [4]T{x.a, x.b, x.c, x.d}
	lanes[lane] = value
	return quad[T]{lanes[0], lanes[1], lanes[2], lanes[3]}
}

func (x f64x2) Add(y f64x2) f64x2          { return f64x2{x.a + y.a, x.b + y.b} }
func (x f64x2) Sub(y f64x2) f64x2          { return f64x2{x.a - y.a, x.b - y.b} }
func (x f64x2) Mul(y f64x2) f64x2          { return f64x2{float64(x.a * y.a), float64(x.b * y.b)} }
func (x f64x2) Div(y f64x2) f64x2          { return f64x2{x.a / y.a, x.b / y.b} }
func (x f64x2) GetElem(lane uint8) float64 { return [2]float64{x.a, x.b}[lane] }

func (x f64x2) SetElem(lane uint8, value float64) f64x2 {
	if lane == 0 {
		return f64x2{value, x.b}
	}
	return f64x2{x.a, value}
}

// And is only for integer lanes.
func (x quad[T]) And(y i32x4) i32x4 {
	return i32x4{int32(x.a) & y.a, int32(x.b) & y.b, int32(x.c) & y.c, int32(x.d) & y.d}
}

// LessEqual is −1 in the lanes where it holds, and 0 in the others.
func (x quad[T]) LessEqual(y quad[T]) i32x4 {
	return i32x4{-int32(bit(x.a <= y.a)), -int32(bit(x.b <= y.b)), -int32(bit(x.c <= y.c)), -int32(bit(x.d <= y.d))}
}

func (x quad[T]) ToInt32x4() quad[T] { return x }

func atLeast(x, low f64x2) f64x2 { return f64x2{max(x.a, low.a), max(x.b, low.b)} }
func atMost(x, high f64x2) f64x2 { return f64x2{min(x.a, high.a), min(x.b, high.b)} }

// toExponent moves the low bits of each lane into the exponent field.
func toExponent(x f64x2) f64x2 {
	return f64x2{math.Float64frombits(math.Float64bits(x.a) << 52), math.Float64frombits(math.Float64bits(x.b) << 52)}
}

// fromExponent is 2⁵² plus the exponent field of each lane.
func fromExponent(x f64x2) f64x2 {
	return f64x2{0x1p52 + float64(math.Float64bits(x.a)>>52), 0x1p52 + float64(math.Float64bits(x.b)>>52)}
}
