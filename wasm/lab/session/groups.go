package session

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/araddon/dateparse"
	"golang.org/x/text/unicode/norm"

	"marginalia/wasm/wire"
)

// A grouping puts documents together by one column.
type grouping struct {
	names     []string
	of        []int // each document's group, or −1
	dated     bool
	ambiguous string // a date that could have its day or its month first, if the grouping depends on that
}

const mostGroups = 24

// groupBy takes values as dates if nearly all are, and otherwise as labels. order is "", "day" or "month".
func groupBy(heading string, values []string, order string) grouping {
	distinct := map[string]bool{}
	for _, value := range values {
		if !isMissing(value) {
			distinct[value] = true
		}
	}
	g, keys := grouping{}, map[string]string{}
	if dates, doubtful := parseDates(heading, slices.Sorted(maps.Keys(distinct)), order); dates != nil {
		g.dated, keys = true, periods(dates)
		if doubtful != "" && strings.Contains(keys[doubtful], "-") {
			return grouping{ambiguous: doubtful}
		}
	} else {
		for value := range distinct {
			keys[value] = strings.ToLower(strings.Join(strings.Fields(norm.NFKC.String(value)), " "))
		}
	}

	sizes, spelling := map[string]int{}, map[string]string{}
	for _, value := range values {
		if key := keys[value]; key != "" {
			sizes[key]++
			spelling[key] = cmp.Or(spelling[key], value)
		}
	}
	kept := slices.Sorted(maps.Keys(sizes))
	if !g.dated {
		slices.SortStableFunc(kept, func(a, b string) int { return sizes[b] - sizes[a] })
		kept = kept[:min(len(kept), mostGroups)]
	}
	for _, value := range values {
		g.of = append(g.of, slices.Index(kept, keys[value]))
	}
	for _, key := range kept {
		if g.names = append(g.names, key); !g.dated {
			g.names[len(g.names)-1] = spelling[key]
		}
	}
	return g
}

func isMissing(value string) bool {
	return slices.Contains([]string{"", "na", "n/a", "#n/a", "nan", "null", "-"}, strings.ToLower(value))
}

var (
	dayOrMonthFirst = regexp.MustCompile(`^(\d{1,2})[-./](\d{1,2})[-./](\d{4}|\d{2})\b`)
	yearFirst       = regexp.MustCompile(`^(\d{4})\s*[-./년年]\s*(\d{1,2})\s*[-./월月]\s*(\d{1,2})`)
	datedHeading    = regexp.MustCompile(`(?i)date|day|time|created|날짜|일자`)
)

// parseDates gives nil unless nine values in ten are dates. A column has one order of day and
// month, which any day past the 12th settles; if none does, doubtful is a date that has two readings.
func parseDates(heading string, values []string, order string) (dates map[string]time.Time, doubtful string) {
	for _, value := range values {
		if m := dayOrMonthFirst.FindStringSubmatch(value); m != nil && order == "" {
			first, _ := strconv.Atoi(m[1])
			second, _ := strconv.Atoi(m[2])
			switch {
			case first > 12 || strings.Contains(m[0], "."):
				order = "day"
			case second > 12:
				order = "month"
			case first != second:
				doubtful = value
			}
		}
	}
	if order != "" {
		doubtful = ""
	}
	dates = map[string]time.Time{}
	for i, value := range values {
		if i > 10+10*len(dates) {
			return nil, ""
		}
		text := yearFirst.ReplaceAllString(norm.NFKC.String(value), "$1-$2-$3 ")
		if m := dayOrMonthFirst.FindStringSubmatch(text); m != nil {
			if text = m[1] + "/" + m[2] + "/" + m[3]; order == "day" {
				text = m[2] + "/" + m[1] + "/" + m[3]
			}
		} else if yearFirst.MatchString(text) {
			text, _, _ = strings.Cut(text, " ") // The day as it was written, whatever its time zone.
		}
		serial, err := strconv.ParseFloat(text, 64)
		if err == nil && serial > 10_000 && serial < 80_000 && datedHeading.MatchString(heading) { // A spreadsheet's count of days.
			dates[value] = time.Date(1899, 12, 30+int(serial), 0, 0, 0, 0, time.UTC)
		} else if date, err := dateparse.ParseIn(strings.TrimSuffix(text, ".0"), time.UTC); err == nil && date.Year() >= 1400 && date.Year() <= 2200 {
			dates[value] = date
		}
	}
	if len(dates) == 0 || 10*len(dates) < 9*len(values) {
		return nil, ""
	}
	return dates, doubtful
}

// periods names each date's day, month, year, or run of years: the finest that gives few enough groups.
func periods(dates map[string]time.Time) map[string]string {
	all := slices.SortedFunc(maps.Values(dates), time.Time.Compare)
	first, last := all[0], all[len(all)-1]
	onlyYears := !slices.ContainsFunc(all, func(t time.Time) bool { return t.YearDay() > 1 })
	layout, years := "2006", 1
	switch span := last.Year() - first.Year(); {
	case !onlyYears && span <= 1 && last.Sub(first).Hours() <= 24*40:
		layout = "2006-01-02"
	case !onlyYears && span <= 3:
		layout = "2006-01"
	case span > 400:
		years = 50
	case span > 40:
		years = 10
	}
	keys := map[string]string{}
	for value, date := range dates {
		if keys[value] = date.Format(layout); years > 1 {
			keys[value] = strconv.Itoa(date.Year()/years*years) + "s"
		}
	}
	return keys
}

// grouped groups the fitted documents by a column.
func (s *Session) grouped(column int) grouping {
	values := make([]string, s.Fitted.Len())
	for d, doc := range s.Fitted.Documents {
		if column < len(doc.Meta) {
			values[d] = doc.Meta[column]
		}
	}
	return groupBy(s.Fitted.Columns[column], values, s.view.dateOrder)
}

// means is each group's mean θ, and its number of documents.
func (s *Session) means(g grouping) (means [][]float64, sizes []int) {
	k := s.Result.Topics()
	means, sizes = make([][]float64, len(g.names)), make([]int, len(g.names))
	for i := range means {
		means[i] = make([]float64, k)
	}
	for d, group := range g.of {
		if group >= 0 {
			sizes[group]++
			for j, share := range s.Result.Theta[d*k:][:k] {
				means[group][j] += (float64(share) - means[group][j]) / float64(sizes[group])
			}
		}
	}
	return means, sizes
}

func escaped(text string, n int) wire.HTML { return wire.Escape(shortened(text, n)) }
