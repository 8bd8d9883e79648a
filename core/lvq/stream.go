package lvq

import (
	"slices"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/simd"
)

// stream is what Step knows beyond the codebook.
type stream struct {
	wins     []float32 // the rows behind each prototype, less those forgotten
	seen     []float64 // the rows of each class
	lastSeen []float64 // the value of clock at the latest of them
	clock    int64     // rows in all
	age      int64     // rows since there were two classes; at least youngRows after Train
	weights  adam

	gap, one simd.Matrix
}

func (s *stream) serialize(a *archive.Archive, prototypes int, weights *simd.Matrix) {
	a.Vector("lvq.wins", &s.wins, prototypes)
	a.Float64s("lvq.seen", &s.seen, archive.Any)
	a.Float64s("lvq.last_seen", &s.lastSeen, len(s.seen))
	a.Count("lvq.clock", &s.clock)
	a.Count("lvq.age", &s.age)
	s.weights.serialize(a, weights)
	a.Require(len(s.wins) > 0 && slices.Min(s.wins) >= 0, "lvq.wins")
}

// resume sets the stream to where it would be after the rows of a fit.
func (l *learner) resume(members [][]int32) {
	rows := l.input.Count
	l.stream = stream{wins: simd.NewVector(l.w.Rows), clock: rows, age: max(rows, youngRows), weights: newAdam(l.metric.weights())}
	for _, class := range members {
		l.seen, l.lastSeen = append(l.seen, float64(len(class))), append(l.lastSeen, float64(rows))
	}
	for p, class := range l.classes {
		l.wins[p] = max(1, float32(len(members[class]))/float32(l.options.Prototypes))
	}
}

// Rescale keeps the prototypes where they are in the user's units, and a learned map too once the
// scales that it was learned under can be trusted.
func (l *learner) Rescale(ratio, shift []float32) {
	if l.w == nil {
		return
	}
	for p := range l.w.Rows {
		simd.MulElem(l.w.Row(p), l.w.Row(p), ratio)
		simd.AddScaled(l.w.Row(p), 1, shift)
	}
	if weights := l.metric.weights(); l.metric.learns() && !isSided(l.options) && l.age >= youngRows {
		inverse := l.gap.Resize(1, l.w.Cols).Data
		for j, r := range ratio[:l.w.Cols] {
			if inverse[j] = 1; r > 0 {
				inverse[j] = 1 / min(max(r, 1e-6), 1e6)
			}
		}
		for i := range weights.Rows {
			simd.MulElem(weights.Row(i), weights.Row(i), inverse)
		}
		l.metric.normalize()
	}
	l.remap()
}
