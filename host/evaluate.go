package host

import (
	"bytes"
	"cmp"
	"context"
	"sync"

	"github.com/hebb-ml/hebb/core/evaluate"
	"github.com/hebb-ml/hebb/core/jsonval"
)

type (
	// Plan says how Evaluate splits the rows. Its zero value gives five folds.
	Plan = evaluate.Plan
	// Evaluation holds the metrics of a cross-validation.
	Evaluation = evaluate.Result
	// Regression holds those of a regressor.
	Regression = evaluate.Regression
)

// concurrentValues bounds the values in the folds that run at once, since each works on copies of its rows.
const concurrentValues = 16_000_000

// Evaluate cross-validates a classifier or a regressor with this model's options. The model itself is left as it was.
// Folds run side by side, which changes no result.
func (m *Model) Evaluate(ctx context.Context, b Batch, plan Plan) (*Evaluation, error) {
	return m.EvaluateWithProgress(ctx, b, plan, func(float64) {})
}

// EvaluateWithProgress is Evaluate that tells onProgress the share of the work that is done, from 0 to 1.
// One goroutine calls it at a time.
func (m *Model) EvaluateWithProgress(ctx context.Context, b Batch, plan Plan, onProgress func(fraction float64)) (*Evaluation, error) {
	info, err := m.Info(ctx)
	if err != nil {
		return nil, err
	}
	start, err := evaluate.StarterFor(info.Kind, info.Predicts, info.Options)
	if err != nil {
		return nil, err
	}
	run := foldRunner{threads: m.runtime.pool.threads, onProgress: onProgress}
	if run.validation, err = start(b, plan, uint64(*info.Options.Seed)); err != nil {
		return nil, err
	}
	if run.newModel, err = m.copier(ctx, info); err != nil {
		return nil, err
	}
	if err := m.survey(ctx, info, run.validation); err != nil {
		return nil, err
	}
	if err := run.testAll(ctx); err != nil {
		return nil, cmp.Or(ctx.Err(), err)
	}
	return run.validation.Result(func(int) {}), nil
}

// copier returns a function that makes models which train as m does.
func (m *Model) copier(ctx context.Context, info Info) (_ func(context.Context) (*Model, error), err error) {
	if m.newUntrained != nil {
		return m.newUntrained, nil
	}
	constructor := exportCreate
	input := jsonval.Append(nil, jsonval.Object{"kind": info.Kind, "options": info.Options})
	// A trained model's options include what it set from its rows. Only its file tells the two apart.
	if info.Trained {
		constructor = exportLoad
		input, err = m.Save(ctx)
	}
	return func(context.Context) (*Model, error) {
		// A model reuses the memory of its input, so each gets a copy.
		replicas := newReplicaSet(m.replicas.primary.pool, constructor, bytes.Clone(input))
		return &Model{replicas: replicas, learning: newContextMutex()}, nil
	}, err
}

// foldRunner trains and tests the folds of one evaluation.
type foldRunner struct {
	threads    int
	validation *evaluate.Validation
	newModel   func(context.Context) (*Model, error)
	onProgress func(fraction float64)

	mutex   sync.Mutex // guards what follows
	started int        // folds
	done    float64    // folds' worth of training
	failure error      // of the earliest fold that failed, so that the message does not depend on timing
	failed  int        // that fold
}

func (r *foldRunner) testAll(ctx context.Context) error {
	v := r.validation
	var workers sync.WaitGroup
	for range max(1, min(r.threads, v.Folds, concurrentValues/max(1, v.Batch.Rows*v.Batch.Cols))) {
		workers.Go(func() {
			for fold, more := r.next(); more; fold, more = r.next() {
				if err := r.test(ctx, fold); err != nil {
					r.fail(fold, err)
				}
			}
		})
	}
	workers.Wait()
	return r.failure
}

func (r *foldRunner) next() (fold int, more bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.started++
	return r.started - 1, r.started <= r.validation.Folds && r.failure == nil
}

func (r *foldRunner) fail(fold int, err error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.failure == nil || fold < r.failed {
		r.failure = r.validation.InFold(fold, err)
		r.failed = fold
	}
}

func (r *foldRunner) test(ctx context.Context, fold int) error {
	model, err := r.newModel(ctx)
	if err != nil {
		return err
	}
	defer model.Dispose()
	v := r.validation
	train, test := v.Partition(fold)
	var done float64
	_, err = model.TrainWithProgress(ctx, v.Pick(train), func(p Progress) {
		r.addProgress(p.Fraction - done)
		done = p.Fraction
	})
	if err != nil {
		return err
	}
	info, err := model.Info(ctx)
	if err != nil {
		return err
	}
	rows := v.Pick(test)
	predictions, err := model.Predict(ctx, rows)
	if err != nil {
		return err
	}
	var probabilities Batch
	if info.Classes != nil {
		if probabilities, err = model.Probabilities(ctx, rows); err != nil {
			return err
		}
	}
	v.Record(test, info.Classes, predictions, probabilities)
	return nil
}

func (r *foldRunner) addProgress(folds float64) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.done += folds
	r.onProgress(min(1, r.done/float64(r.validation.Folds)))
}

// survey fits the whole table briefly. That judges the columns and the cells, and its notes and its
// errors have the table's own row numbers. A copy that is made from a file keeps its own options.
func (m *Model) survey(ctx context.Context, info Info, v *evaluate.Validation) error {
	info.Options = v.SurveyOptions(info.Options)
	newModel, err := m.copier(ctx, info)
	if err != nil {
		return err
	}
	model, err := newModel(ctx)
	if err != nil {
		return err
	}
	defer model.Dispose()
	fit, err := model.Train(ctx, v.Batch)
	v.Adopt(fit.Notes)
	return err
}
