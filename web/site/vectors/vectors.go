// Package vectors holds small tables of word vectors, in GloVe's text format. docs/vectors.md says where they come from.
package vectors

import _ "embed" // for the tables

// English serves the speeches and the lab.
//
//go:embed glove.txt
var English string

// Korean holds only the words of package news.
//
//go:embed floret.txt
var Korean string
