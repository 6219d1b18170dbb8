// Package lessons lists the course. Each lesson is a folder with its text (en.md),
// its labels (en.toml), and one Go file per figure.
package lessons

import (
	"marginalia/lessons/figure"
	inversetransform "marginalia/lessons/inverse-transform"
	ldagibbs "marginalia/lessons/lda-gibbs"
	ldavem "marginalia/lessons/lda-vem"
	normalgamma "marginalia/lessons/normal-gamma"
	"marginalia/wasm/wire"
)

// Course is the lessons in reading order.
var Course = []figure.Lesson{
	inversetransform.Lesson,
	normalgamma.Lesson,
	ldagibbs.Lesson,
	ldavem.Lesson,
}

// Figures lists every figure in course order.
func Figures() (all []figure.Figure) {
	for _, lesson := range Course {
		for _, f := range lesson.Figures {
			f.Lesson = lesson.ID
			all = append(all, f)
		}
	}
	return all
}

// Specs is the part of Figures that the stage may know.
func Specs() (specs wire.Specs) {
	for _, f := range Figures() {
		specs = append(specs, f.Spec)
	}
	return specs
}
