package lvq

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// The purposes of the random streams.
const (
	orderStream = iota
	basisStream
	seedStream
	batchStream
	noiseStream
)

// heldEvery is the share of each class, one row in so many, that is held out to judge a trial.
const heldEvery = 5

// examples is the labelled rows of a fit. Every list of rows is in random order.
type examples struct {
	options *option.Set
	run     *learn.Run
	x       *simd.Matrix
	labels  []int32
	spreads []float32 // the root mean square of each column, once shrink has run

	order, kept, held []int32
	members           [][]int32 // of each class, with those that are held out last
	block             simd.Matrix
}

func newExamples(x *simd.Matrix, labels []int32, options *option.Set, run *learn.Run) *examples {
	d := &examples{options: options, run: run, x: x, labels: labels}
	d.order = learn.Order(learn.Random(options, orderStream), x.Rows)
	counts := make([]int, slices.Max(labels)+1)
	d.kept, d.held = make([]int32, 0, x.Rows), make([]int32, 0, x.Rows/heldEvery)
	for _, row := range d.order {
		if counts[labels[row]]++; counts[labels[row]]%heldEvery == 0 {
			d.held = append(d.held, row)
		} else {
			d.kept = append(d.kept, row)
		}
		run.AddWork(400)
	}
	for _, count := range counts {
		d.members = append(d.members, make([]int32, 0, count))
	}
	for _, rows := range [][]int32{d.kept, d.held} {
		for _, row := range rows {
			d.members[labels[row]] = append(d.members[labels[row]], row)
		}
	}
	return d
}

// gather copies rows into block.
func (d *examples) gather(rows []int32) *simd.Matrix { return d.block.Gather(d.x, rows) }

// deviations returns the responses of axes to the listed rows, less most of the means of their
// classes. What is left of the means keeps a direction that parts the classes perfectly in sight.
func (d *examples) deviations(rows []int32, axes, means *simd.Matrix) *simd.Matrix {
	const most = 0.6
	y := simd.NewMatrix(len(rows), axes.Rows)
	for from := 0; from < len(rows); from += blockRows {
		to := min(from+blockRows, len(rows))
		d.gather(rows[from:to])
		for i, row := range rows[from:to] {
			simd.AddScaled(d.block.Row(i), -most, means.Row(int(d.labels[row])))
		}
		simd.MulT(y.Slice(from, to), &d.block, axes)
		d.run.AddWork(3 * blockRows * len(axes.Data))
	}
	return y
}

// means returns the mean of each class.
func (d *examples) means() *simd.Matrix {
	means := simd.NewMatrix(len(d.members), d.x.Cols)
	for from := 0; from < d.x.Rows; from += blockRows {
		block := d.x.Slice(from, min(from+blockRows, d.x.Rows))
		simd.AddToRows(means, d.labels[from:], 1, block)
		d.run.AddWork(blockRows * (8*d.x.Cols + 100))
	}
	for class, rows := range d.members {
		simd.Scale(means.Row(class), 1/float32(len(rows)), means.Row(class))
	}
	return means
}

// columnSquares sums the squares in each column.
func columnSquares(x *simd.Matrix, run *learn.Run) []float32 {
	squares := simd.NewVector(x.Cols)
	for i := range x.Rows {
		simd.AddMulElem(squares, x.Row(i), x.Row(i))
		run.AddWork(8*x.Cols + 400)
	}
	return squares
}

// shrink brings the rows to a mean square of 1, and returns the factor that undoes it.
func (d *examples) shrink() (size float32) {
	d.spreads = columnSquares(d.x, d.run)
	square := simd.Sum(d.spreads) / float32(d.x.Cols)
	if square <= simd.Tiny {
		return 1
	}
	simd.Scale(d.spreads, 1/square, d.spreads)
	simd.SignedPow(d.spreads, d.spreads, 0.5)
	size = float32(math.Sqrt(float64(square) / float64(d.x.Rows)))
	for from := 0; from < d.x.Rows; from += blockRows {
		block := d.x.Slice(from, min(from+blockRows, d.x.Rows)).Data
		simd.Scale(block, 1/size, block)
		d.run.AddWork(8 * len(block))
	}
	return size
}
