package evaluate

import (
	"math"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/signal"
	"github.com/hebb-ml/hebb/core/simd"
)

// Errors measures some predicted numbers against their targets.
type Errors struct {
	Rows int
	RMSE float64 // the root of the mean squared error
	MAE  float64 // the mean absolute error
	// R2 is the share of the targets' variance that is explained. Where they are all equal, it is 1 if the
	// predictions are exact, and otherwise 0.
	R2 float64
}

// Regression measures a regressor's answers to all rows together, each from the fit that left it out.
type Regression struct {
	Errors
	Spread float64 // the sample standard deviation of the folds' RMS errors
	ByFold []Errors
	// Targets and Predictions have a number for each row that has a target, in the order of the rows.
	Targets, Predictions []float64
}

// NewRegression is New for rows with numeric targets. They are dealt to the folds at random.
func NewRegression(all data.Batch, plan Plan, seed uint64) (_ *Validation, err error) {
	defer fault.Catch(&err)
	v, groups, err := start(all, plan)
	if err != nil {
		return nil, err
	}
	v.labelled = simd.Make[int](all.Rows)[:0]
	for row := range all.Rows {
		target, err := all.Target(row)
		if err != nil {
			return nil, err
		}
		if !math.IsNaN(target) {
			v.labelled = append(v.labelled, row)
		}
	}
	if err := v.cutSignal(groups, signal.ByTarget); err != nil {
		return nil, err
	}
	targets := simd.Make[float64](len(v.labelled))
	for place, row := range v.labelled {
		targets[place], _ = all.Target(row)
	}
	if len(targets) < 2 {
		return nil, fault.New(fault.Label, "cross-validation needs at least 2 rows with a target")
	}
	v.regression = &Regression{Targets: targets, Predictions: simd.Make[float64](len(targets))}
	if err := v.deal(simd.Make[int32](len(targets)), groups, seed); err != nil {
		return nil, err
	}
	return v, nil
}

func (r *Regression) summarize(foldOf []int, folds int) {
	byFold := make([][]int, folds)
	for row, fold := range foldOf {
		byFold[fold] = append(byFold[fold], row)
	}
	r.Errors = Measure(r.Targets, r.Predictions)
	r.ByFold = make([]Errors, folds)
	for fold, rows := range byFold {
		r.ByFold[fold] = r.measure(rows)
	}
	if r.RMSE > 0 {
		r.Spread = r.RMSE * deviation(folds, func(fold int) float64 { return r.ByFold[fold].RMSE / r.RMSE })
	}
}

// Measure compares at least one prediction with its target.
func Measure(targets, predictions []float64) Errors {
	every := simd.Make[int](len(targets))
	for row := range every {
		every[row] = row
	}
	return (&Regression{Targets: targets, Predictions: predictions}).measure(every)
}

// measure takes its sums in a power of two near the largest number, so that no square overflows.
func (r *Regression) measure(rows []int) Errors {
	largest := 0.0
	for _, row := range rows {
		largest = max(largest, math.Abs(r.Targets[row]), math.Abs(r.Predictions[row]))
	}
	_, exponent := math.Frexp(largest)
	unit := math.Ldexp(0.5, exponent)
	n := float64(len(rows))
	first := r.Targets[rows[0]] / unit
	var mean, absolute, squares, variation float64
	for _, row := range rows {
		mean += (r.Targets[row]/unit - first) / n
	}
	for _, row := range rows {
		miss := r.Predictions[row]/unit - r.Targets[row]/unit
		offset := r.Targets[row]/unit - first - mean
		absolute += math.Abs(miss)
		squares += float64(miss * miss)
		variation += float64(offset * offset)
	}
	e := Errors{Rows: len(rows), RMSE: unit * math.Sqrt(squares/n), MAE: unit * (absolute / n)}
	if variation > 0 {
		e.R2 = 1 - squares/variation
	} else if squares == 0 {
		e.R2 = 1
	}
	return e
}

func (e Errors) members() []member {
	return []member{{"rows", e.Rows}, {"rmse", e.RMSE}, {"r2", e.R2}, {"mae", e.MAE}}
}

func (r *Regression) object(notes any) jsonval.Object {
	folds := make([]any, len(r.ByFold))
	for i, fold := range r.ByFold {
		folds[i] = objectOf(fold.members())
	}
	return objectOf(append(r.members(), member{"spread", r.Spread}, member{"folds", folds}, member{"notes", notes}))
}
