package hdp

import (
	"math"
	"slices"

	"marginalia/engine/corpus"
	"marginalia/engine/sample"
)

// Gibbs is the direct-assignment sampler (Teh et al. 2006, section 5.3). Its state is a topic for
// each token, the weight π_k of each topic in use, and the weight π_new of all the others together.
type Gibbs struct {
	Settings // AlphaDoc and AlphaTop are the present values
	counts
	vocab  int
	docs   corpus.Docs
	topics []topic // those in use, oldest first
	piNew  float64
	born   int // how many topics there have ever been
	capped bool
	next   int // the token that Step will visit
	random *sample.Stream
}

type topic struct {
	id     int // its number for life
	column int // where the count tables keep it
	pi     float64
	tables int // m_k, as last drawn
}

// NewGibbs starts with a uniformly random topic for each token, and equal weights.
func NewGibbs(vocab int, docs corpus.Docs, settings Settings, random *sample.Stream) (*Gibbs, error) {
	if err := settings.check(vocab, docs); err != nil {
		return nil, err
	}
	g := &Gibbs{Settings: settings, vocab: vocab, docs: docs, random: random, born: settings.StartTopics}
	for k := range g.born {
		g.topics = append(g.topics, topic{id: k, column: k})
	}
	z := make([]uint16, len(docs.Words))
	for i := range z {
		z[i] = uint16(random.Index(g.born))
	}
	g.countUp(z, widthFor(g.born+1))
	g.dropEmpty()
	g.piNew = 1 / float64(len(g.topics)+1)
	for k := range g.topics {
		g.topics[k].pi = g.piNew
	}
	g.capped = g.full()
	return g, nil
}

// A Claim is one topic's claim on a token. The counts leave that token out.
type Claim struct {
	ID           int // for the new topic, the number that it would get
	Ndk, Nkv, Nk int32
	Pi           float64
	Doc, Word    float64 // how much the document likes the topic, and the topic the word
}

// A Draw records why one token got its topic.
type Draw struct {
	Token, From, To int       // From and To are lifelong numbers
	Died, Born      bool      // the token was the last of From; it is the first of To
	Claims          []Claim   // one for each topic in use, and last a new topic's
	Weights         []float64 // their products
	U               float64   // the uniform number sent through the inverse CDF
}

// weigh fills in the conditional for word v in document d:
//
//	P(z = k | rest) ∝ (n_dk + α_doc π_k) · (n_kv + η)/(n_k + Vη)
//
// A new topic has no counts, which leaves α_doc π_new · 1/V.
func (g *Gibbs) weigh(draw *Draw, d, v int) {
	claim := func(c Claim) {
		c.Doc = float64(c.Ndk) + g.AlphaDoc*c.Pi
		c.Word = (float64(c.Nkv) + g.Eta) /
			(float64(c.Nk) + float64(g.vocab)*g.Eta)
		draw.Claims = append(draw.Claims, c)
		draw.Weights = append(draw.Weights, c.Doc*c.Word)
	}
	for _, t := range g.topics {
		claim(Claim{
			ID: t.id, Pi: t.pi,
			Ndk: g.docTopic.Row(d)[t.column],
			Nkv: g.wordTopic.Row(v)[t.column],
			Nk:  g.topicSize[t.column],
		})
	}
	claim(Claim{ID: g.born, Pi: g.onOffer()})
}

// Step resamples the topic of the next token. After the last token it also ends the sweep.
func (g *Gibbs) Step() Draw {
	i := g.next
	draw := g.takeOut(i)
	draw.U = g.random.Uniform()
	k := sample.Pick(draw.Weights, draw.U)
	if draw.Born = k == len(g.topics); draw.Born {
		g.addTopic(g.free[0])
	}
	draw.To = g.topics[k].id
	g.z[i] = uint16(g.topics[k].column)
	g.count(g.docs.Owner(i), i, +1)
	g.makeRoom()
	if g.next = (i + 1) % len(g.z); g.next == 0 {
		g.endSweep()
	}
	return draw
}

// Conditional weighs the topics for token i as Step would. It works on a copy of the whole state.
func (g *Gibbs) Conditional(i int) Draw { return g.Checkpoint()().takeOut(i) }

// takeOut removes token i from the counts, and weighs the topics that are left.
func (g *Gibbs) takeOut(i int) Draw {
	d, from := g.docs.Owner(i), g.topics[g.Topic(i)]
	g.count(d, i, -1)
	draw := Draw{Token: i, From: from.id, To: from.id, Died: g.topicSize[from.column] == 0}
	if draw.Died {
		g.dropEmpty()
	}
	draw.Claims = make([]Claim, 0, len(g.topics)+1)
	draw.Weights = make([]float64, 0, len(g.topics)+1)
	g.weigh(&draw, d, int(g.docs.Words[i]))
	return draw
}

