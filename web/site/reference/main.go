// Command reference writes docs/figures.md from the figures' declarations.
package main

//go:generate go run . ../../..

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"marginalia/lessons"
	"marginalia/lessons/figure"
	"marginalia/lessons/labels"
	"marginalia/wasm/wire"
	"marginalia/web/site/corpora"
)

func main() {
	root := os.Args[1]
	english, err := labels.Load(filepath.Join(root, "lessons"), "en")
	if err != nil {
		log.Fatal(err)
	}
	label := wire.Labels(func(key string) wire.HTML { return wire.HTML(english[key]) })
	driver := figure.NewDriver(lessons.Course, label)
	texts, err := corpora.All(filepath.Join(root, "web", "node_modules"))
	if err != nil {
		log.Fatal(err)
	}
	for name, text := range texts {
		driver.Provide(name, text)
	}

	var out strings.Builder
	out.WriteString("# Every figure’s parameters\n\n<!-- Written by `go generate ./web/site/reference`. -->\n\n" +
		"These are the keys that a [link or a script](scripting.md) can set, besides `seed` and `step`.\n")
	for _, spec := range lessons.Course.Specs() {
		say := label.In(spec.ID)
		fmt.Fprintf(&out, "\n## %s\n\n“%s”, in the lesson `%s`; steps 0 to %d.\n\n| Key | Meaning | Values | Default |\n|---|---|---|---|\n", spec.ID, say("title"), spec.Lesson, spec.Steps)
		for _, p := range spec.Params {
			meaning := "no slider: set in a chart, or by link"
			if !p.Hidden {
				meaning = strings.ReplaceAll(string(say("param."+p.Key)), "|", `\|`)
			}
			fmt.Fprintf(&out, "| `%s` | %s | %s | %s |\n", p.Key, meaning, values(p), strings.ReplaceAll(p.Default, ",", ", "))
		}
		var areas []string
		for _, panel := range driver.Show(spec.Opening()).Frame.Panels {
			areas = append(areas, panel.Area)
		}
		fmt.Fprintf(&out, "\nPanels: `%s`.\n", strings.Join(areas, "`, `"))
	}
	if err := os.WriteFile(filepath.Join(root, "docs", "figures.md"), []byte(out.String()), 0o644); err != nil {
		log.Fatal(err)
	}
}

func values(p wire.Param) string {
	between := wire.FormatList([]float64{p.Min}) + " to " + wire.FormatList([]float64{p.Max})
	switch {
	case p.Kind == wire.KindChoice:
		return "`" + strings.Join(p.Options, "`, `") + "`"
	case p.Kind == wire.KindInteger:
		return "whole, " + between
	case p.Kind == wire.KindList && p.MinLen == p.MaxLen:
		return fmt.Sprintf("%d numbers, each %s", p.MinLen, between)
	case p.Kind == wire.KindList:
		return fmt.Sprintf("%d to %d numbers, each %s", p.MinLen, p.MaxLen, between)
	}
	return between
}
