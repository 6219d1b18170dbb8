package corpus

import (
	"reflect"
	"testing"
)

func TestTextBecomesTokensAndSurvivesEncoding(t *testing.T) {
	written := New([]string{"café", "bank"}, []Passage{{"a", "Bank, the CAFÉ; bank"}, {"b", "none here"}, {"c", "café"}})
	c, err := Decode(written.Encode())
	if err != nil {
		t.Fatal(err)
	}
	if want := Pack([][]int{{1, 0, 1}, {}, {0}}); !reflect.DeepEqual(c.Docs, want) {
		t.Errorf("docs = %v, want %v", c.Docs, want)
	}
	if want := (Bag{[]int32{0, 1}, []float32{1, 2}}); !reflect.DeepEqual(c.Bag(0), want) {
		t.Errorf("bag = %v, want %v", c.Bag(0), want)
	}
	if c.Owner(2) != 0 || c.Owner(3) != 2 {
		t.Errorf("tokens 2 and 3 are in documents %d and %d, want 0 and 2", c.Owner(2), c.Owner(3))
	}
}

func TestDecodeRefusesOtherText(t *testing.T) {
	if _, err := Decode("<html>\nnot found"); err == nil {
		t.Error("no error")
	}
}

func TestEveryTakesDocumentsAtAStride(t *testing.T) {
	got, want := Pack([][]int{{0}, {1, 2}, {3}, {}, {4}, {5}}).Every(1, 2), Pack([][]int{{1, 2}, {}, {5}})
	if !reflect.DeepEqual(got, want) {
		t.Errorf("Every = %v, want %v", got, want)
	}
}
