package session

import (
	"slices"

	"marginalia/wasm/lab/fit"
	"marginalia/wasm/lab/project"
	"marginalia/wasm/wire"
)

// startTrials fits each number of topics in turn, and keeps only their scores.
func (s *Session) startTrials(counts []int) *wire.Problem {
	settings := s.Settings
	settings.Topics, settings.UseAll = slices.Max(counts), false
	if problem := settings.Check(s.corpus.Docs, len(s.corpus.Vocab)); problem != nil {
		return problem
	}
	s.Pause()
	s.job, s.Trials, s.view.notice = &job{trials: counts, settings: settings}, nil, nil
	s.nextTrial()
	s.lendTrials()
	return s.view.notice
}

// nextTrial starts on this core's next number of topics, if it has one.
func (s *Session) nextTrial() {
	j := s.job
	if j == nil || len(j.trials) == 0 {
		return
	}
	j.settings.Topics, j.working, j.steps = j.trials[0], 0, 0
	if j.run, s.view.notice = s.start(j.settings, s.corpus); j.run == nil {
		s.job = nil
	}
}

// keepTrial keeps the scores in order of K. The last to arrive ends the job.
func (s *Session) keepTrial(trial fit.Trial) {
	s.Trials, s.unsaved = append(s.Trials, trial), s.unsaved|project.Main
	slices.SortFunc(s.Trials, func(a, b fit.Trial) int { return a.Topics - b.Topics })
	if len(s.job.trials)+len(s.job.lent) == 0 {
		s.job = nil
	}
}
