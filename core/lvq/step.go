package lvq

import (
	"cmp"
	"math"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/prototype"
	"github.com/hebb-ml/hebb/core/relevance"
	"github.com/hebb-ml/hebb/core/simd"
)

// CannotFail holds because each move of a prototype is bounded.
func (l *learner) CannotFail() bool { return true }

func (l *learner) Step(z []float32, target learn.Target) error {
	class := target.Class
	if l.W == nil {
		if err := l.startStream(); err != nil {
			return err
		}
	}
	l.rows = simd.AsRow(z, l.W.Cols)
	if l.summarizes() {
		l.stepSummary(z, class)
	} else {
		l.stepOnline(z, class)
	}
	return nil
}

// count adds a row of a class to the counts of the stream.
func (l *learner) count(class int) {
	l.clock++
	l.classRows[class]++
	l.lastSeen[class] = float64(l.clock)
	if l.Classes() > 1 {
		l.age++
	}
}

// startStream starts a model from nothing.
func (l *learner) startStream() error {
	if len(l.options.Initial) > 0 {
		return fault.New(fault.Option, "option initial needs train before step, since the classes and the scale are not yet known")
	}
	cols := l.input.Cols
	l.prototypesPerClass = cmp.Or(l.options.Prototypes, maxPerClass)
	l.rank = relevance.Rank(l.options, cols, 0)
	l.W = simd.NewMatrix(0, cols)
	l.allocate(1)
	if axes := l.Map.FreeAxes(); axes > 0 {
		copy(l.Map.Weights().Data, l.initialAxes(axes, cols).Data)
	}
	l.restartMap()
	l.few = l.allowsExemplars()
	return nil
}

// restartMap renews all that depends on the shape of the map's weights.
func (l *learner) restartMap() {
	l.Map.Normalize()
	l.Remap()
	l.restartOptimizers()
	l.resetProjection()
}

// restartOptimizers forgets the gradients of a map that has been replaced.
func (l *learner) restartOptimizers() {
	l.refiner.optimizer = nil
	if !l.summarizes() {
		l.mapAdam = prototype.NewAdam(l.Map.Weights())
	}
}

// addClass makes z the first prototype of a new class.
func (l *learner) addClass(z []float32, class int) {
	l.classRows = append(l.classRows, 0)
	l.lastSeen = append(l.lastSeen, 0)
	if class > 0 && l.Map.AddClass() {
		l.restartMap()
	}
	l.addPrototype(z, class)
}

// addPrototype makes z a new prototype.
func (l *learner) addPrototype(z []float32, class int) {
	p := l.W.Rows
	for _, m := range [...]*simd.Matrix{l.W, &l.Mapped} {
		m.Rows = p + 1
		m.Data = append(m.Data, make([]float32, m.Stride)...)
	}
	l.Codebook.Classes = append(l.Codebook.Classes, int32(class))
	if p == len(l.wins) {
		l.wins = append(l.wins, 0, 0, 0, 0) // The vector stays padded.
	}
	l.wins[p] = 1
	l.Move(p, 1, z)
}

// assess runs the objective on a row of a known class before that row is learned, and returns its
// margin. Being unseen, the row is a fair test of the probabilities.
func (l *learner) assess(z []float32, class int) (margin float32) {
	o := l.objective
	if l.options.Forget > 0 {
		simd.Scale(l.wins, float32(1-l.options.ForgetRate()), l.wins)
	}
	o.Labels[0] = float32(class)
	l.applyGamma()
	o.Forward(&l.rows)
	l.updateScale()
	l.stepCalibration(z, class)
	return prototype.Margin(o.Correct.Distance[0], o.Incorrect.Distance[0])
}

// countWin credits the row that was last assessed to its nearest correct prototype.
func (l *learner) countWin() {
	const maxWins = 1 << 16
	correct := l.objective.Correct.Index[0]
	l.wins[correct] = min(l.wins[correct]+1, maxWins)
}

// stepCalibration updates the novelty score and the probabilities, before the prototypes move toward z.
func (l *learner) stepCalibration(z []float32, class int) {
	l.stepNovelty(z, max(l.input.Alpha(), 1.0/calibrationRows))
	if l.Classes() > 1 && l.classRows[class] >= rowsPerPrototype/4 {
		table, classOf := &l.objective.Table, l.Codebook.Classes
		if l.votes() {
			table, classOf = l.decide()
		}
		l.softmax.Step(table, 0, class, classOf, l.Classes(), l.calibrationRate())
	}
}

// calibrationRows is about how many of the latest rows the novelty score and the probabilities follow.
const calibrationRows = 200

func (l *learner) calibrationRate() float64 {
	const firstRate = 0.03
	return firstRate * math.Sqrt(min(1, calibrationRows*l.input.Alpha()+0.01))
}
