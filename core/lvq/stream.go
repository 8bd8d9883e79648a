package lvq

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/prototype"
	"github.com/hebb-ml/hebb/core/simd"
)

// stream is what Step knows beyond the codebook.
type stream struct {
	wins      []float32 // the rows behind each prototype, less those forgotten
	classRows []float64 // the rows of each class
	lastSeen  []float64 // the value of clock at the latest row of each class
	clock     int64     // rows in all
	age       int64     // rows since there were two classes; past the warm-up after Train
	mapAdam   prototype.Adam
	// literal is the rule's Literal at the time of the fit. It depends on option initial, which a file leaves out.
	literal bool

	slice simd.Matrix // some rows of another matrix
}

func (s *stream) serialize(a *archive.Archive, prototypes int, weights *simd.Matrix) {
	a.Vector("lvq.wins", &s.wins, prototypes)
	a.Float64s("lvq.seen", &s.classRows, archive.Any)
	a.Float64s("lvq.last_seen", &s.lastSeen, len(s.classRows))
	a.Count("lvq.clock", &s.clock)
	a.Count("lvq.age", &s.age)
	a.Bool("lvq.literal", &s.literal)
	s.mapAdam.Serialize(a, weights)
	a.Require(len(s.wins) > 0 && slices.Min(s.wins) >= 0, "lvq.wins")
}

// resumeStream sets the stream to where it would be after the rows of a fit.
func (l *learner) resumeStream(counts []int) {
	rows := l.input.Count
	l.stream = stream{
		wins:    simd.NewVector(l.W.Rows),
		clock:   rows,
		age:     max(rows, learn.WarmUpRows),
		mapAdam: prototype.NewAdam(l.Map.Weights()),
		literal: l.objective.Rule.Literal(),
	}
	for _, count := range counts {
		l.classRows = append(l.classRows, float64(count))
		l.lastSeen = append(l.lastSeen, float64(rows))
	}
	for p, class := range l.Codebook.Classes {
		l.wins[p] = max(1, float32(counts[class])/float32(l.prototypesPerClass))
	}
}

// Move takes prototype p a fraction of the way to target. That lowers every distance between them,
// and is the gradient step measured in the model's own metric.
func (l *learner) Move(p int, fraction float32, target []float32) {
	l.slice = *l.W.Slice(p, p+1)
	simd.Axpby(l.slice.Data, 1-fraction, l.slice.Data, fraction, target)
	l.Map.Apply(&l.y, &l.slice)
	copy(l.Mapped.Row(p), l.y.Data)
}

func (l *learner) Wins(p int) float32 { return l.wins[p] }

// Rate is the rate option, or else one that falls as the rows behind prototype p add up.
func (l *learner) Rate(p int) float32 {
	const firstRate = 0.08
	if l.options.Rate > 0 {
		return float32(min(l.options.Rate, 1))
	}
	return float32(firstRate / math.Sqrt(1+float64(l.wins[p])/rowsPerPrototype))
}

// Active reports whether the class of prototype p has had a row lately. With option forget every
// class counts as active, since the past is not worth protecting.
func (l *learner) Active(p int) bool {
	const maxGaps = 6 // A class may stay away for this many of its mean gaps between rows.
	class := l.classOf(p)
	absence := float64(l.clock) - l.lastSeen[class]
	return l.options.Forget > 0 || absence*l.classRows[class] < maxGaps*l.lastSeen[class]
}

// Rescale keeps the prototypes where they are in the user's units. It does the same for a learned
// map after the warm-up, when the scales that it was learned under are reliable.
func (l *learner) Rescale(ratio, shift []float32) {
	if l.W == nil {
		return
	}
	for p := range l.W.Rows {
		simd.MulElem(l.W.Row(p), l.W.Row(p), ratio)
		simd.AddScaled(l.W.Row(p), 1, shift)
	}
	if l.age >= learn.WarmUpRows {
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
