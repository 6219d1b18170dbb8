package hdp

import (
	"slices"

	"marginalia/engine/kernel"
)

// counts holds z and its counts. A topic lives in a column of the tables. Its death frees the
// column for a later birth, so neither event moves any other topic.
type counts struct {
	z         []uint16            // each token's column
	docTopic  kernel.Table[int32] // n_dk, a row per document
	wordTopic kernel.Table[int32] // n_kv, a row per word
	topicSize []int32             // n_k
	free      []int               // the columns without a topic; between moves there is always one
	fast      *kernel.Sampler
}

// widthFor is the number of columns that the kernel visits anyway, for that many topics.
func widthFor(topics int) int { return len(kernel.NewCounts(1, topics).Cells) }

// countUp builds the tables from z, which it keeps.
func (g *Gibbs) countUp(z []uint16, width int) {
	sizes := kernel.NewCounts(1, width)
	g.counts = counts{z: z, docTopic: kernel.NewCounts(g.docs.Len(), width), wordTopic: kernel.NewCounts(g.vocab, width), topicSize: sizes.Row(0)}
	g.fast = kernel.NewSampler(g.wordTopic, sizes)
	for d := range g.docs.Len() {
		for i := g.docs.Starts[d]; i < g.docs.Starts[d+1]; i++ {
			g.count(d, i, +1)
		}
	}
	g.findFree()
}

// count adds token i of document d to its topic, or takes it away.
func (g *Gibbs) count(d, i int, change int32) {
	column := g.z[i]
	g.docTopic.Row(d)[column] += change
	g.wordTopic.Row(int(g.docs.Words[i]))[column] += change
	g.topicSize[column] += change
}

func (g *Gibbs) findFree() {
	taken := make([]bool, len(g.topicSize))
	for _, t := range g.topics {
		taken[t.column] = true
	}
	g.free = g.free[:0]
	for column := range taken {
		if !taken[column] {
			g.free = append(g.free, column)
		}
	}
}

// makeRoom widens the tables when they are full, and narrows them when they are far too wide.
// The margin between the two keeps a wavering K from rebuilding them every sweep.
func (g *Gibbs) makeRoom() {
	k := len(g.topics)
	if len(g.free) > 0 && widthFor(k+4+k/8) >= len(g.topicSize) {
		return
	}
	moved := make([]uint16, len(g.topicSize))
	for k := range g.topics {
		moved[g.topics[k].column], g.topics[k].column = uint16(k), k
	}
	for i, column := range g.z {
		g.z[i] = moved[column]
	}
	g.countUp(g.z, widthFor(k+2))
}

// tally counts the documents in which a column holds 0, 1, 2, …
func (g *Gibbs) tally(column int) (rows []int) {
	for at, width := column, len(g.topicSize); at < len(g.docTopic.Cells); at += width {
		n := int(g.docTopic.Cells[at])
		if n >= len(rows) {
			rows = append(rows, make([]int, n+1-len(rows))...)
		}
		rows[n]++
	}
	return rows
}

// Checkpoint returns a function that makes a sampler in the present state. It keeps no count table.
func (g *Gibbs) Checkpoint() func() *Gibbs {
	saved, z, width, random := *g, slices.Clone(g.z), len(g.topicSize), *g.random
	saved.counts, saved.topics = counts{}, slices.Clone(g.topics)
	return func() *Gibbs {
		resumed := saved
		resumed.topics, resumed.random = slices.Clone(saved.topics), new(random)
		resumed.countUp(slices.Clone(z), width)
		return &resumed
	}
}
