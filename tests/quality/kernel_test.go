package quality

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// cloud returns skewed rows whose columns have distinct spreads and a mean of zero.
func cloud(rows int) core.Batch {
	r := rand.New(rand.NewPCG(3, 4))
	b := dataset.Generate(rows, 5, func(_, j int) float64 { return r.Float64() * r.Float64() * 30 / float64(j+1) })
	means := make([]float64, b.Cols)
	for j := range means {
		means[j] = stat.Mean(mat.Col(nil, j, dataset.Dense(b)), nil)
	}
	return dataset.Map(b, func(value float64, j int) float64 { return value - means[j] })
}

// kappa is each kernel's formula, in float64.
func kappa(o core.Options, v, w []float64) float64 {
	if o.Metric != nil {
		apply := func(x []float64) (y []float64) {
			for _, row := range o.Metric.Omega {
				y = append(y, floats.Dot(row, x))
			}
			return y
		}
		v, w = apply(v), apply(w)
	}
	switch o.Kernel {
	case "polynomial":
		return math.Pow(o.Gamma*floats.Dot(v, w)+1, float64(o.Degree))
	case "laplacian":
		return math.Exp(-o.Gamma * floats.Distance(v, w, 1))
	case "exponential":
		return math.Exp(-o.Gamma * floats.Distance(v, w, 2))
	case "semi-inner":
		sum := 0.0
		for j := range v {
			sum += v[j] * math.Copysign(math.Pow(math.Abs(w[j]), o.P-1), w[j])
		}
		return o.Gamma * sum * math.Pow(floats.Norm(w, o.P), 2-o.P)
	}
	sum := 0.0
	for j := range v {
		sum += math.Pow(math.Abs(v[j]-w[j]), o.P)
	}
	return math.Exp(-o.Gamma * sum)
}

// gramSpectrum factorises the centred Gram matrix. Its vectors are the exact scores, at unit length.
func gramSpectrum(o core.Options, b core.Batch) (s spectrum) {
	x, n := dataset.Dense(b), b.Rows
	gram := mat.NewDense(n, n, nil)
	gram.Apply(func(i, j int, _ float64) float64 { return kappa(o, x.RawRowView(i), x.RawRowView(j)) }, gram)
	if o.Kernel == "semi-inner" {
		k := mat.DenseCopyOf(gram)
		gram.Mul(k.T(), k)
		gram.Scale(1/float64(n), gram)
	}
	means := make([]float64, n)
	for i := range means {
		means[i] = stat.Mean(gram.RawRowView(i), nil)
	}
	mean := stat.Mean(means, nil)
	gram.Apply(func(i, j int, value float64) float64 { return value - means[i] - means[j] + mean }, gram)
	s.covariance = mat.NewSymDense(n, gram.RawMatrix().Data)
	var eigen mat.EigenSym
	var vectors mat.Dense
	eigen.Factorize(s.covariance, true)
	eigen.VectorsTo(&vectors)
	values := eigen.Values(nil)
	for i := n - 1; i >= 0; i-- {
		s.values, s.vectors = append(s.values, values[i]), append(s.vectors, mat.Col(nil, i, &vectors))
	}
	return s
}

func answered(t *testing.T, ask func(core.Batch) (core.Batch, error), b core.Batch) *mat.Dense {
	t.Helper()
	y, err := ask(b)
	if err != nil {
		t.Fatal(err)
	}
	return dataset.Dense(y)
}

// matchGram holds the well-separated scores to the exact ones.
func matchGram(t *testing.T, m *core.Model, b core.Batch, least float64) spectrum {
	t.Helper()
	exact, y, checked := gramSpectrum(m.Info().Options, b), answered(t, m.Project, b), 0
	for j := range y.RawMatrix().Cols {
		if r := math.Abs(stat.Correlation(mat.Col(nil, j, y), exact.vectors[j], nil)); exact.separated(j) {
			if checked++; !(r >= least) {
				t.Errorf("component %d correlates at %.4f", j, r)
			}
		}
	}
	if checked == 0 {
		t.Error("no component is well separated")
	}
	return exact
}

var everyKernel = map[string]core.Options{
	"gaussian":    {Kernel: "gaussian"},
	"narrow":      {Kernel: "gaussian", Gamma: 1},
	"laplacian":   {Kernel: "laplacian"},
	"exponential": {Kernel: "exponential"},
	"lp":          {Kernel: "lp", P: 0.7},
	"polynomial":  {Kernel: "polynomial"},
	"semi-inner":  {Kernel: "semi-inner", P: 1.5},
	"adaptive":    {Kernel: "adaptive", Metric: &option.Metric{Omega: [][]float64{{1, 0, 2, 0, 0}, {0, 1, 0, -3, 1}}}},
}

