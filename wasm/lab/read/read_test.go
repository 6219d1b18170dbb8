package read

import (
	"archive/zip"
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"marginalia/wasm/wire"
)

// The browser tests cover the detection of encodings.
var reader = Reader{Detect: func(texts [][]byte) []string { return slices.Repeat([]string{"utf-8"}, len(texts)) }}

const (
	first  = "The river flooded the valley, and farmers moved their cattle."
	second = "The bank raised interest on loans, and savers moved their money."
)

func expand(text string) []byte {
	return []byte(strings.NewReplacer("$1", first, "$2", second).Replace(text))
}

func zipped(t *testing.T, files ...File) []byte {
	t.Helper()
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	for _, file := range files {
		entry, _ := writer.Create(file.Name)
		_, _ = entry.Write(file.Bytes)
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func workbook(t *testing.T) []byte {
	t.Helper()
	book := excelize.NewFile()
	_ = book.SetCellValue("Sheet1", "A1", "Read me")
	_, _ = book.NewSheet("Data")
	for cell, row := range map[string][]any{"A1": {"Survey"}, "A3": {"No", "Answer"}, "A4": {1, first}, "A6": {2, second}} {
		_ = book.SetSheetRow("Data", cell, &row)
	}
	out, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestEachWayOfSavingGivesTheSameDocuments(t *testing.T) {
	files := []File{
		{"book.XLSX", workbook(t)},
		{"folder.zip", zipped(t, File{"b.txt", expand("$2")}, File{"__MACOSX/._a.txt", []byte("x")}, File{"a.txt", expand("$1\n")}, File{"c.pdf", []byte("%PDF")})},
	}
	for name, text := range map[string]string{
		"lines.txt":      "\ufeff$1\r\n\r\n$2\r\n",
		"mac.txt":        "$1\r$2",
		"plain.csv":      "id,text\n1,\"$1\"\n2,\"$2\"",
		"spaced.csv":     "id, Text \n1, \"$1\"\n\n2, \"$2\"\n,\n",
		"titled.csv":     "Survey;;\nMade by;us;\nNr;Antwort;Ort\n1;$1;Bonn\n2;$2;Ulm\nTotal;;\n",
		"hint.csv":       "sep=|\n$1|a\n$2|b\n",
		"one column.csv": "text\n$1\n$2\n",
		"no header.tsv":  "r1\t$1\nr2\t$2\n",
		"mallet.txt":     "d1 X $1\nd2 X $2\n",
		"tabs.txt":       "d1\tnature\t$1\nd2\tmoney\t$2\n",
		"lines.jsonl":    `{"id":1,"text":"$1"}` + "\n\n" + `{"Text":"$2","id":null}`,
		"python.jsonl":   `{"n":NaN,"text":"$1"}` + "\n" + `{"n":-Infinity,"text":"$2"}`,
		"array.json":     `["$1", "$2"]`,
	} {
		files = append(files, File{name, expand(text)})
	}
	for _, file := range files {
		reading, problem := reader.Read([]File{file})
		var got []string
		for _, doc := range reading.Documents {
			got = append(got, doc.Text)
		}
		if problem != nil || !reflect.DeepEqual(got, []string{first, second}) {
			t.Errorf("%s gives %q, %v", file.Name, got, problem)
		}
	}
}

func TestWhatCannotBeReadIsNamed(t *testing.T) {
	for want, file := range map[string]File{
		"empty: a.txt":                {"a.txt", []byte(" \n")},
		"not-text: a.docx":            {"a.docx", []byte("PK")},
		"damaged: a.xlsx":             {"a.xlsx", workbook(t)[:900]},
		"only-headings: a.csv":        {"a.csv", []byte("id,text\n")},
		"which-column: a.csv, q1, q2": {"a.csv", expand("id,q1,q2\n1,\"$1\",\"$2\"\n")},
		"open-quote: a.csv, 2":        {"a.csv", expand("id;text\n1;\"$1\n2;$2\n3;$2\n")},
		"ragged: a.csv, 3":            {"a.csv", expand("id,text\n1,no comma in this one\n2,$1\n3,nor in this one here\n")},
		"json: a.jsonl, 2":            {"a.jsonl", []byte("{\"text\":\"a\"}\n{\"text\":\n")},
		"no-text: a.csv":              {"a.csv", []byte("id,kind,text\n1,river,\n2,bank,\n")},
		"no-text: b.csv":              {"b.csv", []byte("year\n2000\n2001\n2002\n")},
		"no-vocabulary: a.dat":        {"a.dat", []byte("2 0:1 1:3\n")},
		"too-many-documents: 100,000": {"a.txt", bytes.Repeat([]byte("word.\n"), MaxDocuments+1)},
		"too-many-tokens: 5,000,000":  {"a.zip", zipped(t, File{"a.dat", []byte("1 0:999999999999\n")}, File{"vocab.txt", []byte("a")})},
		"ldac: a.dat, 2, 1":           {"a.zip", zipped(t, File{"a.dat", []byte("1 0:1\n1 1:1\n")}, File{"vocab.txt", []byte("a")})},
	} {
		if _, problem := reader.Read([]File{file}); problem == nil || problem.Error() != want {
			t.Errorf("got %v, want %s", problem, want)
		}
	}
}

func TestAZipIsRefusedByItsUnpackedSize(t *testing.T) {
	if _, problem := Unzip(File{"a.zip", zipped(t, File{"a.txt", make([]byte, 5000)})}, 4999); problem == nil || problem.Label != "too-large" {
		t.Errorf("got %v", problem)
	}
}

func TestLDACIsTakenAsItIs(t *testing.T) {
	reading, problem := reader.Read([]File{{"a.dat", []byte("2 2:2 0:1\n0\n")}, {"b.dat", []byte("1 0:2\n")}, {"vocab.txt", []byte("The\nunused\na\n")}})
	if problem != nil || !reflect.DeepEqual(reading.Words, [][]int{{2, 2, 0}, nil, {0, 0}}) || !reflect.DeepEqual(reading.Vocab, []string{"The", "unused", "a"}) {
		t.Errorf("got %+v, %v", reading, problem)
	}
}

func TestSplits(t *testing.T) {
	text := []byte(strings.Repeat("one two three and\nfour five six.\n\n", 4))
	for split, want := range map[string]int{"": 4, "line": 8, "file": 1, "passage": 3} {
		r := reader
		r.Split, r.Passage = split, 10
		if reading, _ := r.Read([]File{{"a.txt", text}}); len(reading.Documents) != want {
			t.Errorf("split %q gives %d documents, want %d", split, len(reading.Documents), want)
		}
	}
}

func FuzzRead(f *testing.F) {
	names := []string{"a.txt", "a.csv", "a.jsonl", "a.dat", "a.zip"}
	for i, seed := range []string{"d1 X a b\nd2 X c", "t;\nid;text\n1;\"a\"", `{"a":[1,{"b":"c"}]}`, "2 0:1 1:2\n0", "PK"} {
		f.Add(uint8(i), []byte(seed))
	}
	f.Fuzz(func(t *testing.T, kind uint8, content []byte) {
		files := []File{{names[int(kind)%len(names)], content}}
		if kind > 2 {
			files = append(files, File{"vocab", []byte("x\ny")})
		}
		if reading, problem := reader.Read(files); problem == nil && len(reading.Documents) == 0 {
			t.Error("neither documents nor a problem")
		}
	})
}

func TestEachFurtherEncodingIsNotedOnce(t *testing.T) {
	named := Reader{Detect: func(texts [][]byte) (names []string) {
		for _, text := range texts {
			names = append(names, strings.Fields(string(text))[0])
		}
		return names
	}}
	reading, problem := named.Read([]File{
		{"plain.txt", []byte("windows-1252 tea")}, {"a.txt", []byte("utf-8 café")},
		{"b.txt", []byte("CP874 caf\xe9")}, {"c.txt", []byte("CP874 th\xe9")},
	})
	if problem != nil {
		t.Fatal(problem)
	}
	want := []*wire.Problem{wire.NewProblem("other-encoding", "b.txt", "CP874", "utf-8")}
	if reading.Used.Encoding != "utf-8" || !reflect.DeepEqual(reading.Notes, want) {
		t.Errorf("read as %s, with the notes %v", reading.Used.Encoding, reading.Notes)
	}
}
