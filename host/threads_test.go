package host

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/hebb-ml/hebb/core/fault"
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
		wantError(t, err, fault.Input, fmt.Sprint("row ", 30002))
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
