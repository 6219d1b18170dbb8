package fit

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"slices"

	"marginalia/engine/corpus"
	"marginalia/engine/kernel"
	"marginalia/engine/lda"
)

// An errand is work for another core. Workers share no memory, so it travels as bytes:
// one line of JSON, and then its long lists of numbers, packed.
type errand struct {
	Settings Settings             `json:"settings"`
	Vocab    []string             `json:"vocab"`
	Vectors  map[string][]float64 `json:"vectors"`
	Docs     corpus.Docs          `json:"docs"`

	Alpha   []float64 `json:"alpha"` // for a share of an E step; nil for a trial
	Words   int       `json:"words"`
	Lengths []int     `json:"lengths"`
}

func (e errand) pack(lists ...any) []byte {
	packed, _ := json.Marshal(e) // Every number in it is finite.
	packed = append(slices.Grow(packed, 1+binarySize(lists)), '\n')
	for _, list := range lists {
		packed, _ = binary.Append(packed, binary.LittleEndian, list)
	}
	return packed
}

func binarySize(lists []any) (size int) {
	for _, list := range lists {
		size += binary.Size(list)
	}
	return size
}

// unpack fills each list from the front of packed.
func unpack(packed []byte, lists ...any) {
	for _, list := range lists {
		n, _ := binary.Decode(packed, binary.LittleEndian, list) // The lengths fit by construction.
		packed = packed[n:]
	}
}

// A Trial is the score of one chain with one number of topics.
type Trial struct {
	Topics     int     `json:"topics"`
	Seed       int     `json:"seed"`
	Perplexity float64 `json:"perplexity"`
	Coherence  float64 `json:"coherence"`
}

// Trial scores the run as it stands.
func (r *Run) Trial() Trial {
	result := r.Result(true, nil)
	return Trial{Topics: r.Topics, Seed: r.Seed, Perplexity: result.Perplexity, Coherence: result.MeanCoherence()}
}

// FitsTwice reports whether a model of this corpus is small enough for each core to hold one of its own.
func (r *Run) FitsTwice(topics int) bool {
	return len(r.all.Words) <= 1_000_000 && topics*(len(r.vocab)+r.all.Len()) <= 3_000_000
}

// TrialErrand asks for a whole run on this one's corpus. Its answer is a Trial, in JSON.
func (r *Run) TrialErrand(settings Settings) []byte {
	return errand{Settings: settings, Vocab: r.vocab, Vectors: r.vectors, Docs: r.all}.pack()
}

// Do runs an errand. If it cannot, the answer is empty.
func Do(packed []byte) (answer []byte) {
	var e errand
	head, lists, _ := bytes.Cut(packed, []byte{'\n'})
	if json.Unmarshal(head, &e) != nil {
		return nil
	}
	if e.Alpha != nil {
		return e.settle(lists)
	}
	r, err := Start(e.Settings, e.Docs, e.Vocab, e.Vectors)
	if err != nil {
		return nil
	}
	for r.Done < r.Iterations {
		r.Step()
	}
	answer, _ = json.Marshal(r.Trial())
	return answer
}

// A SharedStep is a pass of variational EM whose documents are spread over several cores.
// The run is untouched until Finish, and then is exactly as after Step.
type SharedStep struct {
	run    *Run
	shares []lda.Share
}

// worthSharing is the least tokens × topics for which a pass takes much longer than sending it.
const worthSharing = 12_000_000

// Share splits the next step, and gives the errands for all but this core. It is nil if that would not pay.
func (r *Run) Share(cores int) (*SharedStep, [][]byte) {
	if r.em == nil || cores < 2 || r.em.Topics()*int(r.tokens) < worthSharing || !r.FitsTwice(r.Topics) {
		return nil, nil
	}
	step := &SharedStep{r, r.em.Split(cores)}
	for _, share := range step.shares {
		if r.em.exploring {
			share.Forget()
		}
	}
	var errands [][]byte
	for _, share := range step.shares[1:] {
		e := errand{Alpha: share.Alpha, Words: share.Weights.Rows()}
		var all corpus.Bag
		for _, bag := range share.Bags {
			e.Lengths, all.Words, all.Counts = append(e.Lengths, len(bag.Words)), append(all.Words, bag.Words...), append(all.Counts, bag.Counts...)
		}
		errands = append(errands, e.pack(share.Weights.Bytes(), share.Gamma.Bytes(), all.Words, all.Counts))
	}
	return step, errands
}

func (e errand) settle(lists []byte) []byte {
	share := lda.Share{Alpha: e.Alpha, Weights: kernel.NewWeights(e.Words, len(e.Alpha)), Gamma: kernel.NewWeights(len(e.Lengths), len(e.Alpha))}
	total := 0
	for _, n := range e.Lengths {
		total += n
	}
	words, counts := make([]int32, total), make([]float32, total)
	unpack(lists, share.Weights.Bytes(), share.Gamma.Bytes(), words, counts)
	for _, n := range e.Lengths {
		share.Bags, words, counts = append(share.Bags, corpus.Bag{Words: words[:n], Counts: counts[:n]}), words[n:], counts[n:]
	}
	share.Settle(emRounds - 1)
	return append([]byte{0}, share.Gamma.Bytes()...) // The first byte keeps it from being empty.
}

// SettleOwn does this core's share.
func (s *SharedStep) SettleOwn() { s.shares[0].Settle(emRounds - 1) }

// Take takes in the answer to errand i.
func (s *SharedStep) Take(i int, answer []byte) { copy(s.shares[i+1].Gamma.Bytes(), answer[1:]) }

// Finish ends the step, once every share is settled.
func (s *SharedStep) Finish() {
	s.run.em.Join(s.shares)
	s.run.advance(func(iteration int) { s.run.em.endPass(iteration, 1) })
}
