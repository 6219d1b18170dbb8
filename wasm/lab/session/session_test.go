package session

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"gonum.org/v1/gonum/floats"

	"marginalia/lessons/labels"
	"marginalia/wasm/lab/fit"
	"marginalia/wasm/lab/project"
	"marginalia/wasm/lab/read"
	"marginalia/wasm/lab/words"
	"marginalia/wasm/wire"
)

func newSession(t testing.TB) *Session {
	t.Helper()
	english, err := labels.Load("../../../lessons", "en")
	if err != nil {
		t.Fatal(err)
	}
	maker := words.Maker{Segment: func(run string) []string { return []string{run} }, StopLists: map[string][]string{"en": {"the", "and"}}}
	s := New(func(key string) wire.HTML { return wire.HTML(english[key]) }, func(texts [][]byte) []string { return slices.Repeat([]string{"utf-8"}, len(texts)) }, maker)
	s.BundledVectors = "river 1 0\nboat 0.9 0.2\nfish 1.1 -0.1\nloan 0 1\ncash 0.1 0.8\n"
	return s
}

// notes has two themes, a date and a label, and last a document that is all stop words.
func notes(rows int) []read.File {
	text := "date,kind,text\n"
	for i := range rows {
		text += fmt.Sprintf("2024-0%d-15,%s\n", 1+i%6, []string{"Water,river boat fish river boat =bank", "money,loan cash loan bank cash 경제가"}[i%2])
	}
	return []read.File{{Name: "notes.csv", Bytes: []byte(text + "2024-01-01,=cmd(),the and the\n")}}
}

func fitted(t testing.TB, rows int, settings fit.Settings) *Session {
	t.Helper()
	s := newSession(t)
	if problem := s.Open(notes(rows), read.Options{}, words.Options{}); problem != nil {
		t.Fatal(problem)
	}
	if problem := s.Fit(settings); problem != nil {
		t.Fatal(problem)
	}
	finish(s)
	return s
}

func unsaved(s *Session) project.Entries {
	buffers, entries := map[string]*bytes.Buffer{}, project.Entries{}
	s.WriteUnsaved(func(name string) io.Writer {
		buffers[name] = &bytes.Buffer{}
		return buffers[name]
	})
	for name, buffer := range buffers {
		entries[name] = buffer.Bytes()
	}
	return entries
}

func finish(s *Session) {
	for s.Running() {
		s.Work()
	}
}

