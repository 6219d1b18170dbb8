package session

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

// lend sends out work on behalf of the job, with what to do when it is answered.
func (s *Session) lend(work []byte, take func(answer []byte)) {
	s.tickets++
	if s.job.lent == nil {
		s.job.lent = map[int]func([]byte){}
	}
	s.job.lent[s.tickets], s.errands = take, append(s.errands, Errand{s.tickets, work})
}

// Waiting reports whether the job can do nothing until an errand is answered.
func (s *Session) Waiting() bool {
	j := s.job
	return j != nil && len(j.lent) > 0 && (j.settled || j.trials != nil && len(j.trials) == 0)
}

// Answer takes the answer to an errand. An empty one means that it failed, and then this core does all the work.
func (s *Session) Answer(ticket int, answer []byte) {
	if s.job == nil || s.job.lent[ticket] == nil {
		return
	}
	take := s.job.lent[ticket]
	if delete(s.job.lent, ticket); len(answer) == 0 {
		s.Cores = 1
	}
	take(answer)
}

// step works on the job's next step, and reports whether it is now taken. A shared step needs three calls.
func (s *Session) step() (taken bool) {
	j := s.job
	switch {
	case j.shared == nil && j.trials == nil:
		var errands [][]byte
		j.shared, errands = j.run.Share(s.Cores)
		for i, work := range errands {
			s.lend(work, func(answer []byte) {
				if len(answer) > 0 {
					j.shared.Take(i, answer)
				} else {
					j.shared, j.settled, j.lent = nil, false, nil
				}
			})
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
