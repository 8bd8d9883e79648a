package summary

import (
	"math"
	"math/rand/v2"

	"github.com/hebb-ml/hebb/core/simd"
)

// SketchRows is the size of the sketch of a summary that has the given capacity.
func SketchRows(capacity int) int { return capacity / 2 }

// Scatter estimates the sum of the rows' squared distances from their means.
func (s *Summary) Scatter() float32 { return simd.Dot(s.Sketch.Data, s.Sketch.Data) }

// addDeviation adds a deviation, times a factor, to the sketch.
func (s *Summary) addDeviation(deviation []float32, factor float32, scratch *Scratch) {
	if s.Sketch.Rows < scratch.sketchRows {
		s.Sketch.Append(deviation)
		last := s.Sketch.Row(s.Sketch.Rows - 1)
		simd.Scale(last, factor, last)
		return
	}
	// The counts seed the choice, so that it needs no state of its own.
	bits := rand.NewPCG(uint64(s.Rows), uint64(s.Means.Rows)<<32|uint64(s.Sketch.Rows)).Uint64()
	simd.AddScaled(s.Sketch.Row(int(bits>>1%uint64(s.Sketch.Rows))), factor*signOf(bits), deviation)
}

func signOf(bits uint64) float32 { return float32(bits&1)*2 - 1 }

// limitSketch folds the sketch into the size that goes with a capacity.
func (s *Summary) limitSketch(capacity int, scratch *Scratch) {
	scratch.sketchRows = SketchRows(capacity)
	for s.Sketch.Rows > scratch.sketchRows {
		last := s.Sketch.Row(s.Sketch.Rows - 1)
		s.Sketch = *s.Sketch.Slice(0, s.Sketch.Rows-1)
		s.addDeviation(last, 1, scratch)
	}
}

// DrawScale is the factor on two rows of the sketch that makes their sum a typical deviation.
func (s *Summary) DrawScale() float32 {
	return float32(math.Sqrt(float64(s.Sketch.Rows) / (2 * s.Weight())))
}

// Draw sets dst to mean i plus a random deviation, whose size is in proportion to scale.
func (s *Summary) Draw(dst []float32, i int, scale float32, random *rand.Rand) {
	copy(dst, s.Means.Row(i))
	if rows := uint32(s.Sketch.Rows); rows > 0 {
		bits := random.Uint64()
		first := s.Sketch.Row(int(uint32(bits) >> 1 % rows))
		second := s.Sketch.Row(int(uint32(bits>>33) % rows))
		simd.AddAxpby(dst, scale*signOf(bits), first, scale*signOf(bits>>32), second)
	}
}
