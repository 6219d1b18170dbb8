// Command marginalia serves the built site: from a folder, or, in a release, from inside itself.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"net"
	"net/http"
	"os"
	"path"
	"strings"
	"syscall"
	"time"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/zstd"
)

// embedded is the site itself in a release build, which sets it from a generated file.
var embedded fs.FS

// policy allows WebAssembly but no eval, and no request to any other origin.
// KaTeX and the charts need inline styles.
const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; " +
	"style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; font-src 'self' data:; base-uri 'none'; object-src 'none'"

// contentTypes lists all that is served. The system's own table varies from machine to machine.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8",
	".txt": "text/plain; charset=utf-8", ".woff2": "font/woff2", ".bin": "application/octet-stream", ".zip": "application/zip",
}

func main() {
	addr := flag.String("addr", "127.0.0.1:8080", `the address to listen on; ":8080" serves a whole classroom, and port 0 picks a free one`)
	dir := flag.String("dir", "", `a folder that holds the site (default: the site inside a release, or else "dist")`)
	flag.Parse()
	log.SetFlags(0)

	site := embedded
	if site == nil || *dir != "" {
		// A Root follows no link out of its folder.
		root, err := os.OpenRoot(cmp.Or(*dir, "dist"))
		if err != nil {
			log.Fatalf("There is no site to serve (%v). Build it with ./build.sh.", err)
		}
		site = root.FS()
	}
	listener, err := net.Listen("tcp", *addr)
	if errors.Is(err, syscall.EADDRINUSE) {
		log.Fatalf("Another program is already using %s. Stop it, or choose another port, such as -addr 127.0.0.1:8081.", *addr)
	} else if err != nil {
		log.Fatalf("Cannot listen on %q (%v). An address looks like 127.0.0.1:8080, or :8080 for a classroom.", *addr, err)
	}
	for _, address := range addresses(listener.Addr().(*net.TCPAddr)) {
		fmt.Printf("Marginalia is at http://%s/\n", address)
	}
	server := http.Server{
		Handler: handler(site), ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 30 * time.Second,
		WriteTimeout: 10 * time.Minute, IdleTimeout: 2 * time.Minute, // The zip is slow to send on crowded Wi-Fi.
	}
	log.Fatal(server.Serve(listener))
}

// addresses lists what to type in a browser. "Every interface" is not something that one can type.
func addresses(listening *net.TCPAddr) (all []*net.TCPAddr) {
	interfaces, _ := net.InterfaceAddrs()
	for _, address := range interfaces {
		if network, isIP := address.(*net.IPNet); isIP && network.IP.To4() != nil && listening.IP.IsUnspecified() {
			all = append(all, &net.TCPAddr{IP: network.IP, Port: listening.Port})
		}
	}
	if all == nil {
		return []*net.TCPAddr{listening}
	}
	return all
}

func handler(site fs.FS) http.Handler {
	compress, err := gzhttp.NewWrapper(
		gzhttp.ContentTypes([]string{"text/html", "text/css", "text/javascript", "text/plain"}),
		gzhttp.ZstdCompressionLevel(int(zstd.SpeedBetterCompression)), // The default is a tenth larger than gzip.
	)
	if err != nil {
		panic(err) // The options are constant.
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		name := r.URL.Path[1:]
		if strings.HasSuffix(r.URL.Path, "/") {
			name += "index.html"
		}
		contentType, known := contentTypes[path.Ext(name)]
		info, err := fs.Stat(site, name)
		if !known || err != nil || info.IsDir() || strings.Contains("/"+name, "/.") {
			http.NotFound(w, r)
			return
		}
		header := w.Header()
		header.Set("Content-Type", contentType)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Content-Security-Policy", policy)
		header.Set("Cache-Control", "no-cache")
		if strings.Contains("/"+name, "/assets/") { // Their folder is named by their contents.
			header.Set("Cache-Control", "public, max-age=31536000, immutable")
			header.Set("Access-Control-Allow-Origin", "*") // A sandboxed embed has no origin, and needs the fonts.
		}
		serveFile(w, r, site, name, info.ModTime())
	})
	return compress(mux)
}

// serveFile is http.ServeFileFS without its redirect from index.html.
func serveFile(w http.ResponseWriter, r *http.Request, site fs.FS, name string, modified time.Time) {
	file, err := site.Open(name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	defer file.Close()
	http.ServeContent(w, r, name, modified, file.(io.ReadSeeker))
}
