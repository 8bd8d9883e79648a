package lvq

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/prototype"
	"github.com/hebb-ml/hebb/core/simd"
)

// One row of each class in validationEvery is held out for validation, up to maxValidation rows in all.
const validationEvery, maxValidation = 5, 1 << 15

// examples is the labelled rows of a fit. Every list of rows is in random order.
type examples struct {
	prototype.Data
	run *learn.Run

	order, training, validation []int32
	members                     [][]int32 // of each class, with the validation rows last

	finalMeans *simd.Matrix // of the classes, once the rows are normalised and change no more
}

func newExamples(x *simd.Matrix, labels []int32, options *option.Set, run *learn.Run) *examples {
	d := &examples{
		Data:       prototype.Data{X: x, Labels: labels},
		run:        run,
		order:      learn.Order(learn.Random(options, learn.OrderStream), x.Rows),
		training:   make([]int32, 0, x.Rows),
		validation: make([]int32, 0, min(x.Rows/validationEvery, maxValidation)),
	}
	counts := make([]int, slices.Max(labels)+1)
	for _, row := range d.order {
		counts[labels[row]]++
		if len(d.validation) < maxValidation && counts[labels[row]]%validationEvery == 0 {
			d.validation = append(d.validation, row)
		} else {
			d.training = append(d.training, row)
		}
		run.AddWork(400)
	}
	for _, count := range counts {
		d.members = append(d.members, make([]int32, 0, count))
	}
	for _, rows := range [][]int32{d.training, d.validation} {
		for _, row := range rows {
			d.members[labels[row]] = append(d.members[labels[row]], row)
		}
	}
	return d
}

// hasManyRows reports a table so large that a fit can take shortcuts at no cost in accuracy.
func (d *examples) hasManyRows() bool {
	const manyRows = 1536
	return d.X.Rows >= manyRows
}

// deviations returns the listed rows less most of the means of their classes, along the axes unless those are nil.
// The rest of the means keeps some variance in a direction that separates the classes perfectly.
func (d *examples) deviations(rows []int32, axes, means *simd.Matrix) *simd.Matrix {
	const meanFraction = 0.6
	centres := means.Clone()
	simd.Scale(centres.Data, meanFraction, centres.Data)
	if axes == nil {
		y := new(simd.Matrix).Gather(d.X, rows)
		simd.SubtractRows(y, y, centres, d.LabelsOf(rows))
		d.run.AddWork(16 * len(y.Data))
		return y
	}
	y := simd.NewMatrix(len(rows), axes.Rows)
	for from := 0; from < len(rows); from += blockRows {
		to := min(from+blockRows, len(rows))
		block := d.Gather(rows[from:to])
		simd.SubtractRows(block, block, centres, d.LabelsOf(rows[from:to]))
		simd.MulT(y.Slice(from, to), block, axes)
		d.run.AddWork(3 * blockRows * len(axes.Data))
	}
	return y
}

// means returns the mean of each class.
func (d *examples) means() *simd.Matrix {
	if d.finalMeans != nil {
		return d.finalMeans.Clone()
	}
	means := simd.NewMatrix(len(d.members), d.X.Cols)
	for from := 0; from < d.X.Rows; from += blockRows {
		block := d.X.Slice(from, min(from+blockRows, d.X.Rows))
		simd.AddToRows(means, d.Labels[from:], 1, block)
		d.run.AddWork(blockRows * (8*d.X.Cols + 100))
	}
	for class, rows := range d.members {
		simd.Scale(means.Row(class), 1/float32(len(rows)), means.Row(class))
	}
	if d.Std != nil {
		d.finalMeans = means.Clone()
	}
	return means
}

// varianceWithin is that of column j about the given means of the classes.
func (d *examples) varianceWithin(means *simd.Matrix, j int) float64 {
	variance := float64(d.Std[j] * d.Std[j])
	for class, members := range d.members {
		mean := float64(means.At(class, j))
		variance -= mean * mean * float64(len(members)) / float64(d.X.Rows)
	}
	return max(0, variance)
}

// normalize divides the rows by their root mean square, which it returns, and sets Std.
func (d *examples) normalize() (rms float32) {
	d.Std = linalg.ColumnSquares(d.X, d.run.AddWork)
	square := simd.Sum(d.Std) / float32(d.X.Cols)
	if square <= simd.Tiny {
		return 1
	}
	simd.Scale(d.Std, 1/square, d.Std)
	simd.SignedPow(d.Std, d.Std, 0.5)
	rms = float32(math.Sqrt(float64(square) / float64(d.X.Rows)))
	for from := 0; from < d.X.Rows; from += blockRows {
		block := d.X.Slice(from, min(from+blockRows, d.X.Rows)).Data
		simd.Scale(block, 1/rms, block)
		d.run.AddWork(8 * len(block))
	}
	return rms
}
