// Code generated from templates/prototypes.tmpl. DO NOT EDIT.

package kernel

import (
	"math"
	"unsafe"
)

// RowSquares sets dstᵢ to the sum of the squares of row i of m.
func RowSquares(dst []float32, m *Matrix) {
	size, pd, pm := 4*m.Stride, at(dst, m.Rows), m.base()
	for i := range m.Rows {
		pm := unsafe.Add(pm, i*size)
		var s0, s1, s2, s3 vec
		{
			o := 0
			for ; o <= size-64; o += 64 {
				pm := unsafe.Add(pm, o)
				{
					x := load(pm, 0)
					s0 = s0.Add(x.Mul(x))
				}
				{
					x := load(pm, 16)
					s1 = s1.Add(x.Mul(x))
				}
				{
					x := load(pm, 32)
					s2 = s2.Add(x.Mul(x))
				}
				{
					x := load(pm, 48)
					s3 = s3.Add(x.Mul(x))
				}
			}
			for ; o <= size-16; o += 16 {
				pm := unsafe.Add(pm, o)
				x := load(pm, 0)
				s0 = s0.Add(x.Mul(x))
			}
		}
		put(pd, 4*i, total(s0.Add(s1).Add(s2.Add(s3))))
	}
}

// OuterSum sets entry (i, j) of dst to aᵢ + bⱼ. It fills the padding too.
func OuterSum(dst *Matrix, a, b []float32) {
	size, pd, pb := 4*dst.Stride, dst.base(), at(b, dst.Stride)
	for i, value := range a[:dst.Rows] {
		pd, va := unsafe.Add(pd, i*size), splat(value)
		{
			o := 0
			for ; o <= size-256; o += 256 {
				pd := unsafe.Add(pd, o)
				pb := unsafe.Add(pb, o)
				store(pd, 0, load(pb, 0).Add(va))
				store(pd, 16, load(pb, 16).Add(va))
				store(pd, 32, load(pb, 32).Add(va))
				store(pd, 48, load(pb, 48).Add(va))
				store(pd, 64, load(pb, 64).Add(va))
				store(pd, 80, load(pb, 80).Add(va))
				store(pd, 96, load(pb, 96).Add(va))
				store(pd, 112, load(pb, 112).Add(va))
				store(pd, 128, load(pb, 128).Add(va))
				store(pd, 144, load(pb, 144).Add(va))
				store(pd, 160, load(pb, 160).Add(va))
				store(pd, 176, load(pb, 176).Add(va))
				store(pd, 192, load(pb, 192).Add(va))
				store(pd, 208, load(pb, 208).Add(va))
				store(pd, 224, load(pb, 224).Add(va))
				store(pd, 240, load(pb, 240).Add(va))
			}
			for ; o <= size-16; o += 16 {
				pd := unsafe.Add(pd, o)
				pb := unsafe.Add(pb, o)
				store(pd, 0, load(pb, 0).Add(va))
			}
		}
	}
}

// ScaleRows multiplies row i of m by factorsᵢ.
func ScaleRows(m *Matrix, factors []float32) {
	size, pm := 4*m.Stride, m.base()
	for i, factor := range factors[:m.Rows] {
		pm, f := unsafe.Add(pm, i*size), splat(factor)
		{
			o := 0
			for ; o <= size-64; o += 64 {
				pm := unsafe.Add(pm, o)
				store(pm, 0, load(pm, 0).Mul(f))
				store(pm, 16, load(pm, 16).Mul(f))
				store(pm, 32, load(pm, 32).Mul(f))
				store(pm, 48, load(pm, 48).Mul(f))
			}
			for ; o <= size-16; o += 16 {
				pm := unsafe.Add(pm, o)
				store(pm, 0, load(pm, 0).Mul(f))
			}
		}
	}
}

