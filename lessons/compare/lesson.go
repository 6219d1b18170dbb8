// Package compare is the lesson on judging topic models, and on Gibbs sampling against variational EM.
package compare

import "marginalia/lessons/figure"

// Lesson lists its figures and exercises.
var Lesson = figure.Lesson{ID: "compare", Figures: []figure.Figure{race, chains}, Exercises: exercises}
