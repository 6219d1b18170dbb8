package lessons

import (
	"encoding/json"
	"strconv"
	"testing"

	"marginalia/lessons/figure"
	"marginalia/wasm/quiz"
	"marginalia/wasm/wire"
)

func TestEveryExercise(t *testing.T) {
	for _, lang := range wire.Languages {
		checkExercises(t, lang)
	}
}

func checkExercises(t *testing.T, lang string) {
	label := labelsIn(lang)
	for _, lesson := range Course {
		t.Run(lang+"/"+lesson.ID, func(t *testing.T) {
			t.Parallel()
			sorts, driver := map[string]bool{}, figure.NewDriver(Course, label)
			for _, exercise := range lesson.Exercises {
				id, variants := lesson.ID+"/"+exercise.ID, map[string]bool{}
				for seed := 1; seed <= 12; seed++ {
					card := quiz.Card{ID: id, Seed: seed, Question: driver.Pose(id, seed)}
					text := string(must(json.Marshal(card.Question)))
					if text != string(must(json.Marshal(driver.Pose(id, seed)))) {
						t.Errorf("%s: seed %d gives two different questions", id, seed)
					}
					checkText(t, id, text+string(card.Markup(label)))
					variants[string(card.Question.Prompt)] = true
					sorts[checkSolvable(t, driver, card)] = true
				}
				if len(variants) < 4 {
					t.Errorf("%s has only %d different prompts in 12 seeds", id, len(variants))
				}
			}
			if len(sorts) != 3 {
				t.Errorf("needs all three sorts of exercise, and has %v", sorts)
			}
		})
	}
}

// checkSolvable gives the card a right and a wrong answer, and returns its sort.
func checkSolvable(t *testing.T, driver *figure.Driver, card quiz.Card) string {
	t.Helper()
	q := card.Question
	observe := func(link string) quiz.Card {
		m := momentOf(t, specs, link)
		reply := show(t, driver, m)
		if reply.Problem != nil {
			t.Fatalf("%s: %s: %v", card.ID, link, reply.Problem)
		}
		if q.Goal == nil {
			return card
		}
		return card.Observe(specs, m, reply.Frame.Results())
	}
	if q.Link != "" {
		observe(q.Link)
	}
	sort, right, wrong := "compute", card.Answer(strconv.FormatFloat(q.Answer, 'g', 3, 64)), card.Answer(wire.FormatList([]float64{1.1*q.Answer + 0.01}))
	if q.Choices != nil {
		sort, right, wrong = "predict", card.Answer(strconv.Itoa(q.Right)), card.Answer(strconv.Itoa((q.Right+1)%len(q.Choices)))
	} else if q.Goal != nil {
		sort, right, wrong = "goal", observe(q.Link), observe(q.Goal.Start)
	}
	if !right.Solved || wrong.Solved {
		t.Errorf("%s, seed %d: the solution is %s, and a wrong answer is %s", card.ID, card.Seed, right.Verdict, wrong.Verdict)
	}
	return sort
}
