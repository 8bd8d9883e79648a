package host

import (
	"context"
	"math"
	"reflect"
	"runtime"
	"sync"
	"testing"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/internal/abi"
)

func nativeRuntime(t *testing.T) *Runtime {
	r := newRuntime(nativeEngine{}, DefaultMemoryLimit, 1, 1)
	t.Cleanup(func() { _ = r.Close() })
	return r
}

func play(ctx context.Context, r *Runtime) (seen []any) {
	for _, call := range scenario(ctx, r) {
		seen = append(seen, must(call()))
	}
	return seen
}

func TestNativeInstancesAgreeWithTheModuleSideBySide(t *testing.T) {
	if runtime.GOARCH == "arm64" {
		t.Skip("the compiler fuses products and sums here, which changes the last bits")
	}
	want := play(t.Context(), shared())
	r := nativeRuntime(t)
	var group sync.WaitGroup
	for range 3 {
		group.Go(func() {
			for i, got := range play(t.Context(), r) {
				if !reflect.DeepEqual(got, want[i]) {
					t.Errorf("call %d differs from the module's", i)
				}
			}
		})
	}
	group.Wait()
}

func TestNativeRefusalsNameTheirCause(t *testing.T) {
	r := nativeRuntime(t)
	_, err := r.New(t.Context(), "tree", Options{})
	wantError(t, err, fault.Option, "tree")
	in := must(newInstance(nativeEngine{}, DefaultMemoryLimit))
	_, err = in.input(math.MaxInt32)
	wantError(t, err, fault.Limit, "more memory")
	must(in.input(8))
}

func TestClosingANativeInstanceEndsItsFit(t *testing.T) {
	before := runtime.NumGoroutine()
	in := must(newInstance(nativeEngine{}, DefaultMemoryLimit))
	handle := must(in.send(exportCreate, []byte(`{"kind":"vq","options":{"prototypes":200}}`)))
	b := noise(2000, 16)
	must(in.call(exportBegin, handle, b.Rows, b.Cols, 0))
	copy(must(in.input(4*len(b.Float32))), simd.Bytes(b.Float32))
	must(in.call(exportFeed, handle, b.Rows, b.Cols, 0, 0))
	if status := must(in.call(exportTrain, handle)); status != abi.Unfinished {
		t.Fatalf("the fit ended at once with status %d", status)
	}
	in.close()
	if after := runtime.NumGoroutine(); after > before {
		t.Errorf("%d goroutines grew to %d", before, after)
	}
}
