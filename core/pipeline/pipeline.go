// Package pipeline leads a user's rows through a model's stages to its learner:
//
//	conditioner → limiter → imputer → scaler → feature map, with a conditioner and a scaler of its own → learner
//
// It names the cell at fault when a stage refuses a value, and takes answers back to the user's units.
package pipeline

import (
	"github.com/hebb-ml/hebb/core/alarm"
	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/featuremap"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/scale"
	"github.com/hebb-ml/hebb/core/simd"
)

// Layout says what the columns of the rows hold.
type Layout = scale.Layout

// Pipeline is the stages and the learner of one model. Matrices that it returns are valid until its next call.
type Pipeline struct {
	// Cols is the width of the user's rows.
	Cols    int
	Learner learn.Learner
	// Notes gathers what the stages have found in the data. The model empties it.
	Notes data.Notes
	// OfSignal says that the columns are the features of a signal, which mean nothing to the user. No message names one.
	OfSignal bool

	classifier   learn.Classifier // the learner, if it is one
	setup        learn.Setup
	newLearner   learn.Maker
	layout       Layout
	options      *option.Set
	standardizer *scale.Standardizer
	// columnStages come after the conditioner and keep the user's columns. featureStages follow them.
	columnStages, featureStages learn.Chain
	learnerInput                *learn.Input
	lastScaler                  *scale.Scaler // behind learnerInput; calling it directly spares a short row a tenth of its time

	watch

	farColumns []int // in which a stream has had a far cell
	farNoted   int   // how many of them have had their note

	z         simd.Matrix
	columnMap learn.ColumnMap
}

// New returns a pipeline that has seen no rows. It sets the Input of the setup for the learner.
func New(layout Layout, setup learn.Setup, newLearner learn.Maker) (p *Pipeline, err error) {
	s := scale.ForLayout(layout, setup.Options)
	p = &Pipeline{Cols: s.Output.Cols, layout: layout, options: setup.Options, standardizer: s, columnStages: learn.Chain{s.Limiter, s.Imputer, s.Scaler}}
	s.Output.Standardize = p.Apply
	setup.Input = s.Output
	if featuremap.AddsProducts(setup.Options) {
		if p.featureStages, setup, err = featuremap.WithProducts(setup); err != nil {
			return nil, err
		}
	}
	p.learnerInput = setup.Input
	p.lastScaler = setup.Input.Statistics.(*scale.Scaler)
	s.Scaler.OnFarCell = p.markFarCell
	p.setup = setup
	p.newLearner = newLearner
	if p.choosesSpacing() {
		return p, p.useSpacing(1)
	}
	return p, p.makeLearner()
}

func (p *Pipeline) makeLearner() (err error) {
	if p.Learner, err = p.newLearner(p.setup); err != nil {
		return err
	}
	p.classifier, _ = p.Learner.(learn.Classifier)
	p.splitter, _ = p.Learner.(learn.Splitter)
	p.standardizer.Scaler.Follower, _ = p.Learner.(learn.Follower)
	return nil
}

// Count is the number of rows learned.
func (p *Pipeline) Count() int64 { return p.standardizer.Output.Count }

// Apply returns the rows of b as the learner sees them.
func (p *Pipeline) Apply(b *data.Batch) (*simd.Matrix, error) {
	if err := p.standardize(b); err != nil {
		return nil, err
	}
	if p.featureStages == nil {
		return &p.z, nil
	}
	return p.featureStages.Apply(&p.z)
}

// standardize makes z the rows of b, before any features are added.
func (p *Pipeline) standardize(b *data.Batch) error {
	if p.standardizer.TryApply(&p.z, b) {
		return nil
	}
	return p.stageByStage(b, learn.Chain.Apply)
}

// Step learns from one row.
func (p *Pipeline) Step(row *data.Batch, target learn.Target) error {
	if p.splitter != nil && alarm.Due(p.Count()) {
		return p.scoreAndStep(row, target)
	}
	return p.step(row, target)
}

