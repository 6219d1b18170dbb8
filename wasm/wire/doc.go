// Package wire is what the page and the worker agree on: how a figure declares its
// parameters, how a moment is written in a link, and what a frame holds.
package wire
