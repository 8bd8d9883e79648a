package lvq

import (
	"math"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/simd"
)

const (
	// mapRows is how many rows stand behind each update of the map in a stream.
	mapRows = 16
	// youngRows is how long a stream takes to learn the columns' scales and principal directions.
	youngRows = 512
	// absence is how many of its usual gaps a class may stay away and still count as present.
	absence = 6
	// standIn is how hard the prototype of an absent class pushes on one that comes near it.
	standIn = 1.3
)

// CannotFail holds because a step moves a prototype by a bounded share of its distance from the row.
func (l *learner) CannotFail() bool { return true }

func (l *learner) Step(z []float32, class int) error {
	if l.w == nil {
		if err := l.open(); err != nil {
			return err
		}
	}
	l.rows = simd.AsRow(z, l.w.Cols)
	fresh := class == l.Classes()
	if fresh {
		l.seen, l.lastSeen = append(l.seen, 0), append(l.lastSeen, 0)
		l.addLocalMap(class)
		l.sprout(z, class)
	} else {
		l.learn(z, class)
	}
	l.clock++
	l.seen[class], l.lastSeen[class] = l.seen[class]+1, float64(l.clock)
	if l.Classes() > 1 {
		l.age++
	}
	if fresh || l.clock%mapRows == 0 {
		l.updateMap()
	}
	if fresh || l.clock%(4*mapRows) == 0 || l.age < 4*mapRows && l.clock%4 == 0 {
		l.turnView(1, linalg.Unmetered)
	}
	return nil
}

// open starts a model from nothing.
func (l *learner) open() error {
	if len(l.options.Initial) > 0 {
		return fault.New(fault.Option, "option initial needs train before step, since the classes and the scale are not yet known")
	}
	if l.options.Prototypes == 0 {
		l.options.Prototypes = mostEach
	}
	o, cols := l.options, l.input.Cols
	chooseRank(o, cols, 0)
	l.w, l.metric, l.contest = simd.NewMatrix(0, cols), newRelevance(o, cols, 1), newContest(o, &l.codebook, cols)
	if rank := denseRank(o); rank > 0 && !isCurve(o) {
		copy(l.metric.weights().Data, l.anyAxes(rank, cols).Data)
	}
	l.metric.normalize()
	l.remap()
	l.weights, l.view.axes = newAdam(l.metric.weights()), *l.anyAxes(l.directions(), l.mapped.Cols)
	return nil
}

// addLocalMap gives a new class a matrix of its own, if the relevance is local: a copy of the first.
func (l *learner) addLocalMap(class int) {
	if l.options.Relevance != localRelevance || class == 0 {
		return
	}
	omega := l.metric.weights()
	*omega = *omega.Stack(omega.Slice(0, l.options.Rank))
	l.metric.normalize()
	l.remap()
	l.weights, l.view.axes = newAdam(omega), *l.anyAxes(l.directions(), l.mapped.Cols)
}

// sprout makes z a new prototype.
func (l *learner) sprout(z []float32, class int) {
	p := l.w.Rows
	for _, m := range [...]*simd.Matrix{l.w, &l.mapped} {
		m.Rows, m.Data = p+1, append(m.Data, make([]float32, m.Stride)...)
	}
	if l.classes = append(l.classes, int32(class)); p == len(l.wins) {
		l.wins = append(l.wins, 0, 0, 0, 0)
	}
	l.wins[p] = 1
	l.move(p, 1, z)
}

// move takes prototype p a share of the way to z. That lowers every distance between them, and is
// the gradient step measured in the model's own metric.
func (l *learner) move(p int, share float32, z []float32) {
	l.one = *l.w.Slice(p, p+1)
	simd.Axpby(l.one.Data, 1-share, l.one.Data, share, z)
	l.metric.apply(&l.y, &l.one)
	copy(l.mapped.Row(p), l.y.Data)
}

