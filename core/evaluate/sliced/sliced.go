// Package sliced runs a cross-validation on one thread, a bounded slice at a time, as core runs a fit.
package sliced

import (
	"math"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/evaluate"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

const (
	// wholeSlice is more work than a slice holds, so reporting it pauses the job.
	wholeSlice = math.MaxInt32
	// valueFlops is about what it costs to pick one value and hand it to a model.
	valueFlops = 100
	// testRows is the number of rows that a model answers in one slice.
	testRows = 256
)

var errStage = fault.New(fault.Usage, "the evaluation is not in that stage")

// Job is a cross-validation in progress. Feed it all the rows, and then call Advance until it gives a result.
type Job struct {
	// Model is the job's own, and is trained afresh for each fold.
	Model *core.Model

	start evaluate.Starter
	plan  evaluate.Plan
	rows  int
	all   core.Batch // the rows that have been fed

	run     learn.Run
	advance func() bool
	stop    func()
	result  *evaluate.Result
	err     error
}

// New starts a job for so many rows, with the options of a model that it leaves as it was.
func New(model *core.Model, plan evaluate.Plan, rows int) (*Job, error) {
	info := model.Info()
	start, err := evaluate.StarterFor(info.Kind, info.Predicts, info.Options)
	if err != nil {
		return nil, err
	}
	j := &Job{Model: model.Untrained(), start: start, plan: plan, rows: rows}
	j.advance, j.stop = j.run.Start(func() { j.result, j.err = j.crossValidate() })
	return j, nil
}

// Feed copies the next rows. Every piece has the same columns and Classes.
func (j *Job) Feed(piece *core.Batch) (err error) {
	defer fault.Catch(&err)
	if err := piece.Check(); err != nil {
		return err
	}
	all := &j.all
	if all.Rows+piece.Rows > j.rows {
		return errStage
	}
	if all.Rows == 0 {
		if int64(j.rows)*int64(piece.Cols) > data.MaxValues {
			return fault.New(fault.Limit, "%d rows of %d columns are past the limit of %d values in one evaluation", j.rows, piece.Cols, data.MaxValues)
		}
		*all = *piece
		all.Rows = 0
		all.Float32 = emptyLike(piece.Float32, j.rows*piece.Cols)
		all.Float64 = emptyLike(piece.Float64, j.rows*piece.Cols)
		all.Codes = emptyLike(piece.Codes, j.rows)
		all.Targets = emptyLike(piece.Targets, j.rows)
		all.Groups = emptyLike(piece.Groups, j.rows)
	}
	all.Float32 = append(all.Float32, piece.Float32...)
	all.Float64 = append(all.Float64, piece.Float64...)
	all.Codes = append(all.Codes, piece.Codes...)
	all.Targets = append(all.Targets, piece.Targets...)
	all.Groups = append(all.Groups, piece.Groups...)
	all.Rows += piece.Rows
	return nil
}

func emptyLike[T any](values []T, capacity int) []T {
	if values == nil {
		return nil
	}
	return simd.Make[T](capacity)[:0]
}

// Advance does a bounded amount of the work. The result is nil while there is more to do.
func (j *Job) Advance() (_ *evaluate.Result, err error) {
	defer fault.Catch(&err)
	if j.all.Rows < j.rows {
		return nil, errStage
	}
	j.advance()
	return j.result, j.err
}

// Progress gives the steps and the cost of the present fold's fit, and the share of the whole job that is done.
func (j *Job) Progress() core.Result {
	return core.Result{Steps: j.run.Steps, Cost: j.run.Cost, Done: j.run.Done}
}

// Stop releases a job that will not be finished.
func (j *Job) Stop() { j.stop() }

func (j *Job) crossValidate() (*evaluate.Result, error) {
	v, err := j.start(j.all, j.plan, uint64(*j.Model.Info().Options.Seed))
	if err != nil {
		return nil, err
	}
	if err := j.survey(v); err != nil {
		return nil, err
	}
	for fold := range v.Folds {
		train, test := v.Partition(fold)
		err := j.train(j.Model, v.Pick, train, func(fit core.Result) {
			j.run.Steps = fit.Steps
			j.run.Cost = fit.Cost
			j.run.Done = (float64(fold) + fit.Done) / float64(v.Folds)
		})
		if err == nil {
			err = j.test(v, test)
		}
		if err != nil {
			return nil, v.InFold(fold, err)
		}
	}
	return v.Result(j.run.AddWork), nil
}

// survey fits the whole table briefly. That judges the columns and the cells, and its notes and its
// errors have the table's own row numbers.
func (j *Job) survey(v *evaluate.Validation) error {
	info := j.Model.Info()
	model, err := core.New(info.Kind, v.SurveyOptions(info.Options))
	if err != nil {
		return err
	}
	every := simd.Make[int](j.rows)
	for row := range every {
		every[row] = row
	}
	asGiven := func(rows []int) core.Batch { return evaluate.Pick(v.Batch, rows) }
	if err := j.train(model, asGiven, every, func(core.Result) {}); err != nil {
		return err
	}
	v.Adopt(model.TakeNotes())
	return nil
}

func (j *Job) train(model *core.Model, pick func([]int) core.Batch, rows []int, report func(core.Result)) error {
	defer func() { _ = model.Cancel() }() // A job that is stopped has a fit in progress.
	if err := j.feed(model, pick, rows); err != nil {
		return err
	}
	for {
		fit, err := model.Advance()
		if err != nil {
			return err
		}
		report(fit)
		j.run.AddWork(wholeSlice)
		if fit.Status != "" {
			return nil
		}
	}
}

func (j *Job) feed(model *core.Model, pick func([]int) core.Batch, rows []int) error {
	pieceRows, err := model.Begin(len(rows), j.all.Cols)
	for again := true; again && err == nil; {
		for from := 0; from < len(rows) && err == nil; from += pieceRows {
			piece := pick(rows[from:min(from+pieceRows, len(rows))])
			piece.First = from
			again, err = model.Feed(&piece)
			j.run.AddWork(valueFlops * piece.Rows * piece.Cols)
		}
	}
	return err
}

func (j *Job) test(v *evaluate.Validation, rows []int) error {
	classes := j.Model.Info().Classes
	for from := 0; from < len(rows); {
		some := v.Piece(rows[from:], testRows)
		piece := v.Pick(some)
		piece.First = from
		from += len(some)
		predictions, err := j.Model.Predict(piece)
		if err != nil {
			return err
		}
		var probabilities core.Batch
		if classes != nil {
			if probabilities, err = j.Model.Probabilities(piece); err != nil {
				return err
			}
		}
		v.Record(some, classes, predictions, probabilities)
		j.run.AddWork(wholeSlice)
	}
	return nil
}
