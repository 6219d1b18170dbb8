package metric

import (
	"math"

	"marginalia/engine/corpus"
)

// NPMI is the coherence of two or more words (Bouma 2009): the mean over their pairs of
//
//	ln(p_ij/(p_i p_j)) / −ln p_ij
//
// where p is the share of documents that hold the words. It runs from −1 (never together)
// to 1 (always together).
func NPMI(words []int, docs corpus.Docs) float64 {
	share := sharedDocuments(words, docs)
	var sum, pairs float64
	for i := range words {
		for j := range i {
			switch both := share[i][j]; both {
			case 0:
				sum--
			case 1:
				sum++
			default:
				sum += math.Log(both/(share[i][i]*share[j][j])) / -math.Log(both)
			}
			pairs++
		}
	}
	return sum / pairs
}

// sharedDocuments gives p_ij for each pair of the words, and p_i on the diagonal.
func sharedDocuments(words []int, docs corpus.Docs) [][]float64 {
	share := make([][]float64, len(words))
	var place []int // 1 + a word's position in words, or 0
	for i, v := range words {
		share[i] = make([]float64, len(words))
		place = append(place, make([]int, max(0, v+1-len(place)))...)
		place[v] = i + 1
	}
	lastSeen := make([]int, len(words)) // 1 + the last document that held each word
	var present []int
	for d := range docs.Len() {
		present = present[:0]
		for _, v := range docs.Doc(d) {
			if int(v) < len(place) && place[v] > 0 && lastSeen[place[v]-1] <= d {
				lastSeen[place[v]-1] = d + 1
				present = append(present, place[v]-1)
			}
		}
		for _, i := range present {
			for _, j := range present {
				share[i][j]++
			}
		}
	}
	for _, row := range share {
		for j := range row {
			row[j] /= float64(docs.Len())
		}
	}
	return share
}
