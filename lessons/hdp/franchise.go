package hdp

import (
	"math"

	"marginalia/engine/hdp"
	"marginalia/engine/sample"
	"marginalia/engine/special"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

const restaurants, customers = 3, 30

var franchise = figure.Figure{
	Spec: wire.Spec{
		ID: "restaurant-franchise", Steps: customers, Rates: []float64{1, 4}, Seeded: true,
		Params: []wire.Param{alphaDocParam, alphaTopParam},
	},
	Start: func(in figure.Setup) (figure.Run, error) {
		r := &franchiseRun{random: in.Random("sampler"), tables: []float64{0}, dishes: []float64{0}}
		r.Franchise = hdp.Franchise{AlphaDoc: in.Number("alphaDoc"), AlphaTop: in.Number("alphaTop"), Restaurants: make([][]hdp.Table, restaurants)}
		r.Step() // The first customer has no choice, so the figure opens with them seated.
		return r, nil
	},
}

type franchiseRun struct {
	hdp.Franchise
	random         *sample.Stream
	room           int // the last customer's restaurant
	table, dish    hdp.Choice
	tables, dishes []float64 // how many, after each customer
}

func (r *franchiseRun) Step() {
	n := len(r.tables) - 1
	r.room = n % restaurants
	r.table, r.dish = r.Seat(r.room, r.random)
	r.tables, r.dishes = append(r.tables, r.tables[n]), append(r.dishes, float64(len(r.Served)))
	if r.table.New() {
		r.tables[n+1]++
	}
}

func (r *franchiseRun) Frame(view *figure.View) wire.Frame {
	say, n, seat := view.Say, view.Step+1, r.Restaurants[r.room][r.table.Picked]
	story, dishTitle := "joins", "no-dish-title"
	if r.table.New() {
		if story, dishTitle = "opens", "dish-title"; r.dish.New() {
			story = "invents"
		}
	}
	tables := plot.Strip{Weights: r.table.Weights, U: r.table.U, Thrown: true, Pen: plot.Doc}
	for t := range len(tables.Weights) - 1 {
		tables.Names = append(tables.Names, letter(t))
	}
	tables.Names = append(tables.Names, say("new").Plain())
	dishes := plot.Strip{Weights: r.dish.Weights, U: r.dish.U, Thrown: r.table.New()}
	chance, weight := special.Normalised(r.table.Weights)[r.table.Picked], r.table.Weights[r.table.Picked]
	meanTables, meanDishes := r.Expected(customers + 1)

	return wire.Frame{
		Layout: `"rooms rooms growth" 1fr "table dish dish" 8.5em / 25fr 7fr 18fr`,
		Panels: []wire.Panel{
			r.rooms(say).Panel("rooms", say("rooms-title"), 32, 21),
			tables.Panel("table", say("table-title"), say, 25),
			dishes.Panel("dish", say(dishTitle, len(dishes.Weights)), say, 25),
			r.growth(meanTables, meanDishes, say).Panel("growth", say("growth-title"), 18, 18),
		},
		Narration: say(story, n, letter(r.table.Picked), r.room+1, plot.Number(seat.Dish), wire.Given(weight), (n-1)/restaurants, wire.Given(r.AlphaDoc), wire.Percent(chance, 0)),
		Values: map[string]any{
			"tables": r.tables[n], "dishes": r.dishes[n], "meanTables": meanTables[n], "meanDishes": meanDishes[n], "served": r.Served,
			"newTables": r.tables[n] - r.tables[n-1], "newDishes": r.dishes[n] - r.dishes[n-1], "chance": chance,
		},
	}
}

func letter(table int) string { return string(rune('A' + table)) }

// rooms draws the menu along the top, and a row of tables for each restaurant.
func (r *franchiseRun) rooms(say wire.Say) *plot.Chart {
	c, places := plot.New(plot.Bare(0, 1), plot.Bare(-restaurants+0.5, 1.3)), 5.0
	c.Margins = [4]float64{0.2, 0.2, 0.2, 3}
	for _, tables := range r.Restaurants {
		places = max(places, float64(len(tables)))
	}
	menu := max(6, float64(len(r.Served)))
	onMenu := func(dish int) plot.Point { return plot.Point{(float64(dish) + 0.5) / menu, 1.05} }
	c.Note(plot.Muted, plot.Point{0, 1.05}, plot.Left, say("menu"))
	for dish, m := range r.Served {
		c.Badge(dish, onMenu(dish), min(26, 300/menu))
		c.Hint(plot.Muted, plot.Point{onMenu(dish)[0], 0.72}, plot.Centre, say("times", m))
	}
	var centres, seats []plot.Point
	for d, tables := range r.Restaurants {
		y, floor := -float64(d), plot.Muted.Opacity(0.07)
		if d == r.room {
			floor = plot.Doc.Opacity(0.12)
		}
		c.Rect(floor, plot.Point{0, y - 0.46}, plot.Point{1, y + 0.46})
		c.Note(plot.Muted, plot.Point{0, y}, plot.Left, say("document", d+1))
		for t, table := range tables {
			x := (float64(t) + 0.5) / places
			centres = append(centres, plot.Point{x, y})
			c.Badge(table.Dish, plot.Point{x, y}, 30)
			c.Hint(plot.Muted, plot.Point{x, y + 0.33}, plot.Centre, wire.HTML(letter(t)))
			for i := range table.Customers { // They fill from the bottom, to left and right in turn.
				sin, cos := math.Sincos(0.52 * float64((i+1)/2*(1-i%2*2)))
				seats = append(seats, plot.Point{x + 0.066*sin, y - 0.3*cos})
			}
			if d == r.room && t == r.table.Picked {
				c.Ring(plot.Drag.Width(2), seats[len(seats)-1], 15)
				if r.table.New() {
					c.Trail(plot.Topic(table.Dish).Thin(), plot.Point{onMenu(table.Dish)[0], 0.6}, plot.Point{x, y + 0.46})
				}
			}
		}
	}
	c.Rings(plot.Doc.Thin(), centres, 30)
	c.Covers(plot.Ink, seats, 8)
	return c
}

func (r *franchiseRun) growth(meanTables, meanDishes []float64, say wire.Say) *plot.Chart {
	n := len(r.tables) - 1
	c := plot.New(plot.Linear(0, customers+1, say("customers")), plot.Linear(0, 5*math.Ceil(max(meanTables[customers+1]+2, r.tables[n]+1)/5), ""))
	c.Margins[1] = 3.4
	draw := func(pen plot.Pen, counts, means []float64, side plot.Side, name string) {
		c.Guide(plot.Exact.Thin().Dashed(), plot.Series(means)...)
		c.Hint(pen, c.Track(pen, plot.Series(counts)...), side, say(name))
	}
	draw(plot.Doc, r.tables, meanTables, plot.AboveRight, "tables")
	draw(plot.Sample, r.dishes, meanDishes, plot.BelowRight, "dishes")
	return c
}
