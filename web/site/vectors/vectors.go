// Package vectors holds a small table of English word vectors. docs/vectors.md says where they come from.
package vectors

import _ "embed" // for the table

// Table is in GloVe's text format.
//
//go:embed glove.txt
var Table string