// showAll lays out every tab and makes every export, and fails on anything missing or not finite.
func showAll(t testing.TB, s *Session) (all string) {
	t.Helper()
	for _, tab := range s.Sheet().Tabs {
		s.Set(tab.Key, tab.Value)
		text, err := s.Sheet().Encode()
		if all += text; err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range []string{"topics", "documents", "ldavis"} {
		if s.Result != nil {
			_, content := s.Export(name)
			all += string(content)
		}
	}
	return all
}

func TestEveryModelAndSizeCanBeReadAndExported(t *testing.T) {
	for _, model := range fit.ModelNames {
		for _, topics := range []int{1, 2, 30} {
			for _, rows := range []int{1, 120} {
				if topics == 1 && strings.HasPrefix(model, "ctm") {
					continue // It refuses one topic.
				}
				s := fitted(t, rows, fit.Settings{Model: model, Topics: topics, Iterations: 6, Seed: 1})
				s.Set("view.newText", "a river loan")
				all := showAll(t, s)
				for _, fault := range []string{wire.Missing, "NaN", "+Inf", "@1"} {
					if at := strings.Index(all, fault); at >= 0 {
						t.Errorf("%s, K = %d, %d rows: %.80s", model, topics, rows, all[max(at-30, 0):])
					}
				}
				if theta := s.Result.Document(rows); s.Fitted.Len() != rows+1 || math.Abs(floats.Sum(theta)-1) > 1e-9 {
					t.Errorf("%s, K = %d: the document of stop words has θ = %v", model, topics, theta)
				}
			}
		}
	}
}

func TestIdenticalTopicsStandApartOnTheMap(t *testing.T) {
	s := fitted(t, 4, fit.Settings{Topics: 2, Iterations: 1})
	copy(s.Result.Beta, s.Result.Beta[len(s.Result.Beta)/2:])
	if showAll(t, s); s.places()[0] == s.places()[1] {
		t.Errorf("both are at %v", s.places()[0])
	}
}

func TestSortingKeepsEachTopicsNumberAndColour(t *testing.T) {
	s := fitted(t, 20, fit.Settings{Topics: 6, Iterations: 30, Seed: 1})
	_, before := s.Export("topics")
	byNumber := s.listBlock(0).Panel.Table.Rows
	s.Set("view.order", "size")
	bySize := s.listBlock(0).Panel.Table.Rows
	if _, after := s.Export("topics"); reflect.DeepEqual(bySize, byNumber) || !slices.Equal(before, after) {
		t.Error("sorting did nothing, or changed the export")
	}
	for _, row := range bySize {
		if !slices.ContainsFunc(byNumber, func(other wire.Row) bool { return reflect.DeepEqual(row, other) }) {
			t.Errorf("%+v changed", row)
		}
	}
}

func TestSpreadsheetsGetNoFormulas(t *testing.T) {
	s := fitted(t, 4, fit.Settings{Topics: 2, Iterations: 5})
	s.Set("name.0", "+SUM(A1) 이름")
	_, topics := s.Export("topics")
	_, documents := s.Export("documents")
	if !strings.HasPrefix(string(topics), "\ufefftopic,name,share of tokens,alpha of this topic") || !strings.Contains(string(topics), ",'+SUM(A1) 이름,") || !strings.Contains(string(documents), ",'=cmd(),") {
		t.Errorf("%.200s\n%s", topics, documents)
	}
}

func TestPausingAndReopeningChangeNothing(t *testing.T) {
	settings := fit.Settings{Topics: 3, Iterations: 80, Seed: 5}
	whole, s := fitted(t, 400, settings), newSession(t)
	if s.Open(notes(400), read.Options{}, words.Options{}) != nil || s.Fit(settings) != nil {
		t.Fatal("could not start")
	}
	for range 25 {
		s.Work()
	}
	s.Set("do.pause", "")
	reopened := newSession(t)
	if problem := reopened.Restore(unsaved(s)); problem != nil {
		t.Fatal(problem)
	}
	for _, resumed := range []*Session{s, reopened} {
		resumed.Set("do.resume", "")
		if finish(resumed); !reflect.DeepEqual(resumed.Result, whole.Result) {
			t.Error("the fit differs from one that was never stopped")
		}
	}
}

func TestChangingWordsOrFailingToOpenKeepsTheFit(t *testing.T) {
	s := fitted(t, 4, fit.Settings{Topics: 2, Iterations: 5})
	_, before := s.Export("documents")
	s.Set("words.drop", "river")
	_, saved := s.Export("project")
	for _, file := range []read.File{{Name: "empty.txt"}, {Name: "cut.marginalia", Bytes: saved[:len(saved)/2]}, {Name: "other.marginalia", Bytes: project.Zip(func(create func(string) io.Writer) { create("a") })}} {
		if s.Open([]read.File{file}, read.Options{}, words.Options{}) == nil {
			t.Errorf("%s opened", file.Name)
		}
	}
	if _, after := s.Export("documents"); !slices.Equal(before, after) || slices.Contains(s.corpus.Vocab, "river") || !slices.Contains(s.corpus.Vocab, "boat") {
		t.Errorf("the fit or the corpus changed: %v", s.corpus.Vocab)
	}
}

// The file is what version 1 of the format wrote; it must open whole in every release.
func TestVersion1ProjectOpensWhole(t *testing.T) {
	stored, err := os.ReadFile("../testdata/version1.marginalia")
	s := newSession(t)
	if problem := s.Open([]read.File{{Name: "version1.marginalia", Bytes: stored}}, read.Options{}, words.Options{}); err != nil || problem != nil {
		t.Fatal(err, problem)
	}
	want, _ := os.ReadFile("../testdata/version1-documents.csv")
	if _, got := s.Export("documents"); !bytes.HasSuffix(got, want) || len(want) == 0 || s.Topics[1] != "Named" || s.Settings.Seed != 9 || s.Words.Dropped[0] != "fish" || s.corpus.Len() != 5 {
		t.Errorf("read %+v\n%s", s.Project, got)
	}
}

func FuzzProject(f *testing.F) {
	entries := unsaved(fitted(f, 2, fit.Settings{Topics: 2, Iterations: 2}))
	for name, content := range entries {
		f.Add(name, content)
	}
	f.Add("project.json", []byte(strings.NewReplacer(`"iterations":2`, `"iterations":0`, `"done":2`, `"done":0`).Replace(string(entries["project.json"]))))
	s := newSession(f)
	f.Fuzz(func(t *testing.T, name string, content []byte) {
		before := entries[name]
		entries[name] = content
		if s.Restore(entries) == nil && showAll(t, s) == "" {
			t.Error("it opened, and shows nothing")
		}
		entries[name] = before
	})
}

func TestDatesInManySpellingsGroupAlike(t *testing.T) {
	for _, values := range [][]string{
		{"2024-01-05", "2024-03-15"}, {"05/01/2024", "15/03/2024"}, {"1/5/24", "3/15/24"}, {"5.1.2024", "3.3.2024"}, {"5 Jan 2024", "March 15, 2024"},
		{"2024/1/5", "2024-03-31T23:30:00-05:00"}, {"45296", "45366"}, {"2024년 1월 5일", "2024. 3. 15."}, {"1704456000", "1710504000"},
	} {
		if g := groupBy("Date", append(values, "NA"), ""); !slices.Equal(g.names, []string{"2024-01", "2024-03"}) || !slices.Equal(g.of, []int{0, 1, -1}) {
			t.Errorf("%q gives %+v", values, g)
		}
	}
	if g := groupBy("Date", []string{"01/02/2024", "03/08/2024"}, ""); g.ambiguous == "" {
		t.Errorf("guessed %+v", g)
	}
	if g := groupBy("kind", []string{"Water", "money", "water "}, ""); !slices.Equal(g.of, []int{0, 1, 0}) {
		t.Errorf("labels give %+v", g)
	}
}

func TestAFitPastTheLimitIsRefused(t *testing.T) {
	s := newSession(t)
	if problem := s.Open([]read.File{{Name: "a.txt", Bytes: []byte(strings.Repeat("word.\n", 60_000))}}, read.Options{}, words.Options{}); problem != nil {
		t.Fatal(problem)
	}
	if problem := s.Fit(fit.Settings{Topics: 200}); problem == nil || !strings.Contains(s.Message(problem), "at most 166 topics") {
		t.Errorf("got %v", problem)
	}
}

func TestOwnVectorsAreUsedAndTheWordsWithoutOneAreReported(t *testing.T) {
	s := fitted(t, 4, fit.Settings{Topics: 2, Iterations: 1})
	if problem := s.OpenVectors(read.File{Name: "v.txt", Bytes: []byte("3 2\n경제 1 0\nBank 0 1\nriver 1 1\n")}); problem != nil {
		t.Fatal(problem)
	}
	if problem := s.Fit(fit.Settings{Model: fit.Gaussian, Topics: 2}); problem != nil {
		t.Fatal(problem)
	}
	if finish(s); !strings.Contains(showAll(t, s), "no vector: 4. The commonest are: boat, cash, loan, fish.") {
		t.Errorf("missing: %v of %v", s.Result.Missing, s.Fitted.Vocab)
	}
}

func TestAnEditDuringAFitLeavesAProjectThatOpens(t *testing.T) {
	s := newSession(t)
	if s.Open(notes(200), read.Options{}, words.Options{}) != nil || s.Fit(fit.Settings{Model: "hdp", Topics: 20}) != nil {
		t.Fatal("could not start")
	}
	s.Work()
	kept, before := unsaved(s), s.Result.Topics()
	for range 60 {
		s.job.nextSnapshot = time.Time{}
		s.Work()
	}
	s.Set("name.0", "Named")
	maps.Copy(kept, unsaved(s))
	reopened := newSession(t)
	if problem := reopened.Restore(kept); problem != nil || s.Result.Topics() == before || !slices.Equal(reopened.Result.Beta, s.Result.Beta) {
		t.Errorf("with %d topics and then %d: %v", before, s.Result.Topics(), problem)
	}
}

func TestAComparisonSurvivesReopening(t *testing.T) {
	s, reopened := fitted(t, 4, fit.Settings{Topics: 2, Iterations: 2}), newSession(t)
	s.Set("do.trials", "")
	finish(s)
	if problem := reopened.Restore(unsaved(s)); problem != nil || len(s.Trials) != 4 || !slices.Equal(reopened.Trials, s.Trials) {
		t.Errorf("%v became %v: %v", s.Trials, reopened.Trials, problem)
	}
}

func TestAFitDoesNotGoOnWithOtherVectorsOrPastTheLimit(t *testing.T) {
	s := newSession(t)
	if problem := s.Restore(unsaved(fitted(t, 4, fit.Settings{Model: fit.Gaussian, Topics: 2, Iterations: 2}))); problem != nil {
		t.Fatal(problem)
	}
	if problem := s.OpenVectors(read.File{Name: "v.txt", Bytes: []byte("bank 0 1\nriver 1 1\nloan 3 0\n")}); problem != nil {
		t.Fatal(problem)
	}
	if s.Set("do.resume", ""); s.Running() || !strings.Contains(string(s.Sheet().Notice), "other word vectors") {
		t.Errorf("notice: %s", s.Sheet().Notice)
	}
	if s.Open(notes(6), read.Options{}, words.Options{}) != nil || s.Vectors != "" {
		t.Error("the last text's vectors are still in use")
	}
	s.Result.Done = fit.MaxIterations
	if s.Set("do.resume", ""); s.Running() || !strings.Contains(string(s.Sheet().Notice), "at most 100,000 iterations") {
		t.Errorf("notice: %s", s.Sheet().Notice)
	}
}

func TestEmptyPeriodsKeepTheirPlaceInTime(t *testing.T) {
	for want, values := range map[int][]string{30: {"1990", "2020"}, 14: {"2023-01-05", "2024-03-15"}, 3: {"2024-02-27", "2024-03-01"}, 9: {"1905", "1991"}} {
		if g := groupBy("Date", values, ""); g.times[g.names[1]]-g.times[g.names[0]] != want {
			t.Errorf("%v: %v, want them %d apart", values, g.times, want)
		}
	}
}
