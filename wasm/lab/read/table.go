package read

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"marginalia/wasm/wire"
)

const (
	headingRows = 12 // Headings are looked for this far down, below any titles.
	mostColumns = 200
)

func fold(heading string) string {
	return strings.ToLower(strings.Join(strings.Fields(norm.NFKC.String(heading)), " "))
}

var (
	textHeadings  = strings.Fields("text texts body content contents document doc abstract review comment comments message description article tweet response answer note notes sentence paragraph transcript 본문 내용 텍스트 本文 内容 文本 texte texto")
	titleHeadings = strings.Fields("title headline name id 제목")
)

func isTextHeading(cell string) bool { return slices.Contains(textHeadings, fold(cell)) }

// wordsIn counts words roughly. Chinese and Japanese have no spaces, and about two letters to a word.
func wordsIn(cell string) (n float64) {
	inWord := false
	for _, r := range cell {
		switch {
		case r > 0x2e7f && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana):
			n += 0.5
		case unicode.IsSpace(r):
			inWord = false
		case !inWord && unicode.IsLetter(r):
			n, inWord = n+1, true
		}
	}
	return n
}

func isSentence(cell string) bool { return wordsIn(cell) > 4 }

func filled(row []string) (n int) {
	for _, cell := range row {
		if strings.TrimSpace(cell) != "" {
			n++
		}
	}
	return n
}

func withoutEmpty(rows [][]string) [][]string {
	return slices.DeleteFunc(rows, func(row []string) bool { return filled(row) == 0 })
}

func cell(row []string, j int) string {
	if j >= len(row) {
		return ""
	}
	return strings.TrimSpace(row[j])
}

// wordiness is the mean number of words in each column, over the first rows.
func wordiness(rows [][]string) (means []float64) {
	rows = rows[:min(len(rows), 2000)]
	for _, row := range rows {
		for j, text := range row[:min(len(row), mostColumns)] {
			if j == len(means) {
				means = append(means, 0)
			}
			means[j] += wordsIn(text) / float64(len(rows))
		}
	}
	return means
}

// headingRow finds the row of headings, counted from 1. Rows above it are titles. With no
// headings it gives 0, and how many title rows there are.
func headingRow(rows [][]string) (heading, titles int) {
	if len(rows) == 1 && showsTextHeading(rows) {
		return 1, 0
	}
	means := wordiness(rows)
	text := slices.Index(means, slices.Max(means))
	width, _ := commonWidth(rows, filled)
	top := rows[:min(len(rows), headingRows)]
	for i, row := range slices.Backward(top) {
		if isTextHeading(cell(row, text)) && !slices.ContainsFunc(top[:i], func(above []string) bool { return filled(above) > 2 && isSentence(cell(above, text)) }) {
			return i + 1, i
		}
	}
	for titles < len(top)-1 && width > 1 && filled(top[titles]) == 1 && (text > 0 && cell(top[titles], text) == "" || !isSentence(cell(top[titles], text))) {
		titles++
	}
	// Other headings show by being unlike what is below: words above numbers, or a name above sentences.
	hasDigit := func(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }
	for i := titles; i+1 < len(top) && !isSentence(cell(top[i], text)); i++ {
		row, next, unlike := top[i], top[i+1], false
		for j := range row {
			unlike = unlike || j != text && cell(row, j) != "" && !hasDigit(row[j]) && hasDigit(cell(next, j))
		}
		named := !slices.ContainsFunc(row, hasDigit) && isSentence(cell(next, text)) && width > 1 && !strings.ContainsAny(cell(row, text), ".!")
		if filled(row) >= width && (unlike || named) {
			return i + 1, i
		}
	}
	return 0, titles
}

