// Package lessons lists the course. Each lesson is a folder with its text (en.md),
// its labels (en.toml), and one Go file per figure.
package lessons

import (
	"marginalia/lessons/bounds"
	"marginalia/lessons/compare"
	"marginalia/lessons/ctm"
	"marginalia/lessons/elbo"
	"marginalia/lessons/figure"
	gaussianlda "marginalia/lessons/gaussian-lda"
	"marginalia/lessons/gibbs"
	"marginalia/lessons/hdp"
	inversetransform "marginalia/lessons/inverse-transform"
	ldastory "marginalia/lessons/lda"
	ldagibbs "marginalia/lessons/lda-gibbs"
	ldavem "marginalia/lessons/lda-vem"
	normalgamma "marginalia/lessons/normal-gamma"
)

// Course is the lessons in reading order.
var Course = figure.Course{
	inversetransform.Lesson,
	gibbs.Lesson,
	bounds.Lesson,
	elbo.Lesson,
	normalgamma.Lesson,
	ldastory.Lesson,
	ldagibbs.Lesson,
	ldavem.Lesson,
	compare.Lesson,
	hdp.Lesson,
	gaussianlda.Lesson,
	ctm.Lesson,
}

// Articles are the pages that stand beside the lessons. Each is a folder with its text.
var Articles = []string{"glossary", "slips"}
