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
//   - It rewrites everything on every render, which is slow, and loses selections, clicks and typing.
//     So what has not changed is dropped from the tree, and long markup that has is left to the host to patch.
//   - It splits long markup at a byte, even inside a character. So markup is made ASCII.
//   - It leaves the old children in an element that has become empty. So that gets a comment.
//     Dropping children relies on the same fault, and so does <chart-host>, whose DOM is ECharts'.
//   - It fails on a .value over 16 KB. So text that was refused is never written back.
type reconciler struct {
	results *vugu.BuildResults
	root    shadow
	route   []int
	patches []patch
	handled bool // an event has come since the last render, so a field may not show what was last written to it
}

// longMarkup is the number of bytes from which patching is quicker than replacing.
const longMarkup = 400

// A patch is new markup for the element that is reached by taking the child at each position in turn.
type patch struct {
	route  []int
	markup string
}

// A shadow is what was last rendered to one node. vugu reuses a node for as long as it and its
// ancestors keep their position and tag, and so its shadow lasts as long.
type shadow struct {
	kind     vugu.VGNodeType
	data     string // a tag, or text
	attrs    []vugu.VGAttribute
	props    map[string]string
	handlers []vugu.DOMEventHandlerSpec
	markup   *string
	children []*shadow
}

func (r *reconciler) prepare(results *vugu.BuildResults) {
	r.results, r.patches = results, nil
	r.node(results.Out.Out[0], &r.root)
	r.handled = false
}

// node brings a shadow up to date, and reports whether vugu has anything to write in or under the node.
func (r *reconciler) node(n *vugu.VGNode, s *shadow) bool {
	fresh := s.kind != n.Type || s.data != n.Data
	if fresh {
		*s = shadow{kind: n.Type, data: n.Data}
	}
	if n.Type != vugu.ElementNode {
		return fresh
	}
	restyled := !slices.Equal(s.attrs, n.Attr)
	s.attrs = n.Attr
	// The browser moves a slider when its max changes, and a reader may move one, or pick an option, in vain.
	s.dropRepeatedProps(n, (restyled || r.handled) && (isSlider(n) || n.Data == "option"))
	rebound, refilled := r.relayEvents(n, s), r.content(n, s)
	return fresh || restyled || len(n.Prop) > 0 || rebound || refilled
}

func (s *shadow) dropRepeatedProps(n *vugu.VGNode, stale bool) {
	last := s.props
	if s.props = nil; len(n.Prop) == 0 {
		return
	}
	if slices.ContainsFunc(n.Attr, func(a vugu.VGAttribute) bool { return a.Key == "aria-invalid" }) {
		n.Prop = nil
	}
	s.props = map[string]string{}
	n.Prop = slices.DeleteFunc(n.Prop, func(p vugu.VGProperty) bool {
		s.props[p.Key] = string(p.JSONVal)
		return !stale && last[p.Key] == s.props[p.Key]
	})
}

// relayEvents passes the node's events to its newest handlers, even once vugu no longer sees it.
func (r *reconciler) relayEvents(n *vugu.VGNode, s *shadow) (changed bool) {
	changed = !slices.EqualFunc(s.handlers, n.DOMEventHandlerSpecList, func(a, b vugu.DOMEventHandlerSpec) bool { return a.EventType == b.EventType })
	s.handlers = slices.Clone(n.DOMEventHandlerSpecList)
	for i := range s.handlers {
		n.DOMEventHandlerSpecList[i].Func = func(event vugu.DOMEvent) {
			r.handled = true
			s.handlers[i].Func(event)
		}
	}
	return changed
}

func (r *reconciler) content(n *vugu.VGNode, s *shadow) (changed bool) {
	children, last := r.flatten(n, nil), s.markup
	n.FirstChild, n.LastChild = nil, nil
	if m := n.InnerHTML; m != nil && *m != "" && len(*m) < longMarkup && !strings.ContainsAny(*m, "<&") { // Plain text needs no parsing.
		children, n.InnerHTML = []*vugu.VGNode{{Type: vugu.TextNode, Data: *m}}, nil
	}
	if s.markup, n.InnerHTML = n.InnerHTML, nil; s.markup != nil {
		switch s.children = nil; {
		case last != nil && *last == *s.markup:
		case last != nil && len(*s.markup) >= longMarkup:
			r.patches = append(r.patches, patch{slices.Clone(r.route), *s.markup})
		default:
			n.InnerHTML = new(toASCII(*s.markup))
		}
		return n.InnerHTML != nil
	}
	if len(children) == 0 && !slices.Contains([]string{"chart-host", "input", "textarea"}, n.Data) {
		children = append(children, &vugu.VGNode{Type: vugu.CommentNode})
	}
	changed = len(s.children) != len(children)
	for len(s.children) < len(children) {
		s.children = append(s.children, &shadow{})
	}
	s.children = s.children[:len(children)]
	for position, child := range children {
		child.Parent, child.PrevSibling, child.NextSibling = nil, nil, nil
		n.AppendChild(child)
		r.route = append(r.route, position)
		changed = r.node(child, s.children[position]) || changed
		r.route = r.route[:len(r.route)-1]
	}
	if !changed {
		n.FirstChild, n.LastChild = nil, nil
	}
	return changed
}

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
