//go:build js

package ui

import (
	"encoding/json"
	"strconv"
	"syscall/js"

	"marginalia/wasm/player"
	"marginalia/wasm/quiz"
	"marginalia/wasm/wire"
)

// exercises joins the cards in the prose to the stage. The page's side is web/src/exercises.ts.
type exercises struct {
	*app
	page    js.Value
	cards   map[string]quiz.Card
	varying map[string]bool
	early   map[string][]js.Value // what was asked of a card before its question came
}

// stored reads the progress afresh, since another tab may have added to it.
func (e *exercises) stored() quiz.Progress { return quiz.ReadProgress(e.page.Call("load").String()) }

func (e *exercises) update(change func(*quiz.Progress)) quiz.Progress {
	progress := e.stored()
	change(&progress)
	if text, storable := progress.Encode(); storable {
		e.page.Call("save", text)
	}
	return progress
}

// handle does what the reader asked of a card.
func (e *exercises) handle(args []js.Value) any {
	action, id, text := args[0].String(), args[1].String(), args[2].String()
	card := e.cards[id]
	if (action == "answer" || action == "begin") && card.Question.Prompt == "" {
		e.early[id] = args
		return nil
	}
	switch action {
	case "open":
		e.pose(e.stored().Card(id))
	case "tally":
		for _, solved := range e.stored().Solved {
			e.page.Call("tally", solved)
		}
	case "set":
		e.useSet(text)
	case "vary":
		e.varying[id] = true
		e.vary(card)
	case "posed":
		before := card.Question.Prompt
		card.Question, card.Verdict = wire.Question{}, quiz.Untried
		if err := json.Unmarshal([]byte(text), &card.Question); err == nil && e.varying[id] && card.Question.Prompt == before {
			e.vary(card) // Two seeds can draw the same numbers.
		} else if err == nil {
			delete(e.varying, id)
			e.page.Call("replace", id, string(card.Markup(e.stage.Labels)), card.Seed)
			e.show(card)
			if asked := e.early[id]; asked != nil && card.Seed == 1 { // The page showed the numbers of seed 1.
				e.handle(asked)
			}
			delete(e.early, id)
		}
	case "answer":
		e.show(card.Answer(text))
	case "begin":
		card.Verdict = quiz.Trying
		e.show(card)
		e.page.Call("bringIntoView", card.Question.Goal.Start)
		e.do(player.Open{Link: card.Question.Goal.Start})
	case "reveal": // Being shown the goal is not reaching it.
		if card.Watching() {
			card.Verdict = quiz.Untried
			e.show(card)
		}
	}
	return nil
}

func (e *exercises) vary(card quiz.Card) {
	card.Seed = card.Seed%int(wire.SeedParam.Max) + 1
	e.pose(card)
	e.update(func(p *quiz.Progress) { p.Record(card) })
}

func (e *exercises) useSet(text string) {
	p := wire.SeedParam
	p.Key = "set"
	value, problem := p.Parse(text)
	if problem != nil {
		e.do(player.Notify{Problem: problem})
		return
	}
	e.update(func(p *quiz.Progress) { p.UseSet(must(strconv.Atoi(value))) })
}

func (e *exercises) pose(card quiz.Card) {
	e.cards[card.ID] = card
	e.page.Call("pose", card.ID, card.Seed)
}

func (e *exercises) show(card quiz.Card) {
	if card.Solved && !e.cards[card.ID].Solved {
		e.update(func(p *quiz.Progress) { p.Record(card) })
	}
	e.cards[card.ID] = card
	e.page.Call("mark", card.ID, string(card.Verdict), string(card.Feedback(e.stage.Labels)), card.Solved)
}

// watch judges the goals that are under way against the frame on the stage.
func (e *exercises) watch() {
	for _, card := range e.cards {
		if s := e.stage; card.Watching() && !s.Busy() && !s.Broken && s.Frame != nil {
			if judged := card.Observe(e.specs, s.Moment, s.Frame.Results()); judged.Verdict != card.Verdict {
				e.show(judged)
			}
		}
	}
}
