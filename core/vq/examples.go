package vq

import (
	"math/rand/v2"

	"github.com/hebb-ml/hebb/core/simd"
)

// examples is some of the rows of a matrix, in random order.
type examples struct {
	x       *simd.Matrix
	order   []int32
	weights []float32 // of each row of x, or nil if all count once
}

// part returns the examples from from to to−1, as far as there are any.
func (d examples) part(from, to int) examples {
	d.order = d.order[from:min(to, len(d.order))]
	return d
}

func (d examples) weight(i int) float32 {
	if d.weights == nil {
		return 1
	}
	return d.weights[d.order[i]]
}

// block copies into dst the block of examples that starts at from.
func (d examples) block(dst *simd.Matrix, from int) *simd.Matrix {
	return dst.Gather(d.x, d.part(from, from+blockRows).order)
}

// cumulative is running sums of chances.
type cumulative []float64

// draw picks an index by its chance.
func (c cumulative) draw(random *rand.Rand) int {
	target := random.Float64() * c[len(c)-1]
	low, high := 0, len(c)-1
	for low < high {
		if middle := (low + high) / 2; c[middle] > target {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return low
}

// chances sets dst to chances in proportion to the examples' weights, times factors unless those are nil.
func (d examples) chances(dst cumulative, factors []float32) cumulative {
	total := 0.0
	for i := range dst {
		chance := d.weight(i)
		if factors != nil {
			chance *= factors[i]
		}
		total += float64(chance)
		dst[i] = total
	}
	return dst
}
