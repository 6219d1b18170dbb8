package sample

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"marginalia/engine/internal/reference"
)

// density is that of PG(b, c).
func density(b, c, omega float64) float64 {
	tilted := b*math.Log(2*math.Cosh(c/2)) - b*b/(8*omega) - c*c*omega/2
	return b * math.Exp(tilted+logThinning(b, omega)) / math.Sqrt(8*math.Pi*omega*omega*omega)
}

// Oracle: the series of Polson, Scott & Windle (2013), where its terms do not cancel too much.
func TestThinningMatchesItsSeries(t *testing.T) {
	for _, b := range []float64{1, 2, 7, 24, largestPiece} {
		for _, share := range []float64{1e-9, 0.3, 0.7, 1} {
			omega := share * b / (2 + math.Log(b))
			sum, choose := 0.0, 1.0
			for n := 0.0; n < 100; n++ {
				sum += choose * (2*n + b) / b * math.Exp(-n*(n+b)/(2*omega))
				choose *= -(n + b) / (n + 1)
			}
			reference.Within(t, fmt.Sprintf("ln R for b = %g at %g", b, omega), logThinning(b, omega), math.Log(sum), 1e-8)
		}
	}
}

func TestChordsHoldTheThinningBetweenThem(t *testing.T) {
	const rounding = 1e-6 // R is least accurate at the far end of the last table.
	random := NewStream(1, "test")
	for b := 1; b <= largestPiece; b++ {
		table := thinningFor(b)
		for cell := range len(table.chords) + 4 {
			omega := (float64(cell) + random.Uniform()) / table.perUnit
			want := logThinning(table.b, omega)
			own := table.chordAt(omega)
			if rise := want - own.at(omega); !(-rounding <= rise && rise <= own.slack+rounding) {
				t.Fatalf("b = %d: at %g, ln R is %g above a chord whose slack is %g", b, omega, rise, own.slack)
			}
			for i, roof := range table.chords[:len(table.chords)-1] {
				if roof.at(omega)+roof.slack < want-rounding {
					t.Fatalf("b = %d: at %g roof %d is below %g", b, omega, i, want)
				}
			}
		}
	}
}

// Oracle: the density, summed into about 100 bins of equal probability. Its total must be 1.
// The laws are drawn together, so a draw that lands on the wrong one shows too.
func TestPolyaGammasFollowTheirDensities(t *testing.T) {
	const n, points, bins = 100_000, 1500, 100
	laws := []PolyaGamma{{1, 0}, {0, 1}, {3, -1.5}, {24, 0.2}, {24, 3}, {10, 30}, {largestPiece, 0}, {largestPiece + 6, -2}}
	draws, omegas, random := make([][]float64, len(laws)), make([]float64, len(laws)), NewStream(1, "test")
	var drawer PolyaGammas
	for range n {
		drawer.Draw(omegas, laws, random)
		for i, omega := range omegas {
			draws[i] = append(draws[i], omega)
		}
	}
	for i, law := range laws {
		if slices.Sort(draws[i]); law.B == 0 {
			reference.Within(t, "the largest draw for b = 0", draws[i][n-1], 0, 0)
			continue
		}
		mean, variance := law.Moments()
		step := (mean + (6+12/float64(law.B))*math.Sqrt(variance)) / points
		var total, mass, chi, freedom float64
		for point, counted := 1, 0; point <= points; point++ {
			mass += step * density(float64(law.B), law.C, (float64(point)-0.5)*step)
			if mass > 1./bins && total+mass < 1-0.1/bins || point == points {
				below, _ := slices.BinarySearch(draws[i], float64(point)*step)
				miss := float64(below-counted) - n*mass
				total, mass, chi, freedom, counted = total+mass, 0, chi+miss*miss/(n*mass), freedom+1, below
			}
		}
		reference.Within(t, fmt.Sprint(law, " total"), total, 1, 1e-6)
		if !(chi < freedom+5*math.Sqrt(2*freedom)) {
			t.Errorf("%v: χ² = %.0f over %g bins", law, chi, freedom)
		}
	}
}
