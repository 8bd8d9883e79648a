package host

import (
	"bytes"
	"testing"

	"github.com/hebb-ml/hebb/core/fault"
)

func TestMergeMakesANewModelAndLeavesItsParts(t *testing.T) {
	ctx := t.Context()
	a := newModel(t, LVQ, Options{})
	b := newModel(t, LVQ, Options{})
	must(a.Train(ctx, fruit(40, "blue", "green")))
	must(b.Train(ctx, fruit(30, "green", "red")))
	before := must(a.Save(ctx))
	merged := must(shared().Merge(ctx, a, b))
	defer merged.Dispose()
	if info := must(merged.Info(ctx)); info.Rows != 70 || len(info.Classes) != 3 {
		t.Errorf("got %+v", info)
	}
	for _, colour := range []string{"blue", "green", "red"} {
		if got := must(merged.Predict(ctx, fruit(1, colour))); got[0] != Text(colour) {
			t.Errorf("got %v for %s", got, colour)
		}
	}
	if !bytes.Equal(must(a.Save(ctx)), before) {
		t.Error("the merge changed a part")
	}

	pca := newModel(t, PCA, Options{})
	_, err := shared().Merge(ctx, a, pca)
	wantError(t, err, fault.Untrained, "untrained")
	must(pca.Train(ctx, noise(20, 3)))
	_, err = shared().Merge(ctx, a, pca)
	wantError(t, err, fault.Usage, "pca")
	_, err = shared().Merge(ctx)
	wantError(t, err, fault.Usage, "no models")
}
