package main

import (
	"gonum.org/v1/plot"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/option"
)

// pima is L figure 4.12 with a plain Gaussian kernel: linear PCA against both forms of kernel PCA.
func pima(patients core.Batch) (report, error) {
	r := report{figure: &figure{caption: "PIMA under linear PCA and both forms of kernel PCA", width: 215, height: 200, panels: make([][]*plot.Plot, 1)}}
	var linear float64
	for _, form := range forms {
		options := form.options
		options.Rule, options.Scale = "sanger", "standard"
		_, scores, err := r.project(form.name, option.PCA, options, patients)
		if err != nil {
			return r, err
		}
		apart, published, v := separation(scores, patients.Codes), "", noClaim
		switch options.KernelSpace {
		case "":
			linear = apart
		case "data":
			published, v = "slightly better than linear, with a learned Ω", agreesIf(apart > linear)
		}
		r.add(form.name, published, v, "%.2f; %.2f", apart, correlation(column(scores, 0), column(scores, 1)))
		r.figure.panels[0] = append(r.figure.panels[0], scatter(form.name, scores, patients))
	}
	return r, nil
}
