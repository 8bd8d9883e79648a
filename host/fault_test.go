package host

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"reflect"
	"testing"

	"github.com/golang/mock/gomock"

	"github.com/hebb-ml/hebb/core/fault"
)

// A failure stands in for one call to a real instance.
type failure func(real boundary, function export, stack []uint64) error

var failures = map[string]failure{
	"trap before the work": func(boundary, export, []uint64) error { return errors.New("unreachable") },
	"trap after the work": func(real boundary, function export, stack []uint64) error {
		err := real.Call(function, stack)
		clear(real.View(0, uint32(real.Size())))
		return errors.Join(err, errors.New("out of memory"))
	},
	// The module is asked for more than it may have, so that the reply is its own.
	"refused allocation": func(real boundary, function export, stack []uint64) error {
		stack[0] = 1 << 30
		err := real.Call(exportInput, stack)
		if function != exportInput {
			stack[0] = 1<<32 - 1
		}
		return err
	},
}

// injector passes everything on to real instances, but for the crossing that it counts down to.
type injector struct {
	fail      failure
	countdown int
	hit       string // the crossing that failed
	open      int    // instances
}

func (j *injector) due(name string) bool {
	if j.countdown--; j.countdown == 0 {
		j.hit = name
	}
	return j.countdown == 0
}

func (j *injector) runtime(t *testing.T, instances int) *Runtime {
	control := gomock.NewController(t)
	e := NewMockinstantiator(control)
	e.EXPECT().Close()
	e.EXPECT().Instantiate().AnyTimes().DoAndReturn(func() (boundary, error) {
		if j.due("instantiate") {
			return nil, errors.New("cannot allocate memory")
		}
		return j.wrap(control, must(shared().pool.engine.Instantiate())), nil
	})
	return newRuntime(e, 256, instances, 2)
}

func (j *injector) wrap(control *gomock.Controller, real boundary) boundary {
	b := NewMockboundary(control)
	j.open++
	b.EXPECT().Close().DoAndReturn(func() error { j.open--; return real.Close() })
	b.EXPECT().View(gomock.Any(), gomock.Any()).AnyTimes().DoAndReturn(real.View)
	b.EXPECT().Size().AnyTimes().DoAndReturn(real.Size)
	b.EXPECT().Call(gomock.Any(), gomock.Any()).AnyTimes().DoAndReturn(func(function export, stack []uint64) error {
		if j.due(exportNames[function]) {
			// These allocate nothing, and come before there is a reply or a limit.
			if function == exportABI || function == exportReply || function == exportLimit {
				return errors.New("unreachable")
			}
			return j.fail(real, function, stack)
		}
		return real.Call(function, stack)
	})
	return b
}

func labelled(b Batch, names ...string) Batch {
	labels := make([]Label, b.Rows)
	for i := range labels {
		labels[i] = Text(names[i%len(names)])
	}
	return b.WithLabels(labels)
}

// scenario lists calls on two models. Each returns what it saw.
func scenario(ctx context.Context, r *Runtime) []func() (any, error) {
	var lvq, pca *Model
	var file []byte
	small := noise(12, 3)
	long := noise(minLogBytes/4/64+1, 64)
	small.Columns = []string{"x", "y", "z"}
	step := func(m **Model, b Batch) func() (any, error) {
		return func() (any, error) { return nil, (*m).Step(ctx, b) }
	}
	return []func() (any, error){
		func() (_ any, err error) { lvq, err = r.New(ctx, LVQ, Options{}); return },
		step(&lvq, labelled(small.Slice(0, 2), "a", "b")),
		func() (any, error) { return lvq.Train(ctx, labelled(small, "a", "b")) },
		step(&lvq, labelled(small.Slice(2, 3), "c")),
		step(&lvq, labelled(small.Slice(3, 4), "a")),
		func() (any, error) { return lvq.Predict(ctx, small) },
		func() (any, error) { return lvq.Explain(ctx, small) },
		func() (any, error) { return lvq.Probabilities(ctx, small) },
		func() (any, error) { return lvq.Metric(ctx) },
		func() (_ any, err error) { pca, err = r.New(ctx, PCA, Options{}); return }, // evicts lvq
		step(&pca, long.Slice(0, 5)),
		step(&pca, long), // in pieces, and too long for the log
		step(&pca, long.Slice(5, 6)),
		func() (any, error) { return pca.Score(ctx, long.Slice(0, 2)) },
		func() (any, error) { return pca.Components(ctx) },
		func() (_ any, err error) { file, err = pca.Save(ctx); return file, err },
		func() (any, error) { pca.Dispose(); return lvq.Save(ctx) },
		func() (_ any, err error) { pca, err = r.Load(ctx, file); return },
		func() (any, error) { return pca.Info(ctx) },
	}
}

// run runs the scenario, and repeats a call that fails. Had the failure lost or kept anything,
// the later calls would see other things than in a run without it.
func (j *injector) run(t *testing.T) (seen []any) {
	r := j.runtime(t, 1)
	reported := false
	for i, call := range scenario(t.Context(), r) {
		got, err := call()
		if known, ok := errors.AsType[*Error](err); ok && !reported && (known.Code == fault.Internal || known.Code == fault.Limit) {
			reported = true
			got, err = call()
		}
		if err != nil {
			t.Fatalf("call %d, after a fault in %q: %v", i, j.hit, err)
		}
		seen = append(seen, got)
	}
	// Only putting a model away may fail unseen.
	if j.hit != "" && !reported && j.hit != "dispose" && j.hit != "save" {
		t.Errorf("a fault in %q gave no error", j.hit)
	}
	if err := r.Close(); err != nil || j.open != 0 {
		t.Errorf("closing gave %v and left %d instances", err, j.open)
	}
	return seen
}

func TestAFaultAtAnyCallLosesNothing(t *testing.T) {
	clean := &injector{}
	want := clean.run(t)
	for name, fail := range failures {
		for at := 1; at <= -clean.countdown; at++ {
			t.Run(fmt.Sprint(name, " at ", at), func(t *testing.T) {
				j := &injector{fail: fail, countdown: at}
				if got := j.run(t); j.hit == "" || !reflect.DeepEqual(got, want) {
					t.Errorf("a fault in %q changed what the scenario saw", j.hit)
				}
			})
		}
	}
}

func TestATrapInAnAnswerEndsAFitAndKeepsTheModel(t *testing.T) {
	ctx := t.Context()
	b := noise(5000, 300)
	j := &injector{fail: failures["trap after the work"]}
	r := j.runtime(t, 1)
	defer r.Close()
	m := must(r.New(ctx, PCA, Options{}))
	must(m.Train(ctx, b.Slice(0, 10)))
	before := must(m.Save(ctx))
	_, err := m.TrainWithProgress(ctx, b, func(Progress) {
		j.countdown = 1
		_, err := m.Project(ctx, b.Slice(0, 1))
		wantError(t, err, fault.Internal, "out of memory")
	})
	wantError(t, err, fault.Internal, "ended this fit")
	if !bytes.Equal(must(m.Save(ctx)), before) {
		t.Error("the model changed")
	}
}
