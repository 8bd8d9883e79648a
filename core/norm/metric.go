package norm

import (
	"math"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// checkMetric refuses matrices that define no norm.
func checkMetric(metric *option.Metric) error {
	for i, rows := range [][][]float64{metric.M, metric.Q, metric.R, metric.Omega} {
		if rows == nil {
			continue
		}
		name := [...]string{"M", "Q", "R", "omega"}[i]
		m := simd.FromRows(rows)
		flaw := ""
		maxAbs := float64(simd.MaxAbs(m.Data))
		if name == "omega" {
			maxAbs *= maxAbs
		}
		if !(maxAbs > 1e-30 && maxAbs < 1e30) {
			flaw = "zero, or too small or large for float32"
		} else if name != "omega" {
			flaw = definiteFlaw(m, maxAbs)
		}
		if flaw != "" {
			return fault.New(fault.Option, "%s in option metric is %s", name, flaw)
		}
	}
	return nil
}

// definiteFlaw says why m, or the diagonal in its one row, is not positive semi-definite. It returns ""
// if there is no flaw.
func definiteFlaw(m *simd.Matrix, maxAbs float64) string {
	const indefinite = "not positive semi-definite"
	if m.Rows == 1 {
		for _, value := range m.Data {
			if value < 0 {
				return indefinite
			}
		}
		return ""
	}
	if m.Rows != m.Cols {
		return "not square"
	}
	for i := range m.Rows {
		for j := range i {
			if math.Abs(float64(m.At(i, j)-m.At(j, i))) > 1e-5*maxAbs {
				return "not symmetric"
			}
		}
	}
	if _, ok := linalg.Cholesky(m.Float64(), m.Rows, 1e-4, linalg.Unmetered); !ok {
		return indefinite
	}
	return ""
}
