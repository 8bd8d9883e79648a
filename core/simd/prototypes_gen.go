// Code generated from templates/prototypes.tmpl. DO NOT EDIT.

package simd

import (
	"math"
	"unsafe"
)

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
				*(*vec)(unsafe.Add(pd, 0)) = (*(*vec)(unsafe.Add(pb, 0))).Add(va)
				*(*vec)(unsafe.Add(pd, 16)) = (*(*vec)(unsafe.Add(pb, 16))).Add(va)
				*(*vec)(unsafe.Add(pd, 32)) = (*(*vec)(unsafe.Add(pb, 32))).Add(va)
				*(*vec)(unsafe.Add(pd, 48)) = (*(*vec)(unsafe.Add(pb, 48))).Add(va)
				*(*vec)(unsafe.Add(pd, 64)) = (*(*vec)(unsafe.Add(pb, 64))).Add(va)
				*(*vec)(unsafe.Add(pd, 80)) = (*(*vec)(unsafe.Add(pb, 80))).Add(va)
				*(*vec)(unsafe.Add(pd, 96)) = (*(*vec)(unsafe.Add(pb, 96))).Add(va)
				*(*vec)(unsafe.Add(pd, 112)) = (*(*vec)(unsafe.Add(pb, 112))).Add(va)
				*(*vec)(unsafe.Add(pd, 128)) = (*(*vec)(unsafe.Add(pb, 128))).Add(va)
				*(*vec)(unsafe.Add(pd, 144)) = (*(*vec)(unsafe.Add(pb, 144))).Add(va)
				*(*vec)(unsafe.Add(pd, 160)) = (*(*vec)(unsafe.Add(pb, 160))).Add(va)
				*(*vec)(unsafe.Add(pd, 176)) = (*(*vec)(unsafe.Add(pb, 176))).Add(va)
				*(*vec)(unsafe.Add(pd, 192)) = (*(*vec)(unsafe.Add(pb, 192))).Add(va)
				*(*vec)(unsafe.Add(pd, 208)) = (*(*vec)(unsafe.Add(pb, 208))).Add(va)
				*(*vec)(unsafe.Add(pd, 224)) = (*(*vec)(unsafe.Add(pb, 224))).Add(va)
				*(*vec)(unsafe.Add(pd, 240)) = (*(*vec)(unsafe.Add(pb, 240))).Add(va)
			}
			for ; o <= size-64; o += 64 {
				pd := unsafe.Add(pd, o)
				pb := unsafe.Add(pb, o)
				*(*vec)(unsafe.Add(pd, 0)) = (*(*vec)(unsafe.Add(pb, 0))).Add(va)
				*(*vec)(unsafe.Add(pd, 16)) = (*(*vec)(unsafe.Add(pb, 16))).Add(va)
				*(*vec)(unsafe.Add(pd, 32)) = (*(*vec)(unsafe.Add(pb, 32))).Add(va)
				*(*vec)(unsafe.Add(pd, 48)) = (*(*vec)(unsafe.Add(pb, 48))).Add(va)
			}
			for ; o <= size-16; o += 16 {
				pd := unsafe.Add(pd, o)
				pb := unsafe.Add(pb, o)
				*(*vec)(unsafe.Add(pd, 0)) = (*(*vec)(unsafe.Add(pb, 0))).Add(va)
			}
		}
	}
}

