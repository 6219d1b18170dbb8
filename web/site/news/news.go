// Package news is the Korean corpus of the lessons: short model-written items about invented events.
package news

import (
	_ "embed" // for the text
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"marginalia/engine/corpus"
	"marginalia/wasm/lab/read"
	"marginalia/wasm/lab/words"
)

//go:embed news.txt
var text string

const minCount = 3

// Unseen are model-written words, two for each section, that no item uses.
var Unseen = strings.Fields(`우박 폭풍 증권 펀드 임대료 오피스텔 감자 옥수수 유격수 만루 해트트릭 스트라이커
	다큐멘터리 코미디 색소폰 재즈 항생제 폐렴 국회의원 보궐선거 판례 배심원 목성 혜성`)

// joiner is invisible, and is not a letter. Between a noun and its particle it lets the
// lessons find the noun with no Korean grammar in their binary.
const joiner = "\u2060"

// stop are the words of this text, other than verbs in -다, that say nothing about a topic.
var stop = strings.Fields(`것이 때문 덕분 계획 전망 예정 여부 다음 마지막 함께 다시 모두 먼저 직접 크게 바로 처음 그대로 동안 하나 만에 뒤에 끝에
	늘어 늘고 늘려 늘렸 올라 올려 올린 오르고 오르면서 오르자 줄고 줄어 내려 받아 받은 받을 받고 찾고 찾아 앞두고 앞둔 두고 높고 높겠다고 많은 작은 젊은
	다른 같은 남은 없어 없이 보내 끝난 끝나면 늦어져 달라고 하기 했고 않아 불고 내렸고 올랐 쓰고 도는 없다고 사건의`)

// Build finds the nouns with the lab's particle stripper.
func Build() (*corpus.Corpus, error) {
	var items []read.Document
	for section := range strings.SplitSeq(strings.TrimPrefix(strings.TrimSpace(text), "# "), "\n# ") {
		lines := strings.Split(section, "\n")
		for i, line := range lines[1:] {
			items = append(items, read.Document{Title: fmt.Sprintf("%s, %d", lines[0], i+1), Text: line})
		}
	}
	var maker words.Maker
	scanned, problem := maker.Scan(&read.Reading{Documents: items})
	if problem != nil {
		return nil, problem
	}
	found, _, problem := maker.Filter(scanned, words.Options{Language: "ko", Dropped: stop, MinCount: minCount})
	if problem != nil {
		return nil, problem
	}
	vocab := slices.DeleteFunc(slices.Clone(found.Vocab), func(word string) bool {
		return utf8.RuneCountInString(word) < 2 || strings.HasSuffix(word, "다")
	})
	slices.Sort(vocab)

	var passages []corpus.Passage
	for _, item := range items {
		marked, written := "", 0
		for token := range found.Tokens(item.Text, nil) {
			if end := token.From + len(found.Vocab[token.Word]); end < token.To {
				marked, written = marked+item.Text[written:end]+joiner, end
			}
		}
		passages = append(passages, corpus.Passage{Title: item.Title, Text: marked + item.Text[written:]})
	}
	return corpus.New(vocab, passages), nil
}