// addTopic breaks a new topic's weight off the unused end of the stick.
func (g *Gibbs) addTopic(column int) {
	b := Fraction(g.AlphaTop, g.random.Uniform())
	g.topics = append(g.topics, topic{
		id: g.born, column: column, pi: b * g.piNew,
	})
	g.piNew *= 1 - b
	g.born++
	g.capped = g.capped || g.full()
	g.findFree()
}

// dropEmpty deletes each topic that has no token, and returns its weight to the unused end.
func (g *Gibbs) dropEmpty() {
	g.topics = slices.DeleteFunc(g.topics, func(t topic) bool {
		empty := g.topicSize[t.column] == 0
		if empty {
			g.piNew += t.pi
		}
		return empty
	})
	g.findFree()
}

func (g *Gibbs) full() bool { return len(g.topics) >= g.MaxTopics }

// onOffer is π_new, unless the cap forbids a new topic.
func (g *Gibbs) onOffer() float64 {
	if g.full() {
		return 0
	}
	return g.piNew
}

// endSweep redraws all but z. The concentrations are drawn with π integrated out, so π comes last:
//
//	(π_1, …, π_K, π_new) ~ Dirichlet(m_1, …, m_K, α_top)
func (g *Gibbs) endSweep() {
	g.drawTables()
	g.drawConcentrations()
	m := g.Served()
	pi := sample.Dirichlet(append(m, g.AlphaTop), g.random)
	for k := range g.topics {
		g.topics[k].pi = pi[k]
	}
	g.piNew = pi[len(m)]
}

// drawTables draws m_k = Σ_d m_dk: how often documents took topic k afresh from π.
func (g *Gibbs) drawTables() {
	for k := range g.topics {
		t := &g.topics[k]
		t.tables = 0
		// Only how many documents have each n_dk matters, not which they are.
		for n, documents := range g.tally(t.column) {
			t.tables += seat(documents, n, g.AlphaDoc*t.pi, g.random)
		}
	}
}

// seat counts the tables when each of some restaurants seats n customers. The first customer opens
// a table, and one who finds j others opens a table with probability a/(a + j).
func seat(
	restaurants, n int, a float64, random *sample.Stream,
) int {
	if n == 0 {
		return 0
	}
	tables := restaurants
	for j := 1; j < n; j++ {
		opens := a / (a + float64(j))
		tables += successes(restaurants, opens, random)
	}
	return tables
}

// successes counts how many of n trials succeed, each with probability p. Where successes are rare it
// jumps from one to the next: the failures between them number ⌊ln u / ln(1 − p)⌋.
func successes(n int, p float64, random *sample.Stream) (count int) {
	if n > 16 && p < 0.1 {
		scale := 1 / math.Log1p(-p)
		for left := float64(n); ; count++ {
			if left -= 1 + math.Floor(math.Log(random.Uniform())*scale); !(left >= 0) {
				return count
			}
		}
	}
	for range n {
		if random.Uniform() < p {
			count++
		}
	}
	return count
}

// drawConcentrations treats both levels alike. Documents seat their tokens at M tables, and the
// corpus seats those M tables at K topics.
func (g *Gibbs) drawConcentrations() {
	tables := g.Tables()
	if g.DocPrior != (GammaPrior{}) {
		lengths := make([]int, g.docs.Len())
		for d := range lengths {
			lengths[d] = g.docs.Starts[d+1] - g.docs.Starts[d]
		}
		g.AlphaDoc = g.DocPrior.resample(g.AlphaDoc, tables, lengths, g.random)
	}
	if g.TopPrior != (GammaPrior{}) {
		g.AlphaTop = g.TopPrior.resample(g.AlphaTop, len(g.topics), []int{tables}, g.random)
	}
}

// resample redraws a concentration x under which restaurants of the given sizes opened count tables
// (after Escobar & West 1995). Each size n gets r ~ Beta(x + 1, n) and s ~ Bernoulli(n/(n + x)). Then
//
//	x ~ Gamma(shape + count − Σ s, rate − Σ ln r)
func (p GammaPrior) resample(
	x float64, count int, sizes []int, random *sample.Stream,
) float64 {
	rate := p.Rate
	for _, size := range sizes {
		if size == 0 {
			continue
		}
		n := float64(size)
		top := sample.Gamma(x+1, 1, random)
		r := top / (top + sample.Gamma(n, 1, random))
		rate -= math.Log(r)
		if random.Uniform() < n/(n+x) {
			count--
		}
	}
	x = sample.Gamma(p.Shape+float64(count), rate, random)
	return min(max(x, MinPrior), MaxPrior)
}
