package words

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"marginalia/engine/corpus"
	"marginalia/wasm/lab/read"
	"marginalia/wasm/wire"
)

// Options choose the vocabulary. Each that is left empty is set to suit the corpus.
type Options struct {
	Language  string    `json:"language,omitempty"`  // of the stop list, or "none"
	Stopwords *[]string `json:"stopwords,omitempty"` // in place of any list
	Dropped   []string  `json:"dropped,omitempty"`   // the reader's own stop words
	Kept      []string  `json:"kept,omitempty"`      // words kept in spite of every filter
	MinCount  int       `json:"minCount,omitempty"`
	MaxShare  float64   `json:"maxShare,omitempty"` // of the documents
}

// A Corpus is documents and their tokens.
type Corpus struct {
	corpus.Docs `json:"-"`
	Vocab       []string          `json:"vocabulary"`
	Stems       map[string]string `json:"stems,omitempty"` // forms that count as another word
	Columns     []string          `json:"columns,omitempty"`
	Documents   []read.Document   `json:"-"`

	index map[string]int32
}

// An Account says what was left out of a corpus, and why.
type Account struct {
	Used    Options
	Tokens  map[string]int // by reason: "stop", "rare", "common" or "number"
	Removed []string       // the commonest words that a stop list or MaxShare took out
	Empty   int            // documents with no token left
}

// A Maker makes corpora.
type Maker struct {
	Segment   Segmenter
	StopLists map[string][]string // by language
}

// Scanned is documents cut into words, before any are left out. Changing a filter starts from here.
type Scanned struct {
	reading       *read.Reading
	docs          corpus.Docs
	words         []string
	stems         map[string]string
	count, spread []int // tokens of each word, and documents that hold it
}

// spellings numbers each distinct spelling, so that it is normalised only once.
type spellings struct {
	ids   map[string]int32
	forms []string
}

// number appends the number of each word of a text. A browser optimises wasm between calls
// and never during one, so this loop must not be part of Scan's.
func (s *spellings) number(words []int32, text string, segment Segmenter) []int32 {
	for from, to := range segment.Spans(text) {
		id, seen := s.ids[text[from:to]]
		if !seen {
			id, s.forms = int32(len(s.forms)), append(s.forms, Normal(text[from:to]))
			s.ids[text[from:to]] = id
		}
		words = append(words, id)
	}
	return words
}

// Scan finds every word of the documents.
func (m Maker) Scan(reading *read.Reading) (*Scanned, *wire.Problem) {
	s := &Scanned{reading: reading, docs: corpus.Docs{Starts: []int{0}}, stems: map[string]string{}}
	if reading.Vocab != nil {
		return s, nil
	}
	met := spellings{ids: map[string]int32{}}
	for _, doc := range reading.Documents {
		s.docs.Words = met.number(s.docs.Words, doc.Text, m.Segment)
		if s.docs.Starts = append(s.docs.Starts, len(s.docs.Words)); len(s.docs.Words) > 4*read.MaxTokens {
			return nil, read.TooMany("tokens", read.MaxTokens)
		}
	}

	korean, ids, wordOf := newStemmer(met.forms), map[string]int32{}, make([]int32, len(met.forms))
	for i, form := range met.forms {
		word := korean.stem(form)
		if word != form {
			s.stems[form] = word
		}
		if _, seen := ids[word]; !seen {
			ids[word], s.words = int32(len(s.words)), append(s.words, word)
		}
		wordOf[i] = ids[word]
	}
	s.count, s.spread = make([]int, len(s.words)), make([]int, len(s.words))
	lastSeen := make([]int, len(s.words))
	for d := range s.docs.Len() {
		doc := s.docs.Doc(d)
		for n, form := range doc {
			v := wordOf[form]
			doc[n] = v
			if s.count[v]++; lastSeen[v] <= d {
				lastSeen[v] = d + 1
				s.spread[v]++
			}
		}
	}
	return s, nil
}

