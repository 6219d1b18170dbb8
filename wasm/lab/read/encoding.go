package read

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"marginalia/wasm/wire"
)

// webNames gives the web's names for encodings that the detector calls something else.
var webNames = map[string]string{
	"cp949": "euc-kr", "cp932": "shift_jis", "utf-16-le": "utf-16le", "utf-16-be": "utf-16be", "utf-8-sig": "utf-8",
	"cp874": "windows-874", "macroman": "macintosh", "maccyrillic": "x-mac-cyrillic",
}

var (
	workbooks = []string{".xlsx", ".xlsm"}
	notText   = []string{".pdf", ".doc", ".docx", ".xls", ".ods", ".odt", ".rtf", ".ppt", ".pptx", ".hwp", ".pages", ".numbers", ".gz", ".7z", ".rar", ".zip", ".png", ".jpg", ".jpeg", ".gif"}
	tidyings  = [][2]string{{"\r\n", "\n"}, {"\r", "\n"}, {"\x00", " "}, {"\ufeff", ""}}
)

// encodingsOf names each file's encoding, or gives "" for one that is not text.
func (r reading) encodingsOf(files []File) []string {
	names := slices.Repeat([]string{r.Encoding}, len(files))
	var places []int
	var texts [][]byte
	for i, file := range files {
		if kind := extension(file.Name); r.Encoding == "" && len(file.Bytes) > 0 && !slices.Contains(notText, kind) && !slices.Contains(workbooks, kind) {
			places, texts = append(places, i), append(texts, file.Bytes)
		}
	}
	for n, name := range r.Detect(texts) {
		names[places[n]] = name
	}
	return names
}

func (r reading) decode(file File, name string) (string, *wire.Problem) {
	if len(file.Bytes) == 0 {
		return "", wire.NewProblem("empty", file.Name)
	}
	if name == "" {
		return "", wire.NewProblem("not-text", file.Name)
	}
	encoding, err := htmlindex.Get(cmp.Or(webNames[strings.ToLower(name)], name))
	if err != nil {
		return "", wire.NewProblem("encoding", file.Name, name)
	}
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(encoding.NewDecoder()), file.Bytes) // Bad bytes become U+FFFD.
	text := string(decoded)
	for _, pair := range tidyings { // A strings.Replacer would stop at every byte.
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	if text = norm.NFC.String(text); strings.TrimSpace(text) == "" {
		return "", wire.NewProblem("empty", file.Name)
	}
	if strings.Contains(text, "\ufffd") && !bytes.Contains(file.Bytes, []byte("\ufffd")) {
		r.note("garbled", file.Name, name)
	}
	r.Used.Encoding = cmp.Or(r.Used.Encoding, name)
	if utf8.RuneCountInString(text) < len(text) { // ASCII reads alike in any encoding.
		r.noteEncoding(file.Name, name)
	}
	return text, nil
}

// noteEncoding points out each encoding after the first, since a short file's can be mistaken.
func (r reading) noteEncoding(file, name string) {
	if len(r.encodings) == 0 {
		r.Used.Encoding = name
	} else if !r.encodings[name] {
		r.note("other-encoding", file, name, r.Used.Encoding)
	}
	r.encodings[name] = true
}
