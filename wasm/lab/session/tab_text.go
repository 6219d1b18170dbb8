package session

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"marginalia/lessons/plot"
	"marginalia/lessons/topics"
	"marginalia/wasm/lab/read"
	"marginalia/wasm/wire"
)

var encodings = strings.Fields("utf-8 utf-16le utf-16be windows-1252 macintosh windows-1250 windows-1251 windows-1253 windows-1254 windows-1255 windows-1256 windows-874 koi8-r euc-kr shift_jis euc-jp gb18030 big5")

func (s *Session) textTab() []wire.Block {
	limits := s.say("limits", read.MaxTokens, read.MaxDocuments, read.MaxWords, read.MaxBytes>>20)
	blocks := []wire.Block{
		note("files", 6, s.say("open-title"), s.say("open-note")+" "+limits,
			wire.Field{Kind: "button", Key: "files", Label: s.say("choose-files"), Current: s.corpus == nil},
			s.button("choose-folder", "folder", ""),
			s.button("bundled", "host.bundled", topics.Speeches), s.button("bundled-news", "host.bundled", topics.News)),
		note("paste", 6, s.say("paste-title"), "", s.field("area", "paste", "", s.say("paste-hint").Plain()), s.button("use-pasted", "paste.open", "")),
	}
	if a := s.pending; a != nil {
		block := note("reading", 12, s.say("pending-title", fileNames(a.files)), "", s.button("cancel", "read.cancel", ""))
		if block.Fields = s.readingFields(a.options, a.reading); len(a.reading.Documents) > 0 {
			block.After = append(block.After, s.button("unfiltered", "read.unfiltered", ""))
		}
		return append(blocks, block)
	}
	if s.corpus == nil {
		return blocks
	}
	table := &wire.Table{Head: []wire.HTML{s.say("document"), s.say("begins"), s.say("tokens")}}
	for d, doc := range s.corpus.Documents[:min(s.corpus.Len(), 6)] {
		table.Rows = append(table.Rows, wire.Row{Cells: []wire.Cell{
			{Text: escaped(doc.Title, 28)}, {Text: escaped(doc.Text, 150)}, {Text: wire.Count(len(s.corpus.Doc(d)))},
		}})
	}
	return append(blocks,
		wire.Block{Span: 12, Fields: s.readingFields(s.Reading, s.reading), Panel: wire.Panel{Area: "reading", Title: s.say("reading-title", fileNames(s.Files)), Table: table}},
		note("notes", 12, "", join(s.notes(), "<br>"), s.lead("to-fit", "view.tab", "fit"), s.button("to-words", "view.tab", "words")),
	)
}

func fileNames(files []read.File) string {
	if len(files) > 1 {
		return shortened(files[0].Name, 40) + ", …"
	}
	return shortened(files[0].Name, 60)
}

func (s *Session) readingFields(given read.Options, r *read.Reading) (fields []wire.Field) {
	if r.Used.Encoding != "" || r.Sheets == nil {
		used := strings.ToLower(cmp.Or(given.Encoding, r.Used.Encoding))
		fields = append(fields, s.list("read.encoding", used, append([]string{used}, slices.DeleteFunc(slices.Clone(encodings), func(e string) bool { return e == used })...)...))
	}
	if r.Used.Format == "ldac" {
		return fields
	}
	if len(r.Sheets) > 1 {
		fields = append(fields, s.list("read.sheet", r.Used.Sheet, r.Sheets...))
	} else if r.Sheets == nil {
		fields = append(fields, s.menu("read.format", cmp.Or(given.Format, r.Used.Format, "table"), "text", "table", "mallet"))
	}
	if r.Used.Format != "text" {
		columns := r.Headings
		if r.Used.TextColumn == "" {
			columns = append([]string{""}, columns...)
		}
		fields = append(fields, s.list("read.textColumn", r.Used.TextColumn, columns...), s.field("text", "read.headingRow", given.HeadingRow, r.Used.HeadingRow))
	}
	fields = append(fields, s.menu("read.split", cmp.Or(r.Used.Split, "file"), "file", "paragraph", "line", "passage"))
	if r.Used.Split == "passage" {
		fields = append(fields, s.numberField("read.passage", float64(given.Passage), wire.Count(read.DefaultPassage)))
	}
	return fields
}

