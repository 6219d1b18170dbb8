package metric

import (
	"math"
	"slices"
	"testing"

	"marginalia/engine/internal/reference"
	"marginalia/engine/sample"
)

// cheapest tries every way to make the given number of pairs from rows and untaken columns.
func cheapest(cost [][]float64, taken, pairs int) float64 {
	if pairs == 0 {
		return 0
	}
	if len(cost) == 0 {
		return math.Inf(1)
	}
	best := cheapest(cost[1:], taken, pairs)
	for j, c := range cost[0] {
		if taken&(1<<j) == 0 {
			best = min(best, c+cheapest(cost[1:], taken|1<<j, pairs-1))
		}
	}
	return best
}

func TestAssignMatchesBruteForce(t *testing.T) {
	random := sample.NewStream(1, "test")
	for trial := range 1000 {
		cost, columns := make([][]float64, random.Index(7)), random.Index(7)
		levels := []int{3, 1000}[trial%2] // Few levels make ties.
		for i := range cost {
			for range columns {
				cost[i] = append(cost[i], float64(random.Index(levels)-1)/7)
			}
		}
		total, used := 0.0, map[int]bool{}
		for i, j := range Assign(cost) {
			if j >= 0 {
				total, used[j] = total+cost[i][j], true
			}
		}
		pairs := min(len(cost), columns)
		if want := cheapest(cost, 0, pairs); len(used) != pairs || math.Abs(total-want) > 1e-9 {
			t.Fatalf("%v: %d pairs cost %v, want %d that cost %v", cost, len(used), total, pairs, want)
		}
	}
}

func TestMatchUndoesAShuffle(t *testing.T) {
	random := sample.NewStream(1, "test")
	a, b, want := make([][]float64, 50), make([][]float64, 50), make([]int, 50)
	for k := range a {
		a[k], want[k] = sample.Dirichlet(slices.Repeat([]float64{0.3}, 20), random), (7*k+3)%50
		b[want[k]] = a[k]
	}
	if got := Match(a, b); !slices.Equal(got, want) {
		t.Errorf("Match = %v, want %v", got, want)
	}
}

func TestDistanceIsTheProbabilityMoved(t *testing.T) {
	reference.Near(t, "a third moved", Distance([]float64{0.5, 0.5, 0}, []float64{1. / 6, 0.5, 1. / 3}), 1./3, 1e-15)
	reference.Near(t, "nothing shared", Distance([]float64{1, 0}, []float64{0, 1}), 1, 0)
}
