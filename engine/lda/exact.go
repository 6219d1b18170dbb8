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
	tokens := len(docs.Words)
	count := math.Pow(float64(model.Topics()), float64(tokens))
	if count > maxAssignments {
		return Posterior{}, fmt.Errorf("lda: %d^%d assignments are too many to list", model.Topics(), tokens)
	}
	z, logJoints := make([]uint16, tokens), make([]float64, int(count))
	for a := range logJoints {
		spell(a, model.Topics(), z)
		logJoints[a] = countUp(model, docs, z, nil).LogJoint()
	}

	same := make([][]float64, tokens)
	for i := range same {
		same[i] = make([]float64, tokens)
	}
	for a, p := range special.Softmax(logJoints) { // P(z | w) = P(w, z)/P(w)
		spell(a, model.Topics(), z)
		for i, row := range same {
			for j := range row {
				if z[i] == z[j] {
					row[j] += p
				}
			}
		}
	}
	return Posterior{floats.LogSumExp(logJoints), same}, nil
}

// spell writes assignment number a into z, as its digits in base K.
func spell(a, topics int, z []uint16) {
	for i := range z {
		z[i], a = uint16(a%topics), a/topics
	}
}
