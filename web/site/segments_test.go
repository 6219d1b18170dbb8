package main

import (
	"bytes"
	"testing"
)

func TestCloseSegmentsAreJoinedAndTheRestIsKept(t *testing.T) {
	const preamble, code, name = "\x00asm\x01\x00\x00\x00", "\x0a\x02hi", "\x00\x01x"
	at := func(address, content string) string {
		return "\x00\x41" + address + "\x0b" + string(rune(len(content))) + content
	}
	module := func(data string) []byte {
		return []byte(preamble + code + "\x0b" + string(rune(len(data))) + data + name)
	}
	// In signed LEB128 these are 62, 67 and 1,024.
	given := module("\x03" + at("\x3e", "ab") + at("\xc3\x00", "c") + at("\x80\x08", "d"))
	want := module("\x02" + at("\x3e", "ab\x00\x00\x00c") + at("\x80\x08", "d"))
	if got := joinSegments(given); !bytes.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
