package main

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/renderer/html"

	"marginalia/wasm/quiz"
	"marginalia/wasm/wire"
)

var (
	markdownParser = parser.New(parser.WithExtensions(extension.NewTableParser()), parser.WithAutoHeadingID())
	htmlRenderer   = html.New(html.WithExtensions(extension.NewTableHTMLRenderer()), html.WithUnsafe())
)

var (
	mathsPattern  = regexp.MustCompile(`(?s)\$\$(.+?)\$\$|\$([^$]+)\$(\)?\p{Hangul}*[.,;:]?)`)
	heldPattern   = regexp.MustCompile(`\x{E000}(\d+)\x{E001}`)
	slotPattern   = regexp.MustCompile(`@\d`)
	rolePattern   = regexp.MustCompile(`(?s)<a href="role:(\w+)">(.*?)</a>`)
	tryPattern    = regexp.MustCompile(`<a href="((?:[\w-]+\.html)?#figure=[^"]*)"( title="[^"]*")?`)
	beforeHangul  = regexp.MustCompile(`([)\]’”%.?!])(\*\*?\p{Hangul})`)
	linkPattern   = regexp.MustCompile(`(?s)<a .*?</a>`)
	mathMLPattern = regexp.MustCompile(`(?s)<math xmlns="[^"]*">(.*?)<annotation`)
	tagPattern    = regexp.MustCompile(`<[^>]*>`)
	loneSymbol    = regexp.MustCompile(`^\[?\$=?[^$=@]+\$(\]\(role:\w+\))?$`)
	lineCommand   = regexp.MustCompile(`(?m)^:::(?: (\w+) (.+))?$`)
)

// A table that is too wide for a phone scrolls by itself, and leaves the page still.
var tableScroller = strings.NewReplacer("<table>", `<div class="scroller"><table>`, "</table>", "</table></div>")

// render turns Markdown with the extensions of docs/adding-a-figure.md into HTML.
func (s *site) render(source string) string {
	// Finished markup is held back behind a number, so that Markdown never sees it.
	var held []string
	hold := func(markup string) string {
		held = append(held, markup)
		return fmt.Sprintf("\ue000%d\ue001", len(held)-1)
	}
	source = replace(mathsPattern, source, func(groups []string) string {
		tex := slotPattern.ReplaceAllString(groups[1]+groups[2], `\text{$0}`)
		typeset := s.node.maths(tex, groups[1] != "")
		if groups[3] != "" && len(tex)+2*len(groups[3]) < 62 { // A line should not break between a short formula and its particle or punctuation.
			return hold(`<span class="unbroken">` + typeset + groups[3] + "</span>")
		}
		return hold(typeset) + groups[3]
	})
	source = replace(lineCommand, source, func(groups []string) string { return s.command(groups[1], groups[2], hold) })
	// Markdown does not close emphasis between punctuation and a letter, as in **우도(likelihood)**는.
	const spacer = "\ue003"
	source = beforeHangul.ReplaceAllString(source, "${1}"+spacer+"${2}")

	var out strings.Builder
	check(htmlRenderer.Render(&out, []byte(source), markdownParser.Parse([]byte(source))))
	text := rolePattern.ReplaceAllString(strings.ReplaceAll(out.String(), spacer, ""), `<span class="role-$1">$2</span>`)
	text = tableScroller.Replace(text)
	text = tryPattern.ReplaceAllString(text, `<a class="try" href="$1"`) // The title is a claim, for tests alone.
	text = replace(heldPattern, text, func(groups []string) string { return held[must(strconv.Atoi(groups[1]))] })
	return linkPattern.ReplaceAllStringFunc(text, withNamedMaths)
}

// withNamedMaths gives each formula its symbols as a name. A link, a field or a column takes none from MathML.
func withNamedMaths(markup string) string {
	return replace(mathMLPattern, markup, func(groups []string) string {
		return `<math aria-label="` + tagPattern.ReplaceAllString(groups[1], "") + `">` + groups[1] + "<annotation"
	})
}

// command expands a line that starts with ":::".
func (s *site) command(name, argument string, hold func(string) string) string {
	switch name {
	case "code":
		markup, path := listing(argument)
		return fmt.Sprintf("<div class=\"listing-source\">%s %s</div>\n\n%s\n", s.say("code-from"), path, markup)
	case "exercise":
		card := quiz.Card{ID: argument, Question: s.node.question(argument)}
		return fmt.Sprintf("<div class=\"exercise\" data-exercise=%q>%s</div>\n", argument, hold(string(card.Markup(s.label))))
	case "fold":
		return "<details><summary>" + argument + "</summary>\n"
	case "":
		return "\n</details>\n"
	}
	check(fmt.Errorf("unknown command ::: %s", name))
	return ""
}

// renderLabel renders one label, which is a phrase or else a code listing.
func (s *site) renderLabel(key, source string) wire.HTML {
	if symbol, isCode := strings.CutPrefix(source, "::: code "); isCode {
		markup, _ := listing(symbol)
		return wire.HTML(markup)
	}
	// The leading character keeps "+ x" or "1. x" from starting a list.
	text := strings.TrimSpace(s.render("\ue002 " + source))
	text = strings.TrimSuffix(strings.TrimPrefix(text, "<p>\ue002 "), "</p>")
	if strings.Contains(key, ".param.") || loneSymbol.MatchString(source) {
		text = withNamedMaths(text)
	}
	return wire.HTML(text)
}

func replace(pattern *regexp.Regexp, text string, with func(groups []string) string) string {
	return pattern.ReplaceAllStringFunc(text, func(match string) string { return with(pattern.FindStringSubmatch(match)) })
}