// SubtractRows sets row i of dst to row i of a less row pickᵢ of b.
func SubtractRows(dst, a, b *Matrix, pick []int32) {
	size, pd, pa := 4*dst.Stride, dst.base(), at(a.Data, dst.Rows*dst.Stride)
	for i, row := range pick[:dst.Rows] {
		pd, pa, pb := unsafe.Add(pd, i*size), unsafe.Add(pa, i*size), at(b.Row(int(row)), dst.Stride)
		{
			o := 0
			for ; o <= size-64; o += 64 {
				pd := unsafe.Add(pd, o)
				pa := unsafe.Add(pa, o)
				pb := unsafe.Add(pb, o)
				store(pd, 0, load(pa, 0).Sub(load(pb, 0)))
				store(pd, 16, load(pa, 16).Sub(load(pb, 16)))
				store(pd, 32, load(pa, 32).Sub(load(pb, 32)))
				store(pd, 48, load(pa, 48).Sub(load(pb, 48)))
			}
			for ; o <= size-16; o += 16 {
				pd := unsafe.Add(pd, o)
				pa := unsafe.Add(pa, o)
				pb := unsafe.Add(pb, o)
				store(pd, 0, load(pa, 0).Sub(load(pb, 0)))
			}
		}
	}
}

// AddToRows adds a times row i of src to row pickᵢ of dst.
func AddToRows(dst *Matrix, pick []int32, a float32, src *Matrix) {
	size, ps, va := 4*src.Stride, src.base(), splat(a)
	for i, row := range pick[:src.Rows] {
		pd, ps := at(dst.Row(int(row)), src.Stride), unsafe.Add(ps, i*size)
		{
			o := 0
			for ; o <= size-64; o += 64 {
				pd := unsafe.Add(pd, o)
				ps := unsafe.Add(ps, o)
				store(pd, 0, load(pd, 0).Add(load(ps, 0).Mul(va)))
				store(pd, 16, load(pd, 16).Add(load(ps, 16).Mul(va)))
				store(pd, 32, load(pd, 32).Add(load(ps, 32).Mul(va)))
				store(pd, 48, load(pd, 48).Add(load(ps, 48).Mul(va)))
			}
			for ; o <= size-16; o += 16 {
				pd := unsafe.Add(pd, o)
				ps := unsafe.Add(ps, o)
				store(pd, 0, load(pd, 0).Add(load(ps, 0).Mul(va)))
			}
		}
	}
}

// AddTimes adds xᵢyᵢ to dstᵢ.
func AddTimes(dst, x, y []float32) {
	size, pd, px, py := extent(dst), at(dst, len(dst)), at(x, len(dst)), at(y, len(dst))
	{
		o := 0
		for ; o <= size-128; o += 128 {
			pd := unsafe.Add(pd, o)
			px := unsafe.Add(px, o)
			py := unsafe.Add(py, o)
			store(pd, 0, load(pd, 0).Add(load(px, 0).Mul(load(py, 0))))
			store(pd, 16, load(pd, 16).Add(load(px, 16).Mul(load(py, 16))))
			store(pd, 32, load(pd, 32).Add(load(px, 32).Mul(load(py, 32))))
			store(pd, 48, load(pd, 48).Add(load(px, 48).Mul(load(py, 48))))
			store(pd, 64, load(pd, 64).Add(load(px, 64).Mul(load(py, 64))))
			store(pd, 80, load(pd, 80).Add(load(px, 80).Mul(load(py, 80))))
			store(pd, 96, load(pd, 96).Add(load(px, 96).Mul(load(py, 96))))
			store(pd, 112, load(pd, 112).Add(load(px, 112).Mul(load(py, 112))))
		}
		for ; o <= size-16; o += 16 {
			pd := unsafe.Add(pd, o)
			px := unsafe.Add(px, o)
			py := unsafe.Add(py, o)
			store(pd, 0, load(pd, 0).Add(load(px, 0).Mul(load(py, 0))))
		}
	}
}

