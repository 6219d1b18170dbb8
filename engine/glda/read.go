package glda

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// ReadVectors reads GloVe or word2vec text: on each line a word and then its numbers, between
// spaces or tabs. word2vec adds a first line with the count of words and their dimension.
//
// It keeps the words that wanted accepts, or all if wanted is nil, and the first vector of a word
// that is repeated. After the first vector, the lines of other words are not checked, so a large
// file is quick. The result is empty if no word was wanted.
func ReadVectors(text string, wanted func(word string) bool) (map[string][]float64, error) {
	vectors := map[string][]float64{}
	dim, number, found := 0, 0, false
	for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		number++
		line = strings.TrimFunc(line, isGap)
		word, rest := line, ""
		if at := strings.IndexAny(line, " \t"); at >= 0 {
			word, rest = line[:at], line[at:]
		}
		keep := line != "" && vectors[word] == nil && (wanted == nil || wanted(word))
		if line == "" || found && !keep {
			continue
		}
		fields := strings.FieldsFunc(rest, isGap)
		if dim == 0 && len(fields) == 1 && count(word) > 0 && count(fields[0]) > 0 {
			dim = count(fields[0])
			continue
		}
		if dim == 0 {
			dim = len(fields)
		}
		if found && len(fields) > dim && !isNumber(fields[len(fields)-dim-1]) {
			continue // A phrase with spaces in it, as some GloVe files have.
		}
		x, err := parse(fields, dim)
		if err != nil {
			return nil, fmt.Errorf("line %d: %.40q %w", number, word, err)
		}
		if found = true; keep {
			vectors[strings.Clone(word)] = x // A slice of the text would keep all of it alive.
		}
	}
	if !found {
		return nil, errors.New("there are no vectors: each line needs a word and then its numbers")
	}
	return vectors, nil
}

func parse(fields []string, dim int) ([]float64, error) {
	if len(fields) == 0 {
		return nil, errors.New("has no numbers after it")
	}
	x := make([]float64, len(fields))
	for i, field := range fields {
		var err error
		if x[i], err = strconv.ParseFloat(field, 64); err != nil || unusable(x[i]) {
			return nil, fmt.Errorf("is followed by %.20q, which is not a usable number", field)
		}
	}
	if len(x) != dim {
		return nil, fmt.Errorf("needs %d numbers, and has %d", dim, len(x))
	}
	return x, nil
}

// isGap leaves out Unicode's other spaces, which can be part of a word.
func isGap(r rune) bool { return r == ' ' || r == '\t' || r == '\r' || r == '\n' }

func isNumber(field string) bool {
	_, err := strconv.ParseFloat(field, 64)
	return err == nil
}

// count is the whole number that a field spells, or 0.
func count(field string) int {
	n, err := strconv.Atoi(field)
	if err != nil {
		return 0
	}
	return n
}
