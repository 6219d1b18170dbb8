package main

import (
	"html/template"
	"regexp"
	"strings"

	"marginalia/lessons"
)

// A scene is a stretch of prose and the figure that stands beside it.
type scene struct {
	Figure, Corpora      string
	Before, Still, After template.HTML
}

var figureCommand = regexp.MustCompile(`(?m)^::: figure (\S+)$`)

// scenes cuts a lesson at the "## " heading before each figure but the first.
func (s *site) scenes(lesson string) (scenes []scene) {
	source := s.source(lesson)
	figures := figureCommand.FindAllStringSubmatchIndex(source, -1)
	from := 0
	for i, at := range figures {
		to := len(source)
		if i+1 < len(figures) {
			to = at[1] + max(strings.LastIndex(source[at[1]:figures[i+1][0]], "\n## "), 0)
		}
		id := source[at[2]:at[3]]
		spec, _ := lessons.Course.Specs().Find(id)
		scenes = append(scenes, scene{id, strings.Join(spec.Texts(), " "), template.HTML(s.render(source[from:at[0]])), s.still("figure=" + id), template.HTML(s.render(source[at[1]:to]))})
		from = to
	}
	return scenes
}
