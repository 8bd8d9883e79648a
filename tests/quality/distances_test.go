package quality

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/tests/dataset"
)

func TestLVQTrainsEveryPairingOnRawData(t *testing.T) {
	raw := func(value float64, _ int) float64 { return 3e4 + 700*value }
	train, test := dataset.Map(drawn(1, 90, 6, blobs), raw), dataset.Map(drawn(2, 200, 6, blobs), raw)
	paired := 0
	for _, norm := range []string{"lp", "sobolev", "lts", "schatten"} {
		for _, o := range []core.Options{{P: 0.5}, {P: 1, Smoothing: "soft"}, {P: 12}, {P: math.Inf(1)}, {Kernel: "gaussian"}} {
			for _, relevance := range []string{"none", "diagonal", "matrix", "local", "left", "right", "qr", "tensor"} {
				if o.Norm, o.Relevance, o.Prototypes, o.Epochs = norm, relevance, 1, 20; norm == "lp" || norm == "schatten" {
					o.Shape = []int{2, 3}
				}
				if _, err := core.New("lvq", o); err != nil {
					continue
				}
				paired++
				for _, m := range []*core.Model{fitted(t, "lvq", o, train), streamed(t, "lvq", o, train)} {
					if score := accuracy(t, m, test); score < 85 {
						t.Errorf("%s, p = %g, %s %s: %.1f%%", norm, o.P, o.Kernel, relevance, score)
					}
				}
			}
		}
	}
	atLeast(t, "the number of pairings that are accepted", float64(paired), 110)
}

func TestLVQReachesThePublishedFiguresOnPIMA(t *testing.T) {
	b := dataset.Load(t, "pima")
	atLeast(t, "plain GLVQ", crossValidated(t, core.Options{Relevance: "none"}, b), 75)
	atLeast(t, "the adaptive kernel", crossValidated(t, core.Options{Kernel: "adaptive"}, b), 76.5)
}

// The jitter of the simulated decay times leaves no classifier more than about 82% on this set.
func TestLVQGainsFromQROnFluorescence(t *testing.T) {
	for set := 1; set <= 2; set++ {
		scores := map[string]float64{}
		for seed := range uint64(5) {
			train, test := dataset.Fluorescence(set, seed+1), dataset.Fluorescence(set, seed+6)
			for _, relevance := range []string{"none", "qr"} {
				o := core.Options{Shape: dataset.FluorescenceShape, Relevance: relevance}
				scores[relevance] += accuracy(t, fitted(t, "lvq", o, train), test) / 5
			}
		}
		atLeast(t, fmt.Sprintf("the gain over %.1f", scores["none"]), scores["qr"]-scores["none"], 6.5)
	}
}

// A Kronecker map multiplies every distance by the same N(R), which changes no margin.
func TestLVQKroneckerEqualsNone(t *testing.T) {
	r, d := dataset.Dense(drawn(1, 2, 3, blobs)), dataset.Dense(drawn(2, 3, 4, blobs))
	var product mat.Dense
	product.Kronecker(r, d)
	for _, p := range []float64{1, 2, 3} {
		schatten := func(m mat.Matrix) (sum float64) {
			var svd mat.SVD
			svd.Factorize(m, mat.SVDNone)
			for _, value := range svd.Values(nil) {
				sum += math.Pow(value, p)
			}
			return sum
		}
		if ratio := schatten(&product) / schatten(r) / schatten(d); math.Abs(ratio-1) > 1e-9 {
			t.Errorf("at p = %g the norm does not factor: the ratio is %g", p, ratio)
		}
		prototypes := func(relevance string) *mat.Dense {
			o := core.Options{Norm: "schatten", P: p, Shape: []int{3, 4}, Relevance: relevance, Epochs: 5}
			return property(t, fitted(t, "lvq", o, drawn(1, 90, 12, blobs)), "prototypes")
		}
		if !mat.Equal(prototypes("kronecker"), prototypes("none")) {
			t.Errorf("at p = %g the prototypes differ", p)
		}
	}
}

// metricMatrix returns the M of a classifier's metric.
func metricMatrix(t *testing.T, m *core.Model) mat.Matrix {
	metric, err := m.Metric()
	if err != nil {
		t.Fatal(err)
	}
	dense := func(rows [][]float64) *mat.Dense {
		return mat.NewDense(len(rows), len(rows[0]), slices.Concat(rows...))
	}
	var form mat.Dense
	switch {
	case metric.Q != nil:
		form.Kronecker(dense(metric.Q), dense(metric.R))
	case metric.Omega != nil:
		form.Mul(dense(metric.Omega).T(), dense(metric.Omega))
	case len(metric.M) == 1:
		return mat.NewDiagDense(len(metric.M[0]), metric.M[0])
	default:
		return dense(metric.M)
	}
	return &form
}

func TestLVQMetricGivesItsAnswers(t *testing.T) {
	units := func(value float64, j int) float64 { return 50 + value*float64(3+j) }
	train, test, shape := dataset.Map(drawn(1, 200, 6, blobs), units), drawn(2, 100, 6, blobs), []int{2, 3}
	test = dataset.Map(test, func(value float64, j int) float64 { return units(value/3+1, j) }) // near the borders
	for _, o := range []core.Options{
		{}, {Relevance: "diagonal"}, {Norm: "sobolev"}, {Kernel: "adaptive", Scale: "none"}, {Shape: shape},
		{Shape: shape, Scale: "standard"}, {Shape: shape, Relevance: "left"}, {Shape: shape, Relevance: "tensor"},
	} {
		m := fitted(t, "lvq", o, train)
		form, prototypes := metricMatrix(t, m), property(t, m, "prototypes")
		for i, label := range predicted(t, m, test) {
			distances := make([]float64, 0, 3)
			for p := range prototypes.RawMatrix().Rows {
				var gap mat.VecDense
				gap.SubVec(dataset.Dense(test).RowView(i), prototypes.RowView(p))
				distances = append(distances, mat.Inner(&gap, form, &gap))
			}
			class := property(t, m, "prototypeClasses").At(0, slices.Index(distances, slices.Min(distances)))
			if label != m.Info().Classes[int(class)] {
				t.Fatalf("%+v: row %d is not of its nearest prototype's class", o, i)
			}
		}
		if metric, _ := m.Metric(); metric.Gamma > 0 != (o.Kernel != "") {
			t.Errorf("%+v: gamma is %g", o, metric.Gamma)
		} else {
			fitted(t, "pca", core.Options{Metric: metric}, dataset.Unlabelled(train))
		}
	}
	for _, o := range []core.Options{{P: 1}, {Relevance: "local"}, {Norm: "lts"}, {Kernel: "exponential"}} {
		if _, err := fitted(t, "lvq", o, train).Metric(); err == nil {
			t.Errorf("%+v has a metric", o)
		}
	}
}
