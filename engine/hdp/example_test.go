package hdp_test

import (
	"fmt"
	"slices"

	"marginalia/engine/corpus"
	"marginalia/engine/hdp"
	"marginalia/engine/sample"
)

// The sampler is not told that there are three themes.
func ExampleGibbs() {
	themes := [][]int{slices.Repeat([]int{0, 1}, 10), slices.Repeat([]int{2, 3}, 10), slices.Repeat([]int{4, 5}, 10)}
	settings := hdp.Defaults()
	settings.StartTopics = 1
	g, err := hdp.NewGibbs(6, corpus.Pack(slices.Repeat(themes, 10)), settings, sample.NewStream(1, "example"))
	if err != nil {
		panic(err)
	}
	for range 1000 {
		g.Sweep()
	}
	large := slices.DeleteFunc(g.Shares(), func(share float64) bool { return share < 0.1 })
	fmt.Println(len(large))
	// Output: 3
}
