package read

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// DefaultPassage is the length of a passage, in words.
const DefaultPassage = 200

var blankLine = regexp.MustCompile(`\n\s*\n`)

// splitTexts makes documents of plain texts. Those from several files are labelled with their file and folder.
func (r reading) splitTexts(texts []Document) {
	if len(texts) == 0 {
		return
	}
	r.Used.Format, r.Used.Split = cmp.Or(r.Used.Format, "text"), cmp.Or(r.Split, naturalSplit(texts))
	first := len(r.Columns)
	if len(texts) > 1 {
		r.Columns = append(r.Columns, "folder", "file")
	}
	for _, text := range texts {
		if len(texts) > 1 {
			text.Meta = append(make([]string, first), path.Dir(text.Title), path.Base(text.Title))
		}
		r.addSplit(text, r.Used.Split)
	}
}

// naturalSplit takes each of several files as a document, unless they are few and long. One file
// is split at its lines, unless those are wrapped paragraphs.
func naturalSplit(texts []Document) string {
	size := 0
	for _, text := range texts {
		size += len(text.Text)
	}
	head := strings.TrimSpace(sample(texts[0].Text))
	lines := slices.DeleteFunc(strings.Split(head, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
	switch {
	case (len(texts) > 1 || len(lines) == 1) && len(texts) < 50 && size/len(texts) > 12_000:
		return "passage"
	case len(texts) > 1:
		return "file"
	}
	unfinished := 0
	for _, line := range lines {
		if last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(line)); utf8.RuneCountInString(line) <= 100 && (unicode.IsLetter(last) || last == ',') {
			unfinished++
		}
	}
	paragraphs := len(blankLine.FindAllStringIndex(head, -1)) + 1
	if paragraphs > 2 && 30*paragraphs > len(lines) && 3*unfinished >= len(lines) {
		return "paragraph"
	}
	return "line"
}

// addSplit adds a text as one document, or as numbered parts.
func (r reading) addSplit(doc Document, split string) {
	parts := slices.Values([]string{doc.Text})
	switch split {
	case "line":
		parts = strings.Lines(doc.Text)
	case "paragraph":
		parts = slices.Values(blankLine.Split(doc.Text, -1))
	case "passage":
		parts = slices.Values(passages(doc.Text, cmp.Or(r.Passage, DefaultPassage)))
	}
	n := 0
	for part := range parts {
		if part = strings.TrimSpace(part); part == "" {
			continue
		}
		if n++; len(r.Documents) > MaxDocuments {
			return
		}
		title := doc.Title
		if split != "file" {
			title += " · " + strconv.Itoa(n)
		}
		r.Documents = append(r.Documents, Document{title, part, doc.Meta})
	}
}

// passages cuts a text after every so many words: at a space, or at a Chinese or Japanese full stop.
func passages(text string, length int) (parts []string) {
	from, last, words := 0, 0, 0.0
	for i, letter := range text {
		if unicode.IsSpace(letter) || letter == '。' {
			end := i + utf8.RuneLen(letter)
			if words, last = words+wordsIn(text[last:end]), end; words >= float64(length) {
				parts, from, words = append(parts, text[from:end]), end, 0
			}
		}
	}
	return append(parts, text[from:])
}
