package lvq

import (
	"math"
	"math/rand/v2"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/prototype"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/core/summary"
)

// draws is rows that are drawn from the summaries, to stand in for the rows that have gone.
type draws struct {
	prototype.Data
	order []int32 // all the rows, shuffled

	source rand.PCG
	random *rand.Rand

	linear                             simd.Linear
	shares                             []float64
	z, coordinates, centre, deviations simd.Matrix
}

// reseed makes the draws that follow depend on the seed and the number of rows so far, and on nothing else.
func (l *learner) reseed() {
	d := &l.refiner.draws
	if d.random == nil {
		d.random = rand.New(&d.source)
	}
	d.source.Seed(uint64(*l.options.Seed), uint64(l.clock)<<8|uint64(learn.DrawStream))
}

// classShares returns the fraction of the draws that is due to each class. A share grows with the root of
// the rows, so that a run of one class takes little from the others, and a new class can hold its ground.
func (l *learner) classShares() []float64 {
	const newcomerFraction, newcomerRows = 0.05, 8
	shares := l.refiner.draws.shares[:0]
	rows := 0.0
	for _, s := range l.summaries.Groups {
		shares = append(shares, s.Weight())
		rows += shares[len(shares)-1]
	}
	total := 0.0
	for class, s := range l.summaries.Groups {
		help := newcomerFraction * rows / float64(len(shares)) * newcomerRows / float64(newcomerRows+s.Rows)
		if l.options.ClassWeights != nil {
			shares[class] *= l.weightOf(class, shares[class]/rows)
		} else {
			shares[class] = math.Sqrt(shares[class] + help)
		}
		total += shares[class]
	}
	for class := range shares {
		shares[class] /= total
	}
	l.refiner.draws.shares = shares
	return shares
}

// drawRows makes the draws so many rows from the summaries, by systematic sampling.
func (l *learner) drawRows(count int) {
	d := &l.refiner.draws
	d.X = d.z.Resize(count, l.W.Cols)
	d.Labels = d.Labels[:0]
	due := d.random.Float64()
	for class, share := range l.classShares() {
		s := l.summaries.Groups[class]
		perWeight := share * float64(count) / s.Weight()
		spread := s.DrawScale()
		first := len(d.Labels)
		for i, weight := range s.Weights {
			for due += perWeight * float64(weight); due >= 1 && len(d.Labels) < count; due-- {
				s.Draw(d.X.Row(len(d.Labels)), i, spread, d.random)
				d.Labels = append(d.Labels, int32(class))
			}
		}
		d.smooth(d.X.Slice(first, len(d.Labels)), s, l.smoothing())
	}
	d.X.Resize(len(d.Labels), l.W.Cols)
}

// smoothing is the share of a draw's variance that comes from another draw of its class. The fine structure of a
// summary is mostly chance where the classes overlap, or where the rows are few for their columns.
func (l *learner) smoothing() float64 {
	const harmlessErrors, perError, mostForOverlap = 0.12, 4, 0.5
	const perColumn, mostForFewRows = 2, 0.3
	overlap := min(mostForOverlap, perError*(l.errorRate-harmlessErrors))
	fewRows := min(mostForFewRows, perColumn*float64(min(l.W.Cols, basisWidth))/float64(l.clock))
	return max(overlap, fewRows)
}

// smooth mixes the rows of one class in pairs, in a way that keeps their mean and their covariance.
func (d *draws) smooth(rows *simd.Matrix, s *summary.Summary, share float64) {
	const negligible = 0.1
	if share < negligible || rows.Rows < 2 {
		return
	}
	centre := d.centre.Resize(1, rows.Cols).Data
	s.Mean(centre)
	own := float32(math.Sqrt(1 - share))
	other := float32(math.Sqrt(share))
	for i := range rows.Rows {
		partner := (i + 1 + d.random.IntN(rows.Rows-1)) % rows.Rows
		simd.Axpby(rows.Row(i), own, rows.Row(i), other, rows.Row(partner))
		simd.AddScaled(rows.Row(i), 1-own-other, centre)
	}
}

// draw makes the draws so many rows, in the coordinates of the refinement.
func (l *learner) draw(count int) {
	d := &l.refiner.draws
	l.drawRows(count)
	basis := l.refiner.basis
	if basis != nil {
		d.linear.Set(basis.Forward)
		d.X = d.linear.Apply(&d.coordinates, d.X)
	}
	d.Std = d.deviations.Resize(1, d.X.Cols).Data
	clear(d.Std)
	sample := 0
	for i := 0; i < d.X.Rows; i += 4 {
		simd.AddMulElem(d.Std, d.X.Row(i), d.X.Row(i))
		sample++
	}
	simd.Scale(d.Std, 1/float32(sample), d.Std)
	simd.SignedPow(d.Std, d.Std, 0.5)
	d.order = d.order[:0]
	for i := range d.X.Rows {
		d.order = append(d.order, int32(i))
		j := d.random.IntN(i + 1)
		d.order[i], d.order[j] = d.order[j], d.order[i]
	}
}