// table takes a document from each row of a grid.
func (r reading) table(name string, g *grid) *wire.Problem {
	rows := withoutEmpty(g.rows)
	if len(rows) == 0 {
		return wire.NewProblem("empty", name)
	}
	heading, skipped := 1, 0
	if given, err := strconv.Atoi(r.HeadingRow); !g.headed && err == nil && given >= 0 && given <= len(rows) {
		heading, skipped = given, max(given-1, 0)
	} else if !g.headed {
		heading, skipped = headingRow(rows)
	}
	if skipped > 0 {
		r.note("titles", name, strconv.Itoa(skipped))
	}
	var headings []string
	if heading > 0 {
		headings = rows[heading-1]
	}
	rows = rows[max(heading, skipped):]
	if len(rows) == 0 {
		return wire.NewProblem("only-headings", name)
	}
	means := wordiness(rows)
	r.Headings = nil
	for j := range means {
		title := cell(headings, j)
		if title == "" || slices.Contains(r.Headings, title) {
			title = strconv.Itoa(j + 1)
		}
		r.Headings = append(r.Headings, title)
	}
	r.Used.Format, r.Used.HeadingRow = "table", strconv.Itoa(heading)

	text, problem := r.textColumn(name, means, g.text)
	if problem != nil {
		return problem
	}
	r.Used.TextColumn = r.Headings[text]
	if line := slices.IndexFunc(rows, func(row []string) bool {
		return heading > 0 && filled(row[min(len(headings), len(row)):]) > 0 && len(headings) == text+1
	}); line >= 0 && !g.headed {
		return wire.NewProblem("ragged", name, strconv.Itoa(heading+line+1))
	}
	r.addRows(name, rows, text, means)
	return nil
}

// textColumn is the column that was chosen, or else the one that is plainly the text.
func (r reading) textColumn(name string, means []float64, fixed int) (int, *wire.Problem) {
	if r.TextColumn != "" {
		j := slices.IndexFunc(r.Headings, func(heading string) bool { return fold(heading) == fold(r.TextColumn) })
		if number, err := strconv.Atoi(r.TextColumn); j < 0 && err == nil && number <= len(means) {
			j = number - 1
		}
		if j < 0 {
			return 0, wire.NewProblem("no-column", name, r.TextColumn, strings.Join(r.Headings, ", "))
		}
		return j, nil
	}
	if fixed > 0 {
		return fixed - 1, nil
	}
	most := slices.Max(means)
	var candidates, named []int
	for j, mean := range means {
		if mean > 0.6*most {
			candidates = append(candidates, j)
		}
		if mean > 0.25*most && isTextHeading(r.Headings[j]) {
			named = append(named, j)
		}
	}
	switch {
	case len(named) == 1:
		return named[0], nil
	case most < 0.5 || most < 1.5 && len(means) > 1: // It is mostly numbers, or single words, which are labels.
		return 0, wire.NewProblem("no-text", name)
	case len(candidates) == 1:
		return candidates[0], nil
	}
	return 0, wire.NewProblem("which-column", name, r.Headings[candidates[0]], r.Headings[candidates[1]])
}

func (r reading) addRows(name string, rows [][]string, text int, means []float64) {
	// Short columns are kept as labels, and joined by name to those of earlier files.
	kept, title := map[int]int{}, -1
	for j, heading := range r.Headings {
		if j != text && means[j] < 20 {
			if !slices.ContainsFunc(r.Columns, func(column string) bool { return fold(column) == fold(heading) }) {
				r.Columns = append(r.Columns, heading)
			}
			kept[j] = slices.IndexFunc(r.Columns, func(column string) bool { return fold(column) == fold(heading) })
		}
	}
	for _, wanted := range slices.Backward(append(slices.Clone(titleHeadings), "1")) {
		if j := slices.IndexFunc(r.Headings, func(heading string) bool { return fold(heading) == wanted }); j >= 0 && j != text {
			title = j
		}
	}
	empty := 0
	for i, row := range rows {
		doc := Document{Title: strconv.Itoa(i + 1), Text: cell(row, text), Meta: make([]string, len(r.Columns))}
		if doc.Text == "" {
			empty++
			continue
		}
		if title >= 0 {
			doc.Title = cmp.Or(cell(row, title), doc.Title)
		}
		for j, column := range kept {
			doc.Meta[column] = cell(row, j)
		}
		r.addSplit(doc, cmp.Or(r.Split, "file"))
	}
	r.Used.Split = cmp.Or(r.Split, "file")
	if empty > 0 {
		r.note("empty-rows", name, strconv.Itoa(empty))
	}
}
