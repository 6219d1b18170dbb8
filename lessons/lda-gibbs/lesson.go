// Package ldagibbs is the lesson on fitting LDA by collapsed Gibbs sampling.
package ldagibbs

import "marginalia/lessons/figure"

// Lesson lists its figures and exercises.
var Lesson = figure.Lesson{ID: "lda-gibbs", Starred: true, Figures: []figure.Figure{oneToken, speeches, bars, exact}, Exercises: exercises}
