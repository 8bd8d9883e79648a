package lvq

import (
	"cmp"
	"math"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/prototype"
	"github.com/hebb-ml/hebb/core/relevance"
	"github.com/hebb-ml/hebb/core/simd"
)

// mapRows is how many rows stand behind each update of the map in a stream.
const mapRows = 16

// CannotFail holds because a step moves a prototype by a bounded fraction of its distance from the row.
func (l *learner) CannotFail() bool { return true }

func (l *learner) Step(z []float32, class int) error {
	const projectionRows = 4 * mapRows // between updates of the projection, once the stream has that many
	if l.W == nil {
		if err := l.startStream(); err != nil {
			return err
		}
	}
	l.rows = simd.AsRow(z, l.W.Cols)
	isNew := class == l.Classes()
	if isNew {
		l.addClass(z, class)
	} else {
		l.learnRow(z, class)
	}
	l.clock++
	l.classRows[class]++
	l.lastSeen[class] = float64(l.clock)
	if l.Classes() > 1 {
		l.age++
	}
	if isNew || l.clock%mapRows == 0 {
		l.updateMap()
	}
	if isNew || l.clock%projectionRows == 0 || l.age < projectionRows && l.clock%4 == 0 {
		l.updateProjection(1, linalg.Unmetered)
	}
	return nil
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
	return nil
}

// restartMap renews all that depends on the shape of the map's weights.
func (l *learner) restartMap() {
	l.Map.Normalize()
	l.Remap()
	l.mapAdam = prototype.NewAdam(l.Map.Weights())
	l.resetProjection()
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

// learnRow takes a row of a known class.
func (l *learner) learnRow(z []float32, class int) {
	const maxWins = 1 << 16
	o := l.objective
	if l.options.Forget > 0 {
		simd.Scale(l.wins, float32(1-l.options.ForgetRate()), l.wins)
	}
	o.Labels[0] = float32(class)
	l.applyGamma()
	o.Forward(&l.rows)
	l.updateScale()
	l.stepCalibration(z, class)
	// A class whose rows have stopped cannot defend itself, so the map does not learn against it.
	if l.Classes() > 1 && l.Active(int(o.Incorrect.Index[0])) && l.Map.Learns() && !l.aligning() {
		for _, w := range [...]*prototype.Winners{&o.Correct, &o.Incorrect} {
			simd.SubtractRows(l.difference.Resize(1, l.W.Cols), &l.rows, l.W, w.Index[:])
			l.Map.AddGradient(&l.mapAdam.Gradient, &w.Gradient, &l.difference)
		}
	}
	misclassified := o.Incorrect.Distance[0] < o.Correct.Distance[0]
	if !l.literal && l.placePrototype(z, class, misclassified) {
		return
	}
	correct := o.Correct.Index[0]
	l.wins[correct] = min(l.wins[correct]+1, maxWins)
	trust := l.trust(z, int(correct))
	if trust < 1 {
		// A part of the step has no weight, so the row is also drawn toward its prototype.
		simd.Axpby(z, trust, z, 1-trust, l.W.Row(int(correct)))
	}
	o.Rule.Step(l, o, z, l.classWeight(class)*trust)
}

// trust is the weight of row z, whose nearest prototype of the right class is p. A step grows with the
// distance between them, so a row that is unusually far counts for less.
func (l *learner) trust(z []float32, p int) float32 {
	const usualRatio = 4 // of a squared distance to its mean
	if l.literal || l.age < learn.WarmUpRows {
		return 1
	}
	usual, distance := usualRatio*l.novelty.euclidean, l.squaredEuclidean(z, p)
	if usual == 0 || distance <= usual {
		return 1
	}
	return float32(usual / distance)
}

// stepCalibration updates the novelty score and the probabilities, before the prototypes move toward z.
func (l *learner) stepCalibration(z []float32, class int) {
	const memory, firstRate = 200, 0.03
	alpha := l.input.Alpha()
	l.stepNovelty(z, max(alpha, 1.0/memory))
	if l.Classes() > 1 && l.classRows[class] >= rowsPerPrototype/4 {
		rate := firstRate * math.Sqrt(min(1, memory*alpha+0.01))
		l.softmax.Step(&l.objective.Table, class, l.Codebook.Classes, l.Classes(), rate)
	}
}

// placePrototype reports whether it has made z a prototype. A class gains one whenever it has the
// rows for it, and sooner at a misclassified row. Such a row also replaces a forgotten prototype.
func (l *learner) placePrototype(z []float32, class int, misclassified bool) bool {
	const forgottenWins, sooner = 0.05, 0.75
	if !misclassified && int64(l.classRows[class])%rowsPerPrototype != 0 {
		return false
	}
	count := 0
	forgotten := -1
	for p, c := range l.Codebook.Classes {
		if int(c) == class {
			count++
			if l.wins[p] < forgottenWins {
				forgotten = p
			}
		}
	}
	due := rowsPerPrototype * float64(count)
	if misclassified {
		due *= sooner
	}
	switch {
	case misclassified && forgotten >= 0:
		l.wins[forgotten] = 1
		l.Move(forgotten, 1, z)
	case count < l.prototypesPerClass && l.classRows[class] >= due:
		l.addPrototype(z, class)
	default:
		return false
	}
	return true
}

// aligning reports that a matrix of low rank is still finding the directions that matter. The
// gradient would take too long from an arbitrary start, so it follows the span of the prototypes.
func (l *learner) aligning() bool {
	if l.age >= learn.WarmUpRows {
		return false
	}
	axes := l.Map.FreeAxes()
	return 0 < axes && axes < l.W.Cols
}

// updateMap applies the gradient of the latest rows.
func (l *learner) updateMap() {
	const firstRate = 0.05
	switch {
	case l.aligning():
		weights := l.Map.Weights()
		l.slice = *weights.Slice(0, l.Map.FreeAxes())
		// Normalising shortened the axes, and this gives them the length 1 again.
		simd.Scale(l.slice.Data, float32(math.Sqrt(float64(weights.Rows))), l.slice.Data)
		l.projector.align(&l.slice, l.contrasts(l.W), linalg.Unmetered)
		l.Map.ShareAxes()
		l.Map.Normalize()
	case simd.MaxAbs(l.mapAdam.Gradient.Data) > 0:
		memory := min(float64(l.clock), 1/l.input.Alpha(), 1<<20)
		l.mapAdam.UpdateMap(l.Map, firstRate/math.Sqrt(1+memory/learn.WarmUpRows))
	default:
		return
	}
	l.Remap()
}
