package quality

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// cocktail is Laplace and uniform sources of variance 1, in turn, and their random mixture.
type cocktail struct {
	core.Batch
	sources, mixing *mat.Dense
}

func mixSources(rows, sources, cols int, seed uint64) cocktail {
	r := rand.New(rand.NewPCG(seed, 7))
	c := cocktail{mixing: dataset.Dense(dataset.Generate(cols, sources, func(_, _ int) float64 { return r.NormFloat64() }))}
	c.sources = dataset.Dense(dataset.Generate(rows, sources, func(_, j int) float64 {
		if j%2 == 0 {
			return (r.ExpFloat64() - r.ExpFloat64()) / math.Sqrt2
		}
		return (r.Float64() - 0.5) * math.Sqrt(12)
	}))
	c.Batch = dataset.Generate(rows, cols, matProduct(c.sources, c.mixing.T()).At)
	return c
}

// scaled multiplies each column by a factor.
func (c cocktail) scaled(factor func(j int) float64) cocktail {
	c.Batch, c.mixing = dataset.Map(c.Batch, func(x float64, j int) float64 { return x * factor(j) }), mat.DenseCopyOf(c.mixing)
	c.mixing.Apply(func(j, _ int, x float64) float64 { return x * factor(j) }, c.mixing)
	return c
}

func matProduct(a, b mat.Matrix) *mat.Dense {
	var p mat.Dense
	p.Mul(a, b)
	return &p
}

// amari is 0 if the model undoes the mixing up to order and scale, and at most 1.
func (c cocktail) amari(t *testing.T, m *core.Model) float64 {
	p := matProduct(property(t, m, "unmixing"), c.mixing)
	k, _ := p.Dims()
	sum := 0.0
	for i := range k {
		for _, line := range [][]float64{mat.Row(nil, i, p), mat.Col(nil, i, p)} {
			sum += floats.Norm(line, 1)/floats.Norm(line, math.Inf(1)) - 1
		}
	}
	return sum / float64(2*k*(k-1))
}

// matches returns, for each component, the nearest source and its correlation with it.
func (c cocktail) matches(t *testing.T, m *core.Model) (sources []int, correlations []float64) {
	y := sourcesOf(t, m, c.Batch)
	for i := range y.RawMatrix().Cols {
		all := make([]float64, c.sources.RawMatrix().Cols)
		for j := range all {
			all[j] = math.Abs(stat.Correlation(mat.Col(nil, i, y), mat.Col(nil, j, c.sources), nil))
		}
		sources, correlations = append(sources, floats.MaxIdx(all)), append(correlations, floats.Max(all))
	}
	return sources, correlations
}

func sourcesOf(t *testing.T, m *core.Model, b core.Batch) *mat.Dense {
	t.Helper()
	y, err := m.Project(b)
	if err != nil {
		t.Fatal(err)
	}
	return dataset.Dense(y)
}

func wantBelow(t *testing.T, what string, got, limit float64) {
	t.Helper()
	if t.Logf("%s: %.4g", what, got); !(got <= limit) {
		t.Errorf("%s is %.4g, want at most %g", what, got, limit)
	}
}

func largestGap(a, b mat.Matrix) float64 {
	return floats.Distance(mat.DenseCopyOf(a).RawMatrix().Data, mat.DenseCopyOf(b).RawMatrix().Data, math.Inf(1))
}

// whitenessGap is how far the covariance of the components is from the identity.
func whitenessGap(t *testing.T, m *core.Model, b core.Batch) float64 {
	y := sourcesOf(t, m, b)
	n, k := y.Dims()
	return largestGap(matProduct(y.T(), y), mat.NewDiagDense(k, slices.Repeat([]float64{float64(n)}, k))) / float64(n)
}

func TestICAFindsSourcesAmongNormalOnesAndStops(t *testing.T) {
	for seed := range uint64(3) {
		c, r := mixSources(10000, 20, 20, seed), rand.New(rand.NewPCG(seed, 8))
		for i := range c.Rows {
			for j := 4; j < c.Cols; j++ {
				c.sources.Set(i, j, r.NormFloat64())
			}
		}
		c.Batch = dataset.Generate(c.Rows, c.Cols, matProduct(c.sources, c.mixing.T()).At)
		m, err := core.New("ica", core.Options{})
		if err != nil {
			t.Fatal(err)
		}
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
			wantBelow(t, "train", c.amari(t, fitted(t, "ica", core.Options{Seed: &seed}, c.Batch)), 0.004)
			if seed < 4 {
				wantBelow(t, "step", c.amari(t, streamed(t, "ica", core.Options{Seed: &seed}, c.Batch)), 0.03)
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
				wantBelow(t, "train", c.amari(t, m), 0.01)
				wantBelow(t, "whiteness", whitenessGap(t, m, c.Batch), 1e-3)
				m = streamed(t, "ica", o, c.Batch)
				wantBelow(t, "step", c.amari(t, m), 0.06)
				wantBelow(t, "whiteness in a stream", whitenessGap(t, m, c.Batch), 0.02)
			})
		}
	}
}

