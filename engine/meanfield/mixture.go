package meanfield

import (
	"math"

	"marginalia/engine/special"
)

// A Bump is one part of a mixture: a normal density with a share of the probability.
type Bump struct{ Share, Mean, SD float64 }

// BumpOfHeight is the bump with the given share and mean whose peak has the given density.
func BumpOfHeight(share, mean, height float64) Bump {
	return Bump{share, mean, share / (height * math.Sqrt(2*math.Pi))}
}

// LogProb is ln(Share · N(h; Mean, SD²)).
func (b Bump) LogProb(h float64) float64 {
	return math.Log(b.Share/b.SD) - (log2Pi+square((h-b.Mean)/b.SD))/2
}

// Height is the density at the bump's peak.
func (b Bump) Height() float64 { return math.Exp(b.LogProb(b.Mean)) }

// A Mixture is a density made of bumps whose shares are positive and sum to 1.
type Mixture []Bump

// LogProb is the log density, which stays finite far into the tails.
func (m Mixture) LogProb(h float64) float64 {
	sum := m[0].LogProb(h)
	for _, b := range m[1:] {
		term := b.LogProb(h)
		sum = max(sum, term) + math.Log1p(math.Exp(-math.Abs(sum-term)))
	}
	return sum
}

// Prob is the density.
func (m Mixture) Prob(h float64) float64 { return math.Exp(m.LogProb(h)) }

// Average is ⟨f⟩. It applies the trapezium rule to each bump on that bump's own scale,
// so a narrow one is never missed.
func (m Mixture) Average(f func(h float64) float64) (sum float64) {
	const step, reach = 0.2, 35 // out to 7 standard deviations
	for i := -reach; i <= reach; i++ {
		z := step * float64(i)
		weight := step * math.Exp(-(log2Pi+z*z)/2)
		for _, b := range m {
			sum += b.Share * weight * f(b.Mean+z*b.SD)
		}
	}
	return sum
}

// Entropy is −⟨ln Q⟩.
func (m Mixture) Entropy() float64 { return -m.Average(m.LogProb) }

// A MixtureModel has a hidden H drawn from a mixture, and one noisy reading E ~ N(H, Noise).
type MixtureModel struct {
	Prior    Mixture
	Noise, E float64
}

// LogJoint is ln P(H, E) = ln P(H) + ln P(E | H).
func (m MixtureModel) LogJoint(h float64) float64 {
	return m.Prior.LogProb(h) + Bump{1, h, math.Sqrt(m.Noise)}.LogProb(m.E)
}

// readings is the law of E: each bump of the prior, widened by the noise.
func (m MixtureModel) readings() (law Mixture) {
	for _, b := range m.Prior {
		law = append(law, Bump{b.Share, b.Mean, math.Sqrt(square(b.SD) + m.Noise)})
	}
	return law
}

// LogEvidence is the exact ln P(E).
func (m MixtureModel) LogEvidence() float64 { return m.readings().LogProb(m.E) }

// Posterior is the exact P(H | E). Each bump moves towards E and narrows, and its share
// follows how well it predicted E.
func (m MixtureModel) Posterior() (posterior Mixture) {
	var scores []float64
	for _, b := range m.readings() {
		scores = append(scores, b.LogProb(m.E))
	}
	for k, share := range special.Softmax(scores) {
		b := m.Prior[k]
		pull := square(b.SD) / (square(b.SD) + m.Noise)
		posterior = append(posterior, Bump{share, b.Mean + pull*(m.E-b.Mean), math.Sqrt(pull * m.Noise)})
	}
	return posterior
}

// ELBO is ⟨ln P(H, E)⟩ − ⟨ln Q(H)⟩. It uses neither the posterior nor the evidence.
func (m MixtureModel) ELBO(q Mixture) float64 {
	return q.Average(m.LogJoint) + q.Entropy()
}

// KL is ⟨ln Q(H) − ln P(H | E)⟩, from its definition.
func (m MixtureModel) KL(q Mixture) float64 {
	posterior := m.Posterior()
	return q.Average(func(h float64) float64 {
		return q.LogProb(h) - posterior.LogProb(h)
	})
}
