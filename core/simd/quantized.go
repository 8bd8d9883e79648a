package simd

import (
	"math"
	"unsafe"
)

// Quantized is a list of vectors as 16-bit integers, whose dot products take under half the time of those in
// float32. Each vector is scaled to the same length, so no sum overflows. Its entries are off by up to 1/64000
// of that length, and the sums are exact. The zero value is ready to use, and keeps its memory.
//
// Four vectors make a panel. Eight entries of each make a group of 64 bytes, in which entries k and k+4 share
// a 32-bit cell. A group holds its cells vector by vector if they come from rows, and entry by entry otherwise.
type Quantized struct {
	count    int
	fromRows bool
	panels   Matrix
	scales   Matrix // one row: what an integer 1 stands for, in each vector

	squares, inverses, tail Matrix
}

const (
	// quantizedLength leaves room for rounding: with 2¹⁸ entries, a length is still below 2¹⁵.
	quantizedLength         = 32000
	groupEntries, groupSize = 8, 16
)

func (q *Quantized) reset(count, entries int, fromRows bool) {
	q.count = count
	q.fromRows = fromRows
	// A spare group keeps panels of a round size from competing for the same lines of the cache.
	q.panels.Resize(Pad(count)/4, ((entries+groupEntries-1)/groupEntries+1)*groupSize)
	q.scales.Resize(1, Pad(count))
}

// Rows makes q the rows of m.
func (q *Quantized) Rows(m *Matrix) *Quantized {
	q.reset(m.Rows, m.Cols, true)
	for i := range m.Rows {
		row := m.Row(i)
		scale := float32(math.Sqrt(float64(Dot(row, row)+Tiny))) / quantizedLength
		q.scales.Data[i] = scale
		packRow(q.panels.Row(i / 4)[4*(i%4):], row, 1/scale)
	}
	return q
}

// Columns makes q the columns of m.
func (q *Quantized) Columns(m *Matrix) *Quantized {
	q.reset(m.Cols, m.Rows, false)
	whole := m.Rows / groupEntries
	tail := q.tail.Resize((m.Rows%groupEntries+groupEntries-1)&^(groupEntries-1), m.Cols)
	clear(tail.Data[copy(tail.Data, m.Data[whole*groupEntries*m.Stride:]):])
	squares := q.squares.Resize(1, m.Cols).Data
	inverses := q.inverses.Resize(1, m.Cols).Data
	clear(squares)
	addSquares(squares, m)
	addSquares(squares, tail)
	chooseScales(q.scales.Data, inverses, squares)
	packColumns(&q.panels, 0, m, inverses)
	packColumns(&q.panels, whole, tail, inverses)
	return q
}

// Squares returns each column's sum of squares before it was rounded, after Columns.
func (q *Quantized) Squares() []float32 { return q.squares.Data }

// AddDots adds to entry (i, j) of dst the dot product of vector i of a with vector j of b, which must come from
// Columns. If a is b, only the lower triangle is meaningful.
func AddDots(dst *Matrix, a, b *Quantized) *Matrix {
	if dst.Rows != a.count || dst.Cols != b.count || a.panels.Cols != b.panels.Cols || b.fromRows {
		panic("simd: AddDots of unequal shapes")
	}
	wide, narrow := pairs4x2T, pairs4x1T
	if a.fromRows {
		wide, narrow = pairs4x2, pairs4x1
	}
	step := 4 * a.panels.Stride
	size := step - 4*groupSize
	var sums [2][4]vec
	ps := unsafe.Pointer(&sums)
	for i := 0; i < dst.Rows; i += 4 {
		pa := unsafe.Add(a.panels.base(), i/4*step)
		rows := min(4, dst.Rows-i)
		cols := dst.Stride
		if a == b {
			cols = i + 4
		}
		for j := 0; j < cols; j += 8 {
			pb := unsafe.Add(b.panels.base(), j/4*step)
			count := min(2, (cols-j)/4)
			if count == 2 {
				wide(ps, pa, pb, size, step)
			} else {
				narrow(ps, pa, pb, size, step)
			}
			addSums(at(dst.Data[i*dst.Stride+j:], 4*count), ps, at(a.scales.Data[i:], 4), at(b.scales.Data[j:], 4*count), rows, count, 4*dst.Stride)
		}
	}
	return dst
}
