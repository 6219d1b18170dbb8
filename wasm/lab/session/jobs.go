package session

import (
	"slices"
	"time"

	"marginalia/wasm/lab/fit"
	"marginalia/wasm/lab/project"
	"marginalia/wasm/wire"
)

// A job is fitting that is under way: the project's fit, or a trial of several numbers of topics.
type job struct {
	run    *fit.Run
	trials []int // the numbers still to try, from the present one; nil for the project's fit

	working      time.Duration // in steps alone
	steps        int
	nextSnapshot time.Time
	nextSave     time.Time
}

const saveEvery = 15 * time.Second

// Running reports whether Work has anything to do.
func (s *Session) Running() bool { return s.job != nil }

// Fit starts a new fit of the open corpus. It replaces the last one.
func (s *Session) Fit(settings fit.Settings) *wire.Problem {
	if s.corpus == nil {
		return s.Report(wire.NewProblem("no-corpus"))
	}
	if problem := settings.Check(s.corpus.Docs, len(s.corpus.Vocab)); problem != nil {
		return s.Report(problem)
	}
	s.Pause()
	s.run = nil // Its memory is needed for the new one.
	run, problem := s.start(settings, s.corpus)
	if problem != nil {
		return s.Report(problem)
	}
	if s.Fitted != s.corpus {
		s.unsaved |= project.FittedCorpus
	}
	s.Settings, s.Fitted, s.Topics, s.run, s.job = settings, s.corpus, nil, run, &job{run: run}
	s.view.forgetFit()
	s.snapshot(false)
	s.unsaved |= project.Main | project.Estimates
	return s.Report(nil)
}

// resume goes on from the project's fit. One that was reopened is first replayed from its seed.
func (s *Session) resume() *wire.Problem {
	if s.run == nil {
		var problem *wire.Problem
		if s.run, problem = s.start(s.Result.Settings, s.Fitted); problem != nil {
			return problem
		}
	}
	if s.Result.Done >= s.run.Iterations {
		s.run.Iterations = min(s.Result.Done+(s.Result.Done+1)/2, fit.MaxIterations)
	}
	s.job = &job{run: s.run}
	return nil
}

// Pause stops the job. A fit keeps its place.
func (s *Session) Pause() {
	if s.job != nil && s.job.trials == nil {
		s.snapshot(true)
	}
	s.job = nil
}

// Work takes one step of the job, and returns how long the job's steps have taken.
func (s *Session) Work() time.Duration {
	j, began := s.job, s.now()
	j.run.Step()
	j.working, j.steps = j.working+s.now().Sub(began), j.steps+1
	finished := j.run.Done >= j.run.Iterations
	switch {
	case j.trials != nil && finished:
		s.finishTrial()
	case finished:
		s.Pause()
	case j.trials == nil && began.After(j.nextSnapshot):
		s.snapshot(false)
	}
	return j.working
}

// snapshot copies the run's estimates into the project, seldom enough to take a tenth of the time.
func (s *Session) snapshot(final bool) {
	j, began := s.job, s.now()
	if j.steps > 0 && j.run.Done < s.Result.Done {
		return // It is still replaying.
	}
	if j.steps > 0 || !final {
		s.Result, s.cache = j.run.Result(final, s.Result), nil
	}
	j.nextSnapshot = s.now().Add(max(10*s.now().Sub(began), 400*time.Millisecond))
	if final || began.After(j.nextSave) {
		s.unsaved, j.nextSave = s.unsaved|project.Main|project.Estimates, began.Add(saveEvery)
	}
}

// startTrials fits each number of topics in turn, and keeps only their scores.
func (s *Session) startTrials(counts []int) *wire.Problem {
	settings := s.Settings
	settings.Topics, settings.UseAll = slices.Max(counts), false
	if problem := settings.Check(s.corpus.Docs, len(s.corpus.Vocab)); problem != nil {
		return problem
	}
	s.Pause()
	settings.Topics = counts[0]
	run, problem := s.start(settings, s.corpus)
	if problem == nil {
		s.job = &job{run: run, trials: counts}
	}
	return problem
}

func (s *Session) finishTrial() {
	j := s.job
	result := j.run.Result(true, nil)
	s.Trials = append(s.Trials, project.Trial{Topics: j.trials[0], Perplexity: result.Perplexity, Coherence: result.MeanCoherence()})
	s.unsaved, s.job = s.unsaved|project.Main, nil
	if len(j.trials) > 1 {
		s.view.notice = s.startTrials(j.trials[1:])
	}
}
