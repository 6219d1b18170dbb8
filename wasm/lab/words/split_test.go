package words

import (
	"math/rand/v2"
	"slices"
	"testing"
	"unicode"

	uax29 "github.com/clipperhouse/uax29/v2/words"
)

func TestSkippingSpacesChangesNoWord(t *testing.T) {
	pieces := []string{" ", " ", " ", "a", "Bc", "7", "_", ".", ",", "'", "\n", "é", "\u0301", "\u200d", "\u00a0", "\u3000", "값", "🙂"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		var text string
		for range random.IntN(12) {
			text += pieces[random.IntN(len(pieces))]
		}
		var got, want []string
		for from, to := range Segmenter(nil).Spans(text) {
			got = append(got, text[from:to])
		}
		for parts := uax29.FromString(text); parts.Next(); {
			if first := []rune(parts.Value())[0]; unicode.In(first, unicode.Letter, unicode.Digit, unicode.Pc) {
				want = append(want, parts.Value())
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("%q gives %q, not %q", text, got, want)
		}
	}
}
