package prototype

import (
	"cmp"
	"math"

	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// kohonen is LVQ1, LVQ2.1 or LVQ3. These rules follow no cost. They move one or two prototypes by
// Δw = η·c·(v − w), where the coefficient c is 1, −1 or epsilon.
type kohonen struct {
	paired    bool    // whether the second nearest prototype moves too
	window    float32 // the least ratio of the two distances
	epsilon   float32
	givenRate bool
	literal   bool
	// rateBudget is the sum of the rates that one prototype may meet in a fit. The more a rule
	// repels, the sooner it drives the prototypes out of the data.
	rateBudget float64

	totals []float32 // the sum of |c| for each prototype in the present batch
}

func newKohonen(o *option.Set, power float64) *kohonen {
	k := &kohonen{givenRate: o.Rate > 0, literal: o.Rate > 0 && o.Initial != nil, rateBudget: 20}
	if o.Rule == "lvq1" {
		return k
	}
	width := cmp.Or(o.Window, 0.3)
	k.paired = true
	k.window = float32(simd.Pow64((1-width)/(1+width), power))
	k.rateBudget = 2
	if o.Rule == "lvq3" {
		k.epsilon = float32(cmp.Or(o.Epsilon, 0.2))
		k.rateBudget = 4
	}
	return k
}

func (k *kohonen) DescendsCost() bool { return false }
func (k *kohonen) Literal() bool      { return k.literal }

func (k *kohonen) DefaultRate(_ float64, prototypes, rows int) float64 {
	const maxRate = 0.05
	return min(maxRate, k.rateBudget*float64(prototypes)/float64(rows))
}

// move is a prototype and its coefficient.
type move struct {
	p           int
	coefficient float32
}

// moves applies the rule to row i of the latest block. An unused move has the coefficient 0.
func (k *kohonen) moves(o *Objective, i int) [2]move {
	table, classes := &o.Table, o.book.Classes
	label := int32(o.Labels[i])
	first, second := 0, -1
	for p := 1; p < table.Rows; p++ {
		if d := table.At(p, i); d < table.At(first, i) {
			first, second = p, first
		} else if second < 0 || d < table.At(second, i) {
			second = p
		}
	}
	sign := float32(-1)
	if classes[first] == label {
		sign = 1
	}
	switch {
	case !k.paired:
		return [2]move{{first, sign}}
	case second < 0:
	case classes[first] == label && classes[second] == label:
		return [2]move{{first, k.epsilon}, {second, k.epsilon}}
	case (classes[first] == label || classes[second] == label) && table.At(first, i) > k.window*table.At(second, i):
		return [2]move{{first, sign}, {second, -sign}}
	}
	return [2]move{}
}

// accumulate sums c·(v − w) for each prototype, in the place of its gradient.
func (k *kohonen) accumulate(o *Optimizer) {
	if len(k.totals) != o.W.Rows {
		k.totals = make([]float32, o.W.Rows)
	}
	block := &o.data.block
	for i := range block.Rows {
		for _, m := range k.moves(o.Objective, i) {
			if c := m.coefficient; c != 0 {
				simd.AddAxpby(o.prototypeAdam.Gradient.Row(m.p), c, block.Row(i), -c, o.W.Row(m.p))
				k.totals[m.p] += max(c, -c)
			}
		}
	}
	o.addWork(block.Rows * (100*o.W.Rows + 16*o.W.Cols))
}

// update limits the rate, so that no prototype overshoots the mean of its rows in a large batch.
func (k *kohonen) update(o *Optimizer, rate float64, batch int) (mapRate float64) {
	for p, total := range k.totals {
		if total > 0 {
			sum := o.prototypeAdam.Gradient.Row(p)
			simd.AddScaled(o.W.Row(p), min(float32(rate), 1/total), sum)
			clear(sum)
		}
	}
	clear(k.totals)
	// The rule's rate is a fraction of a distance, and says nothing about the map, which has its own schedule.
	const firstMapRate, decayUpdates = 0.02, 64
	blocks := min(1, float64(batch)/distance.BlockRows)
	return firstMapRate * math.Sqrt(blocks/(1+float64(o.updates)/decayUpdates))
}

func (k *kohonen) Step(s Stream, o *Objective, z []float32, weight float32) {
	const (
		// rateRatio lowers the stream's default rate, which suits the far smaller coefficients of glvq.
		rateRatio = 0.25
		// A prototype beyond maxValue is not repelled further, or its distances would overflow float32.
		maxValue = 1e15
	)
	if !k.givenRate {
		correct := int(o.Correct.Index[0])
		if wins := s.Wins(correct); wins < RowsPerPrototype {
			s.Move(correct, 1/wins, z) // A new prototype is the mean of its rows.
			return
		}
		weight *= rateRatio
	}
	for _, m := range k.moves(o, 0) {
		repels := m.coefficient < 0 && (k.givenRate || s.Active(m.p)) && simd.MaxAbs(o.book.W.Row(m.p)) < maxValue
		if repels || m.coefficient > 0 {
			s.Move(m.p, max(-1, min(1, weight*s.Rate(m.p)*m.coefficient)), z)
		}
	}
}
