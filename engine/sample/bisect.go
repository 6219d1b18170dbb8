package sample

// A Bracket is an interval that holds F⁻¹(u): F(Low) < u ≤ F(High).
type Bracket struct{ Low, High float64 }

// Enclose finds a bracket for 0 < u < 1, by pushing out the ends of [−4, 4] as far as needed.
func Enclose(law Law, u float64) Bracket {
	b := Bracket{-4, 4}
	for law.CDF(b.Low) >= u && b.Low > -1e300 {
		b.Low *= 2
	}
	for law.CDF(b.High) < u && b.High < 1e300 {
		b.High *= 2
	}
	return b
}

// Middle is the centre of the bracket.
func (b Bracket) Middle() float64 { return (b.Low + b.High) / 2 }

// Halve keeps the half that holds F⁻¹(u).
func (b Bracket) Halve(law Law, u float64) Bracket {
	if law.CDF(b.Middle()) < u {
		return Bracket{b.Middle(), b.High}
	}
	return Bracket{b.Low, b.Middle()}
}

// Halvings is how often Bisect halves its bracket, which leaves a billionth of it.
const Halvings = 30

// Bisect solves F(x) = u with nothing but the law's CDF.
func Bisect(law Law, u float64) float64 {
	b := Enclose(law, u)
	for range Halvings {
		b = b.Halve(law, u)
	}
	return b.Middle()
}

// A Mixture is the law First with probability Weight, and otherwise Second.
type Mixture struct {
	Weight        float64
	First, Second Law
}

// Prob is the weighted sum of the two densities.
func (m *Mixture) Prob(x float64) float64 {
	return m.Weight*m.First.Prob(x) + (1-m.Weight)*m.Second.Prob(x)
}

// CDF is the weighted sum of the two CDFs.
func (m *Mixture) CDF(x float64) float64 {
	return m.Weight*m.First.CDF(x) + (1-m.Weight)*m.Second.CDF(x)
}

// Quantile has no closed form: the inverse of a sum is not the sum of the inverses.
func (m *Mixture) Quantile(u float64) float64 { return Bisect(m, u) }
