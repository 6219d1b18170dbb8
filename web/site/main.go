// Command site writes the pages, stills, labels and data of the static site. build.sh runs it
// from the module root, after building the wasm binary and the scripts.
package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"

	"marginalia/lessons/topics"
	"marginalia/web/site/sotu"
)

const modules = "web/node_modules"

// languages lists the translations of the course. The first is the default.
var languages = []string{"en"}

func main() {
	out := flag.String("out", "dist", "the folder to write the site into")
	work := flag.String("work", ".cache", "the folder that holds engine.wasm and typeset.cjs")
	flag.Parse()
	log.SetFlags(0)

	speeches := must(sotu.Build(modules)).Encode()
	engine, script := filepath.Join(*work, "engine.wasm"), filepath.Join(*work, "typeset.cjs")
	folder := output(*out)
	packed := make(chan struct{})
	go func() {
		node := startTypesetter(script)
		folder.pack(node, "engine", must(os.ReadFile(engine)))
		folder.pack(node, topics.Speeches, []byte(speeches))
		node.stop()
		folder.write("NOTICES.txt", notices())
		close(packed)
	}()
	for _, lang := range languages {
		node := startTypesetter(script)
		s := newSite(lang, folder, node)
		node.startEngine(engine, s.labels, map[string]string{topics.Speeches: speeches})
		s.writePages()
		node.stop()
	}
	<-packed
}

// check stops the build. Every error here is a fault in the sources, and nothing can go on without them.
func check(err error) {
	if err != nil {
		log.Fatal("site: ", err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
