package read

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"marginalia/wasm/wire"
)

// An LDA-C line is the number of distinct words, then word:count for each.
var ldacStart = regexp.MustCompile(`^(0\s+)*\d+([ \t]+\d+:\d+(\.0+)?)+[ \t]*(\n|$)`)

func isLDAC(file Document) bool { return ldacStart.MatchString(strings.TrimSpace(sample(file.Text))) }

// ldac reads files of word counts, and the file that names their words.
func (r reading) ldac(texts []Document) *wire.Problem {
	counts := slices.DeleteFunc(slices.Clone(texts), func(f Document) bool { return !isLDAC(f) })
	others := slices.DeleteFunc(texts, isLDAC)
	if i := slices.IndexFunc(others, func(f Document) bool { return strings.Contains(strings.ToLower(f.Title), "vocab") }); i >= 0 {
		others = others[i : i+1]
	}
	if len(others) != 1 {
		return wire.NewProblem("no-vocabulary", counts[0].Title)
	}
	for line := range strings.Lines(strings.TrimRight(others[0].Text, " \t\n")) {
		r.Vocab = append(r.Vocab, strings.TrimSpace(line))
	}
	if len(r.Vocab) > MaxWords {
		return TooMany("words", MaxWords)
	}
	r.Used.Format, r.Documents, r.Columns = "ldac", nil, nil
	tokens := 0
	for _, file := range counts {
		if problem := r.ldacLines(file, &tokens); problem != nil {
			return problem
		}
	}
	return nil
}

// ldacLines adds a document for each line, and keeps count of the tokens.
func (r reading) ldacLines(counts Document, tokens *int) *wire.Problem {
	number := 0
	for line := range strings.Lines(counts.Text) {
		number++
		fields := strings.Fields(line)
		if len(fields) == 0 {
			continue
		}
		bad := wire.NewProblem("ldac", counts.Title, strconv.Itoa(number), strconv.Itoa(len(r.Vocab)))
		if fields[0] != strconv.Itoa(len(fields)-1) {
			return bad
		}
		var words []int
		var text strings.Builder
		for _, field := range fields[1:] {
			word, times, _ := strings.Cut(field, ":")
			v, wordErr := strconv.Atoi(word)
			n, timesErr := strconv.Atoi(strings.TrimSuffix(times, ".0"))
			if wordErr != nil || timesErr != nil || v < 0 || v >= len(r.Vocab) || n < 0 {
				return bad
			}
			if *tokens += min(n, MaxTokens+1); *tokens > MaxTokens {
				return TooMany("tokens", MaxTokens)
			}
			words = append(words, slices.Repeat([]int{v}, n)...)
			text.WriteString(r.Vocab[v] + " ")
		}
		r.Words = append(r.Words, words)
		r.Documents = append(r.Documents, Document{Title: strconv.Itoa(len(r.Words)), Text: text.String()})
		if len(r.Documents) > MaxDocuments {
			return TooMany("documents", MaxDocuments)
		}
	}
	return nil
}
