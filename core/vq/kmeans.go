package vq

import (
	"cmp"
	"math/rand/v2"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/core/summary"
)

// startRowsEach is the size of the sample on which rule auto starts, for each prototype.
const startRowsEach = 32

// partition assigns examples to prototypes, and keeps the sum of each prototype's examples.
type partition struct {
	*competition
	examples
	run *learn.Run

	w       *simd.Matrix
	owners  []int32 // of the first examples, which are those seen so far
	sums    *simd.Matrix
	counts  []float64
	sizes   []int32 // the examples of each prototype, whatever their weights
	changes []int32 // to each sum since its prototype last moved
	cost    float64 // the mean distance in the latest sweep

	gathered *simd.Matrix
}

func (l *learner) newPartition(d examples, w *simd.Matrix, run *learn.Run) *partition {
	a := &l.arena
	p := a.partition()
	*p = partition{
		competition: &l.competition, examples: d, run: run, w: w, gathered: &l.block, owners: a.int32s(len(d.order))[:0],
		sums: a.matrix(w.Rows, w.Cols), counts: a.float64s(w.Rows), sizes: a.int32s(w.Rows), changes: a.int32s(w.Rows),
	}
	return p
}

// sweep gives the examples from from to to−1 to their nearest prototypes, and returns how many changed hands. An eager
// sweep moves the prototypes as it goes, which takes about half as many sweeps as moving them afterwards.
func (p *partition) sweep(from, to int, eager bool) (moved int) {
	const blocksPerMove = 4
	d := p.part(0, to)
	var cost, total float64
	for blocks := 1; from < len(d.order); blocks++ {
		block := d.block(p.gathered, from)
		winners, distances := p.nearest(block, p.w)
		for i, winner := range winners {
			weight := d.weight(from + i)
			cost += float64(weight * distances[i])
			total += float64(weight)
			if from+i == len(p.owners) {
				p.owners = append(p.owners, winner)
			} else if owner := p.owners[from+i]; owner != winner {
				p.add(owner, block.Row(i), -weight, -1)
				p.owners[from+i] = winner
			} else {
				continue
			}
			p.add(winner, block.Row(i), weight, 1)
			moved++
		}
		if eager && blocks%blocksPerMove == 0 {
			p.recentre()
		}
		from += blockRows
		p.run.AddWork(block.Rows * (p.w.Rows + 4) * p.Flops(block.Cols))
	}
	p.cost = cost / max(total, simd.Tiny)
	p.run.Steps++
	return moved
}

func (p *partition) add(prototype int32, row []float32, weight float32, size int32) {
	simd.AddScaled(p.sums.Row(int(prototype)), weight, row)
	p.counts[prototype] += float64(weight)
	p.sizes[prototype] += size
	p.changes[prototype]++
	if p.sizes[prototype] == 0 {
		clear(p.sums.Row(int(prototype)))
		p.counts[prototype] = 0
	}
}

// recentre moves each prototype that has examples to their mean.
func (p *partition) recentre() {
	for i, changes := range p.changes {
		if changes > 0 && p.counts[i] > 0 {
			simd.Scale(p.w.Row(i), float32(1/p.counts[i]), p.sums.Row(i))
		}
		p.changes[i] = 0
	}
}

// settle sweeps the first examples until none changes hands, at most so many times, and reports whether that came.
// Unless it is eager, this is the algorithm of Lloyd (1982).
func (p *partition) settle(rows, sweeps int, eager bool) bool {
	for range sweeps {
		moved := p.sweep(0, rows, eager)
		p.recentre()
		if moved == 0 {
			return true
		}
	}
	return false
}

// grow settles on samples that double in size, and then sweeps so many examples once. The first sweeps, which move
// the prototypes far, need few rows.
func (p *partition) grow(from, rows int) {
	const sweepsEach = 2
	for size := from; size < rows*2/3; size *= 2 {
		p.settle(size, sweepsEach, true)
	}
	p.settle(rows, 1, true)
}

// start returns at most k prototypes for rule auto. It clusters a sample around half as many again, and joins the
// spare ones, which escapes most of the poor optima that seeds alone lead to.
func (l *learner) start(d examples, k int, random *rand.Rand, run *learn.Run) *simd.Matrix {
	p := l.newPartition(d, l.seed(d, k+k/2, random, run), run)
	p.grow(startRowsEach*k/2, startRowsEach*k)
	return l.inOrderOfWinning(d.part(0, startRowsEach*k), p.thinned(k))
}

// inOrderOfWinning numbers prototypes by the first example that each wins. Otherwise mere rounding would decide
// which of two joined clusters keeps its number.
func (l *learner) inOrderOfWinning(d examples, w *simd.Matrix) *simd.Matrix {
	var order []int32
	placed := make([]bool, w.Rows)
	place := func(p int32) {
		if !placed[p] {
			placed[p] = true
			order = append(order, p)
		}
	}
	for from := 0; from < len(d.order) && len(order) < w.Rows; from += blockRows {
		winners, _ := l.nearest(d.block(&l.block, from), w)
		for _, winner := range winners {
			place(winner)
		}
	}
	for p := range w.Rows {
		place(int32(p))
	}
	return new(simd.Matrix).Gather(w, order)
}

// thinned returns at most k prototypes, made by joining the clusters whose union adds the least variance.
func (p *partition) thinned(k int) *simd.Matrix {
	if p.w.Rows <= k {
		return p.w
	}
	weights := make([]float32, p.w.Rows)
	for i, count := range p.counts {
		weights[i] = max(float32(count), 1e-6)
	}
	var scratch summary.Scratch
	joined := summary.New(p.w.Cols)
	joined.Merge(summary.Of(0, p.w, weights, simd.NewMatrix(0, p.w.Cols), nil, &scratch), k, &scratch)
	p.run.AddWork(p.w.Rows * p.w.Rows * (16*p.w.Cols + 400))
	return joined.Means.Slice(0, k)
}

// affordable is the number of sweeps that rule auto takes at the end: one of a large table, and many of a small one.
func (l *learner) affordable(d examples, k int) int {
	const work, most = 1e8, 30
	sweeps := work / (float64(len(d.order)) * float64(k+4) * float64(l.Flops(d.x.Cols)))
	return cmp.Or(l.options.Epochs, int(min(max(sweeps, 1), most)))
}
