package session

import (
	"encoding/json"
	"slices"

	"marginalia/wasm/lab/fit"
)

// An Errand is work for fit.Do on another core. Its answer comes back through Answer.
type Errand struct {
	Ticket int
	Work   []byte
}

// TakeErrands gives the errands that have not been sent yet.
func (s *Session) TakeErrands() (errands []Errand) {
	errands, s.errands = s.errands, nil
	return errands
}

// lend sends out work on behalf of the job. purpose is a number of topics to try, or the index of a share.
func (s *Session) lend(purpose int, work []byte) {
	s.tickets++
	if s.job.lent == nil {
		s.job.lent = map[int]int{}
	}
	s.job.lent[s.tickets], s.errands = purpose, append(s.errands, Errand{s.tickets, work})
}

// Waiting reports whether the job can do nothing until an errand is answered.
func (s *Session) Waiting() bool {
	j := s.job
	return j != nil && len(j.lent) > 0 && (j.settled || j.trials != nil && len(j.trials) == 0)
}

// Answer takes the answer to an errand. An empty one means that it failed, and then this core does all the work.
func (s *Session) Answer(ticket int, answer []byte) {
	j := s.job
	if j == nil {
		return
	}
	purpose, awaited := j.lent[ticket]
	if !awaited {
		return
	}
	if delete(j.lent, ticket); len(answer) == 0 {
		s.Cores = 1
	}
	var trial fit.Trial
	switch {
	case j.trials == nil && len(answer) == 0:
		j.shared, j.settled, j.lent = nil, false, nil
	case j.trials == nil:
		j.shared.Take(purpose, answer)
	case json.Unmarshal(answer, &trial) == nil:
		s.keepTrial(trial)
		s.lendTrials()
	default:
		if j.trials = append(j.trials, purpose); len(j.trials) == 1 {
			s.nextTrial()
		}
	}
}

// lendTrials gives the largest waiting numbers of topics to the idle cores.
func (s *Session) lendTrials() {
	for j := s.job; j != nil && len(j.trials) > 1 && len(j.lent) < s.Cores-1; {
		last := len(j.trials) - 1
		if !j.run.FitsTwice(j.trials[last]) {
			return
		}
		s.lend(j.trials[last], j.run.TrialErrand(j.trials[last]))
		j.trials = slices.Clip(j.trials[:last])
	}
}

// step works on the job's next step, and reports whether it is now taken. A shared step needs three calls.
func (s *Session) step() (taken bool) {
	j := s.job
	switch {
	case j.shared == nil && j.trials == nil:
		var errands [][]byte
		j.shared, errands = j.run.Share(s.Cores)
		for i, work := range errands {
			s.lend(i, work)
		}
		if j.shared != nil {
			return false
		}
		fallthrough
	case j.shared == nil:
		j.run.Step()
	case !j.settled:
		j.shared.SettleOwn()
		j.settled = true
		return false
	default:
		j.shared.Finish()
		j.shared, j.settled = nil, false
	}
	return true
}
