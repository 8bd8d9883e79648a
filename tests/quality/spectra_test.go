package quality

import (
	"fmt"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/tests/dataset"
)

func TestTheFaintComponentsOfSpectraAreThoseOfTheSVD(t *testing.T) {
	t.Parallel()
	b := dataset.Unlabelled(dataset.Load(t, "tecator"))
	var svd mat.SVD
	var axes mat.Dense
	svd.Factorize(dataset.Dense(centredAs(b, false)), mat.SVDThin)
	svd.VTo(&axes)
	for _, k := range []int{8, 12, 15, 18, 20, 25} {
		least := 1.0
		for i, component := range rowsOf(property(t, fitted(t, "pca", core.Options{Components: float64(k)}, b), "components")) {
			least = min(least, cosine(component, mat.Col(nil, i, &axes)))
		}
		atLeast(t, fmt.Sprintf("least cosine of %d components, in per cent", k), 100*least, 99)
	}
}

func TestTheDefaultSobolevSpacingMakesSlopesCount(t *testing.T) {
	t.Parallel()
	b := dataset.Load(t, "tecator")
	// This is the fraction of the variance of the class that two components explain.
	separation := func(o core.Options) (explained float64) {
		y := answered(t, fitted(t, "pca", o, b).Project, b)
		classes := make([]float64, b.Rows)
		for i, code := range b.Codes {
			classes[i] = float64(code)
		}
		for k := range 2 {
			r := stat.Correlation(mat.Col(nil, k, y), classes, nil)
			explained += r * r
		}
		return explained
	}
	atLeast(t, "gain over the Euclidean norm", separation(core.Options{Norm: "sobolev"})/separation(core.Options{}), 2)
	for _, kind := range []string{"pca", "vq"} {
		m := fitted(t, kind, core.Options{Norm: "sobolev"}, b)
		atMost(t, kind+": spacing", m.Info().Options.Spacing, 0.05)
		file, err := m.Save()
		if err != nil {
			t.Fatal(err)
		}
		loaded, err := core.Load(file)
		if err != nil {
			t.Fatal(err)
		}
		if !slices.Equal(asked(t, loaded.Score, b).Float64, asked(t, m.Score, b).Float64) {
			t.Errorf("%s: the scores change on loading", kind)
		}
	}
}

func TestTheSharesOfASpectrumCanBeRead(t *testing.T) {
	t.Parallel()
	b := dataset.Load(t, "tecator")
	for _, kind := range []string{"pca", "lvq"} {
		explanations, err := fitted(t, kind, core.Options{}, b).Explain(b)
		if err != nil {
			t.Fatal(err)
		}
		largest := 0.0
		for _, e := range explanations {
			largest = max(largest, slices.Max(e.Shares), -slices.Min(e.Shares))
		}
		atMost(t, kind+": largest share", largest, 1)
	}
}
