package lvq

import (
	"slices"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/prototype"
	"github.com/hebb-ml/hebb/core/simd"
)

// stream is what Step knows beyond the codebook.
type stream struct {
	wins      []float32      // the rows behind each prototype, less those forgotten
	classRows []float64      // the rows of each class
	lastSeen  []float64      // the value of clock at the latest row of each class
	clock     int64          // rows in all
	age       int64          // rows since there were two classes; past the warm-up after Train
	mapAdam   prototype.Adam // for a named rule
	// literal is the rule's Literal at the time of the fit. It depends on option initial, which a file leaves out.
	literal bool

	slice simd.Matrix // some rows of another matrix
}

func (s *stream) serialize(a *archive.Archive, prototypes int) {
	a.Vector("lvq.wins", &s.wins, prototypes)
	a.Float64s("lvq.seen", &s.classRows, archive.Any)
	a.Float64s("lvq.last_seen", &s.lastSeen, len(s.classRows))
	a.Count("lvq.clock", &s.clock)
	a.Count("lvq.age", &s.age)
	a.Bool("lvq.literal", &s.literal)
	a.Require(len(s.wins) > 0 && slices.Min(s.wins) >= 0, "lvq.wins")
}

// resumeStream sets the stream to where it would be after the rows of a fit.
func (l *learner) resumeStream(counts []int) {
	rows := l.input.Count
	l.stream = stream{
		wins:    simd.NewVector(l.W.Rows),
		clock:   rows,
		age:     max(rows, learn.WarmUpRows),
		literal: l.objective.Rule.Literal(),
	}
	l.restartOptimizers()
	for _, count := range counts {
		l.classRows = append(l.classRows, float64(count))
		l.lastSeen = append(l.lastSeen, float64(rows))
	}
	for p, class := range l.Codebook.Classes {
		l.wins[p] = max(1, float32(counts[class])/float32(l.prototypesOf(int(class))))
	}
}

// Rescale keeps the prototypes where they are in the user's units. It does the same for a learned
// map, though under a named rule only after the warm-up, when the scales are reliable.
func (l *learner) Rescale(ratio, shift []float32) {
	if l.W == nil {
		return
	}
	l.W.Rescale(ratio, shift)
	for _, s := range l.summaries.Groups {
		s.Rescale(ratio, shift)
	}
	if l.votes() {
		l.network.Rescale(ratio, shift, &l.axes)
	}
	l.stale = l.few
	if l.age >= learn.WarmUpRows || l.summarizes() {
		inverse := l.difference.Resize(1, l.W.Cols).Data
		for j, r := range ratio[:l.W.Cols] {
			inverse[j] = 1
			if r > 0 {
				inverse[j] = 1 / min(max(r, 1e-6), 1e6)
			}
		}
		if l.Map.ScaleColumns(inverse) {
			l.Map.Normalize()
		}
	}
	l.Remap()
}
