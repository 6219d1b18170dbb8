//go:build js

// Package worker connects the figure driver to a Web Worker's messages.
package worker

import (
	"encoding/json"
	"runtime"
	"sync"
	"syscall/js"
	"time"

	"marginalia/lessons/figure"
	"marginalia/wasm/wire"
)

const (
	slice    = 8 * time.Millisecond   // work between chances for a newer request to arrive
	progress = 120 * time.Millisecond // time between frames during a long seek
	glimpse  = 3 * time.Millisecond   // work before a lengthy replay's first frame
	breath   = 60 * time.Millisecond  // rest after that frame, for the page to draw and the drag to move on
)

// The first collection is slow, since the browser must compile the collector.
// So it is made while the page draws the first frame, and not in the middle of a drag.
var collectOnce = sync.OnceFunc(runtime.GC)

type worker struct {
	driver    *figure.Driver
	port      js.Value
	newest    wire.Request
	request   wire.Request // the one in hand
	owed      bool         // it has had no reply yet
	answered  bool
	last      wire.Moment   // the latest that was answered
	likely    []wire.Moment // to work out while no request waits
	scheduled bool
	lastReply time.Time
	// Go collects whenever the heap has doubled, which with a small figure is every few frames. This
	// makes the heap look larger. Unlike a higher GOGC, it does not multiply the heap of a large figure.
	ballast []byte
}

// Serve answers requests from now on. It uses the port's ready(), post(text) and later(), and
// gives the port request(json), corpus(name, bytes), pose(exercise, seed), and work(),
// which later() must call.
func Serve(driver *figure.Driver, port js.Value) {
	w := &worker{driver: driver, port: port, ballast: make([]byte, 24<<20)}
	for name, handle := range map[string]func([]js.Value){"request": w.receive, "corpus": w.store, "work": w.work} {
		port.Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any {
			handle(args)
			return nil
		}))
	}
	port.Set("pose", js.FuncOf(func(_ js.Value, args []js.Value) any {
		text, _ := json.Marshal(driver.Pose(args[0].String(), args[1].Int())) // A failure gives "", which the card ignores.
		return string(text)
	}))
	port.Call("ready")
}

func (w *worker) store(args []js.Value) {
	text := make([]byte, args[1].Length())
	js.CopyBytesToGo(text, args[1])
	w.driver.Provide(args[0].String(), string(text))
}

func (w *worker) receive(args []js.Value) {
	var request wire.Request
	// A request that waited for its corpus can arrive after a newer one.
	if json.Unmarshal([]byte(args[0].String()), &request) == nil && request.ID > w.newest.ID {
		w.newest = request
		w.schedule()
	}
}

func (w *worker) schedule() {
	if !w.scheduled {
		w.scheduled = true
		w.port.Call("later")
	}
}

func (w *worker) work([]js.Value) {
	w.scheduled = false
	lengthy := false
	// A request is not dropped before its first reply, or a drag that outruns the replay would paint nothing.
	if w.newest.ID > w.request.ID && !w.owed {
		w.request, w.owed, w.answered, w.lastReply = w.newest, true, false, time.Now()
		lengthy = w.driver.Lengthy(w.request.Moment)
	}
	if !w.answered {
		w.advance(lengthy)
	} else if len(w.likely) > 0 {
		w.driver.Prepare(w.likely[0])
		w.likely = w.likely[1:]
	}
	if lengthy && !w.answered {
		time.AfterFunc(breath, w.schedule)
	} else if !w.answered || w.newest.ID > w.request.ID || len(w.likely) > 0 {
		w.schedule()
	}
}

func (w *worker) advance(lengthy bool) {
	began, budget := time.Now(), slice
	if lengthy {
		budget = glimpse
	}
	done := w.driver.Advance(w.request.Moment, func() bool { return time.Since(began) < budget })
	if done || lengthy || time.Since(w.lastReply) > progress {
		w.port.Call("post", w.driver.Reply(w.request).Encode())
		w.owed, w.lastReply = false, time.Now()
	}
	if done {
		w.answered, w.last, w.likely = true, w.request.Moment, w.driver.Likely(w.last, w.request.Moment)
		collectOnce()
	}
}
