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
	"strings"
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

// widths lists the unrolled widths, and last the block of the loop that serves longer rows.
func widths(lanes int) (all []width) {
	for _, k := range []int{8, 12, 16, 20, 24, 32, 40, 52, 64, 80, 100, 128, 160, 200} {
		all = append(all, width{Topics: k, Vectors: k / lanes})
	}
	return append(all, width{Topics: 40, Vectors: 40 / lanes, Looped: true})
}

func main() {
	for name, all := range map[string][]width{"resample": widths(4), "mix": widths(2), "functions": nil, "linear": nil} {
		if err := unroll(name, all); err != nil {
			log.Fatal(err)
		}
	}
}

// horner writes a polynomial in x, from its highest coefficient down.
func horner(x, highest string, rest ...string) string {
	code := "splatF64(" + highest + ")"
	for _, c := range rest {
		code += ".Mul(" + x + ").Add(splatF64(" + c + "))"
	}
	return code
}

// vectorAt writes the vector at an offset from a pointer. A helper function would read better, but
// Go schedules inlined code last, so it would work out every address first and run out of registers.
func vectorAt(kind string) func(pointer, offset string) string {
	return func(pointer, offset string) string {
		return fmt.Sprintf("(*(*%s)(unsafe.Add(%s, %s)))", kind, pointer, offset)
	}
}

// sum adds the terms numbered from … to−1 as a tree, so that few additions wait for each other.
func sum(term string, from, to int) string {
	if to-from == 1 {
		return fmt.Sprintf(term, from)
	}
	return sum(term, from, (from+to)/2) + ".\nAdd(" + sum(term, (from+to)/2, to) + ")"
}

func unroll(name string, all []width) error {
	t, err := template.New(name+".tmpl").Funcs(template.FuncMap{
		"previous": func(j int) int { return j - 1 },
		"i32":      vectorAt("i32x4"),
		"f32":      vectorAt("f32x4"),
		"f64":      vectorAt("f64x2"),
		"sum":      func(term string, n int) string { return sum(term, 0, n) },
		"horner":   horner,
		"list":     func(items ...any) []any { return items },
		"at":       func(code string, j int) string { return strings.ReplaceAll(code, "#", strconv.Itoa(16*j)) },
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