// Least sets rowⱼ to the row of the least entry in column j of table, and bestⱼ to that entry. Ties
// go to the first row. Both are padded.
func Least(best, row []float32, table *Matrix) {
	size, pb, pr, pt := 4*table.Stride, at(best, table.Stride), at(row, table.Stride), table.base()
	copy(best, table.Row(0))
	clear(row[:table.Stride])
	for i := 1; i < table.Rows; i++ {
		pt, index := unsafe.Add(pt, i*size), splat(float32(i))
		{
			o := 0
			for ; o <= size-256; o += 256 {
				pb := unsafe.Add(pb, o)
				pr := unsafe.Add(pr, o)
				pt := unsafe.Add(pt, o)
				{
					d, b := load(pt, 0), load(pb, 0)
					store(pr, 0, ifLess(d, b, index, load(pr, 0)))
					store(pb, 0, ifLess(d, b, d, b))
				}
				{
					d, b := load(pt, 16), load(pb, 16)
					store(pr, 16, ifLess(d, b, index, load(pr, 16)))
					store(pb, 16, ifLess(d, b, d, b))
				}
				{
					d, b := load(pt, 32), load(pb, 32)
					store(pr, 32, ifLess(d, b, index, load(pr, 32)))
					store(pb, 32, ifLess(d, b, d, b))
				}
				{
					d, b := load(pt, 48), load(pb, 48)
					store(pr, 48, ifLess(d, b, index, load(pr, 48)))
					store(pb, 48, ifLess(d, b, d, b))
				}
				{
					d, b := load(pt, 64), load(pb, 64)
					store(pr, 64, ifLess(d, b, index, load(pr, 64)))
					store(pb, 64, ifLess(d, b, d, b))
				}
				{
					d, b := load(pt, 80), load(pb, 80)
					store(pr, 80, ifLess(d, b, index, load(pr, 80)))
					store(pb, 80, ifLess(d, b, d, b))
				}
				{
					d, b := load(pt, 96), load(pb, 96)
					store(pr, 96, ifLess(d, b, index, load(pr, 96)))
					store(pb, 96, ifLess(d, b, d, b))
				}
				{
					d, b := load(pt, 112), load(pb, 112)
					store(pr, 112, ifLess(d, b, index, load(pr, 112)))
					store(pb, 112, ifLess(d, b, d, b))
				}
				{
					d, b := load(pt, 128), load(pb, 128)
					store(pr, 128, ifLess(d, b, index, load(pr, 128)))
					store(pb, 128, ifLess(d, b, d, b))
				}
				{
					d, b := load(pt, 144), load(pb, 144)
					store(pr, 144, ifLess(d, b, index, load(pr, 144)))
					store(pb, 144, ifLess(d, b, d, b))
				}
				{
					d, b := load(pt, 160), load(pb, 160)
					store(pr, 160, ifLess(d, b, index, load(pr, 160)))
					store(pb, 160, ifLess(d, b, d, b))
				}
				{
					d, b := load(pt, 176), load(pb, 176)
					store(pr, 176, ifLess(d, b, index, load(pr, 176)))
					store(pb, 176, ifLess(d, b, d, b))
				}
				{
					d, b := load(pt, 192), load(pb, 192)
					store(pr, 192, ifLess(d, b, index, load(pr, 192)))
					store(pb, 192, ifLess(d, b, d, b))
				}
				{
					d, b := load(pt, 208), load(pb, 208)
					store(pr, 208, ifLess(d, b, index, load(pr, 208)))
					store(pb, 208, ifLess(d, b, d, b))
				}
				{
					d, b := load(pt, 224), load(pb, 224)
					store(pr, 224, ifLess(d, b, index, load(pr, 224)))
					store(pb, 224, ifLess(d, b, d, b))
				}
				{
					d, b := load(pt, 240), load(pb, 240)
					store(pr, 240, ifLess(d, b, index, load(pr, 240)))
					store(pb, 240, ifLess(d, b, d, b))
				}
			}
			for ; o <= size-16; o += 16 {
				pb := unsafe.Add(pb, o)
				pr := unsafe.Add(pr, o)
				pt := unsafe.Add(pt, o)
				d, b := load(pt, 0), load(pb, 0)
				store(pr, 0, ifLess(d, b, index, load(pr, 0)))
				store(pb, 0, ifLess(d, b, d, b))
			}
		}
	}
}