func TestKernelPCAIsExactOnFewRows(t *testing.T) {
	b := cloud(150)
	for name, o := range everyKernel {
		t.Run(name, func(t *testing.T) {
			o.Components = 3
			m := fitted(t, "pca", o, b)
			exact := matchGram(t, m, b, 0.99)
			for j := range 3 {
				variance, ratio := property(t, m, "explainedVariance").At(0, j), property(t, m, "explainedVarianceRatio").At(0, j)
				if value := exact.values[j]; math.Abs(variance*149/value-1) > 5e-3 || math.Abs(ratio*exact.covariance.Trace()/value-1) > 5e-3 {
					t.Errorf("component %d has variance %g and ratio %g, for an eigenvalue of %g", j, variance, ratio, value)
				}
			}
			y, scores := answered(t, m.Project, b), answered(t, m.Score, b)
			for i := range b.Rows {
				whole := exact.covariance.At(i, i)
				if want := whole - floats.Dot(y.RawRowView(i), y.RawRowView(i)); math.Abs(scores.At(i, 0)-want) > 5e-3*whole {
					t.Fatalf("row %d scores %g, want %g", i, scores.At(i, 0), want)
				}
			}
		})
	}
}

func TestKernelPCAApproximates(t *testing.T) {
	b := cloud(400)
	for name, o := range map[string]core.Options{
		"landmarks":            {Kernel: "gaussian", Landmarks: 100},
		"negative eigenvalues": {Kernel: "lp", P: 3, Landmarks: 200},
		"sanger":               {Kernel: "gaussian", Landmarks: 100, Rule: "sanger"},
	} {
		t.Run(name, func(t *testing.T) { matchGram(t, fitted(t, "pca", o, b), b, 0.99) })
	}
	t.Run("step", func(t *testing.T) {
		matchGram(t, streamed(t, "pca", core.Options{Kernel: "gaussian", Landmarks: 100}, b), b, 0.99)
	})
}

func TestDegreeTwoIsPCAOfProducts(t *testing.T) {
	b := cloud(200)
	var rows []float64
	for i := range b.Rows {
		x := b.Slice(i, i+1).Float64
		rows = append(rows, x...)
		for j, value := range x {
			for _, other := range x[j:] {
				rows = append(rows, value*other)
			}
		}
	}
	exact, m := spectrumOf(core.Batch{Rows: b.Rows, Cols: 20, Float64: rows}), fitted(t, "pca", core.Options{Degree: 2, Components: 20}, b)
	if c, v := cosine(property(t, m, "components").RawRowView(0), exact.vectors[0]), property(t, m, "explainedVariance").At(0, 0); c < 0.9999 || math.Abs(v/exact.values[0]-1) > 1e-3 {
		t.Errorf("the first component has cosine %g and variance %g, want %g", c, v, exact.values[0])
	}
	y, _ := m.Project(b)
	if back := answered(t, m.Reconstruct, y); !mat.EqualApprox(back, dataset.Dense(b), 1e-2) {
		t.Error("all the components do not give the rows back")
	}
}

func TestDataSpaceSangerReachesItsFixedPoint(t *testing.T) {
	b := cloud(200)
	for name, o := range everyKernel {
		if o.KernelSpace = "data"; name == "narrow" {
			continue
		}
		m := fitted(t, "pca", o, b)
		w, y, size := property(t, m, "components"), answered(t, m.Project, b), 0.0
		field := mat.NewDense(2, b.Cols, nil)
		for i := range b.Rows {
			v := b.Slice(i, i+1).Float64
			left := append([]float64{}, v...)
			for j := range 2 {
				response := kappa(m.Info().Options, v, w.RawRowView(j))
				if math.Abs(response-y.At(i, j)) > 2e-3*max(1, response) {
					t.Fatalf("%s: row %d responds %g, want %g", name, i, y.At(i, j), response)
				}
				floats.AddScaled(left, -response, w.RawRowView(j))
				floats.AddScaled(field.RawRowView(j), response, left)
				size += math.Abs(response) * floats.Norm(left, 2)
			}
		}
		for j := range 2 { // a weight held at its bound can still be pushed outward
			if row := w.RawRowView(j); o.Kernel != "polynomial" && o.Kernel != "semi-inner" {
				floats.AddScaled(field.RawRowView(j), -max(0, floats.Dot(field.RawRowView(j), row))/floats.Dot(row, row), row)
			}
		}
		if residual := field.Norm(2) / size; residual > 0.03 {
			t.Errorf("%s: the mean update is %.3f of a typical one", name, residual)
		}
	}
}

func TestDataSpaceRespondsUnderAMetricOfUnlikeUnits(t *testing.T) {
	b := dataset.Map(cloud(200), func(value float64, j int) float64 { return value * math.Pow(10, float64(j)) })
	metric := &option.Metric{M: [][]float64{{1, 1e-2, 1e-4, 1e-6, 1e-8}}}
	y := answered(t, fitted(t, "pca", core.Options{Kernel: "adaptive", KernelSpace: "data", Metric: metric}, b).Project, b)
	for j := range 2 {
		if spread := stat.StdDev(mat.Col(nil, j, y), nil); !(spread > 0.01) {
			t.Errorf("response %d has a spread of %g", j, spread)
		}
	}
}

