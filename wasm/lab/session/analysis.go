package session

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/mds"

	"marginalia/engine/metric"
	"marginalia/lessons/plot"
)

// A cache holds what is worked out from one Result, as it is first needed.
type cache struct {
	shares       []float64 // of all tokens, by topic
	frequencies  []float64 // of each word in the corpus
	top          [][]int   // the words that name each topic
	places       []plot.Point
	correlations *mat.SymDense
	ranked       []int // the documents, by their share of the topic rankedBy
	rankedBy     int
}

func (s *Session) analysis() *cache {
	if s.cache == nil {
		r, c := s.Result, s.Fitted
		s.cache = &cache{shares: make([]float64, r.Topics()), frequencies: c.Frequencies(len(c.Vocab))}
		for d := range c.Len() {
			weight := float64(len(c.Doc(d))) / float64(len(c.Words))
			for k, share := range r.Theta[d*r.Topics():][:r.Topics()] {
				s.cache.shares[k] += weight * float64(share)
			}
		}
		for k := range r.Topics() {
			s.cache.top = append(s.cache.top, s.relevant(k, defaultRelevance, 3))
		}
	}
	return s.cache
}

const defaultRelevance = 0.6

// relevant lists the n words of topic k with the highest relevance at weight ρ. A word that never occurs comes last.
func (s *Session) relevant(k int, rho float64, n int) []int {
	frequencies := s.analysis().frequencies
	scores := metric.Relevance(s.Result.Topic(k), frequencies, rho)
	for v, count := range frequencies {
		if count == 0 {
			scores[v] = math.Inf(-1)
		}
	}
	return metric.Top(scores, n)
}

// ranked lists the documents by how many of their tokens a topic takes, so that a
// three-word document does not lead merely by being pure.
func (s *Session) ranked(k int) []int {
	a, r := s.analysis(), s.Result
	if a.ranked == nil || a.rankedBy != k {
		score := make([]float64, s.Fitted.Len())
		a.ranked, a.rankedBy = make([]int, len(score)), k
		for d := range score {
			const enough = 40
			a.ranked[d], score[d] = d, float64(r.Theta[d*r.Topics()+k])*float64(min(len(s.Fitted.Doc(d)), enough))
		}
		slices.SortFunc(a.ranked, func(x, y int) int { return cmp.Or(cmp.Compare(score[y], score[x]), x-y) })
	}
	return a.ranked
}

// places lays the topics out in the unit square by classical scaling of their Hellinger
// distances, which are Euclidean distances between the square roots of β.
func (s *Session) places() []plot.Point {
	a, r := s.analysis(), s.Result
	if a.places != nil {
		return a.places
	}
	const mostWords = 1500
	common, k := metric.Top(a.frequencies, mostWords), r.Topics()
	roots := make([][]float64, k)
	for _, v := range common {
		for i, p := range r.Word(int32(v)) {
			roots[i] = append(roots[i], math.Sqrt(p))
		}
	}
	distances := mat.NewSymDense(k, nil)
	for i := range k {
		for j := range i {
			distances.SetSym(i, j, floats.Distance(roots[i], roots[j], 2))
		}
	}
	var coordinates mat.Dense
	dimensions := 0
	if k > 1 && mat.Max(distances) > 1e-6 {
		dimensions, _ = mds.TorgersonScaling(&coordinates, nil, distances)
	}
	a.places = make([]plot.Point, k)
	for axis := range 2 {
		along := make([]float64, k)
		if axis < dimensions {
			mat.Col(along, axis, &coordinates)
		}
		low, span := floats.Min(along), floats.Max(along)-floats.Min(along)
		for i, x := range along {
			if a.places[i][axis] = 0.5; span > 1e-6 {
				a.places[i][axis] = (x - low) / span
			} else if axis == 0 && k > 1 { // Identical topics stand in a row, so that each can be clicked.
				a.places[i][axis] = float64(i) / float64(k-1)
			}
		}
	}
	return a.places
}

// correlations is Pearson's r between the topics' shares, over at most 5,000 evenly spaced documents.
func (s *Session) correlations() *mat.SymDense {
	a, r := s.analysis(), s.Result
	if a.correlations == nil {
		var rows []float64
		for d := 0; d < s.Fitted.Len(); d += 1 + s.Fitted.Len()/5000 {
			rows = append(rows, r.Document(d)...)
		}
		a.correlations = mat.NewSymDense(r.Topics(), nil)
		if n := len(rows) / r.Topics(); n > 2 {
			stat.CorrelationMatrix(a.correlations, mat.NewDense(n, r.Topics(), rows), nil)
		}
		for i, x := range a.correlations.RawSymmetric().Data {
			if math.IsNaN(x) || math.IsInf(x, 0) { // A topic whose share never varies.
				a.correlations.RawSymmetric().Data[i] = 0
			}
		}
	}
	return a.correlations
}
