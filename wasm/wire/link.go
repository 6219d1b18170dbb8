package wire

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// LinkVersion is the version of the link format. A link without "v" is version 1.
const LinkVersion = "1"

// A Link is what follows the # in an address: a moment, and how to present it.
type Link struct {
	Moment
	Look Look
}

// Link writes the moment as the part of an address after the #.
func (m Moment) Link() string {
	link := "figure=" + m.Figure + "&seed=" + strconv.Itoa(m.Seed) + "&step=" + strconv.Itoa(m.Step)
	for _, key := range slices.Sorted(maps.Keys(m.Values)) {
		link += "&" + key + "=" + m.Values[key] // Values hold only digits, letters and ".,-".
	}
	return link + "&v=" + LinkVersion
}

// ParseLink reads what follows the #. Each part that it cannot use gives a problem and keeps
// its default. If the figure itself is unknown, the link's Figure is empty.
func (specs Specs) ParseLink(text string) (link Link, problems []*Problem) {
	parts := map[string]string{}
	for part := range strings.SplitSeq(strings.TrimPrefix(text, "#"), "&") {
		key, value, _ := strings.Cut(part, "=")
		if unescaped, err := url.PathUnescape(value); err == nil {
			value = unescaped
		}
		if key != "" {
			parts[key] = value
		}
	}
	if version, given := parts["v"]; given && version != LinkVersion {
		return link, []*Problem{NewProblem("version", version)}
	}
	spec, known := specs.Find(parts["figure"])
	if !known {
		return link, []*Problem{NewProblem("figure", parts["figure"])}
	}
	delete(parts, "v")
	delete(parts, "figure")

	link.Moment = spec.Opening()
	for _, key := range slices.Sorted(maps.Keys(parts)) {
		if problem := link.read(spec, key, parts[key]); problem != nil {
			problems = append(problems, problem)
		}
	}
	const most = 3 // A link full of nonsense must not bury the figure.
	return link, problems[:min(len(problems), most)]
}

func (link *Link) read(spec Spec, key, text string) *Problem {
	if ours, problem := link.Look.read(spec, key, text); ours {
		return problem
	}
	p, known := spec.Field(key)
	if !known {
		return NewProblem("key", key, spec.ID)
	}
	value, problem := p.Parse(text)
	switch {
	case problem != nil:
	case key == "seed":
		link.Seed, _ = strconv.Atoi(value)
	case key == "step":
		link.Step, _ = strconv.Atoi(value)
	default:
		link.Moment = link.With(p, value)
	}
	return problem
}
