package vq

import (
	"math/rand/v2"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

// arena lends memory to a fit, and lends the same again to the next, so that a stream allocates nothing once warm.
type arena struct {
	matrices                     []*simd.Matrix
	partitions                   []*partition
	lentMatrices, lentPartitions int

	source    rand.PCG
	generator *rand.Rand
	unmetered learn.Run
}

// reclaim takes back all that was lent.
func (a *arena) reclaim() { a.lentMatrices, a.lentPartitions = 0, 0 }

// matrix lends a matrix of zeros.
func (a *arena) matrix(rows, cols int) *simd.Matrix {
	if a.lentMatrices == len(a.matrices) {
		a.matrices = append(a.matrices, new(simd.Matrix))
	}
	m := a.matrices[a.lentMatrices].Resize(rows, cols)
	a.lentMatrices++
	clear(m.Data)
	return m
}

func (a *arena) clone(m *simd.Matrix) *simd.Matrix {
	clone := a.matrix(m.Rows, m.Cols)
	copy(clone.Data, m.Data)
	return clone
}

// vector lends n zeros, padded.
func (a *arena) vector(n int) []float32 { return a.matrix(1, n).Data }

func (a *arena) int32s(n int) []int32 { return simd.View[int32](simd.Bytes(a.vector(n)), n) }

func (a *arena) float64s(n int) []float64 { return simd.View[float64](simd.Bytes(a.vector(2*n)), n) }

func (a *arena) partition() *partition {
	if a.lentPartitions == len(a.partitions) {
		a.partitions = append(a.partitions, new(partition))
	}
	a.lentPartitions++
	return a.partitions[a.lentPartitions-1]
}

// random is learn.Random, valid until the next call.
func (l *learner) random(stream learn.Stream) *rand.Rand {
	a := &l.arena
	if a.generator == nil {
		a.generator = rand.New(&a.source)
	}
	a.source.Seed(uint64(*l.options.Seed), uint64(stream))
	return a.generator
}