// Winners finds two least entries in each column j of table: ownⱼ among the rows i for which
// groupsᵢ = labelsⱼ, and rivalⱼ among the rest. Ties go to the first row, and where there is no such
// row the answer is 0. Labels, own and rival are padded.
func Winners(own, rival []int32, table *Matrix, groups []int32, labels []float32) {
	size, pl, groups := 4*table.Stride, at(labels, table.Stride), groups[:table.Rows]
	half, one, far := splat(0.5), splat(1), splat(float32(math.Inf(1)))
	for j := 0; j < table.Stride; j += 4 {
		pt, label := unsafe.Add(table.base(), 4*j), load(pl, 4*j)
		var index, ownRow, rivalRow vec
		ownBest, rivalBest, i := far, far, 0
		for i <= len(groups)-4 {
			{
				d, gap := load(pt, i*size), splat(float32(groups[i])).Sub(label).Abs()
				same, other := ifLess(gap, half, d, far), ifLess(gap, half, far, d)
				ownRow, rivalRow = ifLess(same, ownBest, index, ownRow), ifLess(other, rivalBest, index, rivalRow)
				ownBest, rivalBest = ifLess(same, ownBest, same, ownBest), ifLess(other, rivalBest, other, rivalBest)
				index, i = index.Add(one), i+1
			}
			{
				d, gap := load(pt, i*size), splat(float32(groups[i])).Sub(label).Abs()
				same, other := ifLess(gap, half, d, far), ifLess(gap, half, far, d)
				ownRow, rivalRow = ifLess(same, ownBest, index, ownRow), ifLess(other, rivalBest, index, rivalRow)
				ownBest, rivalBest = ifLess(same, ownBest, same, ownBest), ifLess(other, rivalBest, other, rivalBest)
				index, i = index.Add(one), i+1
			}
			{
				d, gap := load(pt, i*size), splat(float32(groups[i])).Sub(label).Abs()
				same, other := ifLess(gap, half, d, far), ifLess(gap, half, far, d)
				ownRow, rivalRow = ifLess(same, ownBest, index, ownRow), ifLess(other, rivalBest, index, rivalRow)
				ownBest, rivalBest = ifLess(same, ownBest, same, ownBest), ifLess(other, rivalBest, other, rivalBest)
				index, i = index.Add(one), i+1
			}
			{
				d, gap := load(pt, i*size), splat(float32(groups[i])).Sub(label).Abs()
				same, other := ifLess(gap, half, d, far), ifLess(gap, half, far, d)
				ownRow, rivalRow = ifLess(same, ownBest, index, ownRow), ifLess(other, rivalBest, index, rivalRow)
				ownBest, rivalBest = ifLess(same, ownBest, same, ownBest), ifLess(other, rivalBest, other, rivalBest)
				index, i = index.Add(one), i+1
			}
		}
		for i < len(groups) {
			{
				d, gap := load(pt, i*size), splat(float32(groups[i])).Sub(label).Abs()
				same, other := ifLess(gap, half, d, far), ifLess(gap, half, far, d)
				ownRow, rivalRow = ifLess(same, ownBest, index, ownRow), ifLess(other, rivalBest, index, rivalRow)
				ownBest, rivalBest = ifLess(same, ownBest, same, ownBest), ifLess(other, rivalBest, other, rivalBest)
				index, i = index.Add(one), i+1
			}
		}
		var rows [8]float32
		store(unsafe.Pointer(&rows), 0, ownRow)
		store(unsafe.Pointer(&rows), 16, rivalRow)
		own[j+0], rival[j+0] = int32(rows[0]), int32(rows[4+0])
		own[j+1], rival[j+1] = int32(rows[1]), int32(rows[4+1])
		own[j+2], rival[j+2] = int32(rows[2]), int32(rows[4+2])
		own[j+3], rival[j+3] = int32(rows[3]), int32(rows[4+3])
	}
}

