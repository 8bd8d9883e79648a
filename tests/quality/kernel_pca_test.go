package quality

import (
	"math"
	"math/rand/v2"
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
	return centredAs(b, false)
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
func gramSpectrum(o core.Options, b core.Batch) spectrum {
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
	return factorise(mat.NewSymDense(n, gram.RawMatrix().Data))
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
			y, scores := answered(t, m.Project, b), answered(t, m.Residual, b)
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
	y := asked(t, m.Project, b)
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
