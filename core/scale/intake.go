package scale

import (
	"math"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/simd"
)

const (
	// pieceValues is the size of a piece of training data: 256 kB as float64, which stays in the cache.
	pieceValues = 1 << 15
	// sumRows is how many rows are summed in float32 before the sum moves to float64.
	sumRows = 256
	// maxDeviation bounds x, so that the sum of sumRows of them is finite.
	maxDeviation = 0x1p118
)

// PieceRows is the number of rows in each piece of training data but the last. It is a power of two.
func PieceRows(cols int) int { return max(8, int(0.5/reciprocalPower(float64(pieceValues/cols)))) }

// Intake gathers the rows of a fit piece by piece, so that they are held only once, as float32.
type Intake struct {
	Filled int // rows so far

	f       *Frame
	x       *simd.Matrix
	sums    columnSums
	gaps    []int32 // indices into x.Data
	columns []string
}

// columnSums adds up columns in float32 for a few rows at a time, and in float64 beyond.
type columnSums struct {
	recent []float32
	total  []float64
}

func newColumnSums(cols int) columnSums {
	return columnSums{simd.NewVector(cols), simd.Make[float64](cols)}
}

func (s *columnSums) flush() {
	for j := range s.total {
		s.total[j] += float64(s.recent[j])
	}
	clear(s.recent)
}

// Begin starts the intake of a new frame.
func (f *Frame) Begin(rows int) *Intake {
	return &Intake{f: f, x: simd.Borrow(rows, f.Cols), sums: newColumnSums(f.Cols)}
}

// Add takes the next piece.
func (in *Intake) Add(piece *data.Batch) error {
	if in.Filled == 0 {
		in.f.anchor(piece)
		in.columns = piece.Columns
	}
	for from := 0; from < piece.Rows; from += sumRows {
		b := piece.Slice(from, min(from+sumRows, piece.Rows))
		if err := in.add(&b); err != nil {
			return err
		}
		if in.Filled += b.Rows; in.Filled%sumRows == 0 {
			in.sums.flush()
		}
	}
	return nil
}

func (in *Intake) add(b *data.Batch) error {
	f, x := in.f, in.x.Slice(in.Filled, in.Filled+b.Rows)
	sumBefore, peakBefore := f.shift, f.live
	copy(sumBefore, in.sums.recent)
	copy(peakBefore, f.peak)
	src, stride, origin := f.source(b)
	if simd.ShiftAndSum(x, src, stride, origin, in.sums.recent, f.peak); simd.MaxAbs(f.peak) <= maxDeviation {
		return nil
	}
	for at, value := range x.Data {
		if -maxDeviation <= value && value <= maxDeviation {
			continue
		}
		if err := f.refuse(b, at/x.Stride, at%x.Stride); err != nil {
			return err
		}
		x.Data[at], in.gaps = 0, append(in.gaps, int32(in.Filled*x.Stride+at))
	}
	copy(in.sums.recent, sumBefore)
	copy(f.peak, peakBefore)
	simd.ShiftAndSum(x, x.Data, x.Stride, f.zeros, in.sums.recent, f.peak)
	return nil
}

// Finish fixes the frame and returns the standardised rows. It reports its work to addWork.
func (in *Intake) Finish(addWork func(flops int)) (*simd.Matrix, error) {
	f, x := in.f, in.x
	f.Count = int64(x.Rows)
	if err := in.fillGaps(); err != nil {
		return nil, err
	}
	if f.options.Scale == "" {
		f.options.Scale = f.chooseScale()
	}
	f.measure(simd.MaxAbs(f.peak))
	// The first gain only keeps the squares in range. Unscaled data needs no other.
	for j, peak := range f.peak[:f.Cols] {
		if f.gain[j] = float32(f.ruler); f.options.Scale == Standard && peak > simd.Tiny {
			f.gain[j] = float32(reciprocalPower(float64(peak)))
		}
	}
	copy(f.mean, f.high)
	for j, squares := range center(x, f.mean, f.gain, addWork) {
		if f.gain[j] != 0 {
			spread := math.Sqrt(squares/float64(x.Rows)) / float64(f.gain[j])
			f.spread[j], f.variance = float32(spread), f.variance+spread*spread
		}
	}
	if !simd.Finite(f.variance) {
		return nil, fault.New(fault.Input, "the values are too large to square: set option scale, or leave out the options that are in the data's units")
	}
	if f.options.Scale != None {
		in.rescale(addWork)
	}
	f.scheduleMove()
	return x, nil
}

// fillGaps computes the means, and writes them into the gaps.
func (in *Intake) fillGaps() error {
	f, x := in.f, in.x
	in.sums.flush()
	absent := make([]int, f.Cols)
	for _, at := range in.gaps {
		absent[int(at)%x.Stride]++
	}
	for j, sum := range in.sums.total {
		if absent[j] == x.Rows {
			return fault.New(fault.Input, "%s has no values", columnName(in.columns, j))
		}
		mean := sum / float64(x.Rows-absent[j])
		f.high[j] = float32(mean)
		f.low[j] = float32(mean - float64(f.high[j]))
	}
	for _, at := range in.gaps {
		x.Data[at] = f.high[int(at)%x.Stride]
	}
	return nil
}

// rescale takes the centred rows from the first gain to the final one.
func (in *Intake) rescale(addWork func(int)) {
	f := in.f
	f.liveGain(f.zeros, 1, 0)
	for j, first := range f.gain[:f.Cols] {
		if f.shift[j] = 0; first != 0 {
			f.shift[j] = f.live[j] / first
		}
	}
	center(in.x, f.zeros, f.shift, addWork)
	copy(f.gain, f.live)
}

// center standardises x in place, and returns each column's sum of squares.
func center(x *simd.Matrix, mean, gain []float32, addWork func(int)) []float64 {
	squares := newColumnSums(x.Cols)
	for from := 0; from < x.Rows; from += sumRows {
		block := x.Slice(from, min(from+sumRows, x.Rows))
		simd.Center(block, mean, gain, squares.recent)
		squares.flush()
		addWork(10 * len(block.Data))
	}
	return squares.total
}
