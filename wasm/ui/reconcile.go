package ui

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/vugu/vugu"
)

// A reconciler edits each tree that vugu is about to render, to get round that renderer's faults:
//
//   - It rewrites every innerHTML and .value on every render, which loses selections, clicks and
//     typing. So a write that equals the last one at the same place is dropped.
//   - It splits long markup at a byte, even inside a character. So markup is made ASCII.
//   - It leaves the old children in an element that has become empty. So that gets a comment.
//     <chart-host> relies on the same fault: it has no children, so ECharts' DOM is left alone.
//   - It fails on a .value over 16 KB. So text that was refused is never written back.
type reconciler struct {
	results    *vugu.BuildResults
	last, next map[place]string
	paths      map[edge]int
}

// A place is one thing that is written to one element. vugu reuses an element for as long as
// it and its ancestors keep their position and tag, which is what a path identifies.
type place struct {
	path     int
	property string
}

type edge struct {
	parent, position int
	tag              string
}

func (r *reconciler) prepare(results *vugu.BuildResults) {
	if r.paths == nil {
		r.paths = map[edge]int{}
	}
	r.results, r.last, r.next = results, r.next, make(map[place]string, len(r.next))
	r.element(results.Out.Out[0], 0)
}

// unchanged records a write, and reports whether it repeats the last one.
func (r *reconciler) unchanged(at place, value string) bool {
	last, written := r.last[at]
	r.next[at] = value
	return written && last == value
}

func (r *reconciler) element(n *vugu.VGNode, path int) {
	refused := slices.ContainsFunc(n.Attr, func(a vugu.VGAttribute) bool { return a.Key == "aria-invalid" })
	n.Prop = slices.DeleteFunc(n.Prop, func(p vugu.VGProperty) bool {
		return refused || n.Data != "option" && !isSlider(n) && r.unchanged(place{path, p.Key}, string(p.JSONVal))
	})
	if n.InnerHTML != nil {
		if r.unchanged(place{path, "innerHTML"}, *n.InnerHTML) {
			n.InnerHTML = nil
		} else {
			n.InnerHTML = new(toASCII(*n.InnerHTML))
		}
		n.FirstChild, n.LastChild = nil, nil
		return
	}
	children := r.flatten(n, nil)
	n.FirstChild, n.LastChild = nil, nil
	for position, child := range children {
		child.Parent, child.PrevSibling, child.NextSibling = nil, nil, nil
		n.AppendChild(child)
		if child.Type == vugu.ElementNode {
			r.element(child, r.pathOf(edge{path, position, child.Data}))
		}
	}
	if len(children) == 0 && !slices.Contains([]string{"chart-host", "input", "textarea"}, n.Data) {
		n.AppendChild(&vugu.VGNode{Type: vugu.CommentNode})
	}
}

// isSlider finds range inputs, whose value the browser changes when their max does.
func isSlider(n *vugu.VGNode) bool {
	return slices.ContainsFunc(n.Attr, func(a vugu.VGAttribute) bool { return a.Key == "type" && a.Val == "range" })
}

// flatten lists n's children as the DOM will hold them, less the templates' indentation.
func (r *reconciler) flatten(n *vugu.VGNode, children []*vugu.VGNode) []*vugu.VGNode {
	for child := n.FirstChild; child != nil; child = child.NextSibling {
		switch {
		case child.IsComponent():
			children = append(children, r.results.ResultFor(child.Component).Out[0])
		case child.IsTemplate():
			children = r.flatten(child, children)
		case child.Type != vugu.TextNode || strings.TrimSpace(child.Data) != "":
			children = append(children, child)
		}
	}
	return children
}

func (r *reconciler) pathOf(e edge) int {
	if r.paths[e] == 0 {
		r.paths[e] = len(r.paths) + 1
	}
	return r.paths[e]
}

func toASCII(markup string) string {
	var out strings.Builder
	for _, r := range markup {
		if r < utf8.RuneSelf {
			out.WriteByte(byte(r))
		} else {
			out.WriteString("&#" + strconv.Itoa(int(r)) + ";")
		}
	}
	return out.String()
}
