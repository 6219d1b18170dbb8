package main

import (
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

// pack writes a compressed file for web/src/assets.ts, and its twin for file://. The name
// says nothing of the format, because some hosts would then unpack it on the way.
func (o output) pack(node *typesetter, name string, content []byte) {
	packed := node.do(job{"kind": "pack", "base64": content})
	o.write("assets/"+name+".bin", string(must(base64.StdEncoding.DecodeString(packed))))
	o.write("assets/"+name+".bin.js", fmt.Sprintf("marginaliaPacked[%q]=%q;\n", name, packed))
}
