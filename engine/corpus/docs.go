// Package corpus holds documents as word indices, and the text that they came from.
package corpus

import "slices"

// Docs is a list of documents. Tokens are numbered through the documents in order.
type Docs struct {
	Words  []int32 // w_i, the word of each token
	Starts []int   // document d holds tokens Starts[d] … Starts[d+1] − 1
}

// Pack makes Docs from lists of word indices.
func Pack(lists [][]int) Docs {
	docs := Docs{Starts: []int{0}}
	for _, list := range lists {
		for _, v := range list {
			docs.Words = append(docs.Words, int32(v))
		}
		docs.Starts = append(docs.Starts, len(docs.Words))
	}
	return docs
}

// Len is D, the number of documents.
func (c Docs) Len() int { return len(c.Starts) - 1 }

// Doc returns the words of document d.
func (c Docs) Doc(d int) []int32 { return c.Words[c.Starts[d]:c.Starts[d+1]] }

// Every copies documents first, first + stride, first + 2·stride, … The stride must be positive.
func (c Docs) Every(first, stride int) Docs {
	part := Docs{Starts: []int{0}}
	for d := first; d < c.Len(); d += stride {
		part.Words = append(part.Words, c.Doc(d)...)
		part.Starts = append(part.Starts, len(part.Words))
	}
	return part
}

// Owner is the document that holds token i.
func (c Docs) Owner(i int) int {
	after, _ := slices.BinarySearch(c.Starts, i+1)
	return after - 1
}

// Frequencies counts the tokens of each of vocab words.
func (c Docs) Frequencies(vocab int) []float64 {
	counts := make([]float64, vocab)
	for _, v := range c.Words {
		counts[v]++
	}
	return counts
}

// A Bag is a document without word order: its distinct words and how often each occurs.
type Bag struct {
	Words  []int32
	Counts []float32
}

// Bag counts the words of document d.
func (c Docs) Bag(d int) Bag { return BagOf(c.Doc(d)) }

// BagOf counts the words of some tokens.
func BagOf(tokens []int32) Bag {
	words := slices.Clone(tokens)
	slices.Sort(words)
	counts := make([]float32, 0, len(words))
	for i, v := range words {
		if i == 0 || v != words[i-1] {
			counts = append(counts, 0)
		}
		counts[len(counts)-1]++
	}
	return Bag{Words: slices.Compact(words), Counts: counts}
}
