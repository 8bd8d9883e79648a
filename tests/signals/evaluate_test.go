package signals

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/evaluate"
	"github.com/hebb-ml/hebb/core/evaluate/sliced"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/internal/abi"
)

func evaluated(kind string, options core.Options, b core.Batch, plan evaluate.Plan) (result *evaluate.Result, err error) {
	job := must(sliced.New(must(core.New(kind, options)), plan, b.Rows))
	check(job.Feed(&b))
	for result == nil && err == nil {
		result, err = job.Advance()
	}
	return result, err
}

func TestEvaluate(t *testing.T) {
	ungrouped, byPlan := longRows(1, 6, 192), longRows(1, 30, 48)
	ungrouped.Selection = &data.Selection{Ignore: []string{"take"}}
	byPlan.Selection = nil
	for name, c := range map[string]struct {
		options core.Options
		b       core.Batch
		column  string
		// A change of target does not cut a signal, so a regressor may be tested on more windows.
		tested, regressed int
	}{
		"wide":               {series, wideRows(1, 30, 48), "", 30, 30},
		"long":               {series, longRows(1, 30, 48), "", 30, 30},
		"the plan's groups":  {series, byPlan, "take", 30, 30},
		"windows in groups":  {windows, longRows(1, 9, 128), "", 9 * 13, 9 * 13},
		"windows in 3 parts": {windows, ungrouped, "", 6 * 3 * 5, 3 * 45},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			plan := evaluate.Plan{Folds: 3, GroupColumn: c.column}
			if r := must(evaluated(option.LVQ, c.options, c.b, plan)); r.Rows != c.tested || r.Accuracy() < 0.9 {
				t.Errorf("%d of %d are right, want most of %d", r.Right, r.Rows, c.tested)
			}
			if r := must(evaluated(option.Regressor, c.options, c.b, plan)); r.Rows != c.regressed || !(r.Regression.R2 > 0.8) {
				t.Errorf("R² is %.3f on %d, want %d", r.Regression.R2, r.Rows, c.regressed)
			}
		})
	}
}

// The only column holds the number of the row, so a fold's batch shows where its samples came from.
func TestNoWindowOfAFoldSpansMissingRows(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 3))
	b := core.Batch{Rows: 3000, Cols: 1, Classes: classes, Table: true}
	for code := int32(0); len(b.Codes) < b.Rows; {
		if random.IntN(150) == 0 {
			code = random.Int32N(4) - 1
		}
		b.Float64 = append(b.Float64, float64(len(b.Codes)))
		b.Codes = append(b.Codes, code)
	}
	v := must(must(evaluate.StarterFor(option.LVQ, abi.Class, windows))(b, evaluate.Plan{}, 1))
	tested := make([]int, b.Rows)
	for fold := range v.Folds {
		train, test := v.Partition(fold)
		for _, row := range test {
			tested[row]++
		}
		side := make([]int, b.Rows)
		for _, part := range []core.Batch{v.Pick(train), v.Pick(test)} {
			for i, row := range part.Float64 {
				if side[int(row)]++; side[int(row)] > 1 || tested[int(row)] > 1 {
					t.Fatalf("fold %d has row %g twice", fold, row)
				}
				if i > 0 && part.Groups[i] == part.Groups[i-1] && (row != part.Float64[i-1]+1 || part.Codes[i] != part.Codes[i-1]) {
					t.Fatalf("fold %d joins the rows %g and %g", fold, part.Float64[i-1], row)
				}
			}
		}
		if share := float64(len(test)) / float64(len(train)+len(test)); math.Abs(share-0.2) > 0.1 {
			t.Errorf("fold %d tests %.2f of the rows", fold, share)
		}
	}
}

func TestEvaluateRefusesTooLittle(t *testing.T) {
	b := longRows(1, 3, 40)
	b.Selection = &data.Selection{Ignore: []string{"take"}}
	wantError(t, second(evaluated(option.LVQ, windows, b, evaluate.Plan{})), "windows that do not overlap, 3")
	wantError(t, second(evaluated(option.LVQ, core.Options{WindowSize: 64}, b, evaluate.Plan{})), "has 40 rows")
}
