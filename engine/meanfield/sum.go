package meanfield

import "math"

// A SumModel has two hidden numbers, and one noisy reading of their sum:
//
//	H_1, H_2 ~ N(0, 1),   E ~ N(H_1 + H_2, Noise)
type SumModel struct{ Noise, E float64 }

// A Factor is the normal distribution of one hidden number.
type Factor struct{ Mean, Var float64 }

// Prob is the density.
func (f Factor) Prob(h float64) float64 { return math.Exp(f.meanLog(Factor{Mean: h})) }

// meanLog is the average of f's log density under another normal distribution.
func (f Factor) meanLog(under Factor) float64 {
	return -(log2Pi + math.Log(f.Var) + (square(under.Mean-f.Mean)+under.Var)/f.Var) / 2
}

// Factors is the factorised Q = q_1(H_1) q_2(H_2).
type Factors [2]Factor

// LogShape is the log density, up to a constant.
func (q Factors) LogShape(h1, h2 float64) float64 {
	return -(square(h1-q[0].Mean)/q[0].Var + square(h2-q[1].Mean)/q[1].Var) / 2
}

// LogShape is ln P(H, E), and so the log posterior, up to a constant.
func (m SumModel) LogShape(h1, h2 float64) float64 {
	return -(h1*h1 + h2*h2 + square(m.E-h1-h2)/m.Noise) / 2
}

// LogEvidence is the exact ln P(E), where E ~ N(0, 2 + Noise).
func (m SumModel) LogEvidence() float64 { return Factor{0, 2 + m.Noise}.meanLog(Factor{Mean: m.E}) }

// Marginal is the exact posterior of either hidden number by itself.
func (m SumModel) Marginal() Factor {
	return Factor{m.E / (2 + m.Noise), (1 + m.Noise) / (2 + m.Noise)}
}

// Correlation is that of H_1 and H_2 in the posterior.
func (m SumModel) Correlation() float64 { return -1 / (1 + m.Noise) }

// Update gives factor i the highest ELBO that it can have while the other is held fixed.
func (m SumModel) Update(q Factors, i int) Factors {
	other := q[1-i]
	q[i].Mean = (m.E - other.Mean) / (1 + m.Noise)
	q[i].Var = m.Noise / (1 + m.Noise)
	return q
}

// UpdateWeighted maximises ⟨ln P(H, E)⟩ + weight · entropy in place of the ELBO, for weight > 0.
// That divides ln q_i by the weight, so the factor shrinks to a point as the weight nears 0.
func (m SumModel) UpdateWeighted(q Factors, i int, weight float64) Factors {
	q = m.Update(q, i)
	q[i].Var *= weight
	return q
}

// ELBO is ⟨ln P(H_1)⟩ + ⟨ln P(H_2)⟩ + ⟨ln P(E | H)⟩ − ⟨ln Q⟩.
func (m SumModel) ELBO(q Factors) float64 {
	sum := Factor{q[0].Mean + q[1].Mean, q[0].Var + q[1].Var}
	elbo := Factor{m.E, m.Noise}.meanLog(sum)
	for _, f := range q {
		elbo += Factor{0, 1}.meanLog(f) - f.meanLog(f)
	}
	return elbo
}

// KL is KL(Q ‖ posterior), the gap between the ELBO and ln P(E).
func (m SumModel) KL(q Factors) float64 { return m.LogEvidence() - m.ELBO(q) }

// ReverseKL is KL(posterior ‖ Q). Only the sum depends on Q, and it is least when each
// factor is the exact Marginal. With correlation ρ, it is
//
//	−½ ln(1 − ρ²) + Σ_i KL(marginal ‖ q_i)
func (m SumModel) ReverseKL(q Factors) float64 {
	kl, marginal := -math.Log1p(-square(m.Correlation()))/2, m.Marginal()
	for _, f := range q {
		kl += marginal.meanLog(marginal) - f.meanLog(marginal)
	}
	return kl
}
