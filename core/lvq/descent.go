package lvq

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

// mapPace is the rate of the map over that of the prototypes.
const mapPace = 0.6

// descent is the training loop: it follows the rule's gradient in a codebook's prototypes and map.
type descent struct {
	*codebook
	data    *examples
	contest *contest
	random  *rand.Rand
	noise   *simd.Matrix // rows to blur the data with, or nil

	updates             int
	prototypes, weights adam
	y, pull             simd.Matrix // pull is the gradient in the mapped prototypes
	shifted             []float32   // the shares that a classic rule has given each prototype in this batch
}

func newDescent(d *examples, b *codebook, noise *simd.Matrix) *descent {
	b.remap()
	return &descent{
		codebook: b, data: d, noise: noise, contest: newContest(d.options, b, d.x.Cols), random: learn.Random(d.options, batchStream),
		prototypes: newAdam(b.w), weights: newAdam(b.metric.weights()), shifted: make([]float32, b.w.Rows),
	}
}

// play judges the rows that are in the data's block.
func (t *descent) play(rows []int32) {
	for i, row := range rows {
		t.contest.labels[i] = float32(t.data.labels[row])
	}
	t.metric.apply(&t.y, &t.data.block)
	t.contest.play(&t.y, t.codebook)
	t.data.run.AddWork(len(rows) * t.rowFlops())
}

// rowFlops is the work of learning from one row.
func (t *descent) rowFlops() int {
	pair := t.contest.exact.flops(t.mapped.Cols)
	return 5*t.metric.flops() + (t.w.Rows+2)*pair + 90*t.mapped.Cols + 500
}

// blur adds or subtracts a random stretch of the noise.
func (t *descent) blur(x *simd.Matrix) {
	if t.noise != nil {
		draw := t.random.IntN(2 * (t.noise.Rows - x.Rows))
		simd.AddScaled(x.Data, float32(draw%2*2-1), t.noise.Slice(draw/2, draw/2+x.Rows).Data)
	}
}

// differentiate sums the cost of rows, and its gradient in the prototypes and the weights. The map
// is linear, so A(v − w) = A(v) − A(w), and the prototypes' part is pulled back once for all rows.
func (t *descent) differentiate(rows []int32) (cost float64) {
	c := t.contest
	clear(t.pull.Resize(t.mapped.Rows, t.mapped.Cols).Data)
	for block := range slices.Chunk(rows, blockRows) {
		t.blur(t.data.gather(block))
		t.play(block)
		cost += float64(simd.Sum(c.cost[:]))
		if c.classic != nil {
			t.gatherShifts(block)
		}
		simd.AddToRows(&t.pull, c.own.winner[:], -1, &c.own.gradient)
		simd.AddToRows(&t.pull, c.rival.winner[:], -1, &c.rival.gradient)
		if t.metric.learns() {
			simd.AddScaled(c.own.gradient.Data, 1, c.rival.gradient.Data)
			t.metric.addGradient(&t.weights.gradient, &c.own.gradient, &t.data.block)
		}
	}
	if c.classic == nil {
		t.metric.adjoint(&t.prototypes.gradient, &t.pull)
	}
	t.spendOnPrototypes()
	if t.metric.learns() {
		t.metric.addGradient(&t.weights.gradient, &t.pull, t.w)
		t.spendOnPrototypes()
	}
	return cost
}

func (t *descent) spendOnPrototypes() {
	t.data.run.AddWork(t.w.Rows * (3*t.metric.flops() + 8*t.w.Cols))
}

// stage is a stretch of training, over which the rate changes evenly.
type stage struct {
	rows         []int32
	steps, batch int
	from, to     float64 // the rate
	inOrder      bool    // the rows are not shuffled
	done         float64 // the share of the whole fit
}

// follow runs a stage, and returns how far the running cost fell in its last quarter.
func (t *descent) follow(s stage) (fall float64) {
	run, rows, next := t.data.run, slices.Clone(s.rows), len(s.rows)
	batch := min(s.batch, len(rows))
	for step := range s.steps {
		if next+batch > len(rows) {
			next = 0
		}
		// Shuffling as it goes spreads the cost of an epoch's order over its steps.
		for i := next; i < next+batch && !s.inOrder; i++ {
			j := i + t.random.IntN(len(rows)-i)
			rows[i], rows[j] = rows[j], rows[i]
		}
		cost := t.differentiate(rows[next:next+batch]) / float64(batch)
		next += batch
		rate := s.from + (s.to-s.from)*float64(step)/float64(s.steps)
		t.update(rate, batch)

		change := (cost - run.Cost) * max(1/float64(t.updates), min(1, float64(batch)/2048))
		if run.Cost += change; 4*step >= 3*s.steps {
			fall -= change
		}
		run.Steps++
		run.Done = min(1, run.Done+s.done/float64(s.steps))
		t.spendOnPrototypes()
	}
	return fall
}

// update applies what a batch has gathered.
func (t *descent) update(rate float64, batch int) {
	const classicMapRate = 0.02 // for a whole block; the rate of such a rule means something else
	t.updates++
	t.contest.observe(&t.y, max(1/float64(t.updates), 0.05))
	if t.contest.classic == nil {
		t.prototypes.descendPrototypes(t.w, rate, t.data.spreads)
		t.weights.descendMap(t.metric, rate*mapPace)
	} else {
		t.applyShifts(float32(rate))
		t.weights.descendMap(t.metric, classicMapRate*math.Sqrt(min(1, float64(batch)/blockRows)/(1+float64(t.updates)/64)))
	}
	t.remap()
}

// score gives each of rows a loss, from −1 to 1: a count of errors, smoothed so that it varies less.
func (t *descent) score(rows []int32) []float32 {
	const steepness = 6
	losses, c := make([]float32, 0, simd.Pad(len(rows))), t.contest
	for block := range slices.Chunk(rows, blockRows) {
		t.data.gather(block)
		t.play(block)
		for i := range block {
			losses = append(losses, margin(c.own.distance[i], c.rival.distance[i]))
		}
	}
	padded := losses[:cap(losses)]
	simd.Tanh(padded, steepness, padded)
	return losses
}
