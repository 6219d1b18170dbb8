package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"html"
	"os"
	"path/filepath"
	"strings"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
)

// listing cuts a function out of the engine, by a name such as "sample.Pick" or "lda.Gibbs.Step",
// so that readers see the code that is running. It also gives the file's path.
func listing(symbol string) (markup, path string) {
	pkg, name, _ := strings.Cut(symbol, ".")
	for _, path := range must(filepath.Glob(filepath.Join("engine", pkg, "*.go"))) {
		source := must(os.ReadFile(path))
		file := must(parser.ParseFile(token.NewFileSet(), path, source, parser.SkipObjectResolution))
		for _, decl := range file.Decls {
			if f, isFunc := decl.(*ast.FuncDecl); isFunc && nameOf(f) == name {
				return highlight(string(source[f.Pos()-file.FileStart : f.End()-file.FileStart])), filepath.ToSlash(path)
			}
		}
	}
	check(fmt.Errorf("the engine has no function %s", symbol))
	return "", ""
}

func nameOf(f *ast.FuncDecl) string {
	if f.Recv == nil {
		return f.Name.Name
	}
	receiver := f.Recv.List[0].Type
	if pointer, isPointer := receiver.(*ast.StarExpr); isPointer {
		receiver = pointer.X
	}
	return fmt.Sprint(receiver, ".", f.Name.Name)
}

var tokenClasses = map[chroma.TokenType]string{chroma.Keyword: "keyword", chroma.Comment: "comment", chroma.Literal: "literal"}

func highlight(code string) string {
	var out strings.Builder
	for _, t := range must(chroma.Tokenise(lexers.Get("go"), nil, code)) {
		if class := tokenClasses[t.Type.Category()]; class != "" {
			fmt.Fprintf(&out, `<span class="%s">%s</span>`, class, html.EscapeString(t.Value))
		} else {
			out.WriteString(html.EscapeString(t.Value))
		}
	}
	return `<pre class="listing">` + out.String() + "</pre>"
}
