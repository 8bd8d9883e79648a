package regressor

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/program"
)

// Lower is as in learn.Lowerer.
func (l *learner) Lower(p *program.Program, row learn.LoweredRow) (learn.LoweredAnswers, error) {
	output, distances := l.Network.Lower(p, row.Z)
	return learn.LoweredAnswers{
		Predict: &learn.LoweredAnswer{Node: output, Unit: l.target.std, Offset: l.target.mean},
		Score:   learn.Lowered(l.novelty.usual.Lower(p, row.Z, distances, &l.W), 0),
		Project: learn.Lowered(p.Linear(program.NewMatrix(&l.axes), row.Z), 0),
	}, nil
}
