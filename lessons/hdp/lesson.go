// Package hdp is the lesson on the hierarchical Dirichlet process, which infers the number of topics.
package hdp

import (
	"marginalia/lessons/figure"
	"marginalia/wasm/wire"
)

// Lesson lists its figures and exercises.
var Lesson = figure.Lesson{ID: "hdp", Figures: []figure.Figure{guess, stick, franchise, oneToken, births}, Exercises: exercises}

var (
	alphaDocParam = wire.Scale("alphaDoc", 1.5, 0.1, 20)
	alphaTopParam = wire.Scale("alphaTop", 3, 0.1, 20)
)
