// Package normalgamma is the lesson on mean-field inference for an unknown mean and precision.
package normalgamma

import "marginalia/lessons/figure"

// Lesson lists its figures and exercises.
var Lesson = figure.Lesson{ID: "normal-gamma", Starred: true, Figures: []figure.Figure{meanField, byHand, gibbs}, Exercises: exercises}
