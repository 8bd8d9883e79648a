package signal

import (
	"math"
	"slices"
	"testing"

	"github.com/hebb-ml/hebb/core/filterbank"
)

func TestAMemoServesEachOtherOperationOnce(t *testing.T) {
	const length = 40
	wave := func(speed float64) filterbank.Recording {
		r := filterbank.Recording{Length: length, SampleStride: 1, ChannelStride: 1}
		for i := range length {
			r.Values = append(r.Values, math.Sin(speed*float64(i)))
		}
		return r
	}
	bank := filterbank.New(1, length)
	var memo Memo
	for i, call := range []struct {
		operation, revision int
		speed               float64
		isServed            bool
	}{
		{0, 0, 1, false}, {1, 0, 1, false}, // one operation alone keeps nothing
		{0, 0, 2, false}, {1, 0, 2, true}, {2, 0, 2, true},
		{2, 0, 2, false}, {1, 0, 3, false}, {0, 1, 3, false},
	} {
		want := make([]float64, bank.Width())
		bank.Apply(want, wave(call.speed))
		for _, e := range memo.entries {
			memo.values[e.featuresAt] = -7 // marks the features that come from the memo
		}
		got := make([]float64, bank.Width())
		memo.Begin(call.operation, call.revision)
		memo.Apply(bank, got, wave(call.speed))
		if call.isServed {
			want[0] = -7
		}
		if !slices.Equal(got, want) {
			t.Errorf("call %d gives %v, not %v", i, got[:2], want[:2])
		}
	}
}
