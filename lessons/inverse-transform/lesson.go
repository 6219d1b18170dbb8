// Package inversetransform is the lesson on inverse-transform sampling.
package inversetransform

import "marginalia/lessons/figure"

// Lesson lists its figures and exercises.
var Lesson = figure.Lesson{ID: "inverse-transform", Starred: true, Figures: []figure.Figure{normal, shapes, discrete}, Exercises: exercises}
