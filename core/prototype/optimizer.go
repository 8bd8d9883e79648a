package prototype

import (
	"math/rand/v2"
	"slices"

	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// Data is labelled rows. Its owner may change them between updates.
type Data struct {
	X      *simd.Matrix
	Labels []int32
	// Std is the standard deviation of each column, padded. It scales the steps of the prototypes.
	Std []float32

	block simd.Matrix
}

// Gather returns a copy of the listed rows, which is valid until the next call.
func (d *Data) Gather(rows []int32) *simd.Matrix { return d.block.Gather(d.X, rows) }

// LabelsOf returns the labels of the listed rows.
func (d *Data) LabelsOf(rows []int32) []int32 {
	labels := make([]int32, len(rows))
	for i, row := range rows {
		labels[i] = d.Labels[row]
	}
	return labels
}

// Optimizer improves the prototypes and the map of a codebook by mini-batch updates.
type Optimizer struct {
	*Codebook
	Objective *Objective
	// Noise, if set, regularises the updates: a random run of its rows is added to or subtracted from
	// each block of data. It must have more rows than a block.
	Noise *simd.Matrix

	data    *Data
	random  *rand.Rand
	addWork func(flops int)

	updates                int
	prototypeAdam, mapAdam Adam
	mappedGradient         simd.Matrix // of the cost, with respect to the mapped prototypes
}

// NewOptimizer returns an optimiser for the rule and the distance that checked options name. It
// reports its work to addWork.
func NewOptimizer(options *option.Set, book *Codebook, rows *Data, addWork func(flops int)) *Optimizer {
	book.Remap()
	return &Optimizer{
		Codebook:      book,
		Objective:     NewObjective(options, book),
		data:          rows,
		random:        learn.Random(options, learn.BatchStream),
		addWork:       addWork,
		prototypeAdam: NewAdam(book.W),
		mapAdam:       NewAdam(book.Map.Weights()),
	}
}

// ShortenAverages makes Adam's moving averages decay faster. With many rows, a short run then reaches a lower cost.
func (o *Optimizer) ShortenAverages() {
	o.prototypeAdam.shortAverages = true
	o.mapAdam.shortAverages = true
}

// Restart forgets the earlier updates, and takes up a codebook that has been changed from outside.
func (o *Optimizer) Restart() {
	o.Remap()
	o.updates = 0
	o.prototypeAdam.reset(o.W)
	o.mapAdam.reset(o.Map.Weights())
}

// Update makes one update from the listed rows, and returns their mean cost before it.
func (o *Optimizer) Update(rows []int32, rate float64) (cost float64) {
	const minScaleAlpha = 0.05
	cost = o.backward(rows) / float64(len(rows))
	o.updates++
	o.Objective.UpdateScale(max(1/float64(o.updates), minScaleAlpha))
	mapRate := o.Objective.Rule.update(o, rate, len(rows))
	o.mapAdam.UpdateMap(o.Map, mapRate)
	o.Remap()
	return cost
}

// backward sums the cost of rows, and its gradients. The map is linear, so A(v − w) = A(v) − A(w), and
// the prototypes' part of the map's gradient is added once for all the rows.
func (o *Optimizer) backward(rows []int32) (cost float64) {
	correct, incorrect := &o.Objective.Correct, &o.Objective.Incorrect
	clear(o.mappedGradient.Resize(o.Mapped.Rows, o.Mapped.Cols).Data)
	for block := range slices.Chunk(rows, distance.BlockRows) {
		x := o.data.Gather(block)
		o.addNoise(x)
		o.forward(x, block)
		cost += float64(simd.Sum(o.Objective.costs[:]))
		o.Objective.Rule.accumulate(o)
		simd.ScatterGradients(&o.mappedGradient, &correct.Gradient, &incorrect.Gradient,
			correct.costSlope[:], incorrect.costSlope[:], correct.Index[:], incorrect.Index[:])
		if o.Map.Learns() {
			o.Map.AddGradient(&o.mapAdam.Gradient, &correct.Gradient, x)
		}
	}
	o.addPrototypeWork()
	if o.Map.Learns() {
		o.Map.AddGradient(&o.mapAdam.Gradient, &o.mappedGradient, o.W)
		o.addPrototypeWork()
	}
	return cost
}

// forward runs the objective on x, which is a copy of the listed rows.
func (o *Optimizer) forward(x *simd.Matrix, rows []int32) {
	for i, row := range rows {
		o.Objective.Labels[i] = float32(o.data.Labels[row])
	}
	o.Objective.measure(x)
	o.addWork(len(rows) * o.RowFlops())
}

func (o *Optimizer) addNoise(x *simd.Matrix) {
	if o.Noise == nil {
		return
	}
	draw := o.random.IntN(2 * (o.Noise.Rows - x.Rows))
	first := draw / 2
	sign := float32(draw%2*2 - 1)
	simd.AddScaled(x.Data, sign, o.Noise.Slice(first, first+x.Rows).Data)
}

// RowFlops is the work of learning from one row.
func (o *Optimizer) RowFlops() int {
	pair := o.Objective.Distance.Exact.Flops(o.Mapped.Cols)
	return 5*o.Map.Flops() + (o.W.Rows+2)*pair + 90*o.Mapped.Cols + 500
}

// addPrototypeWork reports one pass of the prototypes through the map.
func (o *Optimizer) addPrototypeWork() {
	o.addWork(o.W.Rows * (3*o.Map.Flops() + 8*o.W.Cols))
}

// Evaluate runs the objective on at most a block of the listed rows, without noise and without
// learning. The winners and their distances are in Objective.
func (o *Optimizer) Evaluate(rows []int32) { o.forward(o.data.Gather(rows), rows) }
