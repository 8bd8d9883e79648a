package relevance

import (
	"github.com/hebb-ml/hebb/core/program"
	"github.com/hebb-ml/hebb/core/simd"
)

// Lower adds the map of a row to a program. The result is in one part, or in one for each class if the map depends on that.
func Lower(p *program.Program, m Map, row program.Value) (parts []program.Value) {
	switch m := m.(type) {
	case *diagonal:
		return append(parts, p.Each(program.Mul, row, p.Constant(m.lambda.Data[:m.lambda.Cols])))
	case *matrix:
		return append(parts, p.Linear(program.NewMatrix(m.omega), row))
	case *local:
		for from := 0; from < m.omega.Rows; from += m.outCols {
			parts = append(parts, p.Linear(program.NewMatrix(m.omega.Slice(from, from+m.outCols)), row))
		}
		return parts
	}
	rows, cols := m.Shape()
	var dense simd.Matrix
	m.Adjoint(&dense, Identity(rows*cols, rows*cols))
	return append(parts, p.Linear(program.NewMatrix(&dense), row))
}
