package quiz

import (
	"encoding/json"
	"slices"
)

// progressVersion is the version of the stored format.
const progressVersion = 1

// Progress is what the browser keeps between visits.
type Progress struct {
	Version int            `json:"version"`
	Set     int            `json:"set"`    // the seed of every exercise's numbers
	Varied  map[string]int `json:"varied"` // the seeds of exercises that were given other numbers
	Solved  []string       `json:"solved"` // as lesson/exercise
}

// ReadProgress reads what Encode wrote. Anything else gives a fresh start.
func ReadProgress(stored string) Progress {
	var p Progress
	if json.Unmarshal([]byte(stored), &p) != nil || p.Version < 1 {
		p = Progress{Version: progressVersion, Set: 1}
	}
	if p.Varied == nil {
		p.Varied = map[string]int{}
	}
	if p.Solved == nil {
		p.Solved = []string{}
	}
	return p
}

// Encode gives the text to store. It reports false for progress from a newer release,
// which must not be overwritten with less than it held.
func (p Progress) Encode() (string, bool) {
	text, err := json.Marshal(p)
	return string(text), err == nil && p.Version == progressVersion
}

// Card is an exercise as the reader left it, still without its question.
func (p Progress) Card(id string) Card {
	seed, varied := p.Varied[id]
	if !varied {
		seed = p.Set
	}
	return Card{ID: id, Seed: seed, Solved: slices.Contains(p.Solved, id)}
}

// Record notes a card's seed, and that it is solved if it is.
func (p *Progress) Record(c Card) {
	if p.Varied[c.ID] = c.Seed; c.Seed == p.Set {
		delete(p.Varied, c.ID)
	}
	if c.Solved && !slices.Contains(p.Solved, c.ID) {
		p.Solved = append(p.Solved, c.ID)
	}
}

// UseSet gives every exercise the numbers of one seed, as an instructor assigned it.
func (p *Progress) UseSet(seed int) {
	if seed != p.Set {
		p.Set, p.Varied = seed, map[string]int{}
	}
}
