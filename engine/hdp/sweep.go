package hdp

import "slices"

// stretch is the most tokens that the kernel draws at once, and so the most that a birth wastes.
const stretch = 128

// Sweep resamples every token once on the fast kernel, then the tables, the concentrations and π.
//
// To the kernel this is LDA with α_k = α_doc π_k, and an empty column with α_doc π_new. When a token
// lands there, the draws after it were made with a stale π, so they are undone and made again.
//
// A topic that empties keeps its π_k until the sweep ends. That is as exact as deleting it at once:
// it is one of the unused topics whose weights sum to π_new, with its own weight still in view.
func (g *Gibbs) Sweep() {
	var before [stretch]uint16
	g.setPriors()
	for d := range g.docs.Len() {
		for from, end := g.docs.Starts[d], g.docs.Starts[d+1]; from < end; {
			to := min(from+stretch, end)
			copy(before[:], g.z[from:to])
			g.fast.Resample(g.docs.Words[from:to], g.z[from:], g.docTopic, d, g.random)
			for _, column := range g.free {
				if g.topicSize[column] > 0 {
					to = g.backToBirth(d, from, before[:to-from])
					break
				}
			}
			from = to
		}
	}
	g.dropEmpty()
	g.makeRoom()
	g.endSweep()
	g.next = 0
}

// backToBirth finds the first token of a stretch that took a free column, gives it a new topic there,
// and returns the later tokens to where they were. It reports the token to go on from.
func (g *Gibbs) backToBirth(d, from int, before []uint16) int {
	first := from
	for !slices.Contains(g.free, int(g.z[first])) {
		first++
	}
	undo := first // At the cap only rounding can pick a free column, and that token goes back too.
	if !g.full() {
		g.addTopic(int(g.z[first]))
		undo++
	}
	for i := undo; i < from+len(before); i++ {
		g.count(d, i, -1)
		g.z[i] = before[i-from]
		g.count(d, i, +1)
	}
	g.makeRoom()
	g.setPriors()
	return first + 1
}

func (g *Gibbs) setPriors() {
	const least = 1e-20 // Below this, float32 products would be subnormal, and slow.
	alpha := make([]float64, len(g.topicSize))
	for _, t := range g.topics {
		alpha[t.column] = max(g.AlphaDoc*t.pi, least)
	}
	if a := g.AlphaDoc * g.onOffer(); a > least {
		alpha[g.free[0]] = a
	}
	g.fast.SetPriors(alpha, g.Eta)
}
