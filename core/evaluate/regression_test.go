package evaluate

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/integrate"

	"github.com/hebb-ml/hebb/core/data"
)

func regress(t *testing.T, targets, predictions []float64, plan Plan) (*Validation, *Regression) {
	t.Helper()
	v, err := NewRegression(data.Batch{Rows: len(targets), Targets: targets, Table: true}, plan, 1)
	if err != nil {
		t.Fatal(err)
	}
	for fold := range v.Folds {
		_, test := v.Partition(fold)
		for _, row := range test {
			v.Record([]int{row}, nil, []data.Label{data.Number(predictions[row])}, data.Batch{})
		}
	}
	return v, v.Result(func(int) {}).Regression
}

// The figures are scikit-learn's root_mean_squared_error, mean_absolute_error and r2_score.
func TestErrorsMatchScikitLearn(t *testing.T) {
	for _, size := range []float64{1, 1e-200, 1e200} {
		targets, predictions := []float64{3, -0.5, math.NaN(), 2, 7}, []float64{2.5, 0, 99, 2, 8}
		floats.Scale(size, targets)
		floats.Scale(size, predictions)
		_, r := regress(t, targets, predictions, Plan{Folds: 2})
		got := []float64{float64(r.Rows), r.RMSE / size, r.MAE / size, r.R2}
		if !floats.EqualApprox(got, []float64{4, 0.6123724356957945, 0.5, 0.9486081370449679}, 1e-12) {
			t.Errorf("at the size %g, the rows, RMS error, mean absolute error and R² are %v", size, got)
		}
	}
}

func TestAGroupIsOneFoldOfARegression(t *testing.T) {
	v, r := regress(t, []float64{1, 5, 3, 5}, []float64{2, 8, 2, 2}, Plan{Folds: 2, Groups: letters("pqpq")})
	if _, test := v.Partition(0); test[0] == 1 {
		slices.Reverse(r.ByFold)
	}
	if want := []Errors{{2, 1, 1, 0}, {2, 3, 3, 0}}; !slices.Equal(r.ByFold, want) || math.Abs(r.Spread-math.Sqrt2) > 1e-12 {
		t.Errorf("the folds have %v and the spread %g, want %v and √2", r.ByFold, r.Spread, want)
	}
}

func TestTheAreaUnderACurveIsItsAUC(t *testing.T) {
	for _, c := range []struct {
		rows, levels int
		tolerance    float64
	}{{120, 9, 1e-12}, {120, 1e6, 1e-12}, {20000, 1e6, 0.005}} {
		random := rand.New(rand.NewPCG(1, 2))
		a := answers{truth: make([]int32, c.rows), probabilities: make([]float32, c.rows)}
		for row := range c.rows {
			a.truth[row] = int32(row % 2)
			a.probabilities[row] = float32(random.IntN(c.levels*(2-row%2))) / float32(2*c.levels)
		}
		auc, curve := a.roc(0, func(int) {})
		area := integrate.Trapezoidal(curve.FalsePositiveRates, curve.TruePositiveRates)
		if points := len(curve.TruePositiveRates); math.Abs(area-auc) > c.tolerance || points > 2*curveSteps+4 {
			t.Errorf("%d rows give %d points with the area %g, and the AUC is %g", c.rows, points, area, auc)
		}
	}
}
