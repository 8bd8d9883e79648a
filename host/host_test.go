package host

import (
	"bytes"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/internal/abi"
	"github.com/hebb-ml/hebb/samples"
)

var shared = sync.OnceValue(func() *Runtime { return must(Open(context.Background(), Config{})) })

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newModel(tb testing.TB, kind string, options Options) *Model {
	m := must(shared().New(tb.Context(), kind, options))
	tb.Cleanup(m.Dispose)
	return m
}

func wantError(t *testing.T, err error, code fault.Code, text string) {
	t.Helper()
	if got, ok := errors.AsType[*Error](err); !ok || got.Code != code || !strings.Contains(got.Message, text) {
		t.Errorf("got %v, want a %s error with %q", err, code, text)
	}
}

func noise(rows, cols int) Batch {
	random := rand.New(rand.NewPCG(1, 2))
	b := Batch{Float32: make([]float32, rows*cols), Rows: rows, Cols: cols}
	for i := range b.Float32 {
		b.Float32[i] = float32(random.NormFloat64() / float64(1+i%cols))
	}
	return b
}

func TestPCAMatchesGonum(t *testing.T) {
	ctx := t.Context()
	iris := must(samples.Read("iris"))
	m := newModel(t, PCA, Options{Components: 4})
	if result := must(m.Train(ctx, iris)); result.Status != Converged {
		t.Errorf("got %+v", result)
	}
	var oracle stat.PC
	var vectors mat.Dense
	x := mat.NewDense(iris.Rows, iris.Cols, iris.Float64)
	oracle.PrincipalComponents(x, nil)
	oracle.VectorsTo(&vectors)
	for i, component := range must(m.Components(ctx)) {
		if cosine := floats.Dot(component, mat.Col(nil, i, &vectors)); math.Abs(cosine) < 0.999 {
			t.Errorf("component %d has cosine %v", i, cosine)
		}
	}
	if got := must(m.ExplainedVariance(ctx)); !floats.EqualApprox(got, oracle.VarsTo(nil), 1e-3) {
		t.Errorf("variances %v", got)
	}
	if got := must(m.ExplainedVarianceRatio(ctx)); math.Abs(floats.Sum(got)-1) > 1e-4 {
		t.Errorf("ratios %v", got)
	}
	if got := must(m.Mean(ctx)); math.Abs(got[0]-stat.Mean(mat.Col(nil, 0, x), nil)) > 1e-6 {
		t.Errorf("mean %v", got)
	}
	if back := must(m.Reconstruct(ctx, must(m.Project(ctx, iris)))); !floats.EqualApprox(back.Float64, iris.Float64, 1e-4) {
		t.Error("all the components do not rebuild the rows")
	}
	if scores := must(m.Residual(ctx, iris)); scores.Cols != 1 || floats.Max(scores.Float64) > 1e-3 {
		t.Errorf("scores %v", scores)
	}
}

func TestAnswersDoNotDependOnPieces(t *testing.T) {
	ctx := t.Context()
	b := noise(3000, 50)
	m := newModel(t, PCA, Options{})
	must(m.Train(ctx, b))
	all := must(m.Project(ctx, b))
	loaded := must(shared().Load(ctx, must(m.Save(ctx))))
	for _, i := range []int{0, (abi.PieceBytes / rowBytes(&b)) - 1, (abi.PieceBytes / rowBytes(&b)), b.Rows - 1} {
		if one := must(loaded.Project(ctx, b.Slice(i, i+1))); len(one.Float32) != 2 || !slices.Equal(one.Float32, all.Slice(i, i+1).Float32) {
			t.Errorf("row %d alone gives %v", i, one)
		}
	}
}

