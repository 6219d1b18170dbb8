// Package gibbs is the lesson on conjugate priors and Gibbs sampling.
package gibbs

import "marginalia/lessons/figure"

// Lesson lists its figures and exercises.
var Lesson = figure.Lesson{ID: "gibbs", Figures: []figure.Figure{coin, walk}, Exercises: exercises}
