package main

import "encoding/binary"

// Go's linker starts a new data segment at every few zeros, up to 100,000 of them. Their addresses
// compress far worse than the zeros would, so gaps of up to this many bytes are filled in.
const longestGap = 64

// joinSegments rewrites a wasm binary so that data segments that lie close together are one.
// The memory that it starts with is the same.
func joinSegments(wasm []byte) []byte {
	const preamble, dataSection = 8, 11
	in := cursor(wasm)
	out := append([]byte{}, in.take(preamble)...)
	for len(in) > 0 {
		id := in.take(1)[0]
		section := in.vector()
		if id == dataSection {
			section = joined(section)
		}
		out = appendVector(append(out, id), section)
	}
	return out
}

func joined(in cursor) []byte {
	type segment struct {
		head, content []byte
		address       int
	}
	var segments []segment
	for range in.number() {
		start := in
		in.take(2) // memory 0, i32.const
		address := in.number()
		in.take(1) // end
		next := segment{head: start[:len(start)-len(in)], address: address}
		content := in.vector()
		if len(segments) > 0 {
			last := &segments[len(segments)-1]
			if gap := address - last.address - len(last.content); gap >= 0 && gap <= longestGap {
				last.content = append(append(last.content, make([]byte, gap)...), content...)
				continue
			}
		}
		next.content = append(next.content, content...)
		segments = append(segments, next)
	}
	out := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		out = appendVector(append(out, s.head...), s.content)
	}
	return out
}

// A cursor is the bytes that are still to be read.
type cursor []byte

func (c *cursor) take(n int) []byte {
	taken := (*c)[:n]
	*c = (*c)[n:]
	return taken
}

func (c *cursor) number() int {
	n, size := binary.Uvarint(*c)
	c.take(size)
	return int(n)
}

// vector reads a length, and then that many bytes.
func (c *cursor) vector() []byte { return c.take(c.number()) }

func appendVector(out, content []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(content))), content...)
}
