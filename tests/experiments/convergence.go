package main

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg/draw"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// convergence is H example 3.3.1: one unit, a constant rate, and the rows in a fixed cycle.
func convergence(core.Batch) (report, error) {
	random := rand.New(rand.NewPCG(1, 0))
	uniform := func(int, int) float64 { return random.Float64() - 0.5 }
	normal := func(int, int) float64 { return random.NormFloat64() }
	r := report{figure: &figure{caption: "Length and direction of the weights under Oja's and Yuille's rules", width: 300, height: 170}}
	start := dataset.Generate(1, 15, uniform).Float64
	return r, errors.Join(
		r.race("Uniform", centred(dataset.Generate(60, 15, uniform)), 0.02, start),
		r.race("Normal", centred(dataset.Generate(60, 15, normal)), 0.01, start),
	)
}

// race runs both rules from one start, and adds their findings and a row of panels.
func (r *report) race(name string, rows core.Batch, rate float64, start []float64) error {
	variance, direction, err := leading(rows)
	if err != nil {
		return err
	}
	title := fmt.Sprintf("%s rows, rate %g", name, rate)
	left, right := panel(title, "steps", "length of w"), panel(title, "steps", "cosine with eigenvector")
	for _, rule := range []struct {
		name, limit string
		length      float64
		style       draw.LineStyle
	}{{"oja", "1", 1, solid}, {"yuille", fmt.Sprintf("√λ₁, here %.3f", math.Sqrt(variance)), math.Sqrt(variance), dashed}} {
		options := core.Options{Rule: rule.name, Components: 1, Rate: rate, Initial: [][]float64{start}}
		lengths, cosines, err := follow(options, rows, direction)
		if err != nil {
			return err
		}
		end, cos := lengths[len(lengths)-1], cosines[len(cosines)-1].Y
		holds := math.Abs(end.Y/rule.length-1) < margin && cos >= alike
		r.add(fmt.Sprintf("%s, `%s`: length; cosine", name, rule.name), rule.limit+"; 1", agreesIf(holds), "%.3f; %.3f", end.Y, cos)
		curve(left, "", rule.style, lengths)
		curve(left, "", dotted, series(lengths[0].X, end.X, []float64{rule.length, rule.length}))
		curve(right, rule.name, rule.style, cosines)
	}
	for _, p := range []*plot.Plot{left, right} {
		p.X.Scale, p.X.Tick.Marker, p.Y.Min = plot.LogScale{}, plot.LogTicks{Prec: -1}, 0
	}
	right.Y.Max = 1
	r.figure.panels = append(r.figure.panels, []*plot.Plot{left, right})
	return nil
}

// follow steps through the rows again and again. A constant rate makes the weights swing within a
// cycle, so each point is the mean of one.
func follow(options core.Options, rows core.Batch, direction []float64) (lengths, cosines plotter.XYs, err error) {
	const cycles = 500
	model, err := core.New(option.PCA, options)
	if err != nil {
		return nil, nil, err
	}
	for cycle := 1; cycle <= cycles; cycle++ {
		var length, cos float64
		for i := range rows.Rows {
			if err := model.Step(rows.Slice(i, i+1)); err != nil {
				return nil, nil, err
			}
			w, err := components(model)
			if err != nil {
				return nil, nil, err
			}
			length += floats.Norm(w.RawRowView(0), 2) / float64(rows.Rows)
			cos += cosine(w.RawRowView(0), direction) / float64(rows.Rows)
		}
		steps := float64(cycle * rows.Rows)
		lengths, cosines = append(lengths, plotter.XY{X: steps, Y: length}), append(cosines, plotter.XY{X: steps, Y: cos})
	}
	return lengths, cosines, nil
}

// leading returns the largest eigenvalue of E[v vᵀ] and its eigenvector, by gonum.
func leading(rows core.Batch) (float64, []float64, error) {
	var eigen mat.EigenSym
	if !eigen.Factorize(covariance(rows), true) {
		return 0, nil, errors.New("gonum found no eigenvectors")
	}
	var vectors mat.Dense
	eigen.VectorsTo(&vectors)
	last, n := rows.Cols-1, float64(rows.Rows)
	return eigen.Values(nil)[last] * (n - 1) / n, mat.Col(nil, last, &vectors), nil
}
