// Package sample turns uniform random numbers into draws from other distributions.
package sample

import "hash/fnv"

// A Stream is a reproducible source of random bits: the SplitMix64 generator. It is a
// rand.Source, small enough to inline in a sampler's inner loop, and a copy is a checkpoint.
type Stream struct{ state uint64 }

// NewStream starts the stream that a seed gives to one purpose, such as "data" or "sampler".
// Purposes do not disturb each other, so a change of sampler leaves the data as it was.
func NewStream(seed int, purpose string) *Stream {
	name := fnv.New64a()
	_, _ = name.Write([]byte(purpose)) // Writing to a hash cannot fail.
	scrambler := Stream{uint64(seed)}
	return &Stream{scrambler.Uint64() ^ name.Sum64()}
}

// Uint64 returns the next 64 bits.
func (s *Stream) Uint64() uint64 {
	s.state += 0x9e3779b97f4a7c15
	x := s.state
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Uniform draws u with 0 < u < 1. Both ends are left out, since F⁻¹ can be infinite there.
func (s *Stream) Uniform() float64 {
	return (float64(int64(s.Uint64()>>12)) + 0.5) / (1 << 52) // A signed number converts sooner.
}

// Index draws uniformly from 0 … n−1.
func (s *Stream) Index(n int) int { return int(s.Uniform() * float64(n)) }
