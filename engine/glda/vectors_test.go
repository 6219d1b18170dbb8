package glda

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"marginalia/engine/internal/reference"
	"marginalia/engine/niw"
	"marginalia/engine/sample"
)

// Oracle: the length of the i-th projected column is the i-th singular value.
func TestReduceMatchesSVD(t *testing.T) {
	vectors := cloud(sample.NewStream(1, "test"), 200, 8)
	for _, x := range vectors {
		floats.Mul(x, []float64{1, 9, 1, 5, 1, 3, 1, 1})
	}
	reduced := mat.NewDense(200, 3, slices.Concat(reference.Must(Reduce(vectors, 3))...))
	for _, x := range vectors {
		floats.Scale(1/floats.Norm(x, 2), x)
	}
	centre := mean(vectors)
	for _, x := range vectors {
		floats.Sub(x, centre)
	}
	var svd mat.SVD
	svd.Factorize(mat.NewDense(200, 8, slices.Concat(vectors...)), mat.SVDNone)
	for i, want := range svd.Values(nil)[:3] {
		reference.Near(t, "spread", mat.Norm(reduced.ColView(i), 2), want, 1e-6)
	}
}

func TestReduceKeepsDistancesAmongFewVectors(t *testing.T) {
	reduced := reference.Must(Reduce([][]float64{{2, 0, 0, 0, 0}, {0, 3, 0, 0, 0}, {0, 0, 0, 0, 0}}, 4))
	reference.Near(t, "between the unit vectors", floats.Distance(reduced[0], reduced[1], 2), math.Sqrt2, 1e-9)
	reference.Near(t, "to the zero vector", floats.Distance(reduced[0], reduced[2], 2), 1, 1e-9)
	if short := [][]float64{{1, 2}}; !reflect.DeepEqual(reference.Must(Reduce(short, 2)), short) {
		t.Error("short vectors were changed")
	}
}

func TestDefaultPriorHasTheSpreadOfTheVectors(t *testing.T) {
	prior := reference.Must(DefaultPrior([][]float64{{1, 5}, {7, 5}})) // The variances are 9 and 0.
	reference.NearAll(t, "μ₀", prior.Mu, []float64{4, 5}, 1e-12)
	reference.Near(t, "⟨Σ⟩", prior.Psi[1][1]/(prior.Nu-3), 4.5, 1e-12)
	for _, bad := range [][][]float64{nil, {{1, 2}, {1}}, {{0.1, 2}, {0.1, 2}, {0.1, 2}}, {{0}}} {
		if _, err := DefaultPrior(bad); err == nil {
			t.Errorf("%v: accepted", bad)
		}
	}
}

// Oracle: add up the predictive density over thin rings.
func TestRadiusHoldsItsShare(t *testing.T) {
	topic := reference.Must(niw.New(RoundPrior([]float64{0, 0}, 0.7, 4, 1)))
	width, mass := Radius(topic, 0.8)/1000, 0.0
	for i := range 1000 {
		r := (float64(i) + 0.5) * width
		mass += 2 * math.Pi * r * width * math.Exp(topic.LogPredictive([]float64{r, 0}))
	}
	reference.Near(t, "share", mass, 0.8, 1e-5)
}

func TestReadVectors(t *testing.T) {
	want := map[string][]float64{"cat": {1, -2.5}, "강": {0.03, 4}}
	for name, text := range map[string]string{
		"GloVe":    "cat 1 -2.5\ndog 0 0\n강 3e-2 4",
		"word2vec": "\ufeff3 2\r\ndog 0 0 \r\n\r\ncat\t1\t-2.5 \r\n강 .03 4 \r\n",
		"repeats":  "dog 0 0\ncat flap 7 7\ncat 1 -2.5\ncat 9 9\n강 0.03 4\n",
	} {
		got, err := ReadVectors(text, func(word string) bool { return word != "dog" })
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
	for text, message := range map[string]string{
		"":                     "no vectors",
		"5 2\n":                "no vectors",
		"cat,1,2":              `line 1: "cat,1,2" has no numbers`,
		"cat 1 2\n\ndog 1":     `line 3: "dog" needs 2 numbers, and has 1`,
		"cat 1 2\ndog 1 2 3":   `line 2: "dog" needs 2 numbers, and has 3`,
		"1 3\ncat 1 2":         `line 2: "cat" needs 3 numbers`,
		"cat 1 NaN":            `line 1: "cat" is followed by "NaN"`,
		"1 2\ncat \x00\x80 \n": `line 2: "cat" is followed by`,
	} {
		if _, err := ReadVectors(text, nil); err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("%q: got %v, want %s", text, err, message)
		}
	}
}

// Whatever is accepted is fit for the sampler, and reads back the same when written out.
func FuzzReadVectors(f *testing.F) {
	for _, seed := range []string{"a 1 2\nb 3 4", "2 1\na 1\r\nb -1e3", "a 1\na b 2\n", "a inf", "1 999999999999\na 1"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		vectors, err := ReadVectors(text, nil)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "line ") && !strings.Contains(err.Error(), "no vectors") {
				t.Fatalf("the error names no line: %v", err)
			}
			return
		}
		var list [][]float64
		written := ""
		for word, x := range vectors {
			list, written = append(list, x), written+word+" "+strings.Trim(fmt.Sprint(x), "[]")+"\n"
		}
		if err := checkVectors(list); err != nil {
			t.Fatal(err)
		}
		again, err := ReadVectors(fmt.Sprintln(len(list), len(list[0]))+written, nil)
		if err != nil || !reflect.DeepEqual(again, vectors) {
			t.Fatalf("%v came back as %v, %v", vectors, again, err)
		}
	})
}
