package metric

import (
	"math"
	"math/bits"

	"marginalia/engine/corpus"
)

// An Index knows which documents hold each word.
type Index struct {
	documents int
	holders   [][]int32 // by word
}

// NewIndex reads the documents once, for any number of topics.
func NewIndex(docs corpus.Docs) Index {
	index := Index{documents: docs.Len()}
	for d := range docs.Len() {
		for _, v := range docs.Doc(d) {
			if int(v) >= len(index.holders) {
				index.holders = append(index.holders, make([][]int32, int(v)+1-len(index.holders))...)
			}
			if list := index.holders[v]; len(list) == 0 || int(list[len(list)-1]) != d {
				index.holders[v] = append(list, int32(d))
			}
		}
	}
	return index
}

// NPMI is the coherence of two or more words (Bouma 2009): the mean over their pairs of
//
//	ln(p_ij/(p_i p_j)) / −ln p_ij
//
// where p is the share of documents that hold the words. It runs from −1 (never together)
// to 1 (always together).
func (index Index) NPMI(words []int) float64 {
	var sum, pairs float64
	sets, alone := make([][]uint64, len(words)), make([]float64, len(words))
	for i, v := range words {
		sets[i] = index.set(v)
		alone[i] = index.share(sets[i], sets[i])
		for j := range i {
			switch both := index.share(sets[i], sets[j]); both {
			case 0:
				sum--
			case 1:
				sum++
			default:
				sum += math.Log(both/(alone[i]*alone[j])) / -math.Log(both)
			}
			pairs++
		}
	}
	return sum / pairs
}

// set has a bit for each document, which is 1 if it holds word v.
func (index Index) set(v int) []uint64 {
	set := make([]uint64, (index.documents+63)/64)
	if v < len(index.holders) {
		for _, d := range index.holders[v] {
			set[d/64] |= 1 << (d % 64)
		}
	}
	return set
}

// share is the part of all documents that is in both sets.
func (index Index) share(a, b []uint64) float64 {
	n := 0
	for i := range a {
		n += bits.OnesCount64(a[i] & b[i])
	}
	return float64(n) / float64(index.documents)
}
