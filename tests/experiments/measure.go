package main

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// The sources judge by eye. These turn their words into numbers, the same in every experiment.
const (
	alike  = 0.95 // the least cosine of two directions that count as the same
	margin = 0.05 // the relative change that counts as one
)

func better(value, baseline float64) verdict { return agreesIf(value > baseline*(1+margin)) }

// cosine ignores the sign, which is arbitrary in a component.
func cosine(a, b []float64) float64 {
	return math.Abs(floats.Dot(a, b)) / (floats.Norm(a, 2) * floats.Norm(b, 2))
}

// compare adds the finding on a source's claim that two pairs of components differ.
func (r *report) compare(what string, a, b analysis) {
	first := cosine(a.components.RawRowView(0), b.components.RawRowView(0))
	second := cosine(a.components.RawRowView(1), b.components.RawRowView(1))
	r.add(what, "they differ", agreesIf(min(first, second) < alike), "%.3f, %.3f", first, second)
}

func column(b core.Batch, j int) []float64 { return mat.Col(nil, j, dataset.Dense(b)) }

func correlation(a, b []float64) float64 { return math.Abs(stat.Correlation(a, b, nil)) }

func covariance(b core.Batch) *mat.SymDense {
	var c mat.SymDense
	stat.CovarianceMatrix(&c, dataset.Dense(b), nil)
	return &c
}

func means(b core.Batch) []float64 {
	mean := make([]float64, b.Cols)
	for j := range mean {
		mean[j] = stat.Mean(column(b, j), nil)
	}
	return mean
}

func centred(b core.Batch) core.Batch {
	mean := means(b)
	return dataset.Map(b, func(value float64, j int) float64 { return value - mean[j] })
}

// ofClass lists the rows that have a class.
func ofClass(codes []int32, class int) (rows []int) {
	for i, code := range codes {
		if int(code) == class {
			rows = append(rows, i)
		}
	}
	return rows
}

// separation is the Mahalanobis distance between the means of two classes, under their pooled
// covariance. No linear map of the scores changes it, so norms of different scale compare fairly.
func separation(scores core.Batch, codes []int32) float64 {
	a, b := dataset.Pick(scores, ofClass(codes, 0)), dataset.Pick(scores, ofClass(codes, 1))
	within := core.Batch{Rows: a.Rows + b.Rows, Cols: a.Cols, Float64: append(centred(a).Float64, centred(b).Float64...)}
	var pooled mat.Cholesky
	if !pooled.Factorize(covariance(within)) {
		return math.NaN()
	}
	return stat.Mahalanobis(mat.NewVecDense(a.Cols, means(a)), mat.NewVecDense(b.Cols, means(b)), &pooled)
}

// kept is the percentage of the variance of rows that their reconstruction holds.
func kept(rows, rebuilt core.Batch) float64 {
	missed := floats.Distance(rows.Float64, rebuilt.Float64, 2) / floats.Norm(centred(rows).Float64, 2)
	return 100 * (1 - missed*missed)
}
