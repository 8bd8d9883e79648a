// Package sliced runs a cross-validation a bounded slice at a time, as core runs a fit. Its folds are tasks, which
// a host may take to other instances.
package sliced

import (
	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/evaluate"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

var errStage = fault.New(fault.Usage, "the evaluation is not in that stage")

// Job is a cross-validation in progress. Feed it all the rows, and then call Advance until it gives a result.
type Job struct {
	// Model is the job's own, and is trained afresh for each fold.
	Model *core.Model

	// info is that of the untrained model. After a fold, its options would include what it had set from that fold's rows.
	info  core.Info
	start evaluate.Starter
	plan  evaluate.Plan
	rows  int
	all   core.Batch // the rows that have been fed

	validation *evaluate.Validation

	run     learn.Run
	advance func() bool
	stop    func()
	result  *evaluate.Result
	err     error
}

// New starts a job for so many rows, with the options of a model that it leaves as it was.
func New(model *core.Model, plan evaluate.Plan, rows int) (*Job, error) {
	model = model.Untrained()
	info := model.Info()
	start, err := evaluate.StarterFor(info.Kind, info.Predicts, info.Options)
	if err != nil {
		return nil, err
	}
	j := &Job{Model: model, info: info, start: start, plan: plan, rows: rows}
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

// Run has the steps and the cost of the present fold's fit, and the share of the whole job that is done. It lends the folds.
func (j *Job) Run() *learn.Run { return &j.run }

// Stop releases a job that will not be finished.
func (j *Job) Stop() { j.stop() }

// crossValidate fits the whole table briefly, and then tests each fold. That survey judges the columns and the cells, and
// its notes and its errors have the table's own row numbers. The folds need only its verdict on the columns, which is
// there once it has been fed. The rest of it is the first task.
func (j *Job) crossValidate() (*evaluate.Result, error) {
	info := &j.info
	v, err := j.start(j.all, j.plan, uint64(*info.Options.Seed))
	if err != nil {
		return nil, err
	}
	j.validation = v
	survey := trainer{run: &j.run}
	if survey.model, err = core.New(info.Kind, v.SurveyOptions(info.Options)); err != nil {
		return nil, err
	}
	defer survey.cancel()
	if err := survey.feed(wholeBatch(v.Batch)); err != nil {
		return nil, err
	}
	v.Adopt(survey.model.FeedNotes())
	err = j.run.DoTasks(learn.Tasks{
		Count:   1 + v.Folds,
		InPlace: 1,
		Flops:   valueFlops * int64(v.Folds) * int64(j.all.Rows*j.all.Cols),
		Bytes:   len(j.all.Bytes()),
		Do: func(task int) error {
			if task == 0 {
				return j.endSurvey(&survey)
			}
			return j.runFold(task - 1)
		},
		Pack:   func(task int) []byte { return j.packFold(task - 1) },
		Unpack: func(task int, result []byte) { j.unpackFold(task-1, result) },
	})
	if err != nil {
		return nil, err
	}
	j.run.Done = 1
	return v.Result(j.run.AddWork), nil
}

// endSurvey keeps the notes of the survey's model, and frees the rest.
func (j *Job) endSurvey(survey *trainer) error {
	if err := survey.fit(j.report); err != nil {
		return err
	}
	j.validation.Adopt(survey.model.TakeNotes())
	*survey.model = *survey.model.Untrained()
	return nil
}

func (j *Job) runFold(fold int) error {
	v := j.validation
	train, test := v.Partition(fold)
	err := trainer{j.Model, &j.run}.runFold(j.picked(train), j.picked(test), j.report, func(a *answered) { j.record(test, a) })
	if err != nil {
		return v.InFold(fold, err)
	}
	return nil
}

// picked is the source of some rows that Partition has listed.
func (j *Job) picked(rows []int) source {
	v := j.validation
	piece := func(from, to int) core.Batch { return v.Pick(rows[from:to]) }
	return source{len(rows), j.all.Cols, piece, func(i int) bool { return v.MayCut(rows, i) }}
}

func (j *Job) report(fit core.Result) {
	j.run.Steps = fit.Steps
	j.run.Cost = fit.Cost
	j.run.Done = max(j.run.Done, j.run.TasksDone(fit.Done)/float64(1+j.validation.Folds))
}

func (j *Job) record(test []int, a *answered) {
	j.validation.Record(test[a.from:a.to], a.classes, data.Predictions(&a.predictions, a.classes), a.probabilities)
}
