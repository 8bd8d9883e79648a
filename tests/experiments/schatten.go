package main

import (
	"fmt"
	"math"

	"gonum.org/v1/plot"

	"github.com/hebb-ml/hebb/core"
)

var schattenPowers = []float64{2, 1, 5}

// bothWays analyses square images as vectors in lp, and as matrices in the Schatten norm.
func (r *report) bothWays(images core.Batch, p float64) (vector, matrix analysis, err error) {
	side := int(math.Sqrt(float64(images.Cols)))
	if vector, err = r.analyse(fmt.Sprintf("l%g", p), core.Options{P: p}, images); err == nil {
		matrix, err = r.analyse(fmt.Sprintf("Schatten %g", p), core.Options{Norm: "schatten", P: p, Shape: []int{side, side}}, images)
	}
	return vector, matrix, err
}

// schattenNumbers is L figures 4.14 to 4.16, in numbers alone: the USPS digits may not be shown.
func schattenNumbers(images core.Batch) (r report, err error) {
	for _, p := range schattenPowers {
		vector, matrix, err := r.bothWays(images, p)
		if err != nil {
			return r, err
		}
		r.compare(fmt.Sprintf("p = %g: cosines of vector and matrix components", p), vector, matrix)
		flat, square := kept(images, vector.rebuilt), kept(images, matrix.rebuilt)
		r.add(fmt.Sprintf("p = %g: variance kept, vector; matrix", p), "matrices do better", better(square, flat), "%.1f%%; %.1f%%", flat, square)
	}
	return r, nil
}

// schattenPictures draws the same experiment on the shipped digits.
func schattenPictures(images core.Batch) (r report, err error) {
	r.figure = &figure{caption: "Two components of the digits, as vectors and as matrices", width: 100, height: 115, panels: make([][]*plot.Plot, 2)}
	var reference analysis
	for _, p := range schattenPowers {
		vector, matrix, err := r.bothWays(images, p)
		if err != nil {
			return r, err
		}
		if p == 2 {
			reference = vector
		}
		for row, a := range []analysis{vector, matrix} {
			for k := range 2 {
				title := fmt.Sprintf("%s%g, no. %d", []string{"l", "Schatten "}[row], p, k+1)
				r.figure.panels[row] = append(r.figure.panels[row], componentPicture(title, a.components.RawRowView(k), reference.components.RawRowView(k)))
			}
		}
	}
	return r, nil
}
