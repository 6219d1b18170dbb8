// Package ldavem is the lesson on fitting LDA by variational EM.
package ldavem

import "marginalia/lessons/figure"

// Lesson lists its figures and exercises.
var Lesson = figure.Lesson{ID: "lda-vem", Starred: true, Figures: []figure.Figure{eStep, newton, wholeLoop}, Exercises: exercises}
