package quality

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/tests/dataset"
)

func TestICAFindsSourcesAmongNormalOnesAndStops(t *testing.T) {
	for seed := range uint64(3) {
		c, r := mixSources(10000, 20, 20, seed), rand.New(rand.NewPCG(seed, 8))
		for i := range c.Rows {
			for j := 4; j < c.Cols; j++ {
				c.sources.Set(i, j, r.NormFloat64())
			}
		}
		c.Batch = dataset.Generate(c.Rows, c.Cols, matProduct(c.sources, c.mixing.T()).At)
		m := create(t, "ica", core.Options{})
		if result, err := m.Train(c.Batch); err != nil || result.Status != "converged" || result.Steps > 150 {
			t.Errorf("the fit ended with %+v and %v", result, err)
		}
		found := 0
		sources, correlations := c.matches(t, m)
		for i, source := range sources {
			if source < 4 && correlations[i] > 0.99 {
				found++
			}
		}
		if found != 4 {
			t.Errorf("found %d of 4 sources: %v at %.3f", found, sources, correlations)
		}
	}
}

func TestICASeparatesSixteenSources(t *testing.T) {
	for seed := range 10 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			c := mixSources(100000, 16, 16, uint64(seed))
			atMost(t, "train", c.amari(t, fitted(t, "ica", core.Options{Seed: &seed}, c.Batch)), 0.004)
			if seed < 4 {
				atMost(t, "step", c.amari(t, streamed(t, "ica", core.Options{Seed: &seed}, c.Batch)), 0.03)
			}
		})
	}
}

func TestICARulesSeparateRawAndScaledData(t *testing.T) {
	c := mixSources(30000, 4, 4, 1).scaled(func(j int) float64 { return math.Pow(100, float64(j)) })
	for _, o := range []core.Options{
		{}, {Nonlinearity: "cube"}, {Nonlinearity: "gauss"}, {Rule: "kurtosis"},
		{Rule: "general"}, {Rule: "general", Nonlinearity: "cube"}, {Rule: "general", Nonlinearity: "gauss"},
	} {
		for _, o.Scale = range []string{"none", "standard"} {
			t.Run(o.Rule+" "+o.Nonlinearity+" "+o.Scale, func(t *testing.T) {
				m := fitted(t, "ica", o, c.Batch)
				atMost(t, "train", c.amari(t, m), 0.01)
				atMost(t, "whiteness", whitenessGap(t, m, c.Batch), 1e-3)
				m = streamed(t, "ica", o, c.Batch)
				atMost(t, "step", c.amari(t, m), 0.06)
				atMost(t, "whiteness in a stream", whitenessGap(t, m, c.Batch), 0.02)
			})
		}
	}
}

// savedUnit reads a model's one unit, with the length that its rule gave it, from the model file.
func savedUnit(t *testing.T, m *core.Model) (w []float64) {
	file, err := m.Save()
	if err != nil {
		t.Fatal(err)
	}
	saved, err := archive.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	var units simd.Matrix
	saved.Matrix("ica.units", &units, 1, m.Info().Cols)
	for _, value := range units.Row(0)[:units.Cols] {
		w = append(w, float64(value))
	}
	return w
}

// At a source with fourth moment μ, the cube's field is zero where ‖w‖⁴ − 1 = σ·μ·‖w‖².
func TestICASignPicksTheSourceAndTheLength(t *testing.T) {
	c := mixSources(20000, 2, 2, 3)
	for source, sign := range []string{"positive", "negative"} {
		m := fitted(t, "ica", core.Options{Rule: "kurtosis", Sign: sign, Components: 1}, c.Batch)
		if found, r := c.matches(t, m); found[0] != source || r[0] < 0.999 {
			t.Errorf("sign %s finds source %d at %.4f", sign, found[0], r[0])
		}
		mu := (stat.ExKurtosis(mat.Col(nil, source, c.sources), nil) + 3) * float64(1-2*source)
		w := savedUnit(t, m)
		atMost(t, "error in ‖w‖²", math.Abs(floats.Dot(w, w)/((mu+math.Sqrt(mu*mu+4))/2)-1), 0.02)
	}
}

func TestICARulesRunAsWritten(t *testing.T) {
	const rows, rate, steps = 200, 0.01, 5
	c, start := mixSources(rows, 3, 3, 5), []float64{1, -2, 0.5}
	s := spectrumOf(c.Batch)
	whitening := mat.NewDense(3, 3, nil)
	for i, value := range s.values {
		floats.ScaleTo(whitening.RawRowView(i), 1/math.Sqrt(value*(rows-1)/rows), s.vectors[i])
	}
	white := matProduct(dataset.Dense(centredAs(c.Batch, false)), whitening.T())
	for name, g := range map[string]func(float64) float64{
		"cube": func(o float64) float64 { return o * o * o }, "tanh": math.Tanh,
		"gauss": func(o float64) float64 { return o * math.Exp(-o*o/2) },
	} {
		var first mat.VecDense
		if err := first.SolveVec(whitening.T(), mat.NewVecDense(3, start)); err != nil {
			t.Fatal(err)
		}
		w, moment, rule := first.RawVector().Data, 0.0, "general"
		floats.Scale(1/floats.Norm(w, 2), w)
		for done := range steps {
			hebb, product, slope, square := make([]float64, 3), 0.0, 0.0, floats.Dot(w, w)
			for i := range rows {
				o := floats.Dot(w, white.RawRowView(i))
				floats.AddScaled(hebb, g(o)/rows, white.RawRowView(i))
				product, slope = product+o*g(o)/rows, slope+(g(o+1e-6)-g(o-1e-6))/2e-6/rows
			}
			nu, threshold := rows/min(512, rows*float64(done+1)), 0.0
			if name == "cube" {
				rule, slope, threshold = "kurtosis", 0, 3*square*square
			}
			moment += nu * (product - square*slope - moment)
			floats.Scale(1-rate*(square*square-1), w)
			floats.AddScaled(w, math.Copysign(rate, moment-threshold), hebb)
		}
		m := fitted(t, "ica", core.Options{Rule: rule, Nonlinearity: name, Rate: rate, Epochs: steps, Batch: rows, Initial: [][]float64{start}}, c.Batch)
		want := matProduct(white, mat.NewDense(3, 1, w))
		atMost(t, name+" direction", 1-cosine(answered(t, m.Project, c.Batch).RawMatrix().Data, want.RawMatrix().Data), 1e-8)
		atMost(t, name+" length", math.Abs(floats.Norm(savedUnit(t, m), 2)-floats.Norm(w, 2)), 1e-4)
	}
}

