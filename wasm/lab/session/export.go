package session

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"

	"marginalia/engine/metric"
	"marginalia/wasm/lab/project"
	"marginalia/wasm/lab/words"
	"marginalia/wasm/wire"
)

func (s *Session) exportTab() []wire.Block {
	save := func(name string) wire.Field { return s.button("export."+name, "host.export", name) }
	blocks := []wire.Block{note("project", 6, s.say("project-title"), s.say("project-note"), s.lead("export.project", "host.export", "project"), save("page"))}
	if s.Result != nil {
		blocks = append(blocks,
			note("tables", 6, s.say("tables-title"), s.say("tables-note"), save("topics"), save("documents")),
			note("ldavis", 6, s.say("ldavis-title"), s.say("ldavis-note"), save("ldavis")))
	}
	return append(blocks, note("corpus", 6, s.say("corpus-title"), s.say("corpus-note"), save("corpus")))
}

// Export makes a file to take away, by the name that its button gives.
func (s *Session) Export(name string) (file string, content []byte) {
	switch name {
	case "topics":
		return "topics.csv", s.topicsCSV()
	case "documents":
		return "documents.csv", s.documentsCSV()
	case "ldavis":
		return "pyldavis.json", s.ldavisJSON()
	case "corpus":
		return "corpus.zip", corpusZip(cmp.Or(s.corpus, s.Fitted))
	}
	return "project" + project.Extension, project.Zip(func(create func(string) io.Writer) { s.Write(project.All, create) })
}

func sixDigits(x float64) string { return strconv.FormatFloat(x, 'g', 6, 64) }

func (s *Session) topicsCSV() []byte {
	return wire.CSV(func(row func(...string)) {
		row("topic", "name", "share of tokens", "alpha of this topic", "rank", "word", "probability")
		for k, share := range s.analysis().shares {
			beta := s.Result.Topic(k)
			for rank, v := range metric.Top(beta, 50) {
				row(s.number(k), wire.Inert(s.name(k)), sixDigits(share), sixDigits(s.Result.Alpha[k]), strconv.Itoa(rank+1), wire.Inert(s.Fitted.Vocab[v]), sixDigits(beta[v]))
			}
		}
	})
}

func (s *Session) documentsCSV() []byte {
	return wire.CSV(func(row func(...string)) {
		cells := []string{"document", "title", "begins"}
		for _, column := range s.Fitted.Columns {
			cells = append(cells, wire.Inert(column))
		}
		cells = append(cells, "tokens")
		for k := range s.Result.Topics() {
			cells = append(cells, "topic "+s.number(k)+": "+s.name(k))
		}
		row(cells...)
		for d, doc := range s.Fitted.Documents {
			cells = append(cells[:0], strconv.Itoa(d+1), wire.Inert(doc.Title), wire.Inert(shortened(doc.Text, 100)))
			for j := range s.Fitted.Columns {
				if cells = append(cells, ""); j < len(doc.Meta) {
					cells[len(cells)-1] = wire.Inert(doc.Meta[j])
				}
			}
			cells = append(cells, strconv.Itoa(len(s.Fitted.Doc(d))))
			for _, share := range s.Result.Document(d) {
				cells = append(cells, sixDigits(share))
			}
			row(cells...)
		}
	})
}

// ldavisJSON holds the arguments of pyLDAvis.prepare, by their names.
func (s *Session) ldavisJSON() []byte {
	lengths := make([]int, s.Fitted.Len())
	for d := range lengths {
		lengths[d] = len(s.Fitted.Doc(d))
	}
	out, _ := json.Marshal(map[string]any{"vocab": s.Fitted.Vocab, "doc_lengths": lengths, "term_frequency": s.analysis().frequencies})
	matrix := func(name string, rows int, row func(int) []float64) {
		out = fmt.Appendf(out[:len(out)-1], ",%q:[", name)
		for i := range rows {
			out = append(out, '[')
			for _, x := range row(i) {
				out = append(strconv.AppendFloat(out, x, 'g', 6, 64), ',')
			}
			out = append(out[:len(out)-1], "],"...)
		}
		out = append(out[:len(out)-1], "]}"...)
	}
	matrix("topic_term_dists", s.Result.Topics(), s.Result.Topic)
	matrix("doc_topic_dists", s.Fitted.Len(), s.Result.Document)
	return out
}

// corpusZip writes the tokens in MALLET's lines, in LDA-C for gensim, and in LIBSVM for Spark.
func corpusZip(c *words.Corpus) []byte {
	vocab := make([]string, len(c.Vocab))
	for v, word := range c.Vocab {
		vocab[v] = cmp.Or(strings.Join(strings.Fields(word), "_"), "_")
	}
	var mallet, ldac, libsvm bytes.Buffer
	for d := range c.Len() {
		fmt.Fprintf(&mallet, "%d\tdocument\t", d+1)
		for _, v := range c.Doc(d) {
			mallet.WriteString(vocab[v])
			mallet.WriteByte(' ')
		}
		bag := c.Bag(d)
		ldac.WriteString(strconv.Itoa(len(bag.Words)))
		libsvm.WriteString(strconv.Itoa(d + 1))
		for n, v := range bag.Words {
			count := ":" + strconv.Itoa(int(bag.Counts[n]))
			ldac.WriteString(" " + strconv.Itoa(int(v)) + count)
			libsvm.WriteString(" " + strconv.Itoa(int(v)+1) + count) // LIBSVM counts from 1.
		}
		for _, out := range []*bytes.Buffer{&mallet, &ldac, &libsvm} {
			out.WriteByte('\n')
		}
	}
	return project.Zip(func(create func(string) io.Writer) {
		_, _ = mallet.WriteTo(create("mallet.txt"))
		_, _ = ldac.WriteTo(create("corpus.ldac"))
		_, _ = fmt.Fprintln(create("corpus.ldac.vocab"), strings.Join(vocab, "\n"))
		_, _ = libsvm.WriteTo(create("corpus.libsvm"))
	})
}
