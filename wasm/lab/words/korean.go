package words

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Korean writes particles onto nouns, and many nouns end like a particle. Three things tell them
// apart: a particle must agree with the sound before it (국가 and 물가 cannot be 국 + 가 or 물 + 가),
// the corpus shows which forms take particles themselves, and a short list covers common nouns.

// after says what an ending can follow: a final consonant, a vowel, or either.
type after int

const (
	either after = iota
	consonant
	vowel
	vowelOrL
)

// A trust says how sure we can be that an ending is a particle.
type trust int

const (
	sure     trust = iota // after any stem
	likely                // after two syllables, or after one that the corpus shows to be a noun
	longOnly              // after two syllables
	doubtful              // after two syllables that the corpus shows to be a noun
)

type ending struct {
	text string
	after
	trust
}

// endings is sorted with the longest first.
var endings = func() (all []ending) {
	add := func(texts string, a after, t trust) {
		for text := range strings.FieldsSeq(texts) {
			all = append(all, ending{text, a, t})
		}
	}
	add("에 에서 에게 에는 에도 에서는 에서도 에서의 에게는 에게서 부터 까지 처럼 보다 보다는 마다 한테 께서 조차 만을 만이 입니다", either, sure)
	add("을 은 이 으로 으로는 으로도 으로서 으로써 으로부터 과의 과는 이다 이나 이며 이라는 이라고 이었다", consonant, sure)
	add("를 는 와의 와는", vowel, sure)
	add("로는 로서 로써 로부터", vowelOrL, likely)
	add("가", vowel, likely)
	add("와 라는 라고 였다", vowel, longOnly)
	add("의 들 한다 했다 하다 하는 하고 하여 하며 해서 하기 하면 했고 합니다 했습니다 된다 됐다 되는 되고 되어 되었다 됩니다", either, longOnly)
	add("과", consonant, doubtful)
	add("로", vowelOrL, doubtful)
	add("도 만 한 할 된 인", either, doubtful)
	slices.SortStableFunc(all, func(a, b ending) int { return len(b.text) - len(a.text) })
	return all
}()

// nouns end like a particle and agree with it. These also match at the end of a compound. Model-written.
var nouns = strings.Fields(`주의 회의 강의 협의 논의 합의 정의 동의 건의 의의 혐의 결의 심의 토의 문의 편의 예의
	고양이 어린이 젊은이 늙은이 원숭이 호랑이 지팡이 곰팡이 달팽이 올챙이 종이 놀이 길이 높이 깊이 넓이 먹이 벌이 살이 걸이 잡이 풀이 맞이 둥이 쟁이 덩이 글쓴이 지은이
	하와이 타이완 휴가 물가 유가 허가 작곡가 투자가 정치가 애호가 번화가 나들이`)

// exact are nouns that end many other words only by chance, so they match only whole.
var exact = strings.Fields("추가 주가 화가 부가 대가 저가 고가 시가 도가 조가 세가 단가 같이 없이 많이 굳이")

func (e ending) stem(form string) (string, bool) {
	stem, found := strings.CutSuffix(form, e.text)
	if !found || stem == "" {
		return "", false
	}
	last, _ := utf8.DecodeLastRuneInString(stem)
	if last < '가' || last > '힣' { // After a foreign word or a number, the spelling hides the sound.
		return stem, true
	}
	const finals, l = 28, 8
	final := (last - '가') % finals
	return stem, e.after == either || e.after == consonant && final != 0 || e.after != consonant && final == 0 || e.after == vowelOrL && final == l
}

func endsInHangul(form string) bool {
	last, _ := utf8.DecodeLastRuneInString(form)
	return last >= '가' && last <= '힣'
}

// A stemmer strips particles, knowing which forms take them in one corpus.
type stemmer map[string]bool

func newStemmer(forms []string) stemmer {
	takesParticles := stemmer{}
	for _, form := range forms {
		for i := 0; endsInHangul(form) && i < len(endings); i++ {
			if stem, fits := endings[i].stem(form); fits && endings[i].trust <= likely {
				takesParticles[stem] = true
				break
			}
		}
	}
	return takesParticles
}

func (takesParticles stemmer) stem(form string) string {
	if !endsInHangul(form) || slices.Contains(exact, form) {
		return form
	}
	for _, e := range endings {
		stem, fits := e.stem(form)
		if !fits {
			continue
		}
		long := utf8.RuneCountInString(stem) > 1
		stripped := []bool{sure: true, likely: long || takesParticles[stem], longOnly: long, doubtful: long && takesParticles[stem]}[e.trust]
		isNoun := utf8.RuneCountInString(e.text) == 1 && e.text != "들" &&
			(takesParticles[form] || slices.ContainsFunc(nouns, func(noun string) bool { return strings.HasSuffix(form, noun) }))
		if stripped && !isNoun {
			if plain, plural := strings.CutSuffix(stem, "들"); plural && utf8.RuneCountInString(plain) > 1 {
				return plain
			}
			return stem
		}
	}
	return form
}

// koreanStops are verb forms and bound nouns that stop lists for tagged text leave out. Model-written.
var koreanStops = strings.Fields(`있다 있는 있고 있을 있어 있었다 있습니다 없다 없는 없고 않다 않는 않는다 않고 않았다 한다 했다 하고 합니다 된다 되는 됐다 되었다
	있 없 않 같 많 좋 작 높 하 되 수 것 때 등 중 더 및 위 위한 위해 대한 대해 통해 따라 같다 가장 매우 많이 같이 없이 그러나 그리고`)
