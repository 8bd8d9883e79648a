package core

import (
	"cmp"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/simd"
)

const (
	// heldCopies is the most copies of its tensors that a model holds, with its backup and its scratch memory.
	heldCopies = 6
	// modelBytes is about what a model takes before it has learned anything.
	modelBytes = 8 << 10
)

// growth keeps a model to a size that can be saved and loaded within simd.Ceiling. Measuring a model
// costs as much as copying it, so that is done only when the rows since the last time might have filled it.
type growth struct {
	size       int // of the tensors, when they were last measured
	unmeasured int // a generous estimate of what rows have added since
	// widened says that features have been added since, which lengthens every vector that the model has.
	widened bool
}

// expect counts rows that are about to be learned. It reports whether they might not fit, in which case
// the caller must keep a backup, and call check after them.
func (g *growth) expect(rows, features int) bool {
	if simd.Ceiling() == 0 {
		return false
	}
	// A row seldom adds more than a few vectors, such as a prototype and a mean.
	const bytesPerFeature, bytesPerRow = 16, 64
	bytes := rows * (bytesPerFeature*features + bytesPerRow)
	g.unmeasured += bytes
	// A step may also work on some thousands of rows of its own making, and be refused the memory for them halfway.
	const scratchPerFeature = 24 << 10
	isWide := features > simd.Ceiling()/4/scratchPerFeature
	return isWide || g.size+4*g.unmeasured > simd.MaxModelBytes() || simd.Claim(bytes) != nil
}

// check measures a state after rows. If limited, it refuses one that has grown too large or in a full memory.
func (g *growth) check(s *state, limited bool) error {
	size := sizeOf(s)
	if limited && size > g.size {
		if err := checkGrown(size, size-g.size); err != nil {
			return err
		}
	}
	*g = growth{size: size}
	return nil
}

// checkGrown also asks for the memory that a save takes, since what is free may all be in small gaps.
func checkGrown(size, added int) error {
	const savedCopies, leastBytes = 2, 256 << 10
	err := cmp.Or(simd.CheckModelSize(size), simd.Claim(heldCopies*added))
	if err != nil || size < leastBytes {
		return err
	}
	return simd.CheckBlock(savedCopies * size)
}

// sizeOf returns the bytes of a state's tensors. Without a limit, nothing needs them.
func sizeOf(s *state) int {
	if s == nil || simd.Ceiling() == 0 {
		return 0
	}
	return archive.Size(s.Serialize)
}
