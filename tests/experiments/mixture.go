package main

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/plot"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// mixture is L table 4.1: linear against kernel ICA on two signals that are mixed nonlinearly.
func mixture(core.Batch) (report, error) {
	sources, mixed := mixedSignals()
	r := report{figure: &figure{caption: "Two sources, and what each form of ICA recovers of them", width: 310, height: 110}}
	r.addSignals("Mixed", sources, mixed)
	var linear float64
	for _, form := range forms {
		options := form.options
		options.Rule, options.Components = "kurtosis", 2
		_, found, err := r.project(form.name, option.ICA, options, mixed)
		if err != nil {
			return r, err
		}
		match := r.addSignals(form.name, sources, found)
		published, v := "", noClaim
		switch options.KernelSpace {
		case "":
			published, linear = "0.86, 0.81", match[0]+match[1]
		case "data":
			published, v = "0.88, 0.84: better than linear", agreesIf(match[0]+match[1] > linear)
		}
		r.add(form.name, published, v, "%.2f, %.2f", match[0], match[1])
	}
	return r, nil
}

// mixedSignals passes a sine and a sawtooth through a linear mixture and two sensors that saturate.
// L gives neither its signals nor its mixture.
func mixedSignals() (sources, mixed core.Batch) {
	sources = dataset.Generate(2000, 2, func(t, j int) float64 {
		return []float64{math.Sin(2 * math.Pi * float64(t) / 50), float64(t%37)/18 - 1}[j]
	})
	mixing := [2][2]float64{{1, 0.6}, {0.5, 1}}
	mixed = dataset.Generate(sources.Rows, 2, func(t, j int) float64 {
		return math.Tanh(mixing[j][0]*sources.At(t, 0) + mixing[j][1]*sources.At(t, 1))
	})
	return sources, mixed
}

// addSignals pairs two signals with the sources in the better of the two ways, draws each over its
// source, and returns their correlations.
func (r *report) addSignals(name string, sources, found core.Batch) (match [2]float64) {
	const shown = 200
	fit := func(i, j int) float64 { return correlation(column(sources, i), column(found, j)) }
	order := []int{0, 1}
	if fit(0, 1)+fit(1, 0) > fit(0, 0)+fit(1, 1) {
		order = []int{1, 0}
	}
	var panels []*plot.Plot
	for i, j := range order {
		source, signal := column(sources, i), column(found, j)
		match[i] = fit(i, j)
		// ICA leaves scale and sign open, so the drawing takes those that fit best.
		offset, slope := stat.LinearRegression(signal, source, nil, false)
		for t := range signal {
			signal[t] = offset + slope*signal[t]
		}
		p := panel(fmt.Sprintf("%s: correlation %.2f with the %s", name, match[i], []string{"sine", "sawtooth"}[i]), "sample", "value")
		curve(p, "", dotted, series(1, shown, source[:shown]))
		curve(p, "", solid, series(1, shown, signal[:shown]))
		panels = append(panels, p)
	}
	r.figure.panels = append(r.figure.panels, panels)
	return match
}
