package host

import (
	"context"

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

// evaluationEnded is the result of the evaluate export that comes with the metrics.
const evaluationEnded = 1

// Evaluate cross-validates a classifier or a regressor with this model's options. The model itself is left as it was.
// Folds run side by side, which changes no result.
func (m *Model) Evaluate(ctx context.Context, b Batch, plan Plan) (*Evaluation, error) {
	return m.EvaluateWithProgress(ctx, b, plan, func(float64) {})
}

// EvaluateWithProgress is Evaluate that tells onProgress the share of the work that is done, from 0 to 1.
func (m *Model) EvaluateWithProgress(ctx context.Context, b Batch, plan Plan, onProgress func(fraction float64)) (*Evaluation, error) {
	// The copy has an instance of its own, so the model is neither kept busy nor at risk.
	model, err := m.copyForTraining(ctx)
	if err != nil {
		return nil, err
	}
	defer model.Dispose()
	e := &evaluation{model: model, helpers: newHelperGroup(ctx, &m.runtime.pool)}
	defer e.end()
	if err := e.feed(ctx, &b, plan); err != nil {
		return nil, err
	}
	for {
		result, fraction, err := e.advance(ctx)
		if err != nil {
			return nil, err
		}
		onProgress(fraction)
		if result != nil {
			return result, nil
		}
	}
}

// copyForTraining returns a model that trains as m does.
func (m *Model) copyForTraining(ctx context.Context) (*Model, error) {
	if m.newUntrained != nil {
		return m.newUntrained(ctx)
	}
	info, err := m.Info(ctx)
	if err != nil {
		return nil, err
	}
	if !info.Trained {
		return m.runtime.New(ctx, info.Kind, info.Options)
	}
	// A trained model's options include what it set from its rows. Only its file tells the two apart.
	file, err := m.Save(ctx)
	if err != nil {
		return nil, err
	}
	return m.runtime.model(ctx, exportLoad, file)
}

// evaluation is a cross-validation in the instance of a model.
type evaluation struct {
	model   *Model
	helpers *helperGroup
	recipient
}

func (e *evaluation) feed(ctx context.Context, b *Batch, plan Plan) error {
	settings, err := plan.Object()
	if err != nil {
		return err
	}
	r, err := e.model.replicas.acquirePrimary(ctx)
	if err != nil {
		return err
	}
	defer e.model.release(r)
	if e.handle, err = r.in.send(exportBeginEvaluation, jsonval.Append(nil, settings), r.handle, b.Rows); err != nil {
		return err
	}
	r.fitting = true
	flags, err := r.describe(&e.recipient, b)
	if err != nil {
		return err
	}
	_, err = r.sendRows(ctx, &e.recipient, exportFeedEvaluation, b, flags, cachedRows(b), nil)
	return err
}

// advance does a bounded amount of the work. The result is nil while there is more to do.
func (e *evaluation) advance(ctx context.Context) (result *Evaluation, fraction float64, err error) {
	err = e.model.advanceJob(ctx, e.helpers, exportEvaluate, e.handle, func(r *replica, status int) error {
		if status != evaluationEnded {
			fraction = r.in.replyProgress().Fraction
			return nil
		}
		object, err := r.in.replyObject()
		if err == nil {
			fraction = 1
			result, err = readEvaluation(object)
		}
		return err
	})
	return result, fraction, err
}

func (e *evaluation) end() {
	e.helpers.stop()
	r := &e.model.replicas.primary
	r.mutex.lock()
	defer e.model.release(r)
	if r.fitting {
		r.in.free(exportEndEvaluation, e.handle)
	}
}