// Filter leaves out stop words, and words that are too rare or too common. Every document keeps its place.
func (m Maker) Filter(s *Scanned, options Options) (*Corpus, Account, *wire.Problem) {
	c := &Corpus{Columns: s.reading.Columns, Documents: s.reading.Documents, Stems: s.stems, Docs: corpus.Docs{Starts: []int{0}}}
	account := Account{Used: m.suited(s, options), Tokens: map[string]int{}}
	if s.reading.Vocab != nil {
		c.Vocab, c.Docs = s.reading.Vocab, corpus.Pack(s.reading.Words)
		return c, account, checkSize(c)
	}
	stop, kept := m.stopWords(account.Used), setOf(options.Kept)
	order := make([]int, len(s.words))
	for v := range order {
		order[v] = v
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(s.count[b]-s.count[a], cmp.Compare(s.words[a], s.words[b])) })

	place := slices.Repeat([]int32{-1}, len(s.words))
	for _, v := range order {
		word, reason := s.words[v], ""
		switch {
		case kept[word]:
		case !isWord(word):
			reason = "number"
		case stop[word]:
			reason = "stop"
		case s.count[v] < account.Used.MinCount:
			reason = "rare"
		case float64(s.spread[v]) > account.Used.MaxShare*float64(s.docs.Len()):
			reason = "common"
		}
		if reason == "" {
			place[v], c.Vocab = int32(len(c.Vocab)), append(c.Vocab, word)
			continue
		}
		account.Tokens[reason] += s.count[v]
		if reason == "stop" || reason == "common" {
			account.Removed = append(account.Removed, word)
		}
	}
	for d := range s.docs.Len() {
		for _, v := range s.docs.Doc(d) {
			if place[v] >= 0 {
				c.Words = append(c.Words, place[v])
			}
		}
		if c.Starts = append(c.Starts, len(c.Words)); len(c.Doc(d)) == 0 {
			account.Empty++
		}
	}
	return c, account, checkSize(c)
}

func checkSize(c *Corpus) *wire.Problem {
	switch {
	case len(c.Vocab) > read.MaxWords:
		return read.TooMany("words", read.MaxWords)
	case len(c.Words) > read.MaxTokens:
		return read.TooMany("tokens", read.MaxTokens)
	case len(c.Words) == 0:
		return wire.NewProblem("no-words")
	}
	return nil
}

// suited fills in the options that were left empty. A small corpus is hardly filtered.
func (m Maker) suited(s *Scanned, options Options) Options {
	if options.MinCount == 0 {
		options.MinCount, _ = slices.BinarySearch([]int{0, 3_000, 100_000, 1_000_000}, len(s.docs.Words))
		if counts := slices.Sorted(slices.Values(s.count)); len(counts) > read.MaxWords {
			options.MinCount = max(options.MinCount, counts[len(counts)-read.MaxWords-1]+1)
		}
	}
	if options.MaxShare == 0 {
		if options.MaxShare = 1; s.docs.Len() >= 100 && len(s.words) > 1000 {
			options.MaxShare = 0.5
		}
	}
	if options.Language == "" {
		options.Language = m.language(s)
	}
	return options
}

// language is the one whose stop list covers the most tokens. Only words of two letters or
// more count, and English wins unless another is well ahead, since its list is in use anyway.
func (m Maker) language(s *Scanned) string {
	counts := make(map[string]int, len(s.words))
	for v, word := range s.words {
		if isWord(word) {
			counts[word] = s.count[v]
		}
	}
	covered := func(language string) (tokens int) {
		for _, word := range m.StopLists[language] {
			tokens += counts[word]
		}
		return tokens
	}
	best, most := "en", covered("en")*5/4+2
	for _, language := range slices.Sorted(maps.Keys(m.StopLists)) {
		if tokens := covered(language); tokens > most {
			best, most = language, tokens
		}
	}
	return best
}

// stopWords joins the language's list to those of the scripts that it cannot clash with.
func (m Maker) stopWords(options Options) map[string]bool {
	var lists []string
	if options.Stopwords != nil {
		lists = *options.Stopwords
	} else if options.Language != "none" {
		lists = slices.Concat(m.StopLists[options.Language], m.StopLists["ko"], koreanStops)
		if slices.Contains([]string{"ko", "ja", "zh"}, options.Language) {
			lists = append(lists, m.StopLists["en"]...)
		}
	}
	return setOf(slices.Concat(lists, options.Dropped))
}

func setOf(words []string) map[string]bool {
	set := make(map[string]bool, len(words))
	for _, word := range words {
		set[Normal(word)] = true
	}
	return set
}

// Find gives the vocabulary's index of a word as someone wrote it.
func (c *Corpus) Find(spelling string) (v int32, known bool) {
	if c.index == nil {
		c.index = make(map[string]int32, len(c.Vocab))
		for v, word := range c.Vocab {
			c.index[word] = int32(v)
		}
	}
	form := Normal(spelling)
	for _, word := range []string{c.Stems[form], form, spelling, stemmer{}.stem(form)} {
		if v, known = c.index[word]; known && word != "" {
			return v, true
		}
	}
	return 0, false
}

// Tokens finds the vocabulary's words in a text.
func (c *Corpus) Tokens(text string, segment Segmenter) iter.Seq[corpus.Token] {
	return func(yield func(corpus.Token) bool) {
		for from, to := range segment.Spans(text) {
			if v, known := c.Find(text[from:to]); known && !yield(corpus.Token{Word: v, From: from, To: to}) {
				return
			}
		}
	}
}
