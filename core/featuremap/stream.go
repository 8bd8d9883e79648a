package featuremap

import (
	"slices"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

// Step learns from one row. A stream's first rows become its landmarks: each time that their number
// doubles, the features are made anew and the learner goes over those rows again.
func (f *features) Step(z []float32, _ int) error {
	if f.learner != nil && f.gathered.Rows == 0 {
		return f.learnRow(z)
	}
	n := f.gathered.Rows
	if n > 0 && slices.Equal(z, f.gathered.Row(n-1)) { // a signal at rest would use up the landmarks
		return f.learnRow(z)
	}
	if len(z)*(n+1) > cap(f.gathered.Data) {
		f.gathered = *f.gathered.Stack(simd.NewMatrix(n+1, f.Input.Cols))
	}
	copy(f.gathered.Resize(n+1, f.Input.Cols).Row(n), z)
	if n&(n+1) != 0 && n+1 < f.Options.Landmarks {
		return f.learnRow(z)
	}
	return f.relearn()
}

func (f *features) learnRow(z []float32) error {
	row := f.row.Resize(1, f.Input.Cols)
	copy(row.Data, z)
	f.current = false
	if err := f.step(f.lift(row)); err != nil {
		return err
	}
	f.outside += f.frame.Alpha() * (f.missed(row, 0) - f.outside)
	return nil
}

// relearn makes the gathered rows the landmarks. Each component keeps its sign.
func (f *features) relearn() error {
	rows := f.gathered
	var before, after simd.Matrix
	if f.learner != nil {
		before.Transpose(f.Project(rows.Clone()).Values)
	}
	if err := f.settle(rows.Clone(), false, new(learn.Run)); err != nil {
		return err
	}
	for _, i := range learn.Order(learn.Random(f.Options, learn.LandmarkStream), rows.Rows) {
		if err := f.learnRow(rows.Row(int(i))); err != nil {
			return err
		}
	}
	after.Transpose(f.Project(rows.Clone()).Values)
	for i := range before.Rows {
		if simd.Dot(before.Row(i), after.Row(i)) < 0 {
			f.signs[i] = -1
		}
	}
	if rows.Rows == f.Options.Landmarks {
		f.gathered, f.choosing = *simd.NewMatrix(0, rows.Cols), 0
	}
	return nil
}

// Rescale moves the gathered rows with the frame, and keeps the kernel where it was.
func (f *features) Rescale(ratio, shift []float32) {
	for i := range f.gathered.Rows {
		row := f.gathered.Row(i)
		simd.MulElem(row, row, ratio)
		simd.AddScaled(row, 1, shift)
	}
	for j := range f.origin {
		if f.origin[j] = f.origin[j]*ratio[j] + shift[j]; ratio[j] != 0 {
			f.gain[j] /= ratio[j]
		}
	}
}