func TestICAFewUnitsFindTrueSources(t *testing.T) {
	noise := rand.New(rand.NewPCG(1, 1))
	wide := mixSources(2000, 4, 300, 2)
	wide.Batch = dataset.Map(wide.Batch, func(x float64, _ int) float64 { return x + noise.NormFloat64() })
	narrow, flat := mixSources(40000, 12, 12, 2), mixSources(40000, 4, 7, 2).scaled(func(j int) float64 { return float64(j) })
	few := core.Options{Components: 3}
	for name, test := range map[string]struct {
		cocktail
		learn func(*testing.T, string, core.Options, core.Batch) *core.Model
	}{
		"train": {narrow, fitted}, "step": {narrow, streamed}, "wide and noisy": {wide, fitted},
		"train at low rank": {flat, fitted}, "step at low rank": {flat, streamed},
	} {
		_, r := test.matches(t, test.learn(t, "ica", few, test.Batch))
		atMost(t, name, 1-floats.Min(r), 0.01)
	}
}

func TestICARemovesAnArtefact(t *testing.T) {
	c := mixSources(20000, 4, 6, 4).scaled(func(j int) float64 { return float64(j) }) // rank 4, with a constant column
	for _, scale := range []string{"none", "standard"} {
		m := fitted(t, "ica", core.Options{Scale: scale}, c.Batch)
		unmixing, mixing, mean := property(t, m, "unmixing"), property(t, m, "mixing"), property(t, m, "mean")
		if k, _ := unmixing.Dims(); k != 4 {
			t.Fatalf("%d components, want the rank", k)
		}
		for i := range 4 {
			if row := unmixing.RawRowView(i); floats.Max(row) < -floats.Min(row) {
				t.Errorf("the largest entry of %v is negative", row)
			}
		}
		y, centred := answered(t, m.Project, c.Batch), dataset.Dense(dataset.Map(c.Batch, func(x float64, j int) float64 { return x - mean.At(0, j) }))
		atMost(t, "unmixing against project", largestGap(matProduct(centred, unmixing.T()), y), 1e-3)
		atMost(t, "mixing against the rows", largestGap(matProduct(y, mixing.T()), centred), 1e-3)
		found, _ := c.matches(t, m)
		kept := mat.DenseCopyOf(c.sources)
		kept.SetCol(found[0], make([]float64, c.Rows))
		y.SetCol(0, make([]float64, c.Rows))
		cleaned := asked(t, m.Reconstruct, dataset.Generate(c.Rows, 4, y.At))
		atMost(t, "cleaned signal", 1-cosine(cleaned.Float64, matProduct(kept, c.mixing.T()).RawMatrix().Data), 2e-3)
	}
}

func TestICAWhitensRealData(t *testing.T) {
	for _, name := range []string{"wine", "wdbc", "tecator", "digits"} {
		b := dataset.Unlabelled(dataset.Load(t, name))
		atMost(t, name, whitenessGap(t, fitted(t, "ica", core.Options{Epochs: 20}, b), b), 0.01)
	}
}

func TestICAStepsOnAndFollowsDrift(t *testing.T) {
	c, other := mixSources(30000, 4, 4, 6), mixSources(30000, 4, 4, 7)
	m := fitted(t, "ica", core.Options{Forget: 5000}, c.Slice(0, 5000))
	before := answered(t, m.Project, c.Batch)
	step(t, m, c.Slice(5000, c.Rows))
	for i, after := 0, answered(t, m.Project, c.Batch); i < 4; i++ {
		atMost(t, "change in a source", 1-stat.Correlation(mat.Col(nil, i, before), mat.Col(nil, i, after), nil), 0.02)
	}
	step(t, m, other.Batch)
	atMost(t, "after the mixture changed", other.amari(t, m), 0.05)
}

func TestICAOutlivesADeadChannel(t *testing.T) {
	c := mixSources(60000, 4, 4, 8)
	gap := dataset.Generate(c.Rows, 4, func(i, j int) float64 {
		if j == 1 && i > 1000 && i < 45000 {
			return 0
		}
		return c.At(i, j)
	})
	atMost(t, "after its return", c.amari(t, streamed(t, "ica", core.Options{Forget: 1000}, gap)), 0.08)
}

func TestICARateIsFreeOfUnits(t *testing.T) {
	c := mixSources(30000, 4, 4, 1).scaled(func(int) float64 { return 1e-15 })
	atMost(t, "step", c.amari(t, streamed(t, "ica", core.Options{Rule: "general", Rate: 0.002}, c.Batch)), 0.06)
}
