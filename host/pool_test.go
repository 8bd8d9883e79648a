package host

import (
	"bytes"
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"
)

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func TestManyModelsShareAFewInstances(t *testing.T) {
	ctx := t.Context()
	b := noise(20, 5)
	r := must(Open(ctx, Config{Instances: 3}))
	defer r.Close()
	alone := newModel(t, PCA, Options{})
	models := make([]*Model, 40)
	for i := range models {
		models[i] = must(r.New(ctx, PCA, Options{}))
	}
	for i := range b.Rows {
		check(t, alone.Step(ctx, b.Slice(i, i+1)))
		var group sync.WaitGroup
		for part := range slices.Chunk(models, 10) {
			group.Go(func() {
				for _, m := range part {
					must(0, m.Step(ctx, b.Slice(i, i+1)))
				}
			})
		}
		group.Wait()
	}
	for i, m := range models {
		if !bytes.Equal(must(m.Save(ctx)), must(alone.Save(ctx))) {
			t.Errorf("model %d differs from one that kept its instance", i)
		}
	}
	if len(r.pool.active) > 3 {
		t.Errorf("%d instances are in use", len(r.pool.active))
	}
}

func TestAFitKeepsItsInstance(t *testing.T) {
	ctx := t.Context()
	r := must(Open(ctx, Config{Instances: 1}))
	defer r.Close()
	must(must(r.New(ctx, PCA, Options{})).TrainWithProgress(ctx, noise(2000, 200), func(Progress) {
		must(r.New(ctx, PCA, Options{})).Dispose()
	}))
}

func TestABusyModelAnswersFromACurrentCopy(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	ctx := t.Context()
	b := noise(20000, 8)
	m := newModel(t, PCA, Options{})
	must(m.Train(ctx, b.Slice(0, 500))) // the requests must outweigh the recovery state, or they would wait
	for i := range 3 {
		check(t, m.Step(ctx, b.Slice(i, i+1)))
		want := must(m.Project(ctx, b))
		busy := must(m.replicas.acquirePrimary(ctx))
		got := must(m.Project(ctx, b))
		busy.release()
		if !slices.Equal(got.Float32, want.Float32) {
			t.Errorf("the copy differs after step %d", i)
		}
	}
}

func TestWaitingForAModelCanBeCancelled(t *testing.T) {
	m := newModel(t, PCA, Options{})
	defer must(m.replicas.acquirePrimary(t.Context())).release()
	ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
	defer cancel()
	if _, err := m.Save(ctx); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestTheLogIsBoundedAndOwnsItsRows(t *testing.T) {
	ctx := t.Context()
	b := noise(12000, 30)
	m := newModel(t, PCA, Options{})
	for i := range b.Rows {
		check(t, m.Step(ctx, b.Slice(i, i+1)))
	}
	if j := &m.replicas.recovery.log; j.bytes > minLogBytes || len(j.batches) == 0 || len(j.batches) == b.Rows {
		t.Errorf("the log holds %d steps in %d bytes", len(j.batches), j.bytes)
	}
	before := must(m.Save(ctx))
	clear(b.Float32)
	m.replicas.primary.clear()
	if !bytes.Equal(must(m.Save(ctx)), before) {
		t.Error("the replayed model differs")
	}
}

func TestAFitIsRestoredFromItsCheckpoint(t *testing.T) {
	ctx := t.Context()
	b := labelled(noise(30, 2), "a", "b")
	b.Columns = []string{"x", "y"}
	m := newModel(t, LVQ, Options{})
	check(t, m.Step(ctx, b))
	must(m.Train(ctx, b))
	check(t, m.Step(ctx, b.Slice(0, 1)))
	if steps := len(m.replicas.recovery.log.batches); steps != 1 {
		t.Fatalf("the log holds %d steps, but only one followed the fit", steps)
	}
	before := must(m.Save(ctx))
	clear(b.Float32)
	clear(b.Columns)
	clear(b.Classes)
	m.replicas.primary.clear()
	if !bytes.Equal(must(m.Save(ctx)), before) {
		t.Error("the rebuilt model differs")
	}
}

func TestAnEvictedModelFitsAsBefore(t *testing.T) {
	ctx := t.Context()
	b := noise(30, 2)
	r := must(Open(ctx, Config{Instances: 1}))
	defer r.Close()
	m := must(r.New(ctx, PCA, Options{Rule: "oja", Components: 1, Epochs: 1, Initial: [][]float64{{0, 1}}}))
	must(m.Train(ctx, b))
	before := must(m.Save(ctx))
	must(r.New(ctx, PCA, Options{})).Dispose() // takes the only instance
	must(m.Train(ctx, b))
	if !bytes.Equal(must(m.Save(ctx)), before) {
		t.Error("the second fit differs")
	}
}

func BenchmarkParallelAnswers(b *testing.B) {
	ctx := b.Context()
	rows := noise(64, 784)
	m := newModel(b, PCA, Options{Components: 16})
	must(m.Train(ctx, rows))
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		for pb.Next() {
			must(m.Project(ctx, rows))
		}
	})
}