// learn takes a row of a known class.
func (l *learner) learn(z []float32, class int) {
	c := l.contest
	if l.options.Forget > 0 {
		simd.Scale(l.wins, float32(1-3/(l.options.Forget+3)), l.wins)
	}
	c.labels[0] = float32(class)
	l.metric.apply(&l.y, &l.rows)
	l.readGamma()
	c.play(&l.y, &l.codebook)
	l.gaugeRow()
	l.review(z, class, &c.table)
	weight := l.classWeight(class)
	own, rival := int(c.own.winner[0]), int(c.rival.winner[0])
	// A class that has stopped coming cannot push back, so its prototypes and the map are left alone.
	contested := l.Classes() > 1 && l.present(l.classes[rival])
	if contested && l.metric.learns() && !l.aligning() {
		for _, s := range [...]*side{&c.own, &c.rival} {
			simd.SubtractRows(l.gap.Resize(1, l.w.Cols), &l.rows, l.w, s.winner[:])
			l.metric.addGradient(&l.weights.gradient, &s.gradient, &l.gap)
		}
	}
	if !literal(l.options) && l.spread(z, class, c.rival.distance[0] < c.own.distance[0]) {
		return
	}
	l.wins[own] = min(l.wins[own]+1, 1<<16)
	if c.classic != nil {
		l.stepClassic(z, class, weight)
		return
	}
	// A young prototype is the mean of its rows, and the rule takes over as it ages.
	pull := 1 / l.wins[own]
	if l.Classes() > 1 {
		near, far := c.own.distance[0], c.rival.distance[0]
		pull += weight * l.stepRate(own) * (near + far) * c.own.weight[0]
		if contested {
			l.move(rival, max(-0.5, weight*l.stepRate(rival)*(near+far)*c.rival.weight[0]), z)
		} else if near < far {
			// The absent class's prototype pushes back in place of its rows.
			l.move(own, max(-0.5, -standIn*l.stepRate(own)*near/far), l.w.Row(rival))
		}
	}
	l.move(own, min(1, pull), z)
}

// stepRate falls as the rows behind a prototype add up.
func (l *learner) stepRate(p int) float32 {
	const first = 0.08
	if l.options.Rate > 0 {
		return float32(min(l.options.Rate, 1))
	}
	return float32(first / math.Sqrt(1+float64(l.wins[p])/rowsEach))
}

// present reports whether a class has come lately. With forget, the past is not worth protecting.
func (l *learner) present(class int32) bool {
	now := float64(l.clock)
	return l.options.Forget > 0 || (now-l.lastSeen[class])*l.seen[class] < absence*l.lastSeen[class]
}

// spread reports whether it has made z a prototype. A class gains one whenever it has the rows for
// it, and sooner where it is misread. A full class gives up one that has been forgotten.
func (l *learner) spread(z []float32, class int, wrong bool) bool {
	const forgotten, sooner = 0.05, 0.75
	count, idle := 0, -1
	if !wrong && int64(l.seen[class])%rowsEach != 0 {
		return false
	}
	for p, c := range l.classes {
		if int(c) == class {
			if count++; l.wins[p] < forgotten {
				idle = p
			}
		}
	}
	due := rowsEach * float64(count)
	if wrong {
		due *= sooner
	}
	switch {
	case wrong && idle >= 0:
		l.wins[idle] = 1
		l.move(idle, 1, z)
	case count < l.options.Prototypes && l.seen[class] >= due:
		l.sprout(z, class)
	default:
		return false
	}
	return true
}

// aligning reports that a matrix of low rank is still finding the directions that matter. The
// gradient would take too long from an arbitrary start, so it follows the span of the prototypes.
func (l *learner) aligning() bool {
	return l.age < youngRows && isDense(l.options) && denseRank(l.options) < l.w.Cols && !isCurve(l.options)
}

// updateMap applies the gradient of the latest rows.
func (l *learner) updateMap() {
	const firstRate = 0.05
	weights := l.metric.weights()
	switch {
	case l.aligning():
		first := weights.Slice(0, denseRank(l.options))
		simd.Scale(first.Data, float32(math.Sqrt(float64(weights.Rows))), first.Data)
		l.view.align(first, l.contrasts(l.w), linalg.Unmetered)
		repeat(weights, first)
		l.metric.normalize()
	case simd.MaxAbs(l.weights.gradient.Data) > 0:
		memory := min(float64(l.clock), 1/l.input.Alpha(), 1<<20)
		l.weights.descendMap(l.metric, firstRate/math.Sqrt(1+memory/youngRows))
	default:
		return
	}
	l.remap()
}
