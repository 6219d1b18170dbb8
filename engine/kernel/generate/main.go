// Command generate unrolls the kernel templates for each width.
package main

import (
	"bytes"
	"embed"
	"fmt"
	"go/format"
	"log"
	"os"
	"strconv"
	"text/template"
)

//go:embed *.tmpl
var templates embed.FS

// A width is one unrolling of a template.
type width struct {
	Topics, Vectors int
	Looped          bool // it repeats over blocks of Topics, so it serves any K
}

// Name is the suffix of the generated functions.
func (w width) Name() string {
	if w.Looped {
		return "Blocks"
	}
	return strconv.Itoa(w.Topics)
}

// Offset is the Go expression for where vector j starts in a row, in bytes.
func (w width) Offset(j int) string {
	if w.Looped {
		return fmt.Sprintf("block+16*%d", j)
	}
	return fmt.Sprintf("16*%d", j)
}

func widths(lanes int, topics ...int) (all []width) {
	for _, k := range topics {
		all = append(all, width{Topics: k, Vectors: k / lanes})
	}
	return all
}

func main() {
	resample := widths(4, 4, 8, 12, 16, 20, 24, 32, 40, 52, 64, 80, 100)
	resample = append(resample, width{Topics: 40, Vectors: 10, Looped: true})
	for name, all := range map[string][]width{"resample": resample, "mix": widths(2, 4, 8, 12, 16, 20)} {
		if err := unroll(name, all); err != nil {
			log.Fatal(err)
		}
	}
}

func unroll(name string, all []width) error {
	t, err := template.New(name+".tmpl").Funcs(template.FuncMap{
		"previous": func(j int) int { return j - 1 },
		"parity":   func(j int) string { return []string{"even", "odd"}[j%2] },
	}).ParseFS(templates, name+".tmpl")
	if err != nil {
		return err
	}
	source := bytes.NewBufferString("// Code generated from generate/" + name + ".tmpl. DO NOT EDIT.\n\n")
	if err := t.Execute(source, all); err != nil {
		return err
	}
	formatted, err := format.Source(source.Bytes())
	if err != nil {
		return err
	}
	return os.WriteFile(name+"_gen.go", formatted, 0o644)
}