// savedUnits reads the units, with the lengths that their rule gave them, from the model file.
func savedUnits(t *testing.T, m *core.Model) []float64 {
	file, err := m.Save()
	if err != nil {
		t.Fatal(err)
	}
	end := 8 + binary.LittleEndian.Uint64(file)
	var header map[string]struct {
		Offsets []uint64 `json:"data_offsets"`
	}
	if err := json.Unmarshal(file[8:end], &header); err != nil {
		t.Fatal(err)
	}
	var units []float64
	for at := header["ica.units"].Offsets[0]; at < header["ica.units"].Offsets[1]; at += 4 {
		units = append(units, float64(math.Float32frombits(binary.LittleEndian.Uint32(file[end+at:]))))
	}
	return units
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
		w := savedUnits(t, m)
		wantBelow(t, "error in ‖w‖²", math.Abs(floats.Dot(w, w)/((mu+math.Sqrt(mu*mu+4))/2)-1), 0.02)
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
	centred := dataset.Map(c.Batch, func(x float64, j int) float64 { return x - stat.Mean(mat.Col(nil, j, dataset.Dense(c.Batch)), nil) })
	white := matProduct(dataset.Dense(centred), whitening.T())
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
		for step := range steps {
			hebb, product, slope, square := make([]float64, 3), 0.0, 0.0, floats.Dot(w, w)
			for i := range rows {
				o := floats.Dot(w, white.RawRowView(i))
				floats.AddScaled(hebb, g(o)/rows, white.RawRowView(i))
				product, slope = product+o*g(o)/rows, slope+(g(o+1e-6)-g(o-1e-6))/2e-6/rows
			}
			nu, threshold := rows/min(512, rows*float64(step+1)), 0.0
			if name == "cube" {
				rule, slope, threshold = "kurtosis", 0, 3*square*square
			}
			moment += nu * (product - square*slope - moment)
			floats.Scale(1-rate*(square*square-1), w)
			floats.AddScaled(w, math.Copysign(rate, moment-threshold), hebb)
		}
		m := fitted(t, "ica", core.Options{Rule: rule, Nonlinearity: name, Rate: rate, Epochs: steps, Batch: rows, Initial: [][]float64{start}}, c.Batch)
		want := matProduct(white, mat.NewDense(3, 1, w))
		wantBelow(t, name+" direction", 1-cosine(sourcesOf(t, m, c.Batch).RawMatrix().Data, want.RawMatrix().Data), 1e-8)
		wantBelow(t, name+" length", math.Abs(floats.Norm(savedUnits(t, m), 2)-floats.Norm(w, 2)), 1e-4)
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
		wantBelow(t, name, 1-floats.Min(r), 0.01)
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
		y, centred := sourcesOf(t, m, c.Batch), dataset.Dense(dataset.Map(c.Batch, func(x float64, j int) float64 { return x - mean.At(0, j) }))
		wantBelow(t, "unmixing against project", largestGap(matProduct(centred, unmixing.T()), y), 1e-3)
		wantBelow(t, "mixing against the rows", largestGap(matProduct(y, mixing.T()), centred), 1e-3)
		found, _ := c.matches(t, m)
		kept := mat.DenseCopyOf(c.sources)
		kept.SetCol(found[0], make([]float64, c.Rows))
		y.SetCol(0, make([]float64, c.Rows))
		cleaned, err := m.Reconstruct(dataset.Generate(c.Rows, 4, y.At))
		if err != nil {
			t.Fatal(err)
		}
		wantBelow(t, "cleaned signal", 1-cosine(cleaned.Float64, matProduct(kept, c.mixing.T()).RawMatrix().Data), 2e-3)
	}
}

func TestICAWhitensRealData(t *testing.T) {
	for _, name := range []string{"wine", "wdbc", "tecator", "digits"} {
		b := dataset.Unlabelled(dataset.Load(t, name))
		wantBelow(t, name, whitenessGap(t, fitted(t, "ica", core.Options{Epochs: 20}, b), b), 0.01)
	}
}

func TestICAStepsOnAndFollowsDrift(t *testing.T) {
	c, other := mixSources(30000, 4, 4, 6), mixSources(30000, 4, 4, 7)
	m := fitted(t, "ica", core.Options{Forget: 5000}, c.Slice(0, 5000))
	before := sourcesOf(t, m, c.Batch)
	if err := m.Step(c.Slice(5000, c.Rows)); err != nil {
		t.Fatal(err)
	}
	for i, after := 0, sourcesOf(t, m, c.Batch); i < 4; i++ {
		wantBelow(t, "change in a source", 1-stat.Correlation(mat.Col(nil, i, before), mat.Col(nil, i, after), nil), 0.02)
	}
	if err := m.Step(other.Batch); err != nil {
		t.Fatal(err)
	}
	wantBelow(t, "after the mixture changed", other.amari(t, m), 0.05)
}

func TestICAOutlivesADeadChannel(t *testing.T) {
	c := mixSources(60000, 4, 4, 8)
	gap := dataset.Generate(c.Rows, 4, func(i, j int) float64 {
		if j == 1 && i > 1000 && i < 45000 {
			return 0
		}
		return c.At(i, j)
	})
	wantBelow(t, "after its return", c.amari(t, streamed(t, "ica", core.Options{Forget: 1000}, gap)), 0.08)
}

func TestICARateIsFreeOfUnits(t *testing.T) {
	c := mixSources(30000, 4, 4, 1).scaled(func(int) float64 { return 1e-15 })
	wantBelow(t, "step", c.amari(t, streamed(t, "ica", core.Options{Rule: "general", Rate: 0.002}, c.Batch)), 0.06)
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
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("want an error with %q, got %v", word, err)
		}
	}
}
