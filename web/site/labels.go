package main

import (
	"bytes"
	"encoding/json"
	"strings"

	"marginalia/wasm/wire"
)

func (s *site) label(key string) wire.HTML { return s.labels[key] }

// labelScripts hand the labels to the lessons and to the lab. Each gets only those that it can show.
func (s *site) labelScripts() files {
	// An embed learns its language from its link, so the share dialog comes with the labels.
	lessons, lab := map[string]wire.HTML{"share.dialog": wire.HTML(s.fill(page{Lang: s.lang}, "share"))}, map[string]wire.HTML{}
	for key, label := range s.labels {
		scope, _, _ := strings.Cut(key, ".")
		if scope == "lab" || scope == "problem" || scope == "common" || scope == "data" {
			lab[key] = label
		}
		if scope != "lab" && scope != "site" && scope != "lesson" && scope != "lecture" {
			lessons[key] = label
		}
	}
	script := func(table map[string]wire.HTML) []byte {
		out := bytes.NewBufferString("globalThis.marginaliaLabels=")
		encoder := json.NewEncoder(out)
		encoder.SetEscapeHTML(false)
		check(encoder.Encode(table))
		return out.Bytes()
	}
	return files{"labels-" + s.lang + ".js": script(lessons), "labels-lab-" + s.lang + ".js": script(lab)}
}

func (s *site) say(key string, args ...any) wire.HTML {
	return wire.Labels(s.label).In("site")(key, args...)
}
