package pipeline

import (
	"math"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/simd"
)

// choosesSpacing reports a Sobolev norm whose spacing the options leave open. A learner builds its norm when it
// is made, so it is made again once the spacing is known. A stream that starts from nothing keeps the spacing 1.
func (p *Pipeline) choosesSpacing() bool {
	return p.options.Norm == "sobolev" && p.options.Spacing == 0
}

// useSpacing makes the learner anew.
func (p *Pipeline) useSpacing(spacing float64) error {
	options := *p.setup.Options
	options.Spacing = spacing
	p.setup.Options = &options
	return p.makeLearner()
}

// fitSpacing sets an open spacing from the rows of a fit.
func (p *Pipeline) fitSpacing(z *simd.Matrix) error {
	if !p.choosesSpacing() {
		return nil
	}
	return p.useSpacing(norm.BalancedSpacing(p.sampleRows(z), p.options.Order))
}

func (p *Pipeline) serializeSpacing(a *archive.Archive) {
	if !p.choosesSpacing() {
		return
	}
	spacing := p.setup.Options.Spacing
	a.Float64("frame.spacing", &spacing)
	if a.Loading() {
		a.Require(spacing >= norm.MinSpacing && spacing < math.MaxFloat32 && p.useSpacing(spacing) == nil, "frame.spacing")
	}
}
