package quality

import (
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/tests/dataset"
)

func wantError(t *testing.T, err error, word string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), word) {
		t.Errorf("want an error with %q, got %v", word, err)
	}
}

func TestOptionsThatDoNotCombineAreRefused(t *testing.T) {
	identity := [][]float64{{1, 0}, {0, 1}}
	for _, c := range []struct {
		kind, word string
		options    core.Options
	}{
		{"pca", "shape", core.Options{Norm: "schatten"}},
		{"pca", "needs option metric", core.Options{Norm: "qr"}},
		{"pca", "p must be 2", core.Options{P: 3, Metric: &option.Metric{M: identity}}},
		{"pca", "semi-definite", core.Options{Metric: &option.Metric{M: [][]float64{{1, 2}, {2, 1}}}}},
		{"pca", "symmetric", core.Options{Metric: &option.Metric{M: [][]float64{{1, 0.5}, {0, 1}}}}},
		{"pca", "sobolev", core.Options{Order: 2}},
		{"pca", "p from 1", core.Options{P: 0.5}},
		{"pca", "lambda", core.Options{Lambda: 1}},
		{"pca", "whole number", core.Options{Components: 2.5}},
		{"pca", "sanger", core.Options{Rule: "Sanger"}},
		{"pca", "is for lvq", core.Options{Rank: 2}},
		{"mca", "whole number", core.Options{Components: 0.5}},
		{"mca", "do not converge", core.Options{P: 1}},
	} {
		_, err := core.New(c.kind, c.options)
		wantError(t, err, c.word)
	}
}

func TestKernelOptionsThatDoNotCombine(t *testing.T) {
	for word, o := range map[string]core.Options{
		"set option kernel": {Gamma: 1},
		"polynomial":        {Degree: 3},
		"sobolev":           {Kernel: "gaussian", Norm: "sobolev"},
		"option p":          {Kernel: "gaussian", P: 1},
		"option degree":     {Kernel: "laplacian", Degree: 2},
		"option metric":     {Kernel: "adaptive"},
		"landmarks":         {Kernel: "gaussian", Landmarks: 4, Components: 5},
		"one rule":          {Kernel: "gaussian", KernelSpace: "data", Rule: "oja"},
	} {
		_, err := core.New("pca", o)
		wantError(t, err, word)
	}
}

func TestLVQRefusesWhatDoesNotCombine(t *testing.T) {
	for word, o := range map[string]core.Options{
		"option shape":     {Relevance: "qr"},
		"relevance tensor": {Norm: "schatten", Shape: []int{2, 2}, Relevance: "matrix"},
		"option rank":      {Relevance: "diagonal", Rank: 2},
		"kernel gaussian":  {Kernel: "adaptive", Relevance: "none"},
		"option window":    {Rule: "lvq1", Window: 0.2},
		"option epsilon":   {Rule: "lvq2.1", Epsilon: 0.2},
		"option transfer":  {Rule: "lvq3", Transfer: "identity"},
		"option kernel":    {Gamma: 1},
		"norm of its own":  {Kernel: "laplacian", P: 3},
	} {
		_, err := core.New("lvq", o)
		wantError(t, err, word)
	}
}

func TestICARefusals(t *testing.T) {
	c := mixSources(500, 2, 4, 9)
	for word, o := range map[string]core.Options{
		"need a kernel": {P: 1}, "named rule": {Sign: "positive"}, "cube": {Rule: "kurtosis", Nonlinearity: "tanh"},
		"whole number": {Components: 0.5}, "rank of 2": {Components: 3}, "initial is 1 × 2": {Initial: [][]float64{{1, 2}}},
		"diverged": {Rule: "kurtosis", Rate: 5},
	} {
		m, err := core.New("ica", o)
		if err == nil {
			_, err = m.Train(c.Batch)
		}
		wantError(t, err, word)
	}
}

func TestKernelICARefusesWhatDoesNotSeparate(t *testing.T) {
	for word, o := range map[string]core.Options{
		"kernel laplacian": {Kernel: "laplacian"},
		"option metric":    {Kernel: "gaussian", Metric: &option.Metric{M: [][]float64{{1, 2}}}},
		"p other than 2":   {Kernel: "lp", P: 3},
	} {
		create(t, "ica", o)
		o.KernelSpace = "data"
		create(t, "pca", o)
		_, err := core.New("ica", o)
		wantError(t, err, word)
	}
}

func TestDivergenceIsAnErrorAndChangesNothing(t *testing.T) {
	b := dataset.Load(t, "wine")
	for _, c := range []struct {
		kind    string
		options core.Options
	}{
		{"pca", core.Options{Rule: "oja", Rate: 0.1}},
		{"pca", core.Options{Rule: "hassoun", Lambda: 10}},
		{"mca", core.Options{Rule: "oja-xu", Rate: 1e-4}},
	} {
		m := create(t, c.kind, c.options)
		_, training := m.Train(b)
		if fault.From(training).Code != fault.Diverged || m.Info().Trained {
			t.Errorf("%s: train says %v", c.options.Rule, training)
		}
		if err := m.Step(b); c.options.Rate > 0 && (fault.From(err).Code != fault.Diverged || m.Info().Trained) {
			t.Errorf("%s: step says %v", c.options.Rule, err)
		}
	}
}
