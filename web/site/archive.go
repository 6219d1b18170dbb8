package main

import (
	"archive/zip"
	"bytes"
	"regexp"
	"strings"
	"time"
)

// hostedOnly matches the offer of the zip, which the zip's own pages leave out.
var hostedOnly = regexp.MustCompile(`(?s)<p class="hosted-only">.*?</p>`)

// archive is the whole site as a zip of one folder. A fixed date makes it reproducible.
func archive(site files) []byte {
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	for _, path := range site.paths() {
		content := site[path]
		if strings.HasSuffix(path, "index.html") {
			content = hostedOnly.ReplaceAll(content, nil)
		}
		header := &zip.FileHeader{Name: "marginalia/" + path, Method: zip.Deflate, Modified: time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(0o644)
		must(must(writer.CreateHeader(header)).Write(content))
	}
	check(writer.Close())
	return out.Bytes()
}
