package main

import (
	"gonum.org/v1/plot"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/option"
)

var adaptive = core.Options{Kernel: "adaptive"}

// pimaAccuracy is the pair of classifiers behind L figure 4.10.
func pimaAccuracy(patients core.Batch) (r report, err error) {
	err = r.contest(folds(patients), []contender{{"GLVQ", core.Options{Relevance: "none"}, 75.1}, {"Adaptive kernel", adaptive, 78.3}})
	return r, err
}

// pima is L figure 4.12: linear PCA against both forms of kernel PCA, under the kernel that a classifier learned.
func pima(patients core.Batch) (report, error) {
	teacher, err := core.New(option.LVQ, adaptive)
	if err == nil {
		_, err = teacher.Train(patients)
	}
	if err != nil {
		return report{}, err
	}
	metric, err := teacher.Metric()
	if err != nil {
		return report{}, err
	}
	r := report{figure: &figure{caption: "PIMA under linear PCA and both forms of kernel PCA with a learned Ω", width: 215, height: 200, panels: make([][]*plot.Plot, 1)}}
	var linear float64
	for _, form := range forms {
		options := core.Options{Rule: "sanger", Scale: "standard"}
		if space := form.options.KernelSpace; space != "" { // the metric is in the data's own units
			options = core.Options{Rule: "sanger", KernelSpace: space, Metric: metric}
		}
		_, scores, err := r.project(form.name, option.PCA, options, patients)
		if err != nil {
			return r, err
		}
		apart, published, v := separation(scores, patients.Codes), "", noClaim
		switch options.KernelSpace {
		case "":
			linear = apart
		case "data":
			published, v = "slightly better than linear", agreesIf(apart > linear)
		}
		r.add(form.name, published, v, "%.2f; %.2f", apart, correlation(column(scores, 0), column(scores, 1)))
		r.figure.panels[0] = append(r.figure.panels[0], scatter(form.name, scores, patients))
	}
	return r, nil
}
