package hdp

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/lda"
	"marginalia/engine/special"
)

// Throughout, k counts the topics in use, oldest first. It shifts when one dies; IDs do not.

// Topics is K, the number of topics in use.
func (g *Gibbs) Topics() int { return len(g.topics) }

// IDs gives each topic's lifelong number. They start from 0, rise with k, and are never reused.
func (g *Gibbs) IDs() []int { return each(g, func(t topic) int { return t.id }) }

// Births is how many topics there have ever been, those at the start included.
func (g *Gibbs) Births() int { return g.born }

// Capped reports whether K has ever reached MaxTopics. If so, the run is no longer of the HDP itself.
func (g *Gibbs) Capped() bool { return g.capped }

// Topic is the k of token i.
func (g *Gibbs) Topic(i int) int {
	return slices.IndexFunc(g.topics, func(t topic) bool { return t.column == int(g.z[i]) })
}

// Served is m_k for each topic, as the end of the last sweep drew it.
func (g *Gibbs) Served() []float64 {
	return each(g, func(t topic) float64 { return float64(t.tables) })
}

// Tables is M = Σ_k m_k, as the end of the last sweep drew it.
func (g *Gibbs) Tables() (tables int) {
	for _, t := range g.topics {
		tables += t.tables
	}
	return tables
}

// Pi is π_k for each topic in use, and last π_new.
func (g *Gibbs) Pi() []float64 {
	return append(each(g, func(t topic) float64 { return t.pi }), g.piNew)
}

// Prior is α_doc π_k for each topic in use: what LDA calls α_k.
func (g *Gibbs) Prior() []float64 {
	return each(g, func(t topic) float64 { return g.AlphaDoc * t.pi })
}

// Shares is each topic's part of all tokens.
func (g *Gibbs) Shares() []float64 {
	return each(g, func(t topic) float64 { return float64(g.topicSize[t.column]) / float64(len(g.z)) })
}

// Theta estimates document d's proportions: θ_dk = (n_dk + α_doc π_k)/(N_d + α_doc).
// Their sum falls short of 1 by the chance that its next token would start a new topic.
func (g *Gibbs) Theta(d int) []float64 {
	total := float64(len(g.docs.Doc(d))) + g.AlphaDoc
	return each(g, func(t topic) float64 { return (float64(g.docTopic.Row(d)[t.column]) + g.AlphaDoc*t.pi) / total })
}

// Beta estimates topic k's words: β_kv = (n_kv + η)/(n_k + Vη).
func (g *Gibbs) Beta(k int) []float64 {
	beta := g.wordTopic.Column(g.topics[k].column)
	floats.AddConst(g.Eta, beta)
	return special.Normalised(beta)
}

// Uses gives n_dk for each document d.
func (g *Gibbs) Uses(k int) []float64 { return g.docTopic.Column(g.topics[k].column) }

// LogJoint is ln P(w, z | π), which is LDA's joint with α_k = α_doc π_k. With L(x, n) = ln Γ(x + n)/Γ(x),
//
//	Σ_d [Σ_k L(α_doc π_k, n_dk) − L(α_doc, N_d)] + Σ_k [Σ_v L(η, n_kv) − L(Vη, n_k)]
func (g *Gibbs) LogJoint() (sum float64) {
	add := func(times int, x float64, n int) {
		if times != 0 && n > 0 {
			sum += float64(times) * (special.LogGamma(x+float64(n)) - special.LogGamma(x))
		}
	}
	for d := range g.docs.Len() {
		add(-1, g.AlphaDoc, len(g.docs.Doc(d)))
	}
	for _, t := range g.topics {
		for n, documents := range g.tally(t.column) {
			add(documents, g.AlphaDoc*t.pi, n)
		}
	}
	return sum + lda.LogWords(g.wordTopic, g.topicSize, g.Eta) // Spare columns are empty, and add nothing.
}

func each[T int | float64](g *Gibbs, f func(topic) T) []T {
	values := make([]T, len(g.topics))
	for k, t := range g.topics {
		values[k] = f(t)
	}
	return values
}
