//go:build !js

package main

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestServesTheSiteAndNothingElse(t *testing.T) {
	outer := t.TempDir()
	for _, name := range []string{"secret.txt", "site/index.html", "site/.hidden.txt", "site/notes.key", "site/en/a.html", "site/assets/1f/page.js", "site/assets/1f/engine.bin"} {
		path := filepath.Join(outer, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(strings.Repeat(name, 200)), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	root, err := os.OpenRoot(filepath.Join(outer, "site"))
	if err := errors.Join(err, os.Symlink("../secret.txt", filepath.Join(outer, "site/link.txt"))); err != nil {
		t.Fatal(err)
	}
	defer root.Close()
	get := func(method, target string) *httptest.ResponseRecorder {
		request, response := httptest.NewRequest(method, target, nil), httptest.NewRecorder()
		request.Header.Set("Accept-Encoding", "gzip")
		handler(root.FS()).ServeHTTP(response, request)
		return response
	}

	for target, want := range map[string][3]string{
		"/":                     {"text/html; charset=utf-8", "no-cache", "gzip"},
		"/index.html":           {"text/html; charset=utf-8", "no-cache", "gzip"},
		"/assets/1f/page.js":    {"text/javascript; charset=utf-8", "public, max-age=31536000, immutable", "gzip"},
		"/assets/1f/engine.bin": {"application/octet-stream", "public, max-age=31536000, immutable", ""},
	} {
		header := get("GET", target).Header()
		if got := [3]string{header.Get("Content-Type"), header.Get("Cache-Control"), header.Get("Content-Encoding")}; got != want {
			t.Errorf("%s has %q, want %q", target, got, want)
		}
	}
	for _, target := range []string{"/../secret.txt", "/%2e%2e/secret.txt", "/en/..%2f..%2fsecret.txt", "/link.txt", "/.hidden.txt", "/notes.key", "/en/", "/en"} {
		if response := get("GET", target); response.Code == http.StatusOK {
			t.Errorf("%s was served", target)
		}
	}
	if code := get("POST", "/").Code; code != http.StatusMethodNotAllowed {
		t.Errorf("POST gave %d", code)
	}
}
