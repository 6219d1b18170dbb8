package hdp

import (
	"slices"

	"marginalia/engine/corpus"
	"marginalia/engine/lda"
	"marginalia/engine/metric"
	"marginalia/engine/sample"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/lessons/topics"
	"marginalia/wasm/wire"
)

const (
	documents, length = 200, 50
	plantedAlpha      = 0.2  // each document leans on two or three bars
	sizeable          = 0.02 // a topic with a smaller share of the tokens is a scrap
	across, down      = 5, 4 // the places in a gallery
)

var (
	plantedParam = wire.Integer("planted", 10, 2, 10)
	guessParam   = wire.Integer("topics", 6, 1, across*down)
)

// plant picks some of the bars, rows and columns in turn, and writes documents from them.
func plant(in figure.Setup, purpose string) (planted [][]float64, docs corpus.Docs) {
	bars := topics.Bars()
	for i := range in.Int("planted") {
		planted = append(planted, bars[i/2+i%2*topics.Side])
	}
	return planted, lda.Generate(slices.Repeat([]float64{plantedAlpha}, len(planted)), planted, documents, length, in.Random(purpose))
}

// guessed starts LDA with the reader's K. Its α is the one that wrote the documents.
func guessed(k int, eta float64, docs corpus.Docs, random *sample.Stream) (*lda.Gibbs, error) {
	return lda.NewGibbs(lda.Symmetric(k, topics.Pixels, plantedAlpha, eta), docs, random)
}

// A shelf is a chart of captioned tiles, in rows.
type shelf struct {
	*plot.Chart
	columns int
}

const rowHeight = 1.35

func newShelf(columns, rows int) shelf {
	return shelf{topics.Shelf(columns, rowHeight*float64(rows)), columns}
}

// snugShelf has the largest tiles at which n fit a gallery's panel.
func snugShelf(n int) shelf {
	rows := down
	if n <= 9 {
		rows = 3
	}
	return newShelf((n+rows-1)/rows, rows)
}

// place is where the ith tile hangs.
func (s shelf) place(i int) plot.Point {
	return plot.Point{float64(i % s.columns), -rowHeight * float64(i/s.columns)}
}

func (s shelf) caption(pen plot.Pen, i int, text wire.HTML) {
	s.Note(pen, plot.Point{s.place(i)[0], s.place(i)[1] - topics.TileSize}, plot.Below, text)
}

// A verdict is a fit held against the planted bars.
type verdict struct {
	beta   [][]float64
	shares []float64
	bars   []int // the bars that a topic has found
	found  []int // and those topics
}

func judge(fit topics.Fit, planted [][]float64) verdict {
	v := verdict{beta: topics.Betas(fit), shares: fit.Shares()}
	partners, distances := topics.MatchBars(planted, v.beta)
	for bar, k := range partners {
		if distances[bar] < topics.Recovered {
			v.bars, v.found = append(v.bars, bar), append(v.found, k)
		}
	}
	return v
}

// large counts the topics that are not scraps.
func large(shares []float64) (count int) {
	for _, share := range shares {
		if share >= sizeable {
			count++
		}
	}
	return count
}

// gallery draws as many of the largest topics as fit, oldest first. Without ids, k is the number.
// Places left at the end show the wanted bars that are still missing.
func (v verdict) gallery(s shelf, ids []int, wanted [][]float64, say wire.Say) *plot.Chart {
	c, shown := s.Chart, metric.Top(v.shares, min(len(v.shares), across*down))
	slices.Sort(shown)
	for i, k := range shown {
		id, pen, label := k, plot.Ink, "hdp-tile"
		if ids != nil {
			id = ids[k]
		}
		if slices.Contains(v.found, k) {
			label = "hdp-tile-found"
		}
		colour := plot.Topic(id)
		if v.shares[k] < sizeable {
			pen, colour = plot.Muted, colour.Opacity(0.3)
		}
		topics.Tile(c, colour, s.place(i), v.beta[k])
		if v.shares[k] < 0.01 {
			label = "hdp-tile-tiny"
		}
		s.caption(pen, i, say(label, plot.Number(id), wire.Percent(v.shares[k], 0)))
	}
	for bar, i := len(wanted)-1, across*down-1; bar >= 0 && i >= len(shown); bar-- {
		if !slices.Contains(v.bars, bar) {
			topics.Tile(c, plot.Exact, s.place(i), wanted[bar])
			s.caption(plot.Gap, i, say("hdp-tile-missing"))
			i--
		}
	}
	return c
}
