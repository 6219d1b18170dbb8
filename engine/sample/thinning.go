package sample

import (
	"math"
	"sync"
)

// largestPiece is the largest b that logThinning is accurate for: its sum cancels more as b grows.
const largestPiece = 64

// logThinning is ln R(ω), where R is the factor by which the density of PG(b, 0) falls short of
// 2ᵇ b exp(−b²/(8ω))/√(8πω³). Inverting the Laplace transform along a parabola gives
//
//	R(ω) = ⟨(z/a)(1 + e^(−2z))^(−b)⟩,   z = a + iy,   a = b/(4ω),   y ~ N(0, 1/(4ω))
//
// The trapezoid rule is good to rounding, with steps well short of y's spread and of the poles, a away.
func logThinning(b, omega float64) float64 {
	a, sd := b/(4*omega), 1/math.Sqrt(4*omega)
	step, sum := min(a/6, sd/2.5), 0.0
	turn := complex(math.Cos(step), -math.Sin(step))
	decay := complex(math.Exp(-2*a), 0) * turn // e^(−2z)
	for y := step / 2; y < 11*sd; y += step {  // The values at y and −y are conjugates.
		p := power(1+decay, int(b))
		sum += bell(y/sd) * (a*real(p) + y*imag(p)) / (real(p)*real(p) + imag(p)*imag(p)) // the real part of z/p
		decay *= turn * turn
	}
	return math.Log(2 * sum * step / (a * sd * math.Sqrt(2*math.Pi)))
}

// power is zⁿ by squaring, which is many times quicker than cmplx.Pow.
func power(z complex128, n int) complex128 {
	result := complex(1, 0)
	for ; n > 0; n, z = n/2, z*z {
		if n%2 == 1 {
			result *= z
		}
	}
	return result
}

// A chord is the line through ln R at the two ends of a cell. Since ln R is concave, it lies
// above the chord inside the cell, and nowhere more than slack above it.
type chord struct {
	line
	slack float64
}

type line struct{ height, slope float64 }

func (l line) at(omega float64) float64 { return l.height + l.slope*omega }

// A thinning is a table of chords of ln R for one b, over cells of equal width from ω = 0.
type thinning struct {
	b, perUnit float64
	chords     [128]chord
	once       sync.Once
}

var thinnings [largestPiece]thinning

func thinningFor(b int) *thinning {
	t := &thinnings[b-1]
	t.once.Do(func() { t.tabulate(float64(b)) })
	return t
}

// tabulate goes at least five standard deviations past the mean of PG(b, 0).
func (t *thinning) tabulate(b float64) {
	t.b, t.perUnit = b, float64(len(t.chords))/(b/4+math.Sqrt(b)+1)
	var left float64 // R(0) = 1
	for i := range t.chords {
		right := logThinning(b, float64(i+1)/t.perUnit)
		t.chords[i].line = line{left - float64(i)*(right-left), (right - left) * t.perUnit}
		left = right
	}
	// Within a cell, the slope of ln R is between those of the neighbouring chords.
	last, before := len(t.chords)-1, 0.0
	for i := range last {
		t.chords[i].slack, before = (before-t.chords[i+1].slope)/(4*t.perUnit), t.chords[i].slope
	}
	// The last cell stands for every ω beyond, where the chord before is above ln R and no floor is known.
	t.chords[last] = chord{line{t.chords[last-1].height - 1e3, t.chords[last-1].slope}, 1e3}
}

func (t *thinning) chordAt(omega float64) *chord {
	return &t.chords[min(uint(int(omega*t.perUnit)), uint(len(t.chords)-1))]
}
