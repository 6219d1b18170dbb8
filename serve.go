// Command marginalia serves the built site.
package main

import (
	"flag"
	"fmt"
	"io/fs"
	"log"
	"net"
	"net/http"
	"os"
	"time"

	"github.com/klauspost/compress/gzhttp"
)

func main() {
	addr := flag.String("addr", "127.0.0.1:8080", "the address to listen on; port 0 picks a free one")
	dir := flag.String("dir", "dist", "the folder that holds the site")
	flag.Parse()
	log.SetFlags(0)

	root, err := os.OpenRoot(*dir)
	if err != nil {
		log.Fatalf("There is no site to serve (%v). Build it with ./build.sh.", err)
	}
	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		log.Fatalf("Cannot listen on %s (%v). Choose another address, such as -addr 127.0.0.1:8081.", *addr, err)
	}
	fmt.Printf("Marginalia is at http://%s/\n", listener.Addr())
	server := http.Server{Handler: handler(root.FS()), ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute}
	log.Fatal(server.Serve(listener))
}

func handler(site fs.FS) http.Handler {
	files := http.FileServerFS(site)
	compress, err := gzhttp.NewWrapper(gzhttp.ExceptContentTypes([]string{"application/octet-stream", "font/woff2"}))
	if err != nil {
		panic(err) // The options are constant.
	}
	return compress(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache") // A rebuild must never mix with cached files.
		files.ServeHTTP(w, r)
	}))
}
