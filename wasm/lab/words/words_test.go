package words

import (
	"slices"
	"strings"
	"testing"

	"marginalia/wasm/lab/read"
)

func tokensOf(t *testing.T, text string) string {
	t.Helper()
	m := Maker{Segment: func(run string) []string { return []string{run} }}
	scanned, _ := m.Scan(&read.Reading{Documents: []read.Document{{Text: text}}})
	c, _, problem := m.Filter(scanned, Options{Language: "none"})
	if problem != nil {
		t.Fatal(problem)
	}
	var words []string
	var found []int32
	for _, v := range c.Words {
		words = append(words, c.Vocab[v])
	}
	for token := range c.Tokens(text, m.Segment) {
		found = append(found, token.Word)
	}
	if !slices.Equal(found, c.Words) {
		t.Errorf("%s: the tokens shown are %v, but those fitted are %v", text, found, c.Words)
	}
	return strings.Join(words, " ")
}

func TestWords(t *testing.T) {
	for text, want := range map[string]string{
		"Café CAFE\u0301 ｃａｆé, farmer’s 12 x don't": "café café café farmer don't",
		"경제가 경제는 경제를 경제의 돈이 돈을":                     "경제 경제 경제 경제 돈 돈",
		"국가 물가 회의 국가가 물가에 회의를":                      "국가 물가 회의 국가 물가 회의",
		"국가 물가 회의 민주주의 고양이 결과 제도 마을 아이":             "국가 물가 회의 민주주의 고양이 결과 제도 마을 아이",
		"학생들이 학교에서 연습한다 AI가":                        "학생 학교 연습 ai",
		"money経済。利率 bank":                           "money 経済 利率 bank",
	} {
		if got := tokensOf(t, text); got != want {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
}
