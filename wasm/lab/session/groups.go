package session

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A grouping puts documents together by one column.
type grouping struct {
	names     []string
	of        []int // each document's group, or −1
	dated     bool
	times     map[string]int // if dated, the place in time of each name, in periods
	ambiguous string         // a date that could have its day or its month first, if the grouping depends on that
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
		g.dated = true
		keys, g.times = periods(dates)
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
