package vq

import (
	"slices"

	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/internal/abi"
)

// answerBlocks answers in so many columns, which fill writes for each block of rows from its row first on.
func (l *learner) answerBlocks(z *simd.Matrix, cols, degree int, fill func(l *learner, first int)) learn.Answer {
	l.answer.Resize(z.Rows, cols)
	own := l.block
	for from := 0; from < z.Rows; from += blockRows {
		l.block = *z.Slice(from, min(from+blockRows, z.Rows))
		fill(l, from)
	}
	l.block = own
	return learn.Answer{Values: &l.answer, Unit: 1, Degree: degree}
}

// judge returns the winners of the block and the distances to them. The scaler compresses values that lie beyond all
// those learned, which suits learning. A score must show how far out they are, so judge restores them in the block.
func (l *learner) judge() (winners []int32, distances []float32) {
	winners, _ = l.nearest(&l.block, &l.w)
	if l.input.Bound != nil {
		l.expandBeyond(l.input.Bound())
	}
	return winners, l.distancesTo(&l.block, &l.w, winners)
}

// farthest bounds a restored value. Its square is within distance.Max.
const farthest = 1e15

func (l *learner) expandBeyond(bound float32) {
	if simd.MaxAbs(l.block.Data) <= bound {
		return
	}
	for i := range l.block.Rows {
		row := l.block.Row(i)
		if simd.MaxAbs(row) <= bound {
			continue
		}
		l.farRow = *l.block.Slice(i, i+1)
		for j, value := range l.input.Expand(&l.farRow).Data {
			if row[j] < -bound || row[j] > bound {
				row[j] = min(max(value, -farthest), farthest)
			}
		}
	}
}

// Predict gives the number of the nearest prototype.
func (l *learner) Predict(z *simd.Matrix) learn.Answer {
	return l.answerBlocks(z, 1, 0, func(l *learner, first int) {
		winners, _ := l.nearest(&l.block, &l.w)
		for i, winner := range winners {
			l.answer.Set(first+i, 0, float32(winner))
		}
	})
}

// Score gives the distance to the nearest prototype.
func (l *learner) Score(z *simd.Matrix) learn.Answer {
	return l.answerBlocks(z, 1, 1, func(l *learner, first int) {
		_, distances := l.judge()
		for i, d := range distances {
			l.answer.Set(first+i, 0, l.root(d))
		}
	})
}

// Project gives the distance to each prototype. A map gives the row and the column of the nearest on its grid.
func (l *learner) Project(z *simd.Matrix) learn.Answer {
	if l.options.Rule == som {
		return l.answerBlocks(z, 2, 0, func(l *learner, first int) {
			winners, _ := l.nearest(&l.block, &l.w)
			for i, winner := range winners {
				l.answer.Set(first+i, 0, float32(int(winner)/l.options.Grid[1]))
				l.answer.Set(first+i, 1, float32(int(winner)%l.options.Grid[1]))
			}
		})
	}
	return l.answerBlocks(z, l.w.Rows, 1, func(l *learner, first int) {
		winners, distances := l.judge()
		l.Table(&l.table, &l.block, &l.w)
		for i, winner := range winners {
			row := l.answer.Row(first + i)
			for p := range l.w.Rows {
				row[p] = l.root(max(l.table.At(p, i), distances[i]))
			}
			row[winner] = l.root(distances[i])
		}
	})
}

// Explain names the nearest prototype, and divides the distance to it among the columns. By Euler's theorem, the
// terms Dⱼ·∂d/∂Dⱼ for the difference D add up to a multiple of the distance d.
func (l *learner) Explain(z *simd.Matrix) learn.Answer {
	return l.answerBlocks(z, abi.ExplainShares+z.Cols, 0, func(l *learner, first int) {
		winners, distances := l.judge()
		for i, winner := range winners {
			out := l.answer.Row(first + i)
			clear(out)
			out[abi.ExplainWinner+abi.ContenderPrototype] = float32(winner)
			out[abi.ExplainWinner+abi.ContenderClass] = -1
			out[abi.ExplainWinner+abi.ContenderDistance] = float32(min(float64(l.root(distances[i]))*l.input.UnitOf(1), distance.Max))
			out[abi.ExplainRival+abi.ContenderPrototype] = -1
			out[abi.ExplainRival+abi.ContenderClass] = -1
			out[abi.ExplainMargin] = 1
			terms := l.block.Row(i)
			simd.AddScaled(terms, -1, l.w.Row(int(winner)))
			simd.MulElem(terms, terms, l.differences.Row(i))
			sum := simd.Sum(terms)
			for j, term := range terms[:l.w.Cols] {
				out[abi.ExplainShares+j] = 1 / float32(l.w.Cols)
				if sum > simd.Tiny && simd.Finite(sum) {
					out[abi.ExplainShares+j] = term / sum
				}
			}
		}
	})
}

func (l *learner) Properties() []learn.Property {
	prototypes := func() learn.Values {
		return learn.Values{Rows: l.w.Rows, Cols: l.w.Cols, Data: l.input.Restore(&l.w)}
	}
	return []learn.Property{
		{Name: "prototypes", Get: prototypes},
		{Name: "counts", Get: func() learn.Values { return learn.Vector(slices.Clone(l.counts)) }},
	}
}
