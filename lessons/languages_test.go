package lessons

import (
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"marginalia/lessons/labels"
	"marginalia/wasm/wire"
)

var (
	words      = regexp.MustCompile(`\\text(?:rm|bf|it)?\{[^{}]*\}|\s`)
	corpusKey  = regexp.MustCompile(`&` + wire.CorpusKey + `=\w+`)
	hangul     = regexp.MustCompile(`\p{Hangul}`)
	notProse   = regexp.MustCompile("(?ms)\\$\\$.+?\\$\\$|\\$[^$]+\\$|`[^`]+`|\\]\\([^ )]*(?: \"[^\"]*\")?\\)|^::: (?:figure|exercise|code) \\S+")
	lowerWords = regexp.MustCompile(`\b[a-z]{2,}\b`)
)

// parts lists a pattern's first groups, without what a translation may change in them: the words
// inside a formula, and the corpus that a link runs on.
func parts(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, corpusKey.ReplaceAllString(words.ReplaceAllString(match[1], ""), ""))
	}
	return found
}

func sorted(list []string) []string { return slices.Sorted(slices.Values(list)) }

// checkSame reports the first place at which two lists part.
func checkSame(t *testing.T, what string, original, translated []string) {
	t.Helper()
	for i := range max(len(original), len(translated)) {
		want, got := original[min(i, len(original)):min(i+1, len(original))], translated[min(i, len(translated)):min(i+1, len(translated))]
		if !slices.Equal(want, got) {
			t.Errorf("%s: the translation has %q in place of %q", what, got, want)
			return
		}
	}
}

// checkKorean finds a sentence that was left in English.
func checkKorean(t *testing.T, where, text string) {
	t.Helper()
	if text = notProse.ReplaceAllString(text, ""); len(lowerWords.FindAllString(text, -1)) > 2 && !hangul.MatchString(text) {
		t.Errorf("%s is not in Korean: %.60s", where, text)
	}
}

func TestKoreanProseHasTheSameParts(t *testing.T) {
	for _, folder := range folders() {
		en, ko := prose(folder, "en"), prose(folder, "ko")
		for what, pattern := range map[string]string{
			"figures, listings and exercises": `(?m)^::: ((?:figure|code|exercise) \S+|fold)`,
			"headings":                        `(?m)^(#+) `,
			"display equations":               `(?s)\$\$(.+?)\$\$`,
		} {
			checkSame(t, folder+": "+what, parts(pattern, en), parts(pattern, ko))
		}
		// Korean word order may swap the links of a sentence.
		const link = `\]\(((?:[\w-]+\.html|#)[^ )]*)`
		checkSame(t, folder+": links", sorted(parts(link, en)), sorted(parts(link, ko)))
		for paragraph := range strings.SplitSeq(ko, "\n\n") {
			if !strings.HasPrefix(paragraph, "```") {
				checkKorean(t, folder, paragraph)
			}
		}
	}
}

func TestKoreanHasTheSameLabels(t *testing.T) {
	en, ko := must(labels.Load(".", "en")), must(labels.Load(".", "ko"))
	keys := slices.Sorted(maps.Keys(en))
	checkSame(t, "keys", keys, slices.Sorted(maps.Keys(ko)))
	for _, key := range keys {
		const pattern = `(@\d|role[:{]\w+|^::: code \S+|^figure=.*)`
		checkSame(t, key, slices.Compact(sorted(parts(pattern, en[key]))), slices.Compact(sorted(parts(pattern, ko[key]))))
		if !strings.HasPrefix(ko[key], "figure=") {
			checkKorean(t, key, ko[key])
		}
	}
}

// A link is carried from one language to the other, and must give the same numbers there.
func TestALinkGivesTheSameNumbersInBothLanguages(t *testing.T) {
	korean := labelsIn("ko")
	for _, spec := range specs.In(korean) {
		m := spec.Opening()
		m.Step = min(spec.Steps, 3)
		ko := show(t, newDriver(spec, korean), m).Frame
		en := show(t, newDriver(spec, label), momentOf(t, specs, m.Link())).Frame
		if !reflect.DeepEqual(en.Results(), ko.Results()) {
			t.Errorf("%s gives other values in English", m.Link())
		}
	}
}