// notes says how the files were read, and what was dropped and why.
func (s *Session) notes() (notes []wire.HTML) {
	if s.reading.Vocab != nil {
		return []wire.HTML{s.say("note.ldac")}
	}
	if used := s.reading.Used; used.TextColumn != "" {
		notes = append(notes, s.say("note.column", used.TextColumn))
	}
	for _, n := range s.reading.Notes {
		args := make([]any, len(n.Args))
		for i, arg := range n.Args {
			args[i] = arg
		}
		notes = append(notes, s.say("note."+n.Label, args...))
	}
	for _, reason := range []string{"stop", "rare", "common", "number"} {
		if tokens := s.account.Tokens[reason]; tokens > 0 {
			notes = append(notes, s.say("note."+reason, tokens, s.account.Used.MinCount, wire.Percent(s.account.Used.MaxShare, 0)))
		}
	}
	if s.account.Empty > 0 {
		notes = append(notes, s.say("note.empty", s.account.Empty))
	}
	return notes
}

func (s *Session) wordsTab() []wire.Block {
	const pageSize = 150
	next := s.lead("to-fit", "view.tab", "fit")
	if s.reading.Vocab != nil {
		return []wire.Block{note("filters", 12, "", s.say("note.ldac"), next)}
	}
	used := s.account.Used
	language := s.field("select", "words.language", used.Language, "")
	language.Options = []wire.Option{{Value: "none", Label: s.say("no-list")}}
	for _, code := range slices.Sorted(maps.Keys(s.maker.StopLists)) {
		language.Options = append(language.Options, wire.Option{Value: code, Label: wire.Escape(s.LanguageName(code))})
	}
	from := min(s.view.wordPage, (len(s.corpus.Vocab)-1)/pageSize) * pageSize
	chips := func(list []string, key string, role wire.Role) []wire.Line {
		var line wire.Line
		for _, word := range list[:min(len(list), pageSize)] {
			line.Tokens = append(line.Tokens, wire.Token{Text: shortened(word, 30), Role: role, Click: &wire.Setting{Key: key, Value: word}})
		}
		return []wire.Line{line}
	}
	own := slices.DeleteFunc(slices.Clone(s.account.Removed), func(word string) bool { return !slices.Contains(s.Words.Dropped, word) })
	listed := slices.DeleteFunc(slices.Clone(s.account.Removed), func(word string) bool { return slices.Contains(own, word) })
	return []wire.Block{
		{Span: 12, Panel: wire.Panel{Area: "filters", Title: s.say("filters-title"), Note: join(s.notes(), "<br>")}, After: []wire.Field{next}, Fields: []wire.Field{
			language,
			s.numberField("words.minCount", float64(s.Words.MinCount), wire.Count(used.MinCount)),
			s.numberField("words.maxShare", math.Round(1e11*s.Words.MaxShare)/1e9, wire.Given(100*used.MaxShare)),
			s.field("text", "words.dropped", strings.Join(s.Words.Dropped, " "), ""),
		}},
		{Span: 7, After: s.pager("view.wordPage", from/pageSize, pageSize, len(s.corpus.Vocab)),
			Panel: wire.Panel{Area: "kept", Title: s.say("kept-title"), Lines: chips(s.corpus.Vocab[from:], "words.drop", plot.Topic(0).Role)}},
		{Span: 5, Panel: wire.Panel{Area: "dropped", Title: s.say("dropped-title"), Lines: chips(append(own, listed...), "words.keep", plot.Paper.Role)}},
	}
}
