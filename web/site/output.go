package main

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
)

// output is the folder that the site is written into.
type output string

func (o output) write(name, content string) {
	path := filepath.Join(string(o), name)
	check(os.MkdirAll(filepath.Dir(path), 0o755))
	check(os.WriteFile(path, []byte(content), 0o644))
}

// pack writes a gzip file for web/src/assets.ts, and its twin for file://. The name does not
// end in .gz, because some hosts would then unpack it on the way and others would not.
func (o output) pack(name string, content []byte) {
	var packed bytes.Buffer
	zipper := must(gzip.NewWriterLevel(&packed, gzip.BestCompression))
	must(zipper.Write(content))
	check(zipper.Close())
	o.write("assets/"+name+".bin", packed.String())
	o.write("assets/"+name+".bin.js", fmt.Sprintf("marginaliaPacked[%q]=%q;\n", name, base64.StdEncoding.EncodeToString(packed.Bytes())))
}
