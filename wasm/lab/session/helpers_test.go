package session

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"marginalia/engine/sample"
	"marginalia/wasm/lab/fit"
	"marginalia/wasm/lab/read"
	"marginalia/wasm/lab/words"
)

// withCores opens 64,000 tokens, acts, and finishes the job. Errands are answered last first, and only when
// the session waits for them. The one with the failing ticket gets no answer.
func withCores(t *testing.T, cores, failing int, act func(*Session)) (s *Session, errands int) {
	t.Helper()
	random, text := sample.NewStream(1, "test"), strings.Builder{}
	for i := range 64_000 {
		fmt.Fprintf(&text, "w%c%c%c", 'a'+random.Index(20), 'a'+random.Index(3), " \n"[(i%400+1)/400])
	}
	s = newSession(t)
	s.Cores = cores
	if problem := s.Open([]read.File{{Name: "a.txt", Bytes: []byte(text.String())}}, read.Options{}, words.Options{Stopwords: &[]string{}}); problem != nil {
		t.Fatal(problem)
	}
	var out []Errand
	for act(s); s.Running(); {
		if out = append(out, s.TakeErrands()...); !s.Waiting() {
			s.Work()
			continue
		}
		last := out[len(out)-1]
		if out, errands = out[:len(out)-1], errands+1; last.Ticket == failing {
			last.Work = nil
		}
		s.Answer(last.Ticket, fit.Do(last.Work))
	}
	return s, errands
}

func TestMoreCoresNeverChangeAResult(t *testing.T) {
	for name, act := range map[string]func(*Session){
		"variational EM": func(s *Session) { _ = s.Fit(fit.Settings{Model: "lda-vem", Topics: 200, Iterations: 3, UseAll: true}) },
		"several K": func(s *Session) {
			s.Set("fit.iterations", "5")
			s.Set("do.list", "2, 3, 5, 8")
			s.Set("do.trials", "")
		},
		"several chains": func(s *Session) {
			s.Set("fit.iterations", "5")
			s.Set("do.list", "3")
			s.Set("do.chains", "4")
			s.Set("do.trials", "")
		},
	} {
		alone, _ := withCores(t, 1, 0, act)
		if alone.Result == nil && (len(alone.Trials) != 4 || alone.Trials[0].Perplexity == alone.Trials[1].Perplexity) {
			t.Fatalf("%s gave %v", name, alone.Trials)
		}
		for _, c := range []struct{ cores, failing int }{{2, 0}, {3, 0}, {3, 2}} {
			s, errands := withCores(t, c.cores, c.failing, act)
			if errands == 0 || !reflect.DeepEqual(s.Result, alone.Result) || !reflect.DeepEqual(s.Trials, alone.Trials) {
				t.Errorf("%s on %+v, with %d errands, differs from one core", name, c, errands)
			}
		}
	}
}
