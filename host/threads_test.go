package host

import (
	"bytes"
	"context"
	"errors"
	"math"
	"reflect"
	"sync/atomic"
	"testing"
	"time"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/samples"
)

// withThreads returns a runtime on the shared engine.
func withThreads(t *testing.T, threads int) *Runtime {
	r := newRuntime(unclosed{shared().pool.engine}, DefaultMemoryLimit, 16, threads)
	t.Cleanup(func() { check(t, r.Close()) })
	return r
}

type unclosed struct{ instantiator }

func (unclosed) Close() error { return nil }

// eagerly makes the next large answer take helpers, however quick the machine is.
func eagerly(m *Model) *Model {
	m.replicas.lostTime.Store(int64(time.Hour))
	return m
}

func TestAnswersAreTheSameOnAnyThreads(t *testing.T) {
	ctx := t.Context()
	trained := func(options Options, b Batch) *Model {
		m := newModel(t, LVQ, options)
		must(m.Train(ctx, b))
		return m
	}
	samples := activities(3000, 3)
	samples.Groups = make([]int32, samples.Rows)
	for i := range samples.Groups {
		samples.Groups[i] = int32(i / 777)
	}
	for name, c := range map[string]struct {
		model *Model
		rows  Batch
	}{
		"rows":       {trained(Options{}, labelled(noise(60, 9), "a", "b", "c")), noise(50000, 9)},
		"windows":    {trainedOnWindows(t, shared()), samples},
		"recordings": {trained(Options{Series: true}, labelled(noise(12, 40), "a", "b")), noise(500, 40)},
	} {
		file := must(c.model.Save(ctx))
		var want Batch
		for threads := 1; threads <= 3; threads++ {
			m := must(withThreads(t, threads).Load(ctx, file))
			must(eagerly(m).Predict(ctx, c.rows))
			got := must(eagerly(m).Probabilities(ctx, c.rows))
			if threads == 1 {
				want = got
			} else if m.replicas.secondaries[0].in == nil {
				t.Errorf("%s: %d threads made no replica", name, threads)
			}
			if got.Rows != want.Rows || !bytes.Equal(valueBytes(&got), valueBytes(&want)) {
				t.Errorf("%s: %d threads differ from one", name, threads)
			}
		}
	}
}

func TestASpreadAnswerFailsAsOneThreadDoes(t *testing.T) {
	ctx := t.Context()
	b := noise(50000, 9)
	for threads := 1; threads <= 3; threads++ {
		m := must(withThreads(t, threads).New(ctx, PCA, Options{}))
		must(m.Train(ctx, noise(100, 9)))
		for _, row := range []int{49000, 30001} {
			b.Float32[row*b.Cols] = float32(math.Inf(1))
		}
		_, err := eagerly(m).Project(ctx, b)
		wantError(t, err, fault.Input, "row 30002")
		cancelled, cancel := context.WithCancel(ctx)
		cancel()
		if _, err := m.Project(cancelled, b); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
}

func TestSkippingMovesAStreamOn(t *testing.T) {
	ctx := t.Context()
	m := trainedOnWindows(t, shared())
	samples := activities(100, 3)
	want := must(m.Probabilities(ctx, samples)).Slice(141, samples.Rows)
	stream := must(m.Stream(ctx))
	must(stream.Probabilities(ctx, samples.Slice(0, 50)))
	check(t, stream.Skip(ctx, samples.Slice(50, 141)))
	if got := must(stream.Probabilities(ctx, samples.Slice(141, samples.Rows))); !bytes.Equal(valueBytes(&got), valueBytes(&want)) {
		t.Error("the answers after the skip differ from the batch's")
	}
	wantError(t, m.Skip(ctx, samples), fault.Usage, "only a stream")
}

// countingEngine counts the tasks that the instances of an engine have begun, and makes each fail if it is told to.
type countingEngine struct {
	instantiator
	count atomic.Int64
	trap  bool
}

type countedInstance struct {
	boundary
	tasks *countingEngine
}

func (e *countingEngine) Instantiate() (boundary, error) {
	in, err := e.instantiator.Instantiate()
	return countedInstance{in, e}, err
}

// Call also has a small job ask for helpers, and gives them time to start.
func (in countedInstance) Call(function export, stack []uint64) error {
	switch {
	case function == exportSpareTasks:
		stack[0] = 2
		if in.tasks.count.Load() == 0 {
			time.Sleep(10 * time.Millisecond)
		}
		return nil
	case function == exportBeginTask:
		in.tasks.count.Add(1)
	case function == exportRunTask && in.tasks.trap:
		return errors.New("unreachable")
	}
	return in.boundary.Call(function, stack)
}

func TestFitsAndEvaluationsAreTheSameOnAnyThreads(t *testing.T) {
	ctx := t.Context()
	wine, samples := must(samples.Read("wine")), activities(2000, 1)
	var wantFile []byte
	var wantResult *Evaluation
	for i, c := range []struct {
		engine  instantiator
		threads int
		trap    bool
	}{
		{shared().pool.engine, 1, false}, {shared().pool.engine, 2, false}, {shared().pool.engine, 3, false}, {shared().pool.engine, 2, true},
		{nativeEngine{}, 1, false}, {nativeEngine{}, 3, false},
	} {
		tasks := &countingEngine{instantiator: unclosed{c.engine}, trap: c.trap}
		hebb := newRuntime(tasks, DefaultMemoryLimit, 2, c.threads)
		signal := must(hebb.New(ctx, LVQ, Options{WindowSize: 512, Hop: 16, Epochs: 2}))
		must(signal.Train(ctx, samples))
		file := must(signal.Save(ctx))
		ofFit := tasks.count.Swap(0)
		result := must(must(hebb.New(ctx, LVQ, Options{})).Evaluate(ctx, wine, Plan{}))
		if c.threads == 1 {
			wantFile, wantResult = file, result
		}
		if !bytes.Equal(file, wantFile) || !reflect.DeepEqual(result, wantResult) {
			t.Errorf("case %d: %d threads differ from one", i, c.threads)
		}
		if ofEvaluation := tasks.count.Load(); (ofFit > 0) != (c.threads > 1) || (ofEvaluation > 0) != (c.threads > 1) {
			t.Errorf("case %d: %d threads lent %d tasks of the fit and %d folds", i, c.threads, ofFit, ofEvaluation)
		}
		if hebb.pool.helpers != 0 {
			t.Errorf("case %d: %d helpers are left", i, hebb.pool.helpers)
		}
		check(t, hebb.Close())
	}
}

func TestCancellingOrClosingEndsTheLentTasks(t *testing.T) {
	wine := must(samples.Read("wine"))
	for _, closes := range []bool{false, true} {
		tasks := &countingEngine{instantiator: unclosed{shared().pool.engine}}
		hebb := newRuntime(tasks, DefaultMemoryLimit, 16, 3)
		ctx, cancel := context.WithCancel(t.Context())
		_, err := must(hebb.New(ctx, LVQ, Options{})).EvaluateWithProgress(ctx, wine, Plan{Folds: 100}, func(float64) {
			if tasks.count.Load() > 0 && closes {
				check(t, hebb.Close())
			} else if tasks.count.Load() > 0 {
				cancel()
			}
		})
		cancel()
		if !errors.Is(err, context.Canceled) && !errors.Is(err, errClosed) || hebb.pool.helpers != 0 {
			t.Errorf("got %v, and %d helpers are left", err, hebb.pool.helpers)
		}
		check(t, hebb.Close())
	}
}
