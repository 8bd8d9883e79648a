package main

import (
	"fmt"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// ellipse is L figure 4.2: Oja's rule in l1 on the points (cos t, r sin t).
func ellipse(core.Batch) (report, error) {
	r := report{figure: &figure{caption: "The first component of three ellipses, in l1 and in l2", width: 205, height: 220, panels: make([][]*plot.Plot, 1)}}
	for _, radius := range []float64{1.2, 1.6, 2.5} {
		rows, name := ellipsePoints(radius), fmt.Sprintf("r = %g", radius)
		l1, err := r.firstUnit(name, rows, 1)
		if err != nil {
			return r, err
		}
		l2, err := r.firstUnit(name, rows, 2)
		if err != nil {
			return r, err
		}
		onAxis := l1.X < margin*l1.Y
		published, holds := "between the diagonal and the long axis", l1.X < l1.Y && !onAxis
		if radius > math.Sqrt2 {
			published, holds = "on the long axis: (0, 1)", onAxis
		}
		r.add(name, published, agreesIf(holds), "(%.3f, %.3f)", l1.X, l1.Y)
		r.figure.panels[0] = append(r.figure.panels[0], ellipsePanel(name, rows, l1, l2))
	}
	return r, nil
}

func ellipsePoints(radius float64) core.Batch {
	return dataset.Generate(360, 2, func(degrees, j int) float64 {
		sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
		return []float64{cos, radius * sin}[j]
	})
}

// firstUnit drops the signs, since the ellipse is symmetric about both axes.
func (r *report) firstUnit(name string, rows core.Batch, p float64) (plotter.XY, error) {
	model, _, err := r.project(fmt.Sprintf("l%g at %s", p, name), option.PCA, core.Options{Rule: "oja", Components: 1, P: p}, rows)
	if err != nil {
		return plotter.XY{}, err
	}
	w, err := components(model)
	if err != nil {
		return plotter.XY{}, err
	}
	return plotter.XY{X: math.Abs(w.At(0, 0)), Y: math.Abs(w.At(0, 1))}, nil
}

func ellipsePanel(title string, rows core.Batch, l1, l2 plotter.XY) *plot.Plot {
	p := panel(title, "x", "y")
	outline := make(plotter.XYs, rows.Rows)
	for i := range outline {
		outline[i] = plotter.XY{X: rows.At(i, 0), Y: rows.At(i, 1)}
	}
	curve(p, "data", dotted, outline)
	curve(p, "l1", solid, plotter.XYs{{}, l1})
	curve(p, "l2", dashed, plotter.XYs{{}, l2})
	p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = -2.5, 2.5, -2.5, 2.5
	ticks := plot.ConstantTicks{{Value: -2, Label: "−2"}, {Value: -1, Label: "−1"}, {Value: 0, Label: "0"}, {Value: 1, Label: "1"}, {Value: 2, Label: "2"}}
	p.X.Tick.Marker, p.Y.Tick.Marker = ticks, ticks
	return p
}
