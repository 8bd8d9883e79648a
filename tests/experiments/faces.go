package main

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/plot"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// twoSubjects analyses 11 images from each of the first two classes, in l2 and in l1.
func (r *report) twoSubjects(all core.Batch) (rows core.Batch, l2, l1 analysis, err error) {
	rows = dataset.Pick(all, slices.Concat(ofClass(all.Codes, 0)[:11], ofClass(all.Codes, 1)[:11]))
	if l2, err = r.analyse("l2", core.Options{}, rows); err == nil {
		l1, err = r.analyse("l1", core.Options{P: 1}, rows)
	}
	return rows, l2, l1, err
}

// eigenfaces is L figures 4.4 and 4.5, in numbers alone: the faces may not be shown.
func eigenfaces(faces core.Batch) (r report, err error) {
	rows, l2, l1, err := r.twoSubjects(faces)
	if err != nil {
		return r, err
	}
	r.compare("Cosines of the l1 and l2 eigenfaces", l1, l2)
	sharp, plain := contours(l1.rebuilt), contours(l2.rebuilt)
	r.add("Contours of the reconstructions, l1; l2", "stronger in l1", better(sharp, plain), "%.2f; %.2f", sharp, plain)
	r.add("Variance kept, l1; l2", "", noClaim, "%.1f%%; %.1f%%", kept(rows, l1.rebuilt), kept(rows, l2.rebuilt))
	return r, nil
}

// contours is the mean length of the gradient in square images.
func contours(images core.Batch) float64 {
	side, sum := int(math.Sqrt(float64(images.Cols))), 0.0
	for i := range images.Rows {
		for y := range side - 1 {
			for x := range side - 1 {
				at := y*side + x
				sum += math.Hypot(images.At(i, at+1)-images.At(i, at), images.At(i, at+side)-images.At(i, at))
			}
		}
	}
	return sum / float64(images.Rows*(side-1)*(side-1))
}

// eigendigits draws the same experiment on digits.
func eigendigits(digits core.Batch) (r report, err error) {
	rows, l2, l1, err := r.twoSubjects(digits)
	if err != nil {
		return r, err
	}
	r.figure = &figure{caption: "Components and reconstructions of the digits 0 and 1, in l2 and in l1", width: 100, height: 115}
	digit := func(title string, b core.Batch, i int) *plot.Plot {
		return picture(title, dataset.Dense(b).RawRowView(i), slices.Max(rows.Float64), black, blue)
	}
	for i, a := range []analysis{l2, l1} {
		var panels []*plot.Plot
		name := []string{"l2", "l1"}[i]
		for k := range 2 {
			panels = append(panels, componentPicture(fmt.Sprintf("%s component %d", name, k+1), a.components.RawRowView(k), l2.components.RawRowView(k)))
		}
		for class := range 2 {
			first := ofClass(rows.Codes, class)[0]
			panels = append(panels, digit("original", rows, first), digit("rebuilt in "+name, a.rebuilt, first))
		}
		r.figure.panels = append(r.figure.panels, panels)
	}
	return r, nil
}
