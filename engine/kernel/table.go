package kernel

import (
	"slices"
	"unsafe"
)

// A Table has one padded row per word or document, and one column per topic.
type Table[T int32 | float64] struct {
	Cells  []T
	topics int
	stride int
}

// NewCounts makes a table of token counts.
func NewCounts(rows, topics int) Table[int32] { return newTable[int32](rows, topics) }

// NewWeights makes a table of real numbers.
func NewWeights(rows, topics int) Table[float64] { return newTable[float64](rows, topics) }

func newTable[T int32 | float64](rows, topics int) Table[T] {
	stride := roundUp(topics, widths[widthIndex(topics)])
	return Table[T]{make([]T, rows*stride), topics, stride}
}

// widthIndex picks the narrowest of the widths that holds the topics, or else the last.
func widthIndex(topics int) int {
	i, _ := slices.BinarySearch(widths[:len(widths)-1], topics)
	return i
}

// Clone returns a copy that shares nothing with t.
func (t Table[T]) Clone() Table[T] { return Table[T]{slices.Clone(t.Cells), t.topics, t.stride} }

// Bytes is the table's memory itself, for sending to another copy of this program.
func (t Table[T]) Bytes() []byte {
	return unsafe.Slice((*byte)(address(t.Cells)), len(t.Cells)*int(unsafe.Sizeof(t.Cells[0])))
}

// Rows is the number of rows.
func (t Table[T]) Rows() int { return len(t.Cells) / t.stride }

// Row returns row i without its padding.
func (t Table[T]) Row(i int) []T { return t.Cells[i*t.stride:][:t.topics] }

// Column returns a copy of column k.
func (t Table[T]) Column(k int) []float64 {
	column := make([]float64, t.Rows())
	for i := range column {
		column[i] = float64(t.Cells[i*t.stride+k])
	}
	return column
}

// Totals sums each column.
func Totals(t Table[float64]) []float64 {
	totals := make([]float64, t.stride)
	for i := range t.Rows() {
		AddScaled(totals, 1, t.padded(i))
	}
	return totals[:t.topics]
}

// padded returns row i with its padding.
func (t Table[T]) padded(i int) []T { return t.Cells[i*t.stride:][:t.stride] }

// fetchAhead is how many rows are worth fetching at once.
const fetchAhead = 64

func (t Table[T]) outgrowsCache() bool { return len(t.Cells)*int(unsafe.Sizeof(t.Cells[0])) > 12<<20 }

// fetch reads a byte of each cache line of the rows, so that their trips to memory overlap.
// Wasm has no instruction for that.
func (t Table[T]) fetch(rows []int32) (read uint8) {
	size := t.stride * int(unsafe.Sizeof(t.Cells[0]))
	quarter := roundUp(size/4, 64)
	for at := 0; at < quarter; at += 64 {
		a, b, c, d := min(at, size-1), min(at+quarter, size-1), min(at+2*quarter, size-1), min(at+3*quarter, size-1)
		for _, i := range rows {
			row := unsafe.Add(address(t.Cells), int(i)*size)
			read |= *(*uint8)(unsafe.Add(row, a)) | *(*uint8)(unsafe.Add(row, b)) | *(*uint8)(unsafe.Add(row, c)) | *(*uint8)(unsafe.Add(row, d))
		}
	}
	return read
}

func roundUp(n, step int) int { return (n + step - 1) / step * step }

func address[T any](s []T) unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(s)) }