// Adam moves the running mean and mean square of gradient g by the shares a and b, and then takes
// ratesⱼ·mean/√square from each entry in column j of x. It clears g. Two floors keep idle entries
// clear of subnormal numbers, which are slow.
func Adam(x, g, mean, square *Matrix, a, b float32, rates []float32) {
	size, n, pr := 4*x.Stride, x.Rows*x.Stride, at(rates, x.Stride)
	px, pg, pm, ps := x.base(), at(g.Data, n), at(mean.Data, n), at(square.Data, n)
	va, vb, floor, least, zero := splat(a), splat(b), splat(1e-14), splat(1e-20), splat(0)
	for row := 0; row < 4*n; row += size {
		px, pg, pm, ps := unsafe.Add(px, row), unsafe.Add(pg, row), unsafe.Add(pm, row), unsafe.Add(ps, row)
		{
			o := 0
			for ; o <= size-64; o += 64 {
				px := unsafe.Add(px, o)
				pg := unsafe.Add(pg, o)
				pm := unsafe.Add(pm, o)
				ps := unsafe.Add(ps, o)
				pr := unsafe.Add(pr, o)
				{
					d, m, s := load(pg, 0), load(pm, 0), load(ps, 0)
					m = m.Add(d.Sub(m).Mul(va))
					m = ifLess(m.Abs(), least, zero, m)
					s = s.Add(d.Mul(d).Add(floor).Sub(s).Mul(vb))
					store(pg, 0, zero)
					store(pm, 0, m)
					store(ps, 0, s)
					store(px, 0, load(px, 0).Sub(m.Mul(load(pr, 0)).Div(s.Sqrt())))
				}
				{
					d, m, s := load(pg, 16), load(pm, 16), load(ps, 16)
					m = m.Add(d.Sub(m).Mul(va))
					m = ifLess(m.Abs(), least, zero, m)
					s = s.Add(d.Mul(d).Add(floor).Sub(s).Mul(vb))
					store(pg, 16, zero)
					store(pm, 16, m)
					store(ps, 16, s)
					store(px, 16, load(px, 16).Sub(m.Mul(load(pr, 16)).Div(s.Sqrt())))
				}
				{
					d, m, s := load(pg, 32), load(pm, 32), load(ps, 32)
					m = m.Add(d.Sub(m).Mul(va))
					m = ifLess(m.Abs(), least, zero, m)
					s = s.Add(d.Mul(d).Add(floor).Sub(s).Mul(vb))
					store(pg, 32, zero)
					store(pm, 32, m)
					store(ps, 32, s)
					store(px, 32, load(px, 32).Sub(m.Mul(load(pr, 32)).Div(s.Sqrt())))
				}
				{
					d, m, s := load(pg, 48), load(pm, 48), load(ps, 48)
					m = m.Add(d.Sub(m).Mul(va))
					m = ifLess(m.Abs(), least, zero, m)
					s = s.Add(d.Mul(d).Add(floor).Sub(s).Mul(vb))
					store(pg, 48, zero)
					store(pm, 48, m)
					store(ps, 48, s)
					store(px, 48, load(px, 48).Sub(m.Mul(load(pr, 48)).Div(s.Sqrt())))
				}
			}
			for ; o <= size-16; o += 16 {
				px := unsafe.Add(px, o)
				pg := unsafe.Add(pg, o)
				pm := unsafe.Add(pm, o)
				ps := unsafe.Add(ps, o)
				pr := unsafe.Add(pr, o)
				d, m, s := load(pg, 0), load(pm, 0), load(ps, 0)
				m = m.Add(d.Sub(m).Mul(va))
				m = ifLess(m.Abs(), least, zero, m)
				s = s.Add(d.Mul(d).Add(floor).Sub(s).Mul(vb))
				store(pg, 0, zero)
				store(pm, 0, m)
				store(ps, 0, s)
				store(px, 0, load(px, 0).Sub(m.Mul(load(pr, 0)).Div(s.Sqrt())))
			}
		}
	}
}
