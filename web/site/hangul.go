package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

const hangulPackage = "@fontsource/noto-sans-kr"

var hangul = regexp.MustCompile(`\p{Hangul}+`)

// Hangul comes in two families. A page loads the small one, which holds only the course's own
// syllables. The full one waits until a reader's text has a syllable that the small one lacks.
const (
	smallFamily = "Noto Sans KR"
	fullFamily  = "Noto Sans KR Full"
	hangulFace  = `@font-face{font-family:"%s";font-weight:%d;font-display:swap;src:url(%s);unicode-range:U+3131-318E,U+AC00-D7A3}`
)

// addHangul puts the fonts among the assets, and their faces in the style sheets. It returns
// the sheets that carry each family inside a saved file or a picture.
func addHangul(assets files, node *typesetter, corpus string) (inline files) {
	course := corpus
	for _, path := range must(filepath.Glob("lessons/*/ko.*")) {
		course += string(must(os.ReadFile(path)))
	}
	source := func(weight int) []byte {
		return must(os.ReadFile(filepath.Join(modules, hangulPackage, fmt.Sprintf("files/noto-sans-kr-korean-%d-normal.woff2", weight))))
	}
	inline = files{}
	add := func(sheet, family string, weight int, font []byte) {
		path := fmt.Sprintf("fonts/%s-%d.woff2", sheet, weight)
		assets[path] = font
		for _, styles := range []string{"site.css", "lecture.css"} {
			assets[styles] = fmt.Appendf(assets[styles], hangulFace, family, weight, "./"+path)
		}
		inline[sheet+".css"] = fmt.Appendf(inline[sheet+".css"], hangulFace, family, weight, fontData(font))
	}
	for _, weight := range []int{400, 600} {
		add("small-ko", smallFamily, weight, node.subset(source(weight), strings.Join(hangul.FindAllString(course, -1), "")))
	}
	add("full-ko", fullFamily, 400, source(400))

	// Every page shows this one word, in its language switch.
	name := fmt.Sprintf(hangulFace, "Language Name", 400, fontData(node.subset(source(400), "한국어")))
	assets["site.css"] = append(assets["site.css"], name...)
	return inline
}
