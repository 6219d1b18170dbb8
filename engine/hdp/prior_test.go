package hdp

import (
	"testing"

	"marginalia/engine/internal/reference"
	"marginalia/engine/sample"
)

// Oracle: simulation on one side, the closed form on the other.
func TestBrokenSticksHaveTheMeanPieces(t *testing.T) {
	const sticks = 20_000
	random := sample.NewStream(1, "test")
	for _, alpha := range []float64{0.3, 1, 8} {
		var means [4]float64
		for range sticks {
			left := 1.0
			for k := range means {
				piece := left * Fraction(alpha, random.Uniform())
				means[k], left = means[k]+piece/sticks, left-piece
			}
		}
		for k, mean := range means {
			reference.Within(t, "mean piece", mean, MeanPiece(alpha, k), 0.006)
		}
	}
}

// Oracle: simulation on one side, the convolution on the other.
func TestSeatingHasTheExpectedTablesAndDishes(t *testing.T) {
	const rounds, customers = 10_000, 20
	random := sample.NewStream(1, "test")
	var f Franchise
	var tables, dishes float64
	for range rounds {
		f = Franchise{AlphaDoc: 2, AlphaTop: 1.5, Restaurants: make([][]Table, 3)}
		for i := range customers {
			if table, _ := f.Seat(i%3, random); table.New() {
				tables += 1.0 / rounds
			}
		}
		dishes += float64(len(f.Served)) / rounds
	}
	wantTables, wantDishes := f.Expected(customers)
	reference.NearAll(t, "tables and dishes", []float64{tables, dishes}, []float64{wantTables[customers], wantDishes[customers]}, 0.01)
}
