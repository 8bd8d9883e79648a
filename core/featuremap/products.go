package featuremap

import (
	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/scale"
	"github.com/hebb-ml/hebb/core/simd"
)

// maxProductCols is the widest row that degree 2 takes. It becomes 33152 features.
const maxProductCols = 256

// products is the stage behind higher-order units (H 3.3.22). It puts out xᵢ, and then xᵢxⱼ for i ≤ j.
type products struct {
	input    *learn.Input
	cols     int // of the features
	features simd.Matrix
	scratch  []float32
}

// WithProducts returns the stages that add the products of columns to the input of a setup and centre
// them, and the setup for the learner that follows those stages.
func WithProducts(s learn.Setup) (learn.Chain, learn.Setup, error) {
	d := s.Input.Cols
	if d > maxProductCols {
		return nil, s, fault.New(fault.Limit, "degree 2 without a kernel has a limit of %d columns, and the rows have %d: use kernel polynomial", maxProductCols, d)
	}
	p := &products{input: s.Input, cols: d * (d + 3) / 2, scratch: simd.NewVector(d)}
	s.Options = LinearOptions(WithComponents(s.Options, d))
	centring := scale.New(p.cols, s.Options)
	centring.Conditioner.InputUnit = p.unit
	s.Input = centring.Output
	return learn.Chain{p, centring.Conditioner, centring.Scaler}, s, nil
}

// unit is the factor from the features to their true size. Columns and products differ in unit, and the
// larger kind is kept near 1.
func (p *products) unit() float64 {
	internal := p.input.InternalScale()
	return 1 / (internal * min(internal, 1))
}

func (p *products) expand(z *simd.Matrix) *simd.Matrix {
	internal, d := p.input.InternalScale(), z.Cols
	columnFactor, productFactor := float32(min(internal, 1)), float32(min(1/internal, 1))
	p.features.Resize(z.Rows, p.cols)
	for r := range z.Rows {
		x, out := z.Row(r), p.features.Row(r)
		simd.Scale(p.scratch, columnFactor, x)
		out = out[copy(out, p.scratch[:d]):]
		for i, value := range x[:d] {
			simd.Scale(p.scratch, value*productFactor, x)
			out = out[copy(out, p.scratch[i:d]):]
		}
	}
	return &p.features
}

func (p *products) Fit(x *simd.Matrix, run *learn.Run) (*simd.Matrix, error) {
	return MapRows(x, p.cols, 50*p.cols, run, p.expand)
}

func (p *products) Update(row *simd.Matrix) (*simd.Matrix, error) { return p.expand(row), nil }

func (p *products) Apply(x *simd.Matrix) (*simd.Matrix, error) { return p.expand(x), nil }

// MapBack keeps the columns, and drops the products.
func (p *products) MapBack(m *learn.ColumnMap) {
	m.Truncate(p.input.Cols)
	for j := range p.input.Cols {
		m.Prepend(j, 0, p.input.UnitOf(1))
	}
}

func (p *products) Serialize(*archive.Archive) {}