// LowerToDistances lowers leastⱼ to the squared distance between x and column j of m, where that is less. Least is padded.
func LowerToDistances(least []float32, m *Matrix, x []float32) {
	lowerToDistances(at(least, m.Stride), m.base(), at(x, m.Rows), 4*m.Stride, 4*m.Rows)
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
				*(*vec)(unsafe.Add(pm, 0)) = (*(*vec)(unsafe.Add(pm, 0))).Mul(f)
				*(*vec)(unsafe.Add(pm, 16)) = (*(*vec)(unsafe.Add(pm, 16))).Mul(f)
				*(*vec)(unsafe.Add(pm, 32)) = (*(*vec)(unsafe.Add(pm, 32))).Mul(f)
				*(*vec)(unsafe.Add(pm, 48)) = (*(*vec)(unsafe.Add(pm, 48))).Mul(f)
			}
			for ; o <= size-16; o += 16 {
				pm := unsafe.Add(pm, o)
				*(*vec)(unsafe.Add(pm, 0)) = (*(*vec)(unsafe.Add(pm, 0))).Mul(f)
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
				*(*vec)(unsafe.Add(pd, 0)) = (*(*vec)(unsafe.Add(pa, 0))).Sub((*(*vec)(unsafe.Add(pb, 0))))
				*(*vec)(unsafe.Add(pd, 16)) = (*(*vec)(unsafe.Add(pa, 16))).Sub((*(*vec)(unsafe.Add(pb, 16))))
				*(*vec)(unsafe.Add(pd, 32)) = (*(*vec)(unsafe.Add(pa, 32))).Sub((*(*vec)(unsafe.Add(pb, 32))))
				*(*vec)(unsafe.Add(pd, 48)) = (*(*vec)(unsafe.Add(pa, 48))).Sub((*(*vec)(unsafe.Add(pb, 48))))
			}
			for ; o <= size-16; o += 16 {
				pd := unsafe.Add(pd, o)
				pa := unsafe.Add(pa, o)
				pb := unsafe.Add(pb, o)
				*(*vec)(unsafe.Add(pd, 0)) = (*(*vec)(unsafe.Add(pa, 0))).Sub((*(*vec)(unsafe.Add(pb, 0))))
			}
		}
	}
}

// SquaredDistances sets squaresᵢ to ‖v‖², where v is row i of a less row pickᵢ of b, and row i of dst to the gradient 2v.
func SquaredDistances(squares []float32, dst, a, b *Matrix, pick []int32) {
	n, stride := dst.Rows, dst.Stride
	squaredDistances(at(squares, n), dst.base(), at(a.Data, n*stride), at(b.Data, b.Rows*stride), rowsAt(pick, n, b), 4*n, 4*stride)
}

// ScatterGradients computes, for each i, u = xᵢ times row i of a and v = yᵢ times row i of b. It subtracts u from
// row pickAᵢ of dst and v from row pickBᵢ, and sets row i of a to u + v.
func ScatterGradients(dst, a, b *Matrix, x, y []float32, pickA, pickB []int32) {
	n, stride := a.Rows, a.Stride
	scatterGradients(at(dst.Data, dst.Rows*stride), a.base(), at(b.Data, n*stride), at(x, n), at(y, n), rowsAt(pickA, n, dst), rowsAt(pickB, n, dst), 4*n, 4*stride)
}

// gather sets row i of dst to row pickᵢ of src. The engine's own copy is slow to start on a short row.
func gather(dst, src *Matrix, pick []int32) {
	gatherRows(dst.base(), src.base(), rowsAt(pick, len(pick), src), 4*len(pick), 4*src.Stride)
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
				*(*vec)(unsafe.Add(pd, 0)) = (*(*vec)(unsafe.Add(pd, 0))).Add((*(*vec)(unsafe.Add(ps, 0))).Mul(va))
				*(*vec)(unsafe.Add(pd, 16)) = (*(*vec)(unsafe.Add(pd, 16))).Add((*(*vec)(unsafe.Add(ps, 16))).Mul(va))
				*(*vec)(unsafe.Add(pd, 32)) = (*(*vec)(unsafe.Add(pd, 32))).Add((*(*vec)(unsafe.Add(ps, 32))).Mul(va))
				*(*vec)(unsafe.Add(pd, 48)) = (*(*vec)(unsafe.Add(pd, 48))).Add((*(*vec)(unsafe.Add(ps, 48))).Mul(va))
			}
			for ; o <= size-16; o += 16 {
				pd := unsafe.Add(pd, o)
				ps := unsafe.Add(ps, o)
				*(*vec)(unsafe.Add(pd, 0)) = (*(*vec)(unsafe.Add(pd, 0))).Add((*(*vec)(unsafe.Add(ps, 0))).Mul(va))
			}
		}
	}
}

