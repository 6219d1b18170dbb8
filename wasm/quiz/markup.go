package quiz

import (
	"fmt"
	"strings"

	"marginalia/wasm/wire"
)

// Cards stand in the prose, outside the one root that vugu allows, so they are plain markup.

func (c Card) sort() string {
	switch {
	case c.Question.Choices != nil:
		return "predict"
	case c.Question.Goal != nil:
		return "goal"
	}
	return "compute"
}

// Markup is the whole card. Its buttons name what they do in data-do.
func (c Card) Markup(labels wire.Labels) wire.HTML {
	say, q := labels.In("quiz"), c.Question
	var controls strings.Builder
	switch c.sort() {
	case "predict":
		for i, choice := range q.Choices {
			fmt.Fprintf(&controls, `<button type="button" class="choice" data-do="answer" value="%d">%s</button>`, i, choice)
		}
	case "goal":
		fmt.Fprintf(&controls, `<button type="button" class="live-only" data-do="begin">%s</button>`, say("begin"))
	default:
		fmt.Fprintf(&controls, `<form class="live-only"><input type="text" autocomplete="off" aria-label="%s" placeholder="%[1]s"><button>%s</button></form>`, say("your-answer"), say("check"))
	}
	solution := q.Solution
	if q.Link != "" {
		solution += wire.HTML(fmt.Sprintf(` <a class="try" data-do="reveal" href="#%s">%s</a>`, wire.Escape(q.Link), say("see")))
	}
	return wire.HTML(fmt.Sprintf(`<p class="exercise-head"><span>%s</span><span class="solved">%s</span><button type="button" class="live-only" data-do="vary">%s</button></p>`+
		`<p>%s</p><div class="answers">%s</div><p class="verdict" role="status"></p><details><summary>%s</summary><p>%s</p></details>`,
		say(c.sort()), say("solved"), say("vary"), q.Prompt, controls.String(), say("solution"), solution))
}

// Feedback is what the card says about the last attempt.
func (c Card) Feedback(labels wire.Labels) wire.HTML {
	say := labels.In("quiz")
	switch c.Verdict {
	case Untried:
		return ""
	case Mistaken:
		return say(string(Mistaken), c.Question.Choices[c.Question.Right])
	}
	return say(string(c.Verdict))
}
