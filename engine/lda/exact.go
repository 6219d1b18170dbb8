package lda

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/corpus"
	"marginalia/engine/special"
)

// maxAssignments is the most that Enumerate will list.
const maxAssignments = 1 << 20

// A Posterior holds exact answers that do not depend on how the topics are numbered.
type Posterior struct {
	LogEvidence float64     // ln P(w) = ln Σ_z P(w, z)
	SameTopic   [][]float64 // P(z_i = z_j | w), for each pair of tokens
}

// Enumerate sums the joint over all K^N assignments of topics, so the corpus must be tiny.
// It never uses the sampler's conditional, which is what makes it a check on the sampler.
func Enumerate(model Model, docs corpus.Docs) (Posterior, error) {
	if err := model.check(docs, false); err != nil {
		return Posterior{}, err
	}
	count := math.Pow(float64(model.Topics()), float64(len(docs.Words)))
	if count > maxAssignments {
		return Posterior{}, fmt.Errorf("lda: %d^%d assignments are too many to list", model.Topics(), len(docs.Words))
	}
	return model.sumOver(int(count), docs), nil
}

// sumOver weighs each of the count assignments by P(z | w) = P(w, z)/Σ_z′ P(w, z′).
func (m Model) sumOver(count int, docs corpus.Docs) Posterior {
	z := make([]uint16, len(docs.Words))
	logs := make([]float64, count) // ln P(w, z)
	for a := range count {
		spell(a, m.Topics(), z)
		logs[a] = countUp(m, docs, z, nil).LogJoint()
	}

	same := make([][]float64, len(z))
	for i := range same {
		same[i] = make([]float64, len(z))
	}
	for a, p := range special.Softmax(logs) { // P(z | w)
		spell(a, m.Topics(), z)
		for i := range z {
			for j := range z {
				if z[i] == z[j] {
					same[i][j] += p
				}
			}
		}
	}
	return Posterior{floats.LogSumExp(logs), same}
}

// spell writes assignment number a into z, as its digits in base K.
func spell(a, topics int, z []uint16) {
	for i := range z {
		z[i], a = uint16(a%topics), a/topics
	}
}
