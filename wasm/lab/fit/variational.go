package fit

import "marginalia/engine/lda"

// emRounds is how often a pass updates φ and γ in each document.
const emRounds = 10

// leastGain is the rise of the ELBO in a pass, in nats per token, at which exploring ends.
const leastGain = 0.002

// The first topics differ little, so that the text and not the noise parts them, which predicts up to 5% better.
// With a much smaller spread, exploring would end before they had parted.
// α would grow for as long as they are alike, so it is not learned in the first passes.
const (
	startSpread    = 1.0 / 3
	firstAlphaPass = 10
)

// variational is the lab's way of running EM. While the ELBO rises fast, each pass starts γ afresh,
// which finds topics that predict about a tenth better. After that γ carries on, and the ELBO cannot fall.
type variational struct {
	*lda.EM
	learnsAlpha, exploring bool
	elbo, tokens           float64
}

func startEM(in input) (engine, error) {
	alpha, _ := in.Priors(len(in.docs.Words))
	em, err := lda.NewEM(in.lda(), in.docs, lda.RandomTopics(startSpread, in.random))
	if err != nil {
		return engine{}, err
	}
	v := &variational{EM: em, learnsAlpha: alpha == 0, exploring: true, elbo: em.Terms().ELBO(), tokens: float64(len(in.docs.Words))}
	return engine{
		step: v.pass, em: v, objective: func() float64 { return v.elbo }, beta: em.Beta, theta: em.Theta,
		alpha: func() []float64 { return em.Alpha },
	}, nil
}

func (v *variational) pass(iteration int) {
	if v.exploring {
		v.Forget()
	}
	v.endPass(iteration, emRounds)
}

// endPass takes the rounds that are left, and the M step.
func (v *variational) endPass(iteration, rounds int) {
	v.EStep(rounds)
	v.UpdateTopics()
	if v.learnsAlpha && iteration >= firstAlphaPass {
		v.UpdateAlpha()
	}
	before := v.elbo
	v.elbo = v.Terms().ELBO()
	v.exploring = v.exploring && v.elbo-before > leastGain*v.tokens
}
