package ldagibbs

import (
	"testing"

	"marginalia/engine/sample"
)

// The oracle is enumeration. The slipped sampler must also pass when it is given no slip,
// or its misses could come from some other mistake.
func TestOnlyTheSlipsMissThePosterior(t *testing.T) {
	for seed := 1; seed <= 2; seed++ {
		for slip, passes := range map[string]bool{noSlip: true, "repaired": true, strayGamma: false, leftIn: false, bareEta: false} {
			a, err := newAudit(slip, auditAlpha, auditEta, sample.NewStream(seed, "test"))
			if err != nil {
				t.Fatal(err)
			}
			a.runTo(auditSweeps)
			if miss := a.miss(); passes && miss > tolerance || !passes && miss < 2*tolerance {
				t.Errorf("slip %s, seed %d: misses by %.4f, and the tolerance is %v", slip, seed, miss, tolerance)
			}
		}
	}
}