func (p *Pipeline) step(row *data.Batch, target learn.Target) (err error) {
	if p.standardizer.NeedsOrigin() {
		if err := p.takeOrigin(row); err != nil {
			return err
		}
	}
	if p.classifier != nil {
		p.standardizer.Scaler.Meet(target.Class, p.classifier.Classes())
	}
	if !p.standardizer.TryUpdate(&p.z, row) {
		if err := p.stageByStage(row, learn.Chain.Update); err != nil {
			return err
		}
	}
	for p.farNoted < len(p.farColumns) {
		p.noteFarCell(row)
	}
	z := &p.z
	if p.featureStages != nil {
		if z, err = p.featureStages.Update(z); err != nil {
			return err
		}
	}
	return p.Learner.Step(z.Data, target)
}

// takeOrigin takes the origins that a stream still needs from a row, unless the row will be refused.
func (p *Pipeline) takeOrigin(row *data.Batch) error {
	if p.Count() > 0 {
		if err := p.read(row); err != nil {
			return err
		}
	}
	p.standardizer.TakeOrigin(row)
	return nil
}

// CannotFail reports that a Step which refuses its row has changed nothing.
func (p *Pipeline) CannotFail() bool { return p.featureStages == nil && p.Learner.CannotFail() }

// stageByStage standardises into z the rows that the fused pass could not take.
func (p *Pipeline) stageByStage(b *data.Batch, run func(learn.Chain, *simd.Matrix) (*simd.Matrix, error)) error {
	if err := p.read(b); err != nil {
		return err
	}
	_, err := run(p.columnStages, &p.z)
	return p.nameCell(b, err)
}

// read conditions the rows of b into z, and refuses a cell that is neither a usable number nor a gap to fill.
func (p *Pipeline) read(b *data.Batch) error {
	if p.standardizer.Conditioner.Read(&p.z, b) <= scale.MaxDeviation {
		return nil
	}
	return p.checkCells(b, &p.z)
}

// MeanInto writes the mean of the rows, in the user's units.
func (p *Pipeline) MeanInto(mean []float64) { p.standardizer.MeanInto(mean) }

// Admits reports whether a row is near enough to those so far for Step to compute with.
func (p *Pipeline) Admits(row *data.Batch) bool { return p.Count() == 0 || p.read(row) == nil }

// CanWiden reports whether AddIndicator may be called.
func (p *Pipeline) CanWiden() bool {
	_, widens := p.Learner.(learn.Widener)
	return widens && p.featureStages == nil && p.Cols < data.MaxColumns && p.standardizer.CanAddIndicator()
}

// AddIndicator appends an indicator column that was 0 in every row so far.
func (p *Pipeline) AddIndicator() {
	p.Cols++
	p.standardizer.AddIndicator()
	p.Learner.(learn.Widener).AddColumn()
}

// Unit is the factor that takes the values of an answer to the user's units.
func (p *Pipeline) Unit(answer learn.Answer) float64 { return p.unitOf(answer.Unit, answer.Degree) }

func (p *Pipeline) unitOf(unit float64, degree int) float64 {
	for range degree {
		unit /= p.lastScaler.InternalScale()
	}
	return unit
}

// Properties lists what the model shows of its state, in the user's units.
func (p *Pipeline) Properties() (properties []learn.Property) {
	for _, property := range p.Learner.Properties() {
		properties = append(properties, p.learnerInput.Resolve(property))
	}
	if p.Scores() {
		properties = append(properties, learn.Property{Name: "threshold", Get: p.thresholdProperty})
	}
	mean := func() learn.Values { return learn.Vector(p.standardizer.Mean()) }
	return append(properties, learn.Property{Name: "mean", Get: mean})
}

// ReportedOptions returns the options together with what the stages and the learner have set from the data.
func (p *Pipeline) ReportedOptions() option.Set {
	options := *p.options
	// The scaler of the user's columns has the last word on option scale.
	p.featureStages.Report(&options)
	p.columnStages.Report(&options)
	learn.Report(p.Learner, &options)
	if p.choosesSpacing() {
		options.Spacing = p.setup.Options.Spacing
	}
	return options
}

// Serialize saves or loads every stage and the learner.
func (p *Pipeline) Serialize(a *archive.Archive) {
	p.standardizer.Serialize(a)
	p.serializeSpacing(a)
	if p.featureStages != nil {
		a.Prefix = featuremap.TensorPrefix
		p.featureStages.Serialize(a)
	}
	p.Learner.Serialize(a)
	a.Prefix = ""
	if p.splitter != nil {
		p.monitor.Serialize(a, p.learnerInput.Cols)
		p.scores.Serialize(a)
	}
}
