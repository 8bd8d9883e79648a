package filterbank

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/simd"
)

// chooseRaw decides between the filters' features, the raw values and both, by the leave-one-out error of ridge
// regression on a sample of the recordings. It returns the features that the bank gives from then on.
func (b *Bank) chooseRaw(features []float64, recordings Recordings, targets learn.Targets, run *learn.Run) []float64 {
	const minRecordings, maxRecordings = 8, 192
	count := min(recordings.Count, maxRecordings)
	if count < minRecordings {
		return features
	}
	width := b.Width()
	b.RawLength = min(recordings.Length, maxRawLength)
	rawWidth := b.Channels * b.RawLength
	rows := make([]int, count)
	raw := simd.Make[float64](count * rawWidth)
	for k := range rows {
		rows[k] = simd.MulDiv(k, recordings.Count, count)
		b.resample(raw[k*rawWidth:], recordings.At(rows[k]))
	}
	byFilters := gram(count, width, func(k int) []float64 { return features[rows[k]*width:] }, run)
	byRaw := gram(count, rawWidth, func(k int) []float64 { return raw[k*rawWidth:] }, run)
	both := byFilters.Clone()
	simd.AddScaled(both.Data, 1, byRaw.Data)
	y := wanted(targets, rows)
	filterLoss, bothLoss, rawLoss := leaveOneOut(byFilters, y, run), leaveOneOut(both, y, run), leaveOneOut(byRaw, y, run)

	if !(bothLoss < filterLoss) {
		b.RawLength = 0
		return features
	}
	if rawLoss < bothLoss { // the less weight the filters have, the better
		b.Scales = 0
		b.weights.Resize(0, 4*Taps)
	}
	wider := simd.Make[float64](recordings.Count * b.Width())
	for i := range recordings.Count {
		row := wider[i*b.Width():]
		copy(row[:b.rawStart()], features[i*width:])
		b.resample(row[b.rawStart():], recordings.At(i))
		run.AddWork(200 * rawWidth)
	}
	return wider
}

// GuessRaw decides on the raw values for a stream, which has no recordings to test them on. They join if the
// recordings are so short that most responses reach past an end.
func (b *Bank) GuessRaw(length int) {
	if length <= 4*Taps {
		b.RawLength = length
	}
}

// gram returns the products of some rows with one another, once their columns are standardised.
func gram(rows, cols int, row func(k int) []float64, run *learn.Run) *simd.Matrix {
	x := simd.NewMatrix(rows, cols)
	size := 0.0
	origin := row(0)[:cols]
	for k := range rows {
		for j, value := range row(k)[:cols] {
			if distance := math.Abs(value - origin[j]); distance > size {
				size = distance
			}
		}
	}
	mean := simd.NewVector(cols)
	for k := range rows {
		simd.Narrow(x.Slice(k, k+1), row(k), origin, 1/max(size, 1e-300))
		simd.AddScaled(mean, 1/float32(rows), x.Row(k))
	}
	squares, gains := simd.NewVector(cols), simd.Ones(cols)
	simd.Center(x, mean, gains, squares)
	simd.Scale(squares, 1/float32(rows), squares)
	simd.SignedPow(gains, squares, -0.5)
	simd.Center(x, simd.NewVector(cols), gains, squares)
	run.AddWork(2 * rows * rows * cols)
	return simd.MulT(new(simd.Matrix), x, x)
}

// wanted returns the targets of the listed rows, with a row for each output: one for each class, or the number itself.
func wanted(targets learn.Targets, rows []int) *simd.Matrix {
	if targets.Values == nil {
		y := simd.NewMatrix(int(slices.Max(targets.Classes))+1, len(rows))
		for k, row := range rows {
			y.Set(int(targets.Classes[row]), k, 1)
		}
		return y
	}
	// Ranks stand in for the numbers, so that neither their size nor a wild one matters.
	y := simd.NewMatrix(1, len(rows))
	for k, row := range rows {
		for _, other := range rows {
			if targets.Values[other] < targets.Values[row] {
				y.Data[k] += 1 / float32(len(rows))
			}
		}
	}
	return y
}

// leaveOneOut returns the least mean squared error of kernel ridge regression, over a few penalties. For the inverse A
// of the penalised Gram matrix, the error on row i is (A·y)ᵢ/Aᵢᵢ.
func leaveOneOut(gram, y *simd.Matrix, run *learn.Run) float64 {
	n := gram.Rows
	typical := float64(simd.Tiny)
	for i := range n {
		typical += float64(gram.At(i, i)) / float64(n)
	}
	system := gram.Float64()
	for at := range system {
		system[at] = system[at]/typical + 1 // The constant stands for an intercept.
	}
	least := math.Inf(1)
	inverse := simd.NewMatrix(n, n)
	var solutions, half simd.Matrix
	for _, penalty := range [...]float64{0.002, 0.1} {
		root, _ := linalg.Cholesky(system, n, penalty, run.AddWork)
		clear(inverse.Data)
		for i := range n {
			inverse.Set(i, i, 1)
			root.Forward(inverse.Row(i))
		}
		simd.MulT(&solutions, inverse, simd.Mul(&half, y, inverse))
		loss := 0.0
		for i := range n {
			diagonal := float64(simd.Dot(inverse.Row(i), inverse.Row(i)))
			loss += float64(simd.Dot(solutions.Row(i), solutions.Row(i))) / float64(diagonal*diagonal) / float64(n)
		}
		least = min(least, loss)
		run.AddWork(2 * n * n * n)
	}
	return least
}
