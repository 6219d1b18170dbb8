// Package gaussianlda is the lesson on topics that are Gaussians over word vectors.
package gaussianlda

import "marginalia/lessons/figure"

// Lesson lists its figures and exercises.
var Lesson = figure.Lesson{ID: "gaussian-lda", Figures: []figure.Figure{unseen, shape, oneToken, speeches}, Exercises: exercises}
