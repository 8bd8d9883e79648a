package lvq

import (
	"slices"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// distances returns, at (p, i), the distance from prototype p to row i of a block of standardised
// rows. Smoothing and kernels shape only the cost: a kernel would keep the order of the distances,
// but round all the large ones to 2.
func (l *learner) distances(rows *simd.Matrix) *simd.Matrix {
	l.metric.apply(&l.y, rows)
	l.contest.exact.table(&l.contest.table, &l.y, &l.mapped)
	return &l.contest.table
}

// distances is the same for the listed rows of a fit, and its prototypes as they stand.
func (t *descent) distances(rows []int32) *simd.Matrix {
	t.data.gather(rows)
	t.play(rows)
	return &t.contest.table
}

// gradient returns the gradient of the distance in gap, a row less prototype p, and the distance.
func (l *learner) gradient(gap *simd.Matrix, p int) (*simd.Matrix, float32) {
	own := &l.contest.own
	own.winner[0] = int32(p)
	l.metric.apply(&l.y, gap)
	l.contest.exact.measure(own.distance[:], &l.y, own.winner[:])
	l.metric.adjoint(&own.gradient, &l.y)
	return &own.gradient, own.distance[0]
}

// Metric returns the distance in the user's units.
func (l *learner) Metric() (*option.Metric, error) {
	o := l.options
	why := ""
	switch {
	case o.Relevance == localRelevance:
		why = "relevance local has one for each class"
	case o.P != 2:
		why = "p is not 2"
	case o.Norm == "lts":
		why = "norm lts is not quadratic"
	case o.Kernel == "laplacian" || o.Kernel == "exponential":
		why = "kernel " + o.Kernel + " is not a function of a squared distance"
	}
	if why != "" {
		return nil, fault.New(fault.Option, "this classifier has no single quadratic metric: %s", why)
	}
	metric := &option.Metric{Gamma: o.Gamma}
	s, isSided := l.metric.(*sided)
	switch {
	case o.Norm == "sobolev":
		metric.M = l.quadraticForm()
	case isSided && l.input.Uniform():
		q, r := s.grams()
		gain := l.input.Gains()[0] / l.input.InternalScale()
		metric.Q, metric.R = nested(learn.Table(q, gain)), nested(learn.Table(r, gain))
	case isSided || isDense(o):
		metric.Omega = nested(l.omega())
	default:
		diagonal := l.omega().Data
		for j := range diagonal {
			diagonal[j] *= diagonal[j]
		}
		metric.M = [][]float64{diagonal}
	}
	return metric, nil
}

// quadraticForm returns the M of any quadratic distance, whose gradient is 2·M·x.
func (l *learner) quadraticForm() [][]float64 {
	cols, gains, zoom := l.w.Cols, l.input.Gains(), l.input.InternalScale()
	axis, m := simd.NewMatrix(1, cols), simd.Make[float64](cols*cols)
	for i := range cols {
		axis.Data[i] = 1
		gradient, _ := l.gradient(axis, 0)
		for j, value := range gradient.Data[:i+1] {
			m[i*cols+j] = float64(value) / 2 * (gains[i] / zoom) * (gains[j] / zoom)
			m[j*cols+i] = m[i*cols+j]
		}
		axis.Data[i] = 0
	}
	return nested(learn.Values{Cols: cols, Data: m})
}

func nested(values learn.Values) [][]float64 {
	return slices.Collect(slices.Chunk(values.Data, values.Cols))
}
