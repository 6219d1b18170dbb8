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
	run      *fit.Run
	settings fit.Settings // of the trials
	trials   []int        // the numbers that this core has still to try, from the present one; nil for the project's fit

	lent    map[int]int // the purposes of the errands that are out, by ticket
	shared  *fit.SharedStep
	settled bool      // this core has done its part of the shared step
	began   time.Time // of the step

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

// Work takes at most one step of a job that is not Waiting, and returns how long the job's steps have taken.
func (s *Session) Work() time.Duration {
	j := s.job
	if j.shared == nil {
		j.began = s.now()
	}
	if !s.step() {
		return j.working
	}
	j.working, j.steps = j.working+s.now().Sub(j.began), j.steps+1
	finished := j.run.Done >= j.run.Iterations
	switch {
	case j.trials != nil && finished:
		j.trials = j.trials[1:]
		s.keepTrial(j.run.Trial())
		s.nextTrial()
	case finished:
		s.Pause()
	case j.trials == nil && j.began.After(j.nextSnapshot):
		s.snapshot(false)
	}
	return j.working
}

// snapshot copies the run's estimates into the project, seldom enough to take a thirtieth of the time.
func (s *Session) snapshot(final bool) {
	j, began := s.job, s.now()
	if j.steps > 0 && j.run.Done < s.Result.Done {
		return // It is still replaying.
	}
	if j.steps > 0 || !final {
		s.Result, s.cache = j.run.Result(final, s.Result), nil
	}
	j.nextSnapshot = s.now().Add(max(30*s.now().Sub(began), 400*time.Millisecond))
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
	s.job, s.view.notice = &job{trials: counts, settings: settings}, nil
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
