package gaussianlda

import (
	"math"
	"slices"
	"strings"

	"marginalia/engine/corpus"
	"marginalia/engine/glda"
	"marginalia/engine/metric"
	"marginalia/engine/niw"
	"marginalia/lessons/plot"
	"marginalia/lessons/topics"
	"marginalia/wasm/wire"
)

// vectorsOf reads a table of vectors, and lists those of the vocabulary in its order.
func vectorsOf(vocab []string, table string) ([][]float64, error) {
	byWord, err := glda.ReadVectors(table, nil)
	vectors := make([][]float64, len(vocab))
	for v, word := range vocab {
		vectors[v] = byWord[word]
	}
	return vectors, err
}

// A toy is the six short documents, with a place on a map for each word.
type toy struct {
	*corpus.Corpus
	vectors [][]float64
}

func newToy(say wire.Say) (toy, error) {
	text := topics.Toy(say)
	vectors, err := vectorsOf(text.Vocab, strings.ReplaceAll(say("toy-vectors").Plain(), "/", "\n"))
	return toy{text, vectors}, err
}

// toyPrior guesses that a topic is in the middle of the map, but is easily persuaded.
func toyPrior(psi float64) niw.Prior { return glda.RoundPrior([]float64{5, 4}, 0.1, 4, psi) }

// chart draws the map. Each word has a dot for each of its tokens, in a ring round its place.
func (t toy) chart(topicOf func(token int) int, count int) *plot.Chart {
	c := plot.New(plot.Bare(-0.5, 10.5).Every(5), plot.Bare(-0.5, 8.5).Every(4))
	dots, drawn, tokens := make([][]plot.Point, count), make([]float64, len(t.Vocab)), t.Frequencies(len(t.Vocab))
	for i, v := range t.Words {
		sin, cos := math.Sincos(2 * math.Pi * drawn[v] / tokens[v])
		dots[topicOf(i)] = append(dots[topicOf(i)], plot.Point{t.vectors[v][0] + 0.14*cos, t.vectors[v][1] + 0.14*sin})
		drawn[v]++
	}
	for k, points := range dots {
		c.Covers(plot.Topic(k), points, 7)
	}
	return c
}

// label names word v. As on a token, its topics' numbers follow it, so that colour is not the only signal.
func (t toy) label(v int, topicOf func(token int) int) wire.HTML {
	var numbers []string
	for i, word := range t.Words {
		if int(word) == v {
			numbers = append(numbers, string(rune('₁'+topicOf(i))))
		}
	}
	slices.Sort(numbers)
	return wire.Escape(t.Vocab[v] + " " + strings.Join(slices.Compact(numbers), " "))
}

// name labels every word but one, which may be −1.
func (t toy) name(c *plot.Chart, except int, topicOf func(token int) int) {
	for v, x := range t.vectors {
		if v != except {
			c.Hint(plot.Ink, plot.Point{x[0], x[1] + 0.15}, plot.Above, t.label(v, topicOf))
		}
	}
}

// point rings word v and aims an arrow at it. Its label stands on the far side, and the
// others are written after the arrow, so that it passes behind them.
func (t toy) point(c *plot.Chart, from plot.Point, v int, topicOf func(token int) int) {
	const ring = 0.36 // its radius on the map
	x := plot.Point(t.vectors[v])
	if length := math.Hypot(x[0]-from[0], x[1]-from[1]); length > 1.5*ring {
		c.Arrow(plot.Ink.Width(1.6), from, plot.Point{x[0] - (x[0]-from[0])*ring/length, x[1] - (x[1]-from[1])*ring/length})
	}
	c.Ring(plot.Ink.Width(2), x, 23)
	t.name(c, v, topicOf)
	if from[1] > x[1] {
		c.Note(plot.Ink, plot.Point{x[0], x[1] - 0.8*ring}, plot.Below, t.label(v, topicOf))
	} else {
		c.Note(plot.Ink, plot.Point{x[0], x[1] + 0.8*ring}, plot.Above, t.label(v, topicOf))
	}
}

// ellipse is the circle of the given radius, sent through y ↦ μ + Ly.
func ellipse(mu []float64, l [][]float64, radius float64) []plot.Point {
	points := make([]plot.Point, 61)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / 60)
		points[i] = plot.Point{mu[0] + radius*l[0][0]*cos, mu[1] + radius*(l[1][0]*cos+l[1][1]*sin)}
	}
	return points
}

// outline is the ellipse that holds 80% of a topic's predictive.
func outline(topic *niw.Posterior) []plot.Point {
	return ellipse(topic.Mu, topic.L, glda.Radius(topic, 0.8))
}

// drawTopics outlines each topic, and numbers it on the outline, where there is most room.
// Only the chosen one is filled, since at the start they all overlap.
func (t toy) drawTopics(c *plot.Chart, sampler *glda.Gibbs, chosen int, taken ...plot.Point) {
	for _, x := range t.vectors { // A word and its label take room too.
		taken = append(taken, plot.Point(x), plot.Point{x[0] - 0.5, x[1] + 0.5}, plot.Point{x[0] + 0.5, x[1] + 0.5})
	}
	rings := make([][]plot.Point, sampler.Topics())
	for k := range rings {
		rings[k] = outline(sampler.Posterior(k))
		if k == chosen {
			c.Fill(plot.Topic(k).Opacity(0.14), rings[k]...)
			c.Guide(plot.Topic(k).Width(3), rings[k]...)
		} else {
			c.Guide(plot.Topic(k).Width(1.5), rings[k]...)
		}
	}
	for k, ring := range rings {
		room, others := make([]float64, len(ring)), slices.Concat(slices.Concat(rings[:k], rings[k+1:])...)
		for i, p := range ring {
			room[i] = min(distance(p, taken), 0.45+distance(p, others), 0.6+min(p[0], 10-p[0], p[1], 8-p[1]))
		}
		if best := metric.Top(room, 1)[0]; room[best] > 0.4 {
			c.Badge(k, ring[best], 20)
			taken = append(taken, ring[best])
		}
	}
}

// distance is from p to the nearest of the others.
func distance(p plot.Point, others []plot.Point) float64 {
	squared := math.Inf(1)
	for _, q := range others {
		if d := (p[0]-q[0])*(p[0]-q[0]) + (p[1]-q[1])*(p[1]-q[1]); d < squared {
			squared = d
		}
	}
	return math.Sqrt(squared)
}

// topWords writes out as many of a topic's first words as fit in the given width, and gives their indices.
func topWords(beta []float64, vocab []string, width int) (wire.HTML, []int) {
	top := metric.Top(beta, 6)
	text, n := vocab[top[0]], 1
	for ; n < len(top) && letters(text+vocab[top[n]]) < width; n++ {
		text += " " + vocab[top[n]]
	}
	return wire.Escape(text), top[:n]
}

// letters is a text's width in Latin letters. A Hangul syllable has three bytes, and is twice as wide.
func letters(text string) int { return (len([]rune(text)) + len(text)) / 2 }
