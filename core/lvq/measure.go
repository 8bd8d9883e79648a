package lvq

import (
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/kernel"
	"github.com/hebb-ml/hebb/core/option"
)

// distances returns, at (p, i), the distance from prototype p to row i of a block of standardised rows.
func (l *learner) distances(rows *kernel.Matrix) *kernel.Matrix {
	l.metric.apply(&l.y, rows)
	l.contest.distance.table(&l.contest.table, &l.y, &l.mapped)
	return &l.contest.table
}

// distances is the same for the listed rows of a fit, and its prototypes as they stand.
func (t *descent) distances(rows []int32) *kernel.Matrix {
	t.data.gather(rows)
	t.play(rows)
	return &t.contest.table
}

// gradient returns the gradient of the distance in gap, a row less prototype p, and the distance.
func (l *learner) gradient(gap *kernel.Matrix, _ int) (*kernel.Matrix, float32) {
	l.metric.apply(&l.y, gap)
	l.contest.distance.measure(l.contest.own.distance[:], &l.y)
	l.metric.adjoint(&l.contest.own.gradient, &l.y)
	return &l.contest.own.gradient, l.contest.own.distance[0]
}

// Metric returns the map in the user's units.
func (l *learner) Metric() (*option.Metric, error) {
	return nil, fault.New(fault.Option, "this classifier's distance is not quadratic")
}
