package read

import (
	"bytes"
	"io"
	"slices"
	"strings"

	"github.com/klauspost/compress/zip"
	"golang.org/x/text/unicode/norm"

	"marginalia/wasm/wire"
)

// Unzip gives a zip's files, unless they hold more than limit bytes. It takes the sizes from
// the zip's directory before unpacking anything; package zip refuses a file that exceeds its own.
func Unzip(file File, limit int) ([]File, *wire.Problem) {
	archive, problem := openZip(file, limit)
	if problem != nil {
		return nil, problem
	}
	var files []File
	for _, entry := range archive.File {
		content := bytes.NewBuffer(make([]byte, 0, entry.UncompressedSize64+bytes.MinRead))
		reader, err := entry.Open()
		if err == nil {
			_, err = io.Copy(content, reader)
			_ = reader.Close() // The next file reuses its buffers.
		}
		if err != nil {
			return nil, wire.NewProblem("damaged", file.Name)
		}
		if !entry.FileInfo().IsDir() {
			files = append(files, File{strings.ToValidUTF8(entry.Name, "?"), content.Bytes()})
		}
	}
	return files, nil
}

func openZip(file File, limit int) (*zip.Reader, *wire.Problem) {
	if len(file.Bytes) == 0 {
		return nil, wire.NewProblem("empty", file.Name)
	}
	archive, err := zip.NewReader(bytes.NewReader(file.Bytes), int64(len(file.Bytes)))
	if err != nil {
		return nil, wire.NewProblem("damaged", file.Name)
	}
	room := uint64(max(limit, 0))
	for _, entry := range archive.File {
		if entry.UncompressedSize64 > room {
			return nil, TooLarge()
		}
		room -= entry.UncompressedSize64
	}
	return archive, nil
}

// unpack opens zips, drops the files that systems leave in folders, and sorts the rest by name.
func (r reading) unpack(given []File) (files []File, problem *wire.Problem) {
	room := MaxBytes
	for _, file := range given {
		inside := []File{file}
		if extension(file.Name) == ".zip" {
			if inside, problem = Unzip(file, room); problem != nil {
				return nil, problem
			}
		}
		for _, f := range inside {
			if room -= len(f.Bytes); room < 0 {
				return nil, TooLarge()
			}
			if f.Name = norm.NFC.String(f.Name); !isLitter(f.Name) {
				files = append(files, f)
			}
		}
	}
	if len(files) > MaxDocuments {
		return nil, TooMany("documents", MaxDocuments)
	}
	slices.SortStableFunc(files, func(a, b File) int { return strings.Compare(a.Name, b.Name) })
	return files, nil
}

func isLitter(name string) bool {
	return slices.ContainsFunc(strings.Split(strings.ToLower(name), "/"), func(part string) bool {
		hidden := strings.HasPrefix(part, ".") && part != "." && part != ".."
		return hidden || strings.HasPrefix(part, "~$") || part == "__macosx" || part == "thumbs.db" || part == "desktop.ini"
	})
}
