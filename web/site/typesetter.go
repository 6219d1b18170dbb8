package main

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"

	"marginalia/wasm/wire"
)

// A typesetter is a Node process that runs KaTeX, ECharts, Zstandard, HarfBuzz and the wasm engine: web/src/typeset.ts.
type typesetter struct {
	process  *exec.Cmd
	jobs     io.WriteCloser
	answers  *json.Decoder
	requests int
}

type job map[string]any

func startTypesetter(script string) *typesetter {
	t := &typesetter{process: exec.Command("node", script)}
	t.process.Stderr = os.Stderr
	t.jobs, t.answers = must(t.process.StdinPipe()), json.NewDecoder(must(t.process.StdoutPipe()))
	check(t.process.Start())
	return t
}

func (t *typesetter) stop() {
	check(t.jobs.Close())
	check(t.process.Wait())
}

func (t *typesetter) do(j job) string {
	check(json.NewEncoder(t.jobs).Encode(j))
	var answer struct{ Result, Error string }
	check(t.answers.Decode(&answer))
	if answer.Error != "" {
		check(fmt.Errorf("%s: %s", j["kind"], answer.Error))
	}
	return answer.Result
}

func (t *typesetter) maths(tex string, display bool) string {
	return t.do(job{"kind": "maths", "tex": tex, "display": display})
}

// chart draws an SVG whose size is in em.
func (t *typesetter) chart(c *wire.Chart, width, height float64) wire.HTML {
	return wire.HTML(t.do(job{"kind": "chart", "option": c.Option, "width": width, "height": height}))
}

// subset cuts a font down to the letters of a text.
func (t *typesetter) subset(font []byte, text string) []byte {
	return must(base64.StdEncoding.DecodeString(t.do(job{"kind": "subset", "base64": font, "text": text})))
}

func (t *typesetter) startEngine(path string, labels map[string]wire.HTML, corpora map[string]string) {
	t.do(job{"kind": "engine", "path": path, "labels": labels})
	for name, text := range corpora {
		t.do(job{"kind": "corpus", "name": name, "text": text})
	}
}

func (t *typesetter) question(exercise string) (q wire.Question) {
	check(json.Unmarshal([]byte(t.do(job{"kind": "question", "exercise": exercise})), &q))
	return q
}

func (t *typesetter) frame(m wire.Moment) *wire.Frame {
	t.requests++
	request := must(json.Marshal(wire.Request{ID: t.requests, Moment: m}))
	reply := must(wire.DecodeReply(t.do(job{"kind": "frame", "request": string(request)})))
	if reply.Problem != nil {
		check(fmt.Errorf("%s: %w", m.Link(), reply.Problem))
	}
	return reply.Frame
}
