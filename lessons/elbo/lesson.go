// Package elbo is the lesson on the evidence lower bound and on mean field in general.
package elbo

import "marginalia/lessons/figure"

// Lesson lists its figures and exercises.
var Lesson = figure.Lesson{ID: "elbo", Figures: []figure.Figure{elboGap, meanField}, Exercises: exercises}
