// Package bounds is the lesson on replacing a function by a line that lies above it.
package bounds

import "marginalia/lessons/figure"

// Lesson lists its figures and exercises.
var Lesson = figure.Lesson{ID: "bounds", Figures: []figure.Figure{tangentBound, noisyOr}, Exercises: exercises}
