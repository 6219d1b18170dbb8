package lessons

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/expr-lang/expr"

	"marginalia/lessons/figure"
	"marginalia/wasm/wire"
)

func prose(folder, lang string) string { return string(must(os.ReadFile(folder + "/" + lang + ".md"))) }

// folders are those with prose.
func folders() []string {
	all := slices.Clone(Articles)
	for _, lesson := range Course {
		all = append(all, lesson.ID)
	}
	return all
}

var tryLink = regexp.MustCompile(`\]\(([\w-]+\.html)?#(figure=[^ )]*)(?: "([^"]*)")?\)`)

// A "try this" link carries, as its title, a claim about the frame's values that backs up the prose round it.
func TestClaims(t *testing.T) {
	for _, lang := range wire.Languages {
		checkClaims(t, lang)
	}
}

func checkClaims(t *testing.T, lang string) {
	label := labelsIn(lang)
	specs := specs.In(label)
	for _, folder := range folders() {
		t.Run(lang+"/"+folder, func(t *testing.T) {
			t.Parallel()
			drivers := map[string]*figure.Driver{}
			for _, match := range tryLink.FindAllStringSubmatch(prose(folder, lang), -1) {
				page, link, claim := match[1], match[2], match[3]
				m := momentOf(t, specs, link)
				spec, _ := specs.Find(m.Figure)
				if page == "" && (claim == "" || spec.Lesson != folder) || page != "" && page != spec.Lesson+".html" {
					t.Errorf("%s needs a claim, or else the page of the lesson that has the figure", link)
				}
				if claim == "" {
					continue
				}
				if drivers[spec.ID] == nil {
					drivers[spec.ID] = newDriver(spec, label)
				}
				checkClaim(t, link, claim, spec.Text(m), show(t, drivers[spec.ID], m))
			}
		})
	}
}

// wordIndex lets a claim say word('navy') for that word's index in the figure's corpus.
func wordIndex(corpus string) expr.Option {
	return expr.Function("word", func(args ...any) (any, error) {
		vocab, _, _ := strings.Cut(corpora()[corpus], "\n")
		return float64(slices.Index(strings.Fields(vocab), args[0].(string))), nil
	})
}

func checkClaim(t *testing.T, link, claim, corpus string, reply wire.Reply) {
	t.Helper()
	if reply.Problem != nil {
		t.Fatalf("%s: %v", link, reply.Problem)
	}
	values := reply.Frame.Results()
	program, err := expr.Compile(claim, expr.Env(values), expr.AsBool(), wordIndex(corpus))
	if err != nil {
		t.Fatalf("%s: %v", link, err)
	}
	if holds, err := expr.Run(program, values); holds != true {
		var used []string
		for name, value := range values {
			if regexp.MustCompile(`\b` + name + `\b`).MatchString(claim) {
				used = append(used, fmt.Sprintf("%s = %.300s", name, fmt.Sprintf("%.4g", value)))
			}
		}
		t.Errorf("%s\nclaims %s (error: %v)\nbut %s", link, claim, err, strings.Join(used, "\n    "))
	}
}

func TestEachLessonShowsItsFiguresAndExercisesOnce(t *testing.T) {
	command := regexp.MustCompile(`(?m)^::: (?:figure|exercise) (\S+)$`)
	for _, lesson := range Course {
		var shown, declared []string
		for _, match := range command.FindAllStringSubmatch(prose(lesson.ID, wire.Languages[0]), -1) {
			shown = append(shown, match[1])
		}
		for _, f := range lesson.Figures {
			declared = append(declared, f.ID)
		}
		for _, e := range lesson.Exercises {
			declared = append(declared, lesson.ID+"/"+e.ID)
		}
		slices.Sort(shown)
		if slices.Sort(declared); !slices.Equal(shown, declared) {
			t.Errorf("%s shows %v but declares %v", lesson.ID, shown, declared)
		}
	}
}
