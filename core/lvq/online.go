package lvq

import (
	"math"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/prototype"
	"github.com/hebb-ml/hebb/core/simd"
)

// mapRows is how many rows stand behind each update of the map under a named rule.
const mapRows = 16

// stepOnline is Step under a named rule, which moves the prototypes for each row and keeps no summary.
func (l *learner) stepOnline(z []float32, class int) {
	const projectionRows = 4 * mapRows // between updates of the projection, once the stream has that many
	isNew := class == l.Classes()
	if isNew {
		l.addClass(z, class)
	} else {
		l.learnRow(z, class)
	}
	l.count(class)
	if isNew || l.clock%mapRows == 0 {
		l.updateMap()
	}
	if isNew || l.clock%projectionRows == 0 || l.age < projectionRows && l.clock%4 == 0 {
		l.updateProjection(1, linalg.Unmetered)
	}
}

// learnRow takes a row of a known class.
func (l *learner) learnRow(z []float32, class int) {
	o := l.objective
	misclassified := l.assess(z, class) > 0
	// A class whose rows have stopped cannot defend itself, so the map does not learn against it.
	if l.Classes() > 1 && l.Active(int(o.Incorrect.Index[0])) && l.Map.Learns() && !l.aligning() {
		for _, w := range [...]*prototype.Winners{&o.Correct, &o.Incorrect} {
			simd.SubtractRows(l.difference.Resize(1, l.W.Cols), &l.rows, l.W, w.Index[:])
			l.Map.AddGradient(&l.mapAdam.Gradient, &w.Gradient, &l.difference)
		}
	}
	if !l.literal && l.placePrototype(z, class, misclassified) {
		return
	}
	l.countWin()
	correct := int(o.Correct.Index[0])
	trust := l.trust(z, correct)
	if trust < 1 {
		// A part of the step has no weight, so the row is also drawn toward its prototype.
		simd.Axpby(z, trust, z, 1-trust, l.W.Row(correct))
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
	usual, distance := usualRatio*l.novelty.Euclidean, l.squaredEuclidean(z, p)
	if usual == 0 || distance <= usual {
		return 1
	}
	return float32(usual / distance)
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
