// Package kernel holds the inner loops of the topic models, written for speed. The same
// mathematics stands in package lda in readable form, and tests hold the two together.
//
// Go's WebAssembly output pays dearly for every loop and call, so the loops over topics are
// unrolled from templates into straight-line code for a few widths. Rows are padded to the
// next width with topics of zero weight. The code is written over tiny vector types that
// are SIMD registers in wasm and plain structs elsewhere, so native tests run the same logic.
// The package also has vector forms of exp, ln, ψ and ln Γ, and of sums and products.
package kernel

//go:generate go run ./generate