// bent returns a random mixture of flat and peaked sources, through sensors of unlike gain that
// saturate at the given multiple of their spread.
func bent(k int, saturation float64, seed uint64) (sources *mat.Dense, mixed core.Batch) {
	r := rand.New(rand.NewPCG(seed, uint64(k)))
	sources = dataset.Dense(dataset.Generate(2000, k, func(_, j int) float64 {
		if (j+int(seed))%2 == 0 {
			return (r.ExpFloat64() - r.ExpFloat64()) / math.Sqrt2
		}
		return (r.Float64() - 0.5) * math.Sqrt(12)
	}))
	mixing := dataset.Dense(dataset.Generate(k, k, func(i, j int) float64 {
		if i == j {
			return 1
		}
		return r.Float64() - 0.3
	}))
	return sources, dataset.Generate(2000, k, func(i, j int) float64 {
		weights := mixing.RawRowView(j)
		return math.Pow(10, float64(j)) * math.Tanh(floats.Dot(sources.RawRowView(i), weights)/floats.Norm(weights, 2)/saturation)
	})
}

// worstSource is the least correlation of a source with the output that is most like it.
func worstSource(sources, y *mat.Dense) float64 {
	worst := 1.0
	for i := range sources.RawMatrix().Cols {
		best := 0.0
		for j := range y.RawMatrix().Cols {
			best = max(best, math.Abs(stat.Correlation(mat.Col(nil, i, sources), mat.Col(nil, j, y), nil)))
		}
		worst = min(worst, best)
	}
	return worst
}

func TestKernelICAKeepsUpWithLinear(t *testing.T) {
	for seed, c := range []struct {
		k          int
		saturation float64
	}{{2, 3}, {3, 3}, {4, 1e3}, {4, 3}} {
		sources, b := bent(c.k, c.saturation, uint64(seed))
		linear := worstSource(sources, answered(t, fitted(t, "ica", core.Options{}, b).Project, b))
		metric := &option.Metric{M: [][]float64{[]float64{1, 2, 4, 6}[:c.k]}}
		for _, o := range []core.Options{
			{Kernel: "gaussian"}, {Kernel: "exponential"}, {Kernel: "laplacian"}, {Kernel: "lp", P: 0.7}, {Kernel: "lp", P: 3},
			{Kernel: "adaptive", Scale: "standard", Metric: metric}, {Kernel: "polynomial"},
			{Kernel: "gaussian", KernelSpace: "data"}, {Kernel: "exponential", KernelSpace: "data"},
			{Kernel: "polynomial", KernelSpace: "data"}, {Kernel: "semi-inner", KernelSpace: "data"},
		} {
			y, slack := answered(t, fitted(t, "ica", o, b).Project, b), 0.04
			if o.KernelSpace == "data" { // the cube is noisier than tanh
				slack = 0.06
			}
			if got, variance := worstSource(sources, y), stat.Variance(mat.Col(nil, 0, y), nil); !(got > linear-slack) || math.Abs(variance-1) > 0.01 {
				t.Errorf("mixture %d, %s %g %s: correlation %.3f against %.3f, variance %.3f", seed, o.Kernel, o.P, o.KernelSpace, got, linear, variance)
			}
		}
	}
}

func TestKernelICAStreamsAndTakesSpareSensors(t *testing.T) {
	sources, b := bent(2, 3, 7)
	r := rand.New(rand.NewPCG(5, 6))
	wide := dataset.Generate(b.Rows, 6, func(i, j int) float64 {
		return b.At(i, 0)*float64(j-2) + b.At(i, 1)/5 + 0.01*r.NormFloat64()
	})
	for name, y := range map[string]*mat.Dense{
		"step":             answered(t, streamed(t, "ica", core.Options{Kernel: "gaussian"}, b).Project, b),
		"step, data space": answered(t, streamed(t, "ica", core.Options{Kernel: "gaussian", KernelSpace: "data"}, b).Project, b),
		"six sensors":      answered(t, fitted(t, "ica", core.Options{Kernel: "laplacian", Components: 2}, wide).Project, wide),
	} {
		if got := worstSource(sources, y); !(got > 0.95) {
			t.Errorf("%s: a source correlates at %.3f", name, got)
		}
	}
	if gap := whitenessGap(t, fitted(t, "ica", core.Options{Kernel: "gaussian", Components: 5}, b), b); !(gap < 0.01) {
		t.Errorf("more components than columns are %g from white", gap)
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
		if _, err := core.New("pca", o); err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("want an error with %q, got %v", word, err)
		}
	}
}
