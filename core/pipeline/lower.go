package pipeline

import (
	"math"

	"github.com/hebb-ml/hebb/core/featuremap"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/program"
	"github.com/hebb-ml/hebb/core/relevance"
	"github.com/hebb-ml/hebb/core/simd"
)

// Lower returns the program that takes the features of a row to its answers. Predict answers in the given form.
func (p *Pipeline) Lower(predicts program.Form) (_ *program.Program, err error) {
	switch {
	case featuremap.UsesKernel(p.options):
		return nil, program.Refuse("kernel " + p.options.Kernel)
	case p.featureStages != nil:
		return nil, program.Refuse("degree 2")
	}
	lowered := program.New(p.Cols)
	row, jumps := p.standardizer.Lower(lowered, !p.OfSignal)
	var answers learn.LoweredAnswers
	if lowerer, ok := p.Learner.(learn.Lowerer); ok {
		answers, err = lowerer.Lower(lowered, row)
	} else {
		answers, err = p.lowerProjection(lowered, row.Z)
	}
	if err != nil {
		return nil, err
	}
	if score := answers.Score; len(p.standardizer.Idle()) > 0 {
		power := 1.0 // that which squared takes
		if score.Degree == 1 {
			power = 2
		}
		sum := lowered.Each(program.Add, lowered.Pow(score.Node, power), lowered.With(program.Mul, jumps, p.jumpUnit(score.Degree)))
		score.Node = lowered.With(program.Min, lowered.Pow(sum, 1/power), maxScore)
	}
	p.addOutput(lowered, "predict", predicts, answers.Predict)
	p.addOutput(lowered, "probabilities", program.Vector, answers.Probabilities)
	p.addOutput(lowered, "score", program.Number, answers.Score)
	p.addOutput(lowered, "project", program.Vector, answers.Project)
	lowered.Prune()
	return lowered, nil
}

func (p *Pipeline) addOutput(lowered *program.Program, name string, form program.Form, answer *learn.LoweredAnswer) {
	if answer == nil {
		return
	}
	unit := p.unitOf(answer.Unit, answer.Degree)
	lowered.Outputs = append(lowered.Outputs, program.Output{Name: name, Form: form, Node: answer.Node, Unit: unit, Offset: answer.Offset})
	if math.Abs(answer.Offset) > program.MaxOffset*unit || unit > 0x1p80 || 0 < unit && unit < 0x1p-80 {
		lowered.Precise = true
	}
}

// lowerProjection lowers a linear projection, whose split and reconstruction show all its weights.
func (p *Pipeline) lowerProjection(lowered *program.Program, row program.Value) (answers learn.LoweredAnswers, err error) {
	learner := p.Learner.(learn.Reconstructor)
	components, degree := learner.Projection()
	mixing, err := learner.Reconstruct(relevance.Identity(components, components))
	if err != nil {
		return answers, err
	}
	mixing = mixing.Clone()
	split := p.splitter.Split(simd.NewMatrix(1, p.Cols), false)
	y := lowered.Linear(program.NewMatrix(split.Filters), row)
	answers.Score = learn.Lowered(p.monitor.Lower(lowered, split, mixing, row, y), 0)
	answers.Project = learn.Lowered(y, degree)
	return answers, nil
}
