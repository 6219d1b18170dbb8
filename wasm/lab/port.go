//go:build js

package main

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"syscall/js"
	"time"

	"marginalia/wasm/lab/fit"
	"marginalia/wasm/lab/project"
	"marginalia/wasm/lab/read"
	"marginalia/wasm/lab/session"
	"marginalia/wasm/lab/words"
	"marginalia/wasm/wire"
)

const (
	slice     = 30 * time.Millisecond  // work between chances for a click to arrive
	repaint   = 250 * time.Millisecond // time between sheets during a fit
	chunkSize = 1 << 20                // the bytes of an entry that are handed over at once
)

// A port joins the session to the worker's messages. Its other side is web/src/lab/worker.ts.
type port struct {
	*session.Session
	js        js.Value
	scheduled bool
	lastSheet time.Time
	script    js.Value // the id of a script's fit that has not finished
	seconds   float64
}

func serve(glue js.Value, labels wire.Labels) {
	maker := words.Maker{Segment: func(run string) (parts []string) {
		_ = json.Unmarshal([]byte(glue.Call("segment", run).String()), &parts)
		return parts
	}}
	_ = json.Unmarshal([]byte(glue.Get("stopLists").String()), &maker.StopLists)
	p := &port{js: glue, Session: session.New(labels, detector(glue), maker)}
	p.BundledVectors = glue.Get("vectors").String()
	p.Cores = glue.Get("cores").Int()
	p.LanguageName = func(code string) string { return glue.Call("languageName", code).String() }
	glue.Set("handle", js.FuncOf(func(_ js.Value, args []js.Value) any {
		p.handle(args[0])
		return nil
	}))
	glue.Call("ready")
}

// detector hands over the texts end to end, with their lengths.
func detector(glue js.Value) read.Detector {
	return func(texts [][]byte) (names []string) {
		lengths := []any{}
		for _, text := range texts {
			lengths = append(lengths, len(text))
		}
		_ = json.Unmarshal([]byte(glue.Call("detect", toJS(slices.Concat(texts...)), lengths).String()), &names)
		return names
	}
}

func (p *port) handle(message js.Value) {
	id, text := message.Get("id"), message.Get("text").String()
	switch kind := message.Get("kind").String(); kind {
	case "work":
		p.scheduled = false
		for began := time.Now(); p.Running() && !p.Waiting() && time.Since(began) < slice; p.sendErrands() {
			p.seconds = p.Work().Seconds()
		}
		if p.Running() && time.Since(p.lastSheet) < repaint {
			p.schedule()
			return
		}
	case "errand": // This worker is a helper.
		p.js.Call("post", map[string]any{"id": id, "bytes": toJS(fit.Do(fromJS(message.Get("bytes"))))})
		return
	case "answer":
		if p.Answer(id.Int(), fromJS(message.Get("bytes"))); p.Running() {
			p.sendErrands()
			p.schedule()
			return
		}
	case "set":
		p.Set(message.Get("key").String(), text)
	case "restore":
		entries := project.Entries{}
		for _, file := range filesOf(message) {
			entries[file.Name] = file.Bytes
		}
		if len(entries) > 0 {
			p.Restore(entries) //nolint:errcheck // The page shows it.
		}
		if text != "" {
			p.Report(wire.NewProblem("restarted", text)) //nolint:errcheck // The same.
		}
		p.answer(id, nil, nil)
	case "tell":
		p.answer(id, nil, p.Report(wire.NewProblem(message.Get("key").String(), text)))
	case "open":
		result, problem := p.OpenWith(filesOf(message), text)
		p.answer(id, result, problem)
	case "vectors":
		p.answer(id, nil, p.OpenVectors(filesOf(message)[0]))
	case "fit":
		if problem := p.FitWith(text); problem != nil {
			p.answer(id, nil, problem)
		} else {
			p.script = id
		}
	case "export":
		name, content := p.Export(text)
		p.js.Call("post", map[string]any{"id": id, "json": fmt.Sprintf("%q", name), "bytes": toJS(content)})
	}
	p.publish()
}

// publish sends the page, what has to be kept, and the end of a script's fit, in that order.
func (p *port) publish() {
	sheet, err := p.Sheet().Encode()
	if err != nil {
		panic(err) // A number is not finite. The page restarts the worker from what it kept.
	}
	out := bufio.NewWriterSize(nil, chunkSize)
	p.WriteUnsaved(func(name string) io.Writer {
		_ = out.Flush()
		p.js.Call("beginEntry", name)
		out.Reset(entryWriter{p.js})
		return out
	})
	_ = out.Flush()
	// Wasm memory never shrinks, so with a large corpus the collector runs early.
	if p.Large() {
		debug.SetGCPercent(12)
	} else {
		debug.SetGCPercent(60)
	}
	p.js.Call("postSheet", sheet)
	p.lastSheet = time.Now()

	if p.sendErrands(); p.Running() {
		p.schedule()
		return
	}
	p.js.Call("post", map[string]any{"idle": true})
	if !p.script.IsUndefined() {
		p.finishScript()
	}
}

func (p *port) sendErrands() {
	for _, errand := range p.TakeErrands() {
		p.js.Call("post", map[string]any{"errand": errand.Ticket, "bytes": toJS(errand.Work)})
	}
}

func (p *port) finishScript() {
	id := p.script
	p.script = js.Undefined()
	if p.Result == nil || p.Result.Done < p.Result.Settings.Iterations {
		p.answer(id, nil, wire.NewProblem("paused"))
		return
	}
	summary := p.Summary()
	summary["seconds"] = p.seconds
	text, _ := json.Marshal(summary)
	theta, _ := binary.Append(nil, binary.LittleEndian, p.Result.Theta)
	p.js.Call("post", map[string]any{"id": id, "json": string(text), "bytes": toJS(theta)})
}

// answer settles a call. The page holds it back until the next sheet is drawn.
func (p *port) answer(id js.Value, result any, problem *wire.Problem) {
	text, _ := json.Marshal(result)
	message := map[string]any{"id": id, "json": string(text), "afterSheet": true}
	if problem != nil {
		message["error"] = p.Message(problem)
	}
	p.js.Call("post", message)
}

func (p *port) schedule() {
	if !p.scheduled && !p.Waiting() {
		p.scheduled = true
		p.js.Call("later")
	}
}

func filesOf(message js.Value) (files []read.File) {
	list := message.Get("files")
	for i := range list.Length() {
		files = append(files, read.File{Name: list.Index(i).Get("name").String(), Bytes: fromJS(list.Index(i).Get("bytes"))})
	}
	return files
}

func fromJS(array js.Value) []byte {
	content := make([]byte, array.Length())
	js.CopyBytesToGo(content, array)
	return content
}

var uint8Array = js.Global().Get("Uint8Array")

func toJS(content []byte) js.Value {
	array := uint8Array.New(len(content))
	js.CopyBytesToJS(array, content)
	return array
}

// An entryWriter adds to the entry that was begun last.
type entryWriter struct{ glue js.Value }

func (w entryWriter) Write(content []byte) (int, error) {
	for chunk := range slices.Chunk(content, chunkSize) {
		js.CopyBytesToJS(w.glue.Get("chunk"), chunk)
		w.glue.Call("addChunk", len(chunk))
	}
	return len(content), nil
}