// AddMulElem adds xᵢyᵢ to dstᵢ.
func AddMulElem(dst, x, y []float32) {
	size, pd, px, py := extent(dst), at(dst, len(dst)), at(x, len(dst)), at(y, len(dst))
	{
		o := 0
		for ; o <= size-128; o += 128 {
			pd := unsafe.Add(pd, o)
			px := unsafe.Add(px, o)
			py := unsafe.Add(py, o)
			*(*vec)(unsafe.Add(pd, 0)) = (*(*vec)(unsafe.Add(pd, 0))).Add((*(*vec)(unsafe.Add(px, 0))).Mul((*(*vec)(unsafe.Add(py, 0)))))
			*(*vec)(unsafe.Add(pd, 16)) = (*(*vec)(unsafe.Add(pd, 16))).Add((*(*vec)(unsafe.Add(px, 16))).Mul((*(*vec)(unsafe.Add(py, 16)))))
			*(*vec)(unsafe.Add(pd, 32)) = (*(*vec)(unsafe.Add(pd, 32))).Add((*(*vec)(unsafe.Add(px, 32))).Mul((*(*vec)(unsafe.Add(py, 32)))))
			*(*vec)(unsafe.Add(pd, 48)) = (*(*vec)(unsafe.Add(pd, 48))).Add((*(*vec)(unsafe.Add(px, 48))).Mul((*(*vec)(unsafe.Add(py, 48)))))
			*(*vec)(unsafe.Add(pd, 64)) = (*(*vec)(unsafe.Add(pd, 64))).Add((*(*vec)(unsafe.Add(px, 64))).Mul((*(*vec)(unsafe.Add(py, 64)))))
			*(*vec)(unsafe.Add(pd, 80)) = (*(*vec)(unsafe.Add(pd, 80))).Add((*(*vec)(unsafe.Add(px, 80))).Mul((*(*vec)(unsafe.Add(py, 80)))))
			*(*vec)(unsafe.Add(pd, 96)) = (*(*vec)(unsafe.Add(pd, 96))).Add((*(*vec)(unsafe.Add(px, 96))).Mul((*(*vec)(unsafe.Add(py, 96)))))
			*(*vec)(unsafe.Add(pd, 112)) = (*(*vec)(unsafe.Add(pd, 112))).Add((*(*vec)(unsafe.Add(px, 112))).Mul((*(*vec)(unsafe.Add(py, 112)))))
		}
		for ; o <= size-16; o += 16 {
			pd := unsafe.Add(pd, o)
			px := unsafe.Add(px, o)
			py := unsafe.Add(py, o)
			*(*vec)(unsafe.Add(pd, 0)) = (*(*vec)(unsafe.Add(pd, 0))).Add((*(*vec)(unsafe.Add(px, 0))).Mul((*(*vec)(unsafe.Add(py, 0)))))
		}
	}
}

