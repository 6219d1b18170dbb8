package session

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/araddon/dateparse"
	"golang.org/x/text/unicode/norm"
)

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
// It also numbers the periods, counting the empty ones.
func periods(dates map[string]time.Time) (keys map[string]string, numbers map[string]int) {
	all := slices.SortedFunc(maps.Values(dates), time.Time.Compare)
	first, last := all[0], all[len(all)-1]
	onlyYears := !slices.ContainsFunc(all, func(t time.Time) bool { return t.YearDay() > 1 })
	layout, years := "2006", 1
	number := func(t time.Time) int { return t.Year() / years }
	switch span := last.Year() - first.Year(); {
	case !onlyYears && span <= 1 && last.Sub(first).Hours() <= 24*40:
		layout, number = "2006-01-02", func(t time.Time) int {
			return int(time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60))
		}
	case !onlyYears && span <= 3:
		layout, number = "2006-01", func(t time.Time) int { return 12*t.Year() + int(t.Month()) }
	case span > 400:
		years = 50
	case span > 40:
		years = 10
	}
	keys, numbers = map[string]string{}, map[string]int{}
	for value, date := range dates {
		if keys[value] = date.Format(layout); years > 1 {
			keys[value] = strconv.Itoa(date.Year()/years*years) + "s"
		}
		numbers[keys[value]] = number(date)
	}
	return keys, numbers
}
