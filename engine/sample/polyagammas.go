package sample

import (
	"math"
	"slices"
)

// PolyaGammas draws from many laws at once, by rejection. The density of PG(b, c) is proportional to
//
//	ω^(−3/2) exp(−b²/(8ω) − c²ω/2) · R(ω)
//
// ln R is concave, so a line that touches it lies above it. With that roof in its place, the
// density is inverse Gaussian. If they touch near the mean, most proposals are kept.
//
// Draws of PG(a, c) and PG(b, c) add up to one of PG(a + b, c), so a large b is taken in pieces.
type PolyaGammas struct {
	trials  []trial
	normals []float64
	tables  [largestPiece + 1]*thinning // by b, once they have been needed
}

// A trial is a proposal for the next piece of a law.
type trial struct {
	law, left int // which law, and how much of its b is still to draw
	roof      line
	cc        float64 // c², with the roof's slope taken in
	omega, u  float64
}

func (t *trial) piece() int { return min(t.left, largestPiece) }

// Draw sets each of the omegas to a draw from its law. It takes each stage for all the laws
// together, so that no square root or division has to wait for the one before.
func (p *PolyaGammas) Draw(omegas []float64, laws []PolyaGamma, random *Stream) {
	p.trials, p.normals = slices.Grow(p.trials[:0], len(laws)), slices.Grow(p.normals[:0], len(laws))
	trials, n := p.trials[:len(laws)], 0
	for i, law := range laws {
		if omegas[i] = 0; !(law.C*law.C <= math.MaxFloat64) {
			omegas[i] = math.NaN() // No proposal would ever be kept.
		} else if law.B > 0 {
			trials[n].law, trials[n].left = i, law.B
			n++
		}
	}
	for trials = trials[:n]; len(trials) > 0; trials = p.settle(trials, omegas) {
		p.aim(trials, laws)
		StandardNormals(p.normals[:len(trials)], random)
		propose(trials, p.normals[:len(trials)], random)
	}
}

// aim gives each trial its roof.
func (p *PolyaGammas) aim(trials []trial, laws []PolyaGamma) {
	for i := range trials {
		t := &trials[i]
		if p.tables[t.piece()] == nil {
			p.tables[t.piece()] = thinningFor(t.piece())
		}
		table, c := p.tables[t.piece()], laws[t.law].C
		near := table.chordAt(table.b * (60 + c*c) / (240 + 24*c*c)) // This follows the law's mean, until R is 1 there.
		t.roof = line{near.height + near.slack, near.slope}
		t.cc = c*c - 2*near.slope
	}
}

// propose draws from the inverse Gaussian of mean b/(2c) and shape b²/4 (Michael, Schucany & Haas 1976).
// A normal draw gives two roots, r = 1 + y + √(y(2 + y)) and 1/r, and ω is the mean times one of them.
func propose(trials []trial, normals []float64, random *Stream) {
	for i, normal := range normals {
		t := &trials[i]
		b := float64(t.piece())
		scale := 1 / (b * math.Sqrt(t.cc))
		y := normal * normal * scale
		root, side := math.Sqrt(y*(2+y)), 0
		if random.Uniform()*(2+y+root) > 1 { // The larger has probability 1/(1 + r).
			side = 1
		}
		t.omega = b * b * scale / 2 * (1 + y + root*float64(1-2*side))
		t.u = random.Uniform()
	}
}

// settle keeps each ω for which ln u ≤ ln R(ω) − roof, and returns the trials with work left.
// The chords, and 1 − 1/u ≤ ln u ≤ u − 1, nearly always decide without working out either logarithm.
func (p *PolyaGammas) settle(trials []trial, omegas []float64) []trial {
	n := 0
	for i := range trials {
		t := &trials[i]
		table := p.tables[t.piece()]
		top, floor := t.roof.at(t.omega), table.chordAt(t.omega)
		gap := floor.at(t.omega) - top
		kept := t.u-1 <= gap
		if !kept && t.u*(1-gap-floor.slack) <= 1 {
			level := math.Log(t.u)
			kept = level <= gap || level <= gap+floor.slack && level <= logThinning(table.b, t.omega)-top
		}
		if kept {
			omegas[t.law] += t.omega
			t.left -= largestPiece
		}
		if t.left > 0 {
			trials[n].law, trials[n].left = t.law, t.left
			n++
		}
	}
	return trials[:n]
}
