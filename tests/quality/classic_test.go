package quality

import (
	"cmp"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// kohonen applies a rule to each row in turn, from its definition. It counts the rows that move w.
func kohonen(o core.Options, w *mat.Dense, b core.Batch) (moves int) {
	for i := range b.Rows {
		v := b.Float64[i*b.Cols:][:b.Cols]
		distance := func(p int) float64 { return floats.Distance(v, w.RawRowView(p), 2) }
		right := func(p int) bool { return b.Classes[b.Codes[i]].String() == string(rune('0'+p/2)) }
		move := func(p int, share float64) {
			if moves++; !right(p) {
				share = -share
			}
			floats.AddScaled(w.RawRowView(p), share*o.Rate, floats.SubTo(make([]float64, len(v)), v, w.RawRowView(p)))
		}
		order := []int{0, 1, 2, 3, 4, 5}
		slices.SortFunc(order, func(p, q int) int { return cmp.Compare(distance(p), distance(q)) })
		switch p, q := order[0], order[1]; {
		case o.Rule == "lvq1":
			move(p, 1)
		case right(p) != right(q) && distance(p)/distance(q) > (1-o.Window)/(1+o.Window):
			move(p, 1)
			move(q, 1)
		case o.Rule == "lvq3" && right(p) && right(q):
			move(p, o.Epsilon)
			move(q, o.Epsilon)
		}
	}
	return moves
}

func TestLVQClassicRulesRunAsWritten(t *testing.T) {
	first, second := drawn(1, 60, 5, blobs), drawn(2, 60, 5, blobs)
	for _, o := range []core.Options{{Rule: "lvq1"}, {Rule: "lvq2.1", Window: 0.2}, {Rule: "lvq3", Window: 0.25, Epsilon: 0.3}} {
		w := dataset.Dense(drawn(3, 6, 5, blobs))
		o.Rate, o.Batch, o.Epochs, o.Scale, o.Initial = 0.1, 1, 1, "none", rowsOf(mat.DenseCopyOf(w))
		m := fitted(t, "lvq", o, first)
		if moves := kohonen(o, w, first); moves < 10 || !mat.EqualApprox(property(t, m, "prototypes"), w, 1e-4) {
			t.Errorf("%s: train differs from the definition, after %d moves", o.Rule, moves)
		}
		step(t, m, second)
		if moves := kohonen(o, w, second); moves < 4 || !mat.EqualApprox(property(t, m, "prototypes"), w, 1e-4) {
			t.Errorf("%s: step differs from the definition, after %d moves", o.Rule, moves)
		}
	}
}

func TestLVQClassicRulesNeedNoRate(t *testing.T) {
	train, test := dataset.Fold(dataset.Load(t, "digits"), 0)
	for _, rule := range []string{"lvq1", "lvq2.1", "lvq3"} {
		atLeast(t, rule, accuracy(t, fitted(t, "lvq", core.Options{Rule: rule}, train), test), 95)
		atLeast(t, rule+" by step", accuracy(t, streamed(t, "lvq", core.Options{Rule: rule}, train), test), 92)
	}
}
