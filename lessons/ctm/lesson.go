// Package ctm is the lesson on the correlated topic model.
package ctm

import "marginalia/lessons/figure"

// Lesson lists its figures and exercises.
var Lesson = figure.Lesson{ID: "ctm", Figures: []figure.Figure{mixes, oneScore, planted, speeches}, Exercises: exercises}
