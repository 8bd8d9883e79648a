package main

import (
	"gonum.org/v1/plot"

	"github.com/hebb-ml/hebb/core"
)

// tecator is L figures 4.7 to 4.9: spectra in l2 and l1, and in the Sobolev norm over each.
func tecator(spectra core.Batch) (report, error) {
	r := report{figure: &figure{caption: "Components and projections of the Tecator spectra in six norms", width: 175, height: 160}}
	// L counts the bands 1, 2, 3 and so on. The other usual reading puts the spectrum on [0, 1].
	fine := 1 / float64(spectra.Cols-1)
	r.figure.panels = make([][]*plot.Plot, 3)
	for _, lp := range []struct {
		p             float64
		name, sobolev string
	}{{2, "l2", "W1,2"}, {1, "l1", "W1,1"}} {
		var baseline float64
		for row, space := range []struct {
			name    string
			options core.Options
		}{
			{lp.name, core.Options{P: lp.p}},
			{lp.sobolev + ", spacing 1", core.Options{Norm: "sobolev", P: lp.p, Spacing: 1}},
			{lp.sobolev + ", spacing 1/99", core.Options{Norm: "sobolev", P: lp.p, Spacing: fine}},
		} {
			a, err := r.analyse(space.name, space.options, spectra)
			if err != nil {
				return r, err
			}
			apart := separation(a.scores, spectra.Codes)
			if row == 0 {
				baseline = apart
				r.add(space.name, "", noClaim, "%.2f", apart)
			} else {
				r.add(space.name, "better than "+lp.name, better(apart, baseline), "%.2f", apart)
			}
			r.figure.panels[row] = append(r.figure.panels[row], spectralPanel(space.name, a), scatter(space.name, a.scores, spectra))
		}
	}
	return r, nil
}

func spectralPanel(title string, a analysis) *plot.Plot {
	p := panel(title, "nm  (first solid, second dashed)", "weight")
	curve(p, "", solid, series(850, 1050, a.components.RawRowView(0)))
	curve(p, "", dashed, series(850, 1050, a.components.RawRowView(1)))
	return p
}
