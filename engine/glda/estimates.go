package glda

import (
	"math"
	"slices"

	"marginalia/engine/niw"
	"marginalia/engine/special"
)

// Place gives each topic's chance for any vector, seen or not, as the first token
// of a new document: P(z = k | x) ∝ α_k · t_k(x).
func (g *Gibbs) Place(x []float64) []float64 {
	logs := make([]float64, g.Topics())
	for k, topic := range g.topics {
		logs[k] = math.Log(g.alpha[k]) + topic.LogPredictive(x)
	}
	return special.Softmax(logs)
}

// Shares is each topic's part of all tokens.
func (g *Gibbs) Shares() []float64 {
	shares := make([]float64, g.Topics())
	for k, n := range g.size {
		shares[k] = float64(n) / float64(len(g.z))
	}
	return shares
}

// Theta estimates document d's proportions: θ_dk = (n_dk + α_k)/(N_d + A).
func (g *Gibbs) Theta(d int) []float64 {
	theta := slices.Clone(g.alpha)
	for k, n := range g.counts(d) {
		theta[k] += float64(n)
	}
	return special.Normalised(theta)
}

// Beta ranks topic k's words for reading, and is no part of the model. Density alone would list
// rare words that lie near the centre, and counts alone common words on the fringe, so
//
//	β_kv ∝ n_kv · (t_k(x_v)/t_k(μ))^(1/√P) + 10⁻⁹
//
// The spread of ln t grows as √P, so the power keeps that balance in any dimension.
func (g *Gibbs) Beta(k int) []float64 {
	beta, topic := make([]float64, len(g.vectors)), g.topics[k]
	for i, v := range g.docs.Words {
		if g.Topic(i) == k {
			beta[v]++
		}
	}
	for v, x := range g.vectors {
		if beta[v] > 0 {
			beta[v] *= math.Exp((topic.LogPredictive(x) - topic.LogPeak()) / math.Sqrt(float64(len(x))))
		}
		beta[v] += 1e-9
	}
	return special.Normalised(beta)
}

// LogJoint is the log density of the vectors and their topics:
//
//	ln p(x, z) = Σ_d ln B(n_d + α)/B(α) + Σ_k ln p(the vectors in topic k)
func (g *Gibbs) LogJoint() float64 {
	sum := -float64(g.docs.Len()) * special.LogBeta(g.alpha)
	raised := make([]float64, g.Topics())
	for d := range g.docs.Len() {
		for k, n := range g.counts(d) {
			raised[k] = float64(n) + g.alpha[k]
		}
		sum += special.LogBeta(raised)
	}
	for _, topic := range g.topics {
		sum += logNormaliser(topic) - logNormaliser(g.prior)
	}
	return sum
}

// logNormaliser is ln Z, up to a constant, where t(x) = Z(with x)/Z(without x):
//
//	ln Z = Σ_i [lnΓ((ν − i)/2) − ν ln L_ii − ½ ln κ − (ν/2) ln π],  i = 0 … P−1
func logNormaliser(p *niw.Posterior) (sum float64) {
	for i, row := range p.L {
		sum += special.LogGamma((p.Nu-float64(i))/2) - p.Nu*math.Log(row[i]*math.SqrtPi) - math.Log(p.Kappa)/2
	}
	return sum
}
