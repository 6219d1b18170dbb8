// Package ldastory is the lesson on what LDA assumes, before any fitting.
package ldastory

import "marginalia/lessons/figure"

// Lesson lists its figures and exercises.
var Lesson = figure.Lesson{ID: "lda", Figures: []figure.Figure{dirichlet, story}, Exercises: exercises}
