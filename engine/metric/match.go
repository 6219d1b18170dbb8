package metric

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Distance is the total variation ½ Σ_v |p_v − q_v|: the share of its probability that one
// topic must move to become the other. It runs from 0 (equal) to 1 (no word in common).
func Distance(p, q []float64) float64 {
	return floats.Distance(p, q, 1) / 2
}

// Match pairs the topics of two fits, one to one, with the least total Distance. Topic k of a
// goes with topic partner[k] of b, or with −1 if b has too few.
func Match(a, b [][]float64) (partner []int) {
	cost := make([][]float64, len(a))
	for k, p := range a {
		for _, q := range b {
			cost[k] = append(cost[k], Distance(p, q))
		}
	}
	return Assign(cost)
}

// Assign gives each row its own column, with the least total cost; rows left over get −1.
// The costs must be finite. This is the Hungarian method (Kuhn 1955), which takes n³ steps.
func Assign(cost [][]float64) (columnOf []int) {
	if len(cost) == 0 {
		return nil
	}
	columns := len(cost[0])
	n := max(len(cost), columns)
	m := market{price: make([]float64, n), owner: slices.Repeat([]int{-1}, n)}
	for row := range cost {
		// Spare columns are free, and a row that takes one goes without.
		m.cost = append(m.cost, slices.Concat(cost[row], make([]float64, n-columns)))
		m.admit(row)
	}
	columnOf = slices.Repeat([]int{-1}, len(cost))
	for column, row := range m.owner[:columns] {
		if row >= 0 {
			columnOf[row] = column
		}
	}
	return columnOf
}

// A market keeps a price on each column, such that every row owns a column that is cheapest
// for it in cost plus price, and unowned columns are free. No other pairing can then cost less.
type market struct {
	cost  [][]float64
	price []float64
	owner []int // the row that holds each column, or −1
}

// admit finds, by Dijkstra's search, the cheapest chain of moves that makes room for a new row:
// it takes a column, whose owner takes another, and so on until one takes an unowned column.
func (m *market) admit(newRow int) {
	n := len(m.price)
	reach := slices.Repeat([]float64{math.Inf(1)}, n) // the cheapest chain that ends in each column
	before, settled := make([]int, n), make([]bool, n)
	row, last, spent := newRow, -1, 0.0
	for row >= 0 {
		next := -1
		for j := range n {
			if settled[j] {
				continue
			}
			if total := spent + m.cost[row][j] + m.price[j]; total < reach[j] {
				reach[j], before[j] = total, last
			}
			if next < 0 || reach[j] < reach[next] {
				next = j
			}
		}
		last, settled[next] = next, true
		if row = m.owner[last]; row >= 0 {
			spent = reach[last] - m.cost[row][last] - m.price[last]
		}
	}

	for j := range n { // Contested columns grow dearer, so that each move goes to a cheapest column.
		if settled[j] {
			m.price[j] += reach[last] - reach[j]
		}
	}
	for ; before[last] >= 0; last = before[last] {
		m.owner[last] = m.owner[before[last]]
	}
	m.owner[last] = newRow
}
