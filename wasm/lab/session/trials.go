package session

import (
	"cmp"
	"encoding/json"
	"slices"

	"marginalia/wasm/lab/fit"
	"marginalia/wasm/lab/project"
	"marginalia/wasm/wire"
)

// startTrials fits some chains with each number of topics, and keeps only their scores.
func (s *Session) startTrials(counts []int, chains int) *wire.Problem {
	settings := s.Settings
	settings.Topics, settings.UseAll = slices.Max(counts), false
	if problem := settings.Check(s.corpus.Docs, len(s.corpus.Vocab)); problem != nil {
		return problem
	}
	var trials []fit.Settings
	for _, settings.Topics = range counts {
		for chain := range chains {
			settings.Seed = (s.Settings.Seed + chain) % (int(wire.SeedParam.Max) + 1)
			trials = append(trials, settings)
		}
	}
	s.Pause()
	s.job, s.Trials, s.view.notice = &job{trials: trials}, nil, nil
	s.nextTrial()
	s.lendTrials()
	return s.view.notice
}

// nextTrial starts on this core's next trial, if it has one.
func (s *Session) nextTrial() {
	j := s.job
	if j == nil || len(j.trials) == 0 {
		return
	}
	j.working, j.steps = 0, 0
	if j.run, s.view.notice = s.start(j.trials[0], s.corpus); j.run == nil {
		s.job = nil
	}
}

// lendTrials gives the largest waiting trials to the idle cores. One that fails there comes back to this core.
func (s *Session) lendTrials() {
	for j := s.job; j != nil && len(j.trials) > 1 && len(j.lent) < s.Cores-1; {
		last := j.trials[len(j.trials)-1]
		if !j.run.FitsTwice(last.Topics) {
			return
		}
		j.trials = j.trials[:len(j.trials)-1]
		s.lend(j.run.TrialErrand(last), func(answer []byte) {
			var trial fit.Trial
			if json.Unmarshal(answer, &trial) == nil {
				s.keepTrial(trial)
				s.lendTrials()
			} else if j.trials = append(j.trials, last); len(j.trials) == 1 {
				s.nextTrial()
			}
		})
	}
}

// keepTrial keeps the scores in order of K and seed. The last to arrive ends the job.
func (s *Session) keepTrial(trial fit.Trial) {
	s.Trials, s.unsaved = append(s.Trials, trial), s.unsaved|project.Main
	slices.SortFunc(s.Trials, func(a, b fit.Trial) int { return cmp.Or(a.Topics-b.Topics, a.Seed-b.Seed) })
	if len(s.job.trials)+len(s.job.lent) == 0 {
		s.job = nil
	}
}
