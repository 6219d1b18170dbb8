package kernel

import "unsafe"

// A Table has one padded row per word or document, and one column per topic.
type Table[T int32 | float64] struct {
	Cells  []T
	topics int
	stride int
}

// NewCounts makes a table of token counts, padded for a Sampler.
func NewCounts(rows, topics int) Table[int32] {
	_, stride := resamplerFor(topics)
	return Table[int32]{make([]int32, rows*stride), topics, stride}
}

// NewWeights makes a table of real numbers, padded for a Mixer.
func NewWeights(rows, topics int) Table[float64] {
	stride := roundUp(topics, mixStep)
	return Table[float64]{make([]float64, rows*stride), topics, stride}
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

// padded returns row i with its padding.
func (t Table[T]) padded(i int) []T { return t.Cells[i*t.stride:][:t.stride] }

func roundUp(n, step int) int { return (n + step - 1) / step * step }

func address[T any](s []T) unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(s)) }
