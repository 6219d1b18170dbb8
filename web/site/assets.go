package main

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// files are the contents of a folder, by path.
type files map[string][]byte

func readFolder(dir string) files {
	all := files{}
	check(fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			all[path], err = os.ReadFile(filepath.Join(dir, path))
		}
		return err
	}))
	return all
}

func (f files) paths() []string { return slices.Sorted(maps.Keys(f)) }

// digest names the contents.
func (f files) digest() string {
	hash := sha256.New()
	for _, path := range f.paths() {
		fmt.Fprintf(hash, "%s %d %s", path, len(f[path]), f[path])
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:6])
}

func (f files) writeTo(dir string) {
	for name, content := range f {
		path := filepath.Join(dir, name)
		check(os.MkdirAll(filepath.Dir(path), 0o755))
		check(os.WriteFile(path, content, 0o644))
	}
}

// pack compresses each file for web/src/assets.ts, and adds its twin for file://. The names
// say nothing of the format, because some hosts would then unpack them on the way.
func (f files) pack(script string) files {
	packed, queue := files{}, make(chan string, len(f))
	for _, name := range slices.SortedFunc(maps.Keys(f), func(a, b string) int { return len(f[b]) - len(f[a]) }) {
		queue <- name
	}
	close(queue)
	var workers sync.WaitGroup
	var writing sync.Mutex
	for range 2 {
		workers.Go(func() {
			node := startTypesetter(script)
			defer node.stop()
			for name := range queue {
				level := 19
				if len(f[name]) > 10<<20 { // The best level would take a minute on the lab.
					level = 12
				}
				text := node.do(job{"kind": "pack", "base64": f[name], "level": level})
				writing.Lock()
				packed[name+".bin"] = must(base64.StdEncoding.DecodeString(text))
				packed[name+".bin.js"] = fmt.Appendf(nil, "marginaliaPacked[%q]=%q;\n", name, text)
				writing.Unlock()
			}
		})
	}
	workers.Wait()
	return packed
}

var (
	fontFace  = regexp.MustCompile(`@font-face\{[^}]*\}`)
	fontFile  = regexp.MustCompile(`src:url\("?\./(fonts/[^")]+)"?\)[^;}]*`)
	usedFonts = regexp.MustCompile(`source-|KaTeX_(Main-(Regular|Bold)\.|Math-Italic|Size|AMS)`)
)

func fontData(font []byte) string {
	return "data:font/woff2;base64," + base64.StdEncoding.EncodeToString(font)
}

// standaloneStyles is the style sheet with the Latin and Greek fonts that the course uses inside it.
func standaloneStyles(assets files) []byte {
	return []byte(replace(fontFace, string(assets["site.css"]), func(face []string) string {
		source := fontFile.FindStringSubmatch(face[0])
		if source == nil { // It is inside already.
			return face[0]
		}
		if !usedFonts.MatchString(source[1]) {
			return ""
		}
		return strings.Replace(face[0], source[0], "src:url("+fontData(assets[source[1]])+")", 1)
	}))
}

// serviceWorker is the script that keeps the site offline, with the list of what to keep.
func serviceWorker(script []byte, site files, assetsFolder string) []byte {
	kept := map[string]string{}
	for path := range site {
		if !strings.HasSuffix(path, ".bin.js") {
			kept[path] = translationOf(path)
		}
	}
	return fmt.Appendf(nil, "const assets=%q,release=%q,files=%s;\n%s", assetsFolder, site.digest(), must(json.Marshal(kept)), script)
}
