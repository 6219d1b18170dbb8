package ldastory

import (
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/lda"
	"marginalia/engine/sample"
	"marginalia/engine/special"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/lessons/topics"
	"marginalia/wasm/wire"
)

const (
	documents = 4
	length    = 5
	perDoc    = 1 + 2*length // steps: one for θ, then one for each token's topic and one for its word
	heaviest  = 10
)

// givenTopics are the opening weights of the words in the label "words".
var givenTopics = [][]float64{{9, 7, 4, 0, 0, 0, 3}, {0, 0, 7, 9, 4, 0, 0}, {0, 0, 0, 0, 6, 9, 4}}

func topicKey(k int) string { return "topic" + plot.Number(k) }

var story = figure.Figure{
	Spec: wire.Spec{
		ID: "lda-story", Steps: documents*perDoc - 1, Rates: []float64{1, 2, 10}, Seeded: true,
		Params: []wire.Param{
			wire.Scale("alpha", 0.7, 0.02, 50),
			wire.Choice("diagram", "model", "q").In(wire.ScopeView),
			wire.List(topicKey(0), givenTopics[0], 0, heaviest, 0.5).WithoutControl(),
			wire.List(topicKey(1), givenTopics[1], 0, heaviest, 0.5).WithoutControl(),
			wire.List(topicKey(2), givenTopics[2], 0, heaviest, 0.5).WithoutControl(),
		},
	},
	Start: func(in figure.Setup) (figure.Run, error) {
		r := &storyRun{words: strings.Fields(in.Say("words").Plain())}
		for k := range givenTopics {
			weights := in.List(topicKey(k))
			if floats.Sum(weights) < 1e-300 {
				return nil, wire.NewProblem("zero-total", topicKey(k))
			}
			r.weights, r.beta = append(r.weights, weights), append(r.beta, special.Normalised(weights))
		}
		// Mixes and tokens have separate streams, so that moving α or a topic disturbs as little as it can.
		mixes, tokens := in.Random("mixes"), in.Random("tokens")
		for d := range documents {
			r.theta = append(r.theta, sample.Dirichlet(slices.Repeat([]float64{in.Number("alpha")}, len(r.beta)), mixes))
			for n := range length {
				r.tokens[d][n] = lda.Write(r.theta[d], r.beta, tokens)
			}
		}
		return r, nil
	},
}

// A storyRun is written whole at the start. Each step reveals one more draw.
type storyRun struct {
	words                []string
	weights, beta, theta [][]float64
	tokens               [documents][length]lda.Token
}

func (r *storyRun) Step() {}

func (r *storyRun) Frame(view *figure.View) wire.Frame {
	say, d, within := view.Say, view.Step/perDoc, view.Step%perDoc
	token := r.tokens[d][max(within-1, 0)/2]
	drawing, strip := "theta", plot.Strip{Weights: r.theta[d]}
	if within%2 == 1 {
		drawing, strip.U, strip.Thrown = "z", token.TopicU, true
	} else if within > 0 {
		drawing, strip = "w", plot.Strip{Weights: r.beta[token.Topic], U: token.WordU, Thrown: true, Names: r.words, Pen: plot.Topic(token.Topic)}
	}
	var panels []wire.Panel
	for k := range r.beta {
		lit := drawing == "w" && k == token.Topic
		panels = append(panels, r.topicChart(k, lit, say).Panel(topicKey(k), say("topic-title", plot.Number(k)), 17, 8))
	}
	isQ := view.Choice("diagram") == "q"
	narration := say("story-"+drawing, d+1, plot.Number(token.Topic), r.words[token.Word],
		wire.Percent(r.theta[d][token.Topic], 0), wire.Percent(r.beta[token.Topic][token.Word], 0))
	if isQ {
		narration = say("story-q")
	}
	lines, written, z := r.lines(view.Step, say)
	var chances []float64
	for v := range r.words {
		chances = append(chances, lda.WordProbability(r.theta[d], r.beta, v))
	}
	return wire.Frame{
		Layout: `"topic1 topic1 topic2 topic2 topic3 topic3" minmax(8em, 2fr) "plates plates plates text text text" minmax(13em, 3fr) "strip strip strip strip strip strip" 7.8em / 1fr 1fr 1fr 1fr 1fr 1fr`,
		Panels: append(panels,
			plates(drawing, isQ, say).Panel("plates", say("plates-"+view.Choice("diagram")), 25, 12),
			wire.Panel{Area: "text", Title: say("text-title"), Lines: lines},
			strip.Panel("strip", say("strip-"+drawing, d+1, plot.Number(token.Topic)), say, 52),
		),
		Narration: narration,
		Values:    map[string]any{"theta": r.theta[d], "words": written, "z": z, "wordProbabilities": chances},
	}
}

// lines shows the documents as far as they are written, and lists their words and topics from 1.
func (r *storyRun) lines(step int, say wire.Say) (lines []wire.Line, words, z []int) {
	words, z = []int{}, []int{}
	for d, tokens := range r.tokens {
		line := wire.Line{Title: say("document", d+1), Current: d == step/perDoc}
		for n, token := range tokens {
			shown := wire.Token{Text: "·", Role: plot.Paper.Role}
			since := step - (d*perDoc + 1 + 2*n) // steps since its topic was drawn
			if since >= 0 {
				shown, z = topics.Token("?", token.Topic), append(z, token.Topic+1)
			}
			if since >= 1 {
				shown.Text, words = r.words[token.Word], append(words, token.Word+1)
			}
			shown.Current = since == 0 || since == 1
			line.Tokens = append(line.Tokens, shown)
		}
		lines = append(lines, line)
	}
	return lines, words, z
}

func (r *storyRun) topicChart(k int, lit bool, say wire.Say) *plot.Chart {
	c := plot.New(plot.Bare(-0.5, float64(len(r.words))-0.5), plot.Bare(0, heaviest))
	c.Margins = [4]float64{0.7, 0.2, 2, 0.2}
	pen := plot.Topic(k).Opacity(0.45)
	if lit {
		pen = plot.Topic(k).Opacity(0.9)
	}
	for v, weight := range r.weights[k] {
		at := float64(v)
		c.Bar(pen, at, 0.72, 0, weight)
		c.Note(plot.Muted, plot.Point{at, -0.6}, plot.Below, wire.Escape(r.words[v]))
		c.HandleY(plot.Point{at, weight}, say("weight-handle", r.words[v], plot.Number(k)), wire.Target{Key: topicKey(k), Index: v})
	}
	return c
}
