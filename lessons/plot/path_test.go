package plot

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"testing"
)

func throughJSON(c *Chart, points ...Point) (read []Point, err error) {
	text, err := c.path(points).MarshalText()
	if err != nil {
		return nil, err
	}
	err = json.Unmarshal(text, &read)
	return read, err
}

func TestPointsMoveByLessThanAScreenCanShow(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	axis := func() Axis {
		span := math.Pow(10, 24*random.Float64()-12)
		low := span * random.NormFloat64() * math.Pow(10, 6*random.Float64())
		return Bare(low, low+span)
	}
	for range 500 {
		c := New(axis(), axis())
		points := []Point{{c.X.Min, c.Y.Max}, {c.X.At(random.Float64()), c.Y.At(random.Float64())}}
		read, err := throughJSON(c, points...)
		if err != nil || len(read) != len(points) {
			t.Fatalf("%v came back as %v, %v", points, read, err)
		}
		for n, point := range points {
			if math.Abs(c.X.Share(read[n][0])-c.X.Share(point[0])) > 1./7999 || math.Abs(c.Y.Share(read[n][1])-c.Y.Share(point[1])) > 1./7999 {
				t.Fatalf("%v came back as %v", point, read[n])
			}
		}
	}
}

func TestPointsOffTheChart(t *testing.T) {
	c := New(Bare(0, 1), Bare(0, 1))
	if read, err := throughJSON(c, Point{math.Inf(-1), 1e300}); err != nil || read[0] != (Point{-20, 21}) {
		t.Errorf("a far point came back as %v, %v", read, err)
	}
	if read, err := throughJSON(c); err != nil || read == nil {
		t.Errorf("ECharts needs a list even for no points, and got %v, %v", read, err)
	}
	if _, err := throughJSON(c, Point{0, math.NaN()}); err == nil {
		t.Error("NaN was drawn")
	}
}