func TestFailedLearningLeavesTheModel(t *testing.T) {
	ctx := t.Context()
	b := noise(3000, 50)
	m := newModel(t, PCA, Options{})
	must(m.Train(ctx, b))
	before := must(m.Save(ctx))

	cancelled, cancel := context.WithCancel(ctx)
	defer cancel()
	if _, err := m.TrainWithProgress(cancelled, noise(5000, 300), func(Progress) {
		must(m.Project(ctx, b.Slice(0, 1))) // from the old state
		cancel()
	}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	b.Float32[2900*50] = float32(math.NaN())
	wantError(t, m.Step(ctx, b), fault.Input, "row 2901")
	_, err := m.Train(ctx, b)
	wantError(t, err, fault.Input, "row 2901")
	if !bytes.Equal(must(m.Save(ctx)), before) {
		t.Error("the model changed")
	}
}

func TestErrors(t *testing.T) {
	ctx := t.Context()
	_, err := shared().New(ctx, PCA, Options{Scale: "odd"})
	wantError(t, err, fault.Option, "scale")
	_, err = shared().Load(ctx, []byte("a,b\n1,2\n"))
	wantError(t, err, fault.File, "")
	_, err = Open(ctx, Config{MemoryLimit: 1})
	wantError(t, err, fault.Option, "memory limit")

	m := newModel(t, PCA, Options{})
	_, err = m.Project(ctx, Row(1, 2))
	wantError(t, err, fault.Untrained, "")
	wantError(t, m.Step(ctx, Batch{Float64: []float64{1}, Rows: 2, Cols: 2}), fault.Shape, "1 values")
	m.Dispose()
	newModel(t, PCA, Options{}) // takes over the instance
	wantError(t, m.Step(ctx, Row(1, 2)), fault.Disposed, "disposed")
}

func TestLabelsComeBackAsTheyWentIn(t *testing.T) {
	ctx := t.Context()
	m := newModel(t, LVQ, Options{})
	rows := must(FromRows([][]float64{{0, 0}, {0, 1}, {9, 9}, {9, 8}}))
	for _, labels := range [][]Label{{Number(-1), Number(-1), Number(17), Number(17)}, {Text("b"), Text("b"), Text("a"), Text("a")}} {
		must(m.Train(ctx, rows.WithLabels(labels)))
		if got := must(m.Predict(ctx, rows)); !slices.Equal(got, labels) {
			t.Errorf("got %v, want %v", got, labels)
		}
	}
	if err := m.Step(ctx, Row(-20, 30).WithLabels([]Label{Text("new")})); err != nil {
		t.Fatal(err)
	}
	if got := must(m.Predict(ctx, Row(-20, 30))); got[0] != Text("new") {
		t.Errorf("a class from Step: got %v", got)
	}
	if info := must(m.Info(ctx)); info.Kind != LVQ || len(info.Classes) != 3 || len(must(m.Prototypes(ctx))) < 3 || len(must(m.Relevances(ctx))) != 2 {
		t.Errorf("got %+v", info)
	}
}

func TestConcurrentStepsAreAllLearned(t *testing.T) {
	ctx := t.Context()
	b := noise(200, 8)
	m := newModel(t, PCA, Options{})
	must(m.Train(ctx, b))
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			for i := range b.Rows {
				if err := m.Step(ctx, b.Slice(i, i+1)); err != nil {
					t.Error(err)
				}
				must(m.Project(ctx, b.Slice(0, i+1)))
			}
			must(shared().Load(ctx, must(m.Save(ctx)))).Dispose()
		})
	}
	group.Wait()
	if rows := must(m.Info(ctx)).Rows; rows != 1000 {
		t.Errorf("learned %d rows", rows)
	}
}

func TestMemoryLimitAndClose(t *testing.T) {
	ctx := t.Context()
	r := must(Open(ctx, Config{MemoryLimit: MinMemoryLimit}))
	m := must(r.New(ctx, PCA, Options{}))
	_, err := m.Train(ctx, Batch{Float32: make([]float32, 10<<20), Rows: 1 << 20, Cols: 10})
	wantError(t, err, fault.Limit, "")
	must(m.Train(ctx, noise(100, 10)))
	if err := r.Close(); err != nil {
		t.Fatal(err)
	}
	_, err = m.Save(ctx)
	wantError(t, err, fault.Disposed, "closed")
	_, err = r.New(ctx, PCA, Options{})
	wantError(t, err, fault.Disposed, "closed")
}

func TestReplayTakesRowsThatStepRefusesForTheModelsSize(t *testing.T) {
	ctx := t.Context()
	r := must(Open(ctx, Config{MemoryLimit: MinMemoryLimit}))
	m := must(r.New(ctx, MCA, Options{}))
	rows := noise(2, 836) // the covariance takes just under a twelfth of the limit, and the whole model more
	wantError(t, m.Step(ctx, rows), fault.Limit, "saved and loaded again")
	if err := m.Replay(ctx, rows); err != nil {
		t.Fatal(err)
	}
	if got := must(m.Info(ctx)).Rows; got != 2 {
		t.Errorf("the model has %d rows, want 2", got)
	}
	if err := r.Close(); err != nil {
		t.Error(err)
	}
}

func TestOpensWithoutACache(t *testing.T) {
	file := filepath.Join(t.TempDir(), "not a folder")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	r := must(Open(t.Context(), Config{CacheDir: file}))
	must(r.New(t.Context(), PCA, Options{}))
	if err := r.Close(); err != nil {
		t.Error(err)
	}
}

func TestForgottenModelsAreFreed(t *testing.T) {
	held := must(shared().New(t.Context(), PCA, Options{})).replicas
	for deadline := time.Now().Add(time.Minute); !held.recovery.disposed.Load(); runtime.GC() {
		if time.Now().After(deadline) {
			t.Fatal("the model is still there")
		}
	}
}

func BenchmarkRow(b *testing.B) {
	ctx := b.Context()
	rows := noise(500, 30)
	m := newModel(b, PCA, Options{})
	must(m.Train(ctx, rows))
	b.Run("step", func(b *testing.B) {
		for i := 0; b.Loop(); i = (i + 1) % rows.Rows {
			if err := m.Step(ctx, rows.Slice(i, i+1)); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("project", func(b *testing.B) {
		for b.Loop() {
			must(m.Project(ctx, rows.Slice(0, 1)))
		}
	})
}

func BenchmarkSmallTrain(b *testing.B) {
	rows := noise(50, 3)
	m := newModel(b, PCA, Options{Components: 1})
	for b.Loop() {
		must(m.Train(b.Context(), rows))
	}
}

func BenchmarkWarmOpen(b *testing.B) {
	shared()
	for b.Loop() {
		r := must(Open(b.Context(), Config{}))
		must(r.New(b.Context(), PCA, Options{}))
		check(b, r.Close())
	}
}
