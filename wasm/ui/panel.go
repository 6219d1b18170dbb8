package ui

import (
	"fmt"
	"slices"
	"strings"

	"marginalia/wasm/wire"
)

// Panel shows one panel of a frame.
type Panel struct {
	Stage *Stage
	Panel wire.Panel
}

func cellClass(cell wire.Cell) string {
	return "cell" + roleClass(cell.Role) + when(cell.Chip, "chip") + when(cell.Bar > 0, "bar")
}

func barStyle(cell wire.Cell) any {
	if cell.Bar <= 0 {
		return nil
	}
	return fmt.Sprintf("--bar:%.1f%%;--back:%.1f%%", 100*min(cell.Bar, 1), 100*min(cell.Back, 1))
}

// headRole does not let a column without a name claim to have one.
func headRole(head wire.HTML) string {
	if head == "" {
		return "cell"
	}
	return "columnheader"
}

// cardsStop lets the keyboard scroll cards that take no focus themselves.
func (c *Panel) cardsStop() any {
	if slices.ContainsFunc(c.Panel.Cards, func(card wire.Card) bool { return card.Click != nil }) {
		return nil
	}
	return 0
}

func tokenClass(token wire.Token) string {
	return when(token.Role != "", "token") + roleClass(token.Role) + when(token.Current, "current") + when(token.Related, "related")
}

// tag leaves the attribute out for a token without one.
func tag(token wire.Token) any {
	if token.Tag == "" {
		return nil
	}
	return token.Tag
}

// prose writes running text as one piece of markup, since vugu takes long over hundreds of elements.
func prose(line wire.Line) wire.HTML {
	var markup strings.Builder
	for _, token := range line.Tokens {
		text, attributes := string(wire.Escape(token.Text)), ""
		if token.Tag != "" {
			attributes = ` data-tag="` + string(wire.Escape(token.Tag)) + `"`
		}
		if token.Role != "" {
			text = `<span class="` + tokenClass(token) + `"` + attributes + `>` + text + `</span>`
		}
		markup.WriteString(text)
	}
	return wire.HTML(markup.String())
}

// isProse tells running text, which brings its own spaces and takes no clicks, from a row of tokens.
func isProse(line wire.Line) bool {
	return slices.ContainsFunc(line.Tokens, func(token wire.Token) bool { return token.Role == "" })
}