// Winners finds two least entries in each column j of table: correctⱼ among the rows i for which
// groupsᵢ = labelsⱼ, and incorrectⱼ among the rest. Ties go to the first row, and where there is no such
// row the answer is 0. Labels, correct and incorrect are padded. It is quickest if the rows of a group lie together.
func Winners(correct, incorrect []int32, table *Matrix, groups []int32, labels []float32) {
	var least [2][4]vec
	list := func(x []int32, n int) unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(x[:n:len(x)])) }
	winners(list(correct, table.Stride), list(incorrect, table.Stride), unsafe.Pointer(&least), table.base(), list(groups, table.Rows),
		at(labels, table.Stride), 4*table.Stride, 4*table.Rows, float32(math.Inf(1)))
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
					d, m, s := (*(*vec)(unsafe.Add(pg, 0))), (*(*vec)(unsafe.Add(pm, 0))), (*(*vec)(unsafe.Add(ps, 0)))
					m = m.Add(d.Sub(m).Mul(va))
					m = ifLess(m.Abs(), least, zero, m)
					s = s.Add(d.Mul(d).Add(floor).Sub(s).Mul(vb))
					*(*vec)(unsafe.Add(pg, 0)) = zero
					*(*vec)(unsafe.Add(pm, 0)) = m
					*(*vec)(unsafe.Add(ps, 0)) = s
					*(*vec)(unsafe.Add(px, 0)) = (*(*vec)(unsafe.Add(px, 0))).Sub(m.Mul((*(*vec)(unsafe.Add(pr, 0)))).Div(s.Sqrt()))
				}
				{
					d, m, s := (*(*vec)(unsafe.Add(pg, 16))), (*(*vec)(unsafe.Add(pm, 16))), (*(*vec)(unsafe.Add(ps, 16)))
					m = m.Add(d.Sub(m).Mul(va))
					m = ifLess(m.Abs(), least, zero, m)
					s = s.Add(d.Mul(d).Add(floor).Sub(s).Mul(vb))
					*(*vec)(unsafe.Add(pg, 16)) = zero
					*(*vec)(unsafe.Add(pm, 16)) = m
					*(*vec)(unsafe.Add(ps, 16)) = s
					*(*vec)(unsafe.Add(px, 16)) = (*(*vec)(unsafe.Add(px, 16))).Sub(m.Mul((*(*vec)(unsafe.Add(pr, 16)))).Div(s.Sqrt()))
				}
				{
					d, m, s := (*(*vec)(unsafe.Add(pg, 32))), (*(*vec)(unsafe.Add(pm, 32))), (*(*vec)(unsafe.Add(ps, 32)))
					m = m.Add(d.Sub(m).Mul(va))
					m = ifLess(m.Abs(), least, zero, m)
					s = s.Add(d.Mul(d).Add(floor).Sub(s).Mul(vb))
					*(*vec)(unsafe.Add(pg, 32)) = zero
					*(*vec)(unsafe.Add(pm, 32)) = m
					*(*vec)(unsafe.Add(ps, 32)) = s
					*(*vec)(unsafe.Add(px, 32)) = (*(*vec)(unsafe.Add(px, 32))).Sub(m.Mul((*(*vec)(unsafe.Add(pr, 32)))).Div(s.Sqrt()))
				}
				{
					d, m, s := (*(*vec)(unsafe.Add(pg, 48))), (*(*vec)(unsafe.Add(pm, 48))), (*(*vec)(unsafe.Add(ps, 48)))
					m = m.Add(d.Sub(m).Mul(va))
					m = ifLess(m.Abs(), least, zero, m)
					s = s.Add(d.Mul(d).Add(floor).Sub(s).Mul(vb))
					*(*vec)(unsafe.Add(pg, 48)) = zero
					*(*vec)(unsafe.Add(pm, 48)) = m
					*(*vec)(unsafe.Add(ps, 48)) = s
					*(*vec)(unsafe.Add(px, 48)) = (*(*vec)(unsafe.Add(px, 48))).Sub(m.Mul((*(*vec)(unsafe.Add(pr, 48)))).Div(s.Sqrt()))
				}
			}
			for ; o <= size-16; o += 16 {
				px := unsafe.Add(px, o)
				pg := unsafe.Add(pg, o)
				pm := unsafe.Add(pm, o)
				ps := unsafe.Add(ps, o)
				pr := unsafe.Add(pr, o)
				d, m, s := (*(*vec)(unsafe.Add(pg, 0))), (*(*vec)(unsafe.Add(pm, 0))), (*(*vec)(unsafe.Add(ps, 0)))
				m = m.Add(d.Sub(m).Mul(va))
				m = ifLess(m.Abs(), least, zero, m)
				s = s.Add(d.Mul(d).Add(floor).Sub(s).Mul(vb))
				*(*vec)(unsafe.Add(pg, 0)) = zero
				*(*vec)(unsafe.Add(pm, 0)) = m
				*(*vec)(unsafe.Add(ps, 0)) = s
				*(*vec)(unsafe.Add(px, 0)) = (*(*vec)(unsafe.Add(px, 0))).Sub(m.Mul((*(*vec)(unsafe.Add(pr, 0)))).Div(s.Sqrt()))
			}
		}
	}
}
