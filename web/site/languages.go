package main

import (
	"fmt"
	"regexp"
	"strings"

	"marginalia/wasm/wire"
)

// isDefault reports whether this is the language of the pages at the top of the site.
func (s *site) isDefault() bool { return s.lang == wire.Languages[0] }

// pathOf is where a language keeps a page, such as "index" or a lesson.
func pathOf(lang, name string) string {
	switch first := lang == wire.Languages[0]; {
	case name == "embed" || name == "index" && first:
		return name + ".html"
	case name == "lecture" && first:
		return "lecture/index.html"
	}
	return lang + "/" + name + ".html"
}

// A twin is the same page in another language.
type twin struct{ Lang, Path string }

func (s *site) twins(name string) (twins []twin) {
	for _, lang := range wire.Languages {
		if lang != s.lang {
			twins = append(twins, twin{lang, pathOf(lang, name)})
		}
	}
	return twins
}

var headingID = regexp.MustCompile(`<h\d id="[^"]*"`)

// withAnchorsOf gives a translation's headings the ids of the original's, so that one link suits both.
func withAnchorsOf(original []byte, translation string) string {
	ids := headingID.FindAllString(string(original), -1)
	if found := len(headingID.FindAllString(translation, -1)); found != len(ids) {
		check(fmt.Errorf("a translation has %d headings in place of %q", found, ids))
	}
	return headingID.ReplaceAllStringFunc(translation, func(string) (id string) {
		id, ids = ids[0], ids[1:]
		return id
	})
}

var translated = regexp.MustCompile(`(?:^|-)(` + strings.Join(wire.Languages[1:], "|") + `)[/.-]`)

// translationOf is the translation that alone needs a file, such as ko/lab.html or labels-ko.js, or else "".
func translationOf(path string) string {
	if match := translated.FindStringSubmatch(path); match != nil {
		return match[1]
	}
	return ""
}
