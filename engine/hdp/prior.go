package hdp

import (
	"math"

	"marginalia/engine/sample"
)

// Fraction is the inverse CDF of Beta(1, α): F(b) = 1 − (1 − b)^α, so b = 1 − (1 − u)^(1/α).
func Fraction(alpha, u float64) float64 {
	return -math.Expm1(math.Log1p(-u) / alpha)
}

// MeanPiece is the mean weight of piece k of the stick, from 0: each break keeps α/(1 + α) on average.
func MeanPiece(alpha float64, k int) float64 {
	return math.Pow(alpha/(1+alpha), float64(k)) / (1 + alpha)
}

// A Franchise is the HDP's prior on z, with θ and π integrated out. A restaurant is a document,
// a customer is a token, and a dish is a topic. Everyone at a table eats the same dish.
type Franchise struct {
	AlphaDoc, AlphaTop float64
	Restaurants        [][]Table
	Served             []int // m_k, the tables that serve each dish
}

// A Table has a dish and some customers.
type Table struct{ Dish, Customers int }

// A Choice is a draw among what others chose before, or, at the last index, something new.
type Choice struct {
	Weights []float64
	U       float64
	Picked  int
}

// New reports whether the last option was picked.
func (c Choice) New() bool { return c.Picked == len(c.Weights)-1 }

func (c *Choice) draw(random *sample.Stream) {
	c.U = random.Uniform()
	c.Picked = sample.Pick(c.Weights, c.U)
}

// Offer weighs the tables of restaurant d by their customers, and the dishes by their tables.
func (f *Franchise) Offer(d int) (table, dish Choice) {
	for _, t := range f.Restaurants[d] {
		table.Weights = append(table.Weights, float64(t.Customers))
	}
	for _, m := range f.Served {
		dish.Weights = append(dish.Weights, float64(m))
	}
	table.Weights, dish.Weights = append(table.Weights, f.AlphaDoc), append(dish.Weights, f.AlphaTop)
	return table, dish
}

// Seat brings a customer to restaurant d. A dish is drawn only for a new table.
func (f *Franchise) Seat(
	d int, random *sample.Stream,
) (table, dish Choice) {
	table, dish = f.Offer(d)
	if table.draw(random); table.New() {
		if dish.draw(random); dish.New() {
			f.Served = append(f.Served, 0)
		}
		f.Served[dish.Picked]++
		opened := Table{Dish: dish.Picked}
		f.Restaurants[d] = append(f.Restaurants[d], opened)
	}
	f.Restaurants[d][table.Picked].Customers++
	return table, dish
}

// Expected gives the mean numbers of tables and of dishes after 0, 1, …, n customers, who go to
// the restaurants in turn. Customers open tables independently, so the law of M follows by convolution.
func (f *Franchise) Expected(n int) (tables, dishes []float64) {
	tables, dishes = make([]float64, n+1), make([]float64, n+1)
	chance := make([]float64, n+1) // P(M = m)
	chance[0] = 1
	for i := range n {
		opens := f.AlphaDoc / (f.AlphaDoc + float64(i/len(f.Restaurants)))
		tables[i+1], dishes[i+1] = tables[i]+opens, dishes[i]
		for m := i; m >= 0; m-- {
			moved := opens * chance[m]
			dishes[i+1] += moved * f.AlphaTop / (f.AlphaTop + float64(m))
			chance[m], chance[m+1] = chance[m]-moved, chance[m+1]+moved
		}
	}
	return tables, dishes
}
