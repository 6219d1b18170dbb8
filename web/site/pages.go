package main

import (
	"embed"
	"fmt"
	"html/template"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"marginalia/lessons"
	"marginalia/lessons/figure"
	"marginalia/lessons/labels"
	"marginalia/wasm/wire"
)

//go:embed templates
var templates embed.FS

// The live figure on the home page.
const (
	heroFigure = "lda-gibbs-token"
	heroLink   = "figure=" + heroFigure + "&step=146"
)

// A site writes the pages of one language.
type site struct {
	lang   string
	out    files
	assets string // their folder
	node   *typesetter
	labels map[string]wire.HTML
}

// A page is what the templates are given.
type page struct {
	Lang, Root     string // Root leads from the page back to the top of the site
	Assets         string
	Title, Summary string
	Twins          []twin
	Content        any
}

// A lessonCard is how a lesson is named and pictured on other pages.
type lessonCard struct {
	figure.Lesson
	Number       int
	Title, Blurb string
	Picture      template.HTML
}

func (s *site) writePages() {
	var cards []*lessonCard
	for i, lesson := range lessons.Course {
		say := wire.Labels(s.label).In("lesson." + lesson.ID)
		cards = append(cards, &lessonCard{lesson, i + 1, say("title").Plain(), say("blurb").Plain(), s.thumbnail(say("picture").Plain())})
	}
	neighbours := slices.Concat([]*lessonCard{nil}, cards, []*lessonCard{nil})
	for i, card := range cards {
		content := map[string]any{"Lesson": card, "Scenes": s.scenes(card.ID), "Previous": neighbours[i], "Next": neighbours[i+2]}
		if skipped := slices.IndexFunc(cards[i+1:], func(c *lessonCard) bool { return c.Starred }); card.Starred && skipped > 0 {
			content["NextStarred"] = cards[i+1+skipped]
		}
		s.writePage(card.ID, "lesson", page{Title: card.Title, Summary: card.Blurb, Content: content})
	}
	s.writePage("lab", "lab", page{Title: s.say("lab-title").Plain(), Summary: s.say("lab-blurb").Plain()})
	for _, id := range lessons.Articles {
		say := wire.Labels(s.label).In("article." + id)
		s.writePage(id, "article", page{Title: say("title").Plain(), Summary: say("blurb").Plain(), Content: template.HTML(s.render(s.source(id)))})
	}
	tagline, pitch := s.say("tagline").Plain(), s.say("pitch").Plain()
	content := map[string]any{"Lessons": cards, "Hero": scene{Figure: heroFigure, Still: s.still(heroLink)}, "Opening": heroLink}
	s.writePage("index", "home", page{Title: tagline, Summary: pitch, Content: content})
	s.writePage("lecture", "lecture", page{})
	if s.isDefault() {
		s.writePage("embed", "embed", page{Title: tagline, Summary: pitch})
		for _, name := range guides {
			s.writeGuide(name)
		}
	}
}

// guides are the pages of docs/ that instructors need, which the site carries too, in English only.
var guides = []string{"instructors", "scripting", "figures", "lab-manual"}

func (s *site) writeGuide(name string) {
	heading, source, _ := strings.Cut(string(must(os.ReadFile(filepath.Join("docs", name+".md")))), "\n")
	for _, other := range guides {
		source = strings.ReplaceAll(source, "("+other+".md", "("+other+".html")
	}
	title := strings.TrimPrefix(heading, "# ")
	s.writePage(name, "article", page{Title: title, Summary: title, Twins: s.twins("index"), Content: template.HTML(s.render(source))})
}

func (s *site) writePage(name, kind string, p page) {
	path := pathOf(s.lang, name)
	p.Lang, p.Root = s.lang, strings.Repeat("../", strings.Count(path, "/"))
	p.Assets = p.Root + s.assets
	if p.Twins == nil {
		p.Twins = s.twins(name)
	}
	parts := []string{"page", kind}
	if kind == "lecture" { // A deck has none of a page's frame.
		parts = parts[1:]
	}
	markup := s.fill(p, parts...)
	if !s.isDefault() {
		markup = withAnchorsOf(s.out[pathOf(wire.Languages[0], name)], markup)
	}
	s.out[path] = []byte(markup)
}

// fill runs the first of the named templates, which may use the others.
func (s *site) fill(p page, names ...string) string {
	t := template.New(names[0] + ".html").Funcs(template.FuncMap{
		"say":       func(key string, args ...any) string { return s.say(key, args...).Plain() },
		"languages": func() []string { return wire.Languages },
		"articles":  func() []string { return lessons.Articles },
		"label":     func(key string) string { return s.label(key).Plain() },
		"markup":    func(key string) template.HTML { return template.HTML(s.label(key)) },
		"page":      func(name string) string { return p.Root + pathOf(s.lang, name) },
	})
	for _, name := range names {
		t = must(t.ParseFS(templates, "templates/"+name+".html"))
	}
	var out strings.Builder
	check(t.Execute(&out, p))
	if _, after, missing := strings.Cut(out.String(), wire.Missing); missing {
		check(fmt.Errorf("%s, in %s, lacks the label %.40s", p.Title, s.lang, after))
	}
	return out.String()
}

func (s *site) source(folder string) string {
	return string(must(os.ReadFile(filepath.Join("lessons", folder, s.lang+".md"))))
}

func newSite(lang string, out files, node *typesetter) *site {
	s := &site{lang: lang, out: out, node: node, labels: map[string]wire.HTML{}}
	sources := must(labels.Load("lessons", lang))
	for _, key := range slices.Sorted(maps.Keys(sources)) {
		s.labels[key] = s.renderLabel(key, sources[key])
	}
	return s
}
