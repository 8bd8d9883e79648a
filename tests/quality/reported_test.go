package quality

import (
	"fmt"
	"math"
	"testing"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// checkReportedOptions compares a classifier with a second one that is given the options of the first.
func checkReportedOptions(t *testing.T, name string, o core.Options) {
	const allowedRows, folds = 3, 3 // The two differ by chance, as two seeds do.
	b := dataset.Shuffle(dataset.Load(t, name), 1)
	allowed := max(2, 100*allowedRows/float64(b.Rows/5))
	for _, learn := range []struct {
		name string
		from func(*testing.T, string, core.Options, core.Batch) *core.Model
	}{{"train", fitted}, {"step", streamed}} {
		loss := 0.0
		for fold := range folds {
			train, test := dataset.Fold(b, fold)
			first := learn.from(t, "lvq", o, train)
			reported := first.Info().Options
			second := learn.from(t, "lvq", reported, train)
			if gamma := second.Info().Options.Gamma; gamma != reported.Gamma || gamma > 0 != (o.Kernel != "") {
				t.Errorf("%s: given gamma %g, the model reports %g", learn.name, reported.Gamma, gamma)
			}
			loss += (accuracy(t, first, test) - accuracy(t, second, test)) / folds
		}
		atMost(t, "the loss by "+learn.name, loss, allowed)
	}
}

func TestLVQIsAsGoodWithTheOptionsThatItReports(t *testing.T) {
	vectors := []core.Options{
		{},
		{Kernel: "gaussian"},
		{Kernel: "gaussian", Scale: "none"},
		{Kernel: "gaussian", Relevance: "none"},
		{Kernel: "gaussian", Relevance: "local"},
		{Kernel: "gaussian", Norm: "sobolev", Rank: 20},
		{Kernel: "gaussian", Norm: "lts", Relevance: "diagonal"},
		{Kernel: "adaptive", Relevance: "diagonal"},
		{Kernel: "adaptive", Rule: "lvq1"},
		{Kernel: "laplacian"},
		{Kernel: "exponential"},
		{Kernel: "lp", P: 4},
		{Kernel: "lp", P: math.Inf(1), Rank: 4},
	}
	shape := []int{10, 10}
	matrices := []core.Options{
		{Kernel: "gaussian", Shape: shape},
		{Kernel: "gaussian", Shape: shape, Relevance: "left"},
		{Kernel: "gaussian", Shape: shape, Relevance: "tensor", Norm: "schatten", P: 4, Rank: 3},
	}
	run := func(name string, cases []core.Options) {
		for _, o := range cases {
			t.Run(fmt.Sprint(name, o.Object()), func(t *testing.T) { checkReportedOptions(t, name, o) })
		}
	}
	for _, name := range []string{"tecator", "wine", "wdbc"} {
		run(name, vectors)
	}
	run("tecator", matrices)
}

// A kernel that is flat at every distance in the data has no gradient, and one that is nearly linear
// has the cost of no kernel. So the cost shows that a given gamma is the one in use at the end.
func TestLVQEndsWithTheGivenGamma(t *testing.T) {
	b := dataset.Load(t, "tecator")
	cost := func(o core.Options) float64 {
		result, err := create(t, "lvq", o).Train(b)
		if err != nil {
			t.Fatal(err)
		}
		return result.Cost
	}
	gamma := fitted(t, "lvq", core.Options{Kernel: "gaussian"}, b).Info().Options.Gamma
	atMost(t, "the change in cost under a wide kernel", math.Abs(cost(core.Options{Kernel: "gaussian", Gamma: gamma / 1e6})-cost(core.Options{})), 0.005)
	atLeast(t, "the cost under a narrow kernel", cost(core.Options{Kernel: "gaussian", Gamma: gamma * 1e6}), 0.45)
}
