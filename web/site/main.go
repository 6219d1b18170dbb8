// Command site writes the pages, stills, labels and data of the static site. build.sh runs it
// from the module root, after building the wasm binary and the scripts.
package main

import (
	"flag"
	"log"
	"maps"
	"os"
	"path/filepath"

	"marginalia/lessons/topics"
	"marginalia/wasm/wire"
	"marginalia/web/site/corpora"
)

const modules = "web/node_modules"

func main() {
	out := flag.String("out", "dist", "the folder to write the site into")
	work := flag.String("work", ".cache", "the folder that holds engine.wasm, typeset.cjs and the bundled assets")
	flag.Parse()
	log.SetFlags(0)

	engine, lab, script := filepath.Join(*work, "engine.wasm"), filepath.Join(*work, "lab.wasm"), filepath.Join(*work, "typeset.cjs")
	for _, binary := range []string{engine, lab} { // In place, so that the stills come from the binary as shipped.
		check(os.WriteFile(binary, joinSegments(must(os.ReadFile(binary))), 0o644))
	}
	texts := must(corpora.All(modules))
	assets := readFolder(filepath.Join(*work, "assets"))
	all := files{"NOTICES.txt": []byte(notices()), "marginalia-reveal.js": assets["reveal-plugin.js"]}
	offline, labWorker := assets["offline.js"], assets["lab-worker.js"]
	for _, name := range []string{"offline.js", "reveal-plugin.js", "lab-worker.js"} {
		delete(assets, name)
	}

	node := startTypesetter(script)
	hangulSheets := addHangul(assets, node, texts[topics.News])
	node.stop()

	// What a page loads packed, and what a saved file is made from.
	packable := files{
		"engine": must(os.ReadFile(engine)), "standalone.css": standaloneStyles(assets),
		"charts.js": assets["charts.js"], "page.js": assets["page.js"], "theme.js": assets["theme.js"], "notices": all["NOTICES.txt"],
		"lab": must(os.ReadFile(lab)), "lab.js": assets["lab.js"], "lab-worker.js": labWorker,
	}
	maps.Copy(packable, hangulSheets)
	for name, text := range texts {
		packable[name] = []byte(text)
	}
	var sites []*site
	for _, lang := range wire.Languages {
		s := newSite(lang, all, startTypesetter(script))
		for name, script := range s.labelScripts() {
			assets[name], packable[name] = script, script
		}
		sites = append(sites, s)
	}
	// A page can load only the assets that it was built with, whatever a cache holds.
	folder := "assets/" + packable.digest()[:6] + assets.digest()[:6] + "/"

	packed := make(chan files)
	go func() { packed <- packable.pack(script) }()
	for _, s := range sites {
		s.assets = folder
		s.node.startEngine(engine, s.labels, texts)
		s.writePages()
		s.node.stop()
	}
	maps.Copy(assets, <-packed)
	for name, content := range assets {
		all[folder+name] = content
	}
	all["offline.js"] = serviceWorker(offline, all, folder)
	all["marginalia.zip"] = archive(all)
	all.writeTo(*out)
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
