// Code generated from the functions in templates/ that are marked //simd:assemble. DO NOT EDIT.

//go:build !(go1.27 && goexperiment.simd && wasm)

package simd

import "unsafe"

//simd:assemble
func logRatios(table, masks unsafe.Pointer, stride, size int, share, floor float32) {
	var zero vec
	mantissa := (*(*vec)(unsafe.Add(masks, 0)))
	for j := 0; j < stride; j += 16 {
		least, second := splat(0x1.fffffep127), splat(1e30)
		for o := j; o < size; o += stride {
			d := (*(*vec)(unsafe.Add(table, o)))
			least, second = lesser(least, d), lesser(second, greater(least, d))
		}
		f := greater(zero, second).Mul(splat(share)).Add(splat(floor))
		base := greater(zero, least).Add(f)
		for o := j; o < size; o += stride {
			x := greater(zero, (*(*vec)(unsafe.Add(table, o)))).Add(f).Div(base)
			m := or(and(x, mantissa), splat(0.5))
			e := or(fromExponent(x), splat(0x1p23)).Sub(splat(0x1p23 + 126)).Sub(onlyIfLess(m, splat(1.414213562/2), splat(1)))
			m = m.Add(onlyIfLess(m, splat(1.414213562/2), m))
			t := m.Sub(splat(1)).Div(m.Add(splat(1)))
			q := t.Mul(t)
			x = q.Mul(splat(2.0 / 9)).Add(splat(2.0 / 7)).Mul(q).Add(splat(2.0 / 5)).Mul(q).Add(splat(2.0 / 3))
			x = x.Mul(q).Add(splat(2)).Mul(t).Add(e.Mul(splat(0.6931471806)))
			*(*vec)(unsafe.Add(table, o)) = x
		}
	}
}

//simd:assemble
func softmax(dst, src unsafe.Pointer, stride, size int, a float32) {
	for j := 0; j < stride; j += 16 {
		var sum vec
		for o := j; o < size; o += stride {
			x := (*(*vec)(unsafe.Add(src, o))).Mul(splat(a))
			x = lesser(greater(x, splat(-88)), splat(88))
			n := x.Mul(splat(1.442695041)).Add(splat(0x1.8p23 + 127))
			k := n.Sub(splat(0x1.8p23 + 127))
			r := x.Sub(k.Mul(splat(0.693359375))).Add(k.Mul(splat(2.12194440e-4)))
			x = r.Mul(splat(1.0 / 720)).Add(splat(1.0 / 120)).Mul(r).Add(splat(1.0 / 24)).Mul(r).Add(splat(1.0 / 6))
			x = x.Mul(r).Add(splat(0.5)).Mul(r).Add(splat(1)).Mul(r).Add(splat(1)).Mul(toExponent(n))
			*(*vec)(unsafe.Add(dst, o)) = x
			sum = sum.Add(x)
		}
		inverse := splat(1).Div(sum)
		for o := j; o < size; o += stride {
			*(*vec)(unsafe.Add(dst, o)) = (*(*vec)(unsafe.Add(dst, o))).Mul(inverse)
		}
	}
}

//simd:assemble
func rowSquares(dst, m unsafe.Pointer, end, size int) {
	for i, row := 0, 0; i < end; i, row = i+4, row+size {
		m := unsafe.Add(m, row)
		var s0, s1, s2, s3 vec
		{
			o := 0
			for ; o <= size-64; o += 64 {
				m := unsafe.Add(m, o)
				{
					x := (*(*vec)(unsafe.Add(m, 0)))
					s0 = s0.Add(x.Mul(x))
				}
				{
					x := (*(*vec)(unsafe.Add(m, 16)))
					s1 = s1.Add(x.Mul(x))
				}
				{
					x := (*(*vec)(unsafe.Add(m, 32)))
					s2 = s2.Add(x.Mul(x))
				}
				{
					x := (*(*vec)(unsafe.Add(m, 48)))
					s3 = s3.Add(x.Mul(x))
				}
			}
			for ; o <= size-16; o += 16 {
				m := unsafe.Add(m, o)
				x := (*(*vec)(unsafe.Add(m, 0)))
				s0 = s0.Add(x.Mul(x))
			}
		}
		s0 = s0.Add(s1).Add(s2.Add(s3))
		put(dst, i, total(s0))
	}
}

//simd:assemble
func distancesToRows(dst, a, b, pick unsafe.Pointer, end, size int) {
	for i, row := 0, 0; i < end; i, row = i+4, row+size {
		a, picked := unsafe.Add(a, row), unsafe.Add(b, int(get(pick, i))*size)
		var s0, s1, s2, s3 vec
		{
			o := 0
			for ; o <= size-128; o += 128 {
				a := unsafe.Add(a, o)
				picked := unsafe.Add(picked, o)
				{
					x := (*(*vec)(unsafe.Add(a, 0))).Sub((*(*vec)(unsafe.Add(picked, 0))))
					s0 = s0.Add(x.Mul(x))
				}
				{
					x := (*(*vec)(unsafe.Add(a, 16))).Sub((*(*vec)(unsafe.Add(picked, 16))))
					s1 = s1.Add(x.Mul(x))
				}
				{
					x := (*(*vec)(unsafe.Add(a, 32))).Sub((*(*vec)(unsafe.Add(picked, 32))))
					s2 = s2.Add(x.Mul(x))
				}
				{
					x := (*(*vec)(unsafe.Add(a, 48))).Sub((*(*vec)(unsafe.Add(picked, 48))))
					s3 = s3.Add(x.Mul(x))
				}
				{
					x := (*(*vec)(unsafe.Add(a, 64))).Sub((*(*vec)(unsafe.Add(picked, 64))))
					s0 = s0.Add(x.Mul(x))
				}
				{
					x := (*(*vec)(unsafe.Add(a, 80))).Sub((*(*vec)(unsafe.Add(picked, 80))))
					s1 = s1.Add(x.Mul(x))
				}
				{
					x := (*(*vec)(unsafe.Add(a, 96))).Sub((*(*vec)(unsafe.Add(picked, 96))))
					s2 = s2.Add(x.Mul(x))
				}
				{
					x := (*(*vec)(unsafe.Add(a, 112))).Sub((*(*vec)(unsafe.Add(picked, 112))))
					s3 = s3.Add(x.Mul(x))
				}
			}
			for ; o <= size-16; o += 16 {
				a := unsafe.Add(a, o)
				picked := unsafe.Add(picked, o)
				x := (*(*vec)(unsafe.Add(a, 0))).Sub((*(*vec)(unsafe.Add(picked, 0))))
				s0 = s0.Add(x.Mul(x))
			}
		}
		s0 = s0.Add(s1).Add(s2.Add(s3))
		put(dst, i, total(s0))
	}
}

//simd:assemble
func lowerToDistances(least, m, x unsafe.Pointer, size, end int) {
	o := 0
	for ; o <= size-128; o += 128 {
		var s0 vec
		var s1 vec
		var s2 vec
		var s3 vec
		var s4 vec
		var s5 vec
		var s6 vec
		var s7 vec

		for k, from := 0, o; k < end; k, from = k+4, from+size {
			row := unsafe.Add(m, from)
			v := splat(get(x, k))
			{
				d := (*(*vec)(unsafe.Add(row, 0))).Sub(v)
				s0 = s0.Add(d.Mul(d))
			}
			{
				d := (*(*vec)(unsafe.Add(row, 16))).Sub(v)
				s1 = s1.Add(d.Mul(d))
			}
			{
				d := (*(*vec)(unsafe.Add(row, 32))).Sub(v)
				s2 = s2.Add(d.Mul(d))
			}
			{
				d := (*(*vec)(unsafe.Add(row, 48))).Sub(v)
				s3 = s3.Add(d.Mul(d))
			}
			{
				d := (*(*vec)(unsafe.Add(row, 64))).Sub(v)
				s4 = s4.Add(d.Mul(d))
			}
			{
				d := (*(*vec)(unsafe.Add(row, 80))).Sub(v)
				s5 = s5.Add(d.Mul(d))
			}
			{
				d := (*(*vec)(unsafe.Add(row, 96))).Sub(v)
				s6 = s6.Add(d.Mul(d))
			}
			{
				d := (*(*vec)(unsafe.Add(row, 112))).Sub(v)
				s7 = s7.Add(d.Mul(d))
			}
		}
		*(*vec)(unsafe.Add(least, o+0)) = lesser((*(*vec)(unsafe.Add(least, o+0))), s0)
		*(*vec)(unsafe.Add(least, o+16)) = lesser((*(*vec)(unsafe.Add(least, o+16))), s1)
		*(*vec)(unsafe.Add(least, o+32)) = lesser((*(*vec)(unsafe.Add(least, o+32))), s2)
		*(*vec)(unsafe.Add(least, o+48)) = lesser((*(*vec)(unsafe.Add(least, o+48))), s3)
		*(*vec)(unsafe.Add(least, o+64)) = lesser((*(*vec)(unsafe.Add(least, o+64))), s4)
		*(*vec)(unsafe.Add(least, o+80)) = lesser((*(*vec)(unsafe.Add(least, o+80))), s5)
		*(*vec)(unsafe.Add(least, o+96)) = lesser((*(*vec)(unsafe.Add(least, o+96))), s6)
		*(*vec)(unsafe.Add(least, o+112)) = lesser((*(*vec)(unsafe.Add(least, o+112))), s7)
	}
	for ; o <= size-16; o += 16 {
		var s0 vec

		for k, from := 0, o; k < end; k, from = k+4, from+size {
			row := unsafe.Add(m, from)
			v := splat(get(x, k))
			{
				d := (*(*vec)(unsafe.Add(row, 0))).Sub(v)
				s0 = s0.Add(d.Mul(d))
			}
		}
		*(*vec)(unsafe.Add(least, o+0)) = lesser((*(*vec)(unsafe.Add(least, o+0))), s0)
	}
}

//simd:assemble
func squaredDistances(squares, dst, a, b, pick unsafe.Pointer, end, size int) {
	for i, row := 0, 0; i < end; i, row = i+4, row+size {
		dst, a := unsafe.Add(dst, row), unsafe.Add(a, row)
		picked := unsafe.Add(b, getInt(pick, i)*size)
		var s vec
		{
			o := 0
			for ; o <= size-64; o += 64 {
				dst := unsafe.Add(dst, o)
				a := unsafe.Add(a, o)
				picked := unsafe.Add(picked, o)
				{
					v := (*(*vec)(unsafe.Add(a, 0))).Sub((*(*vec)(unsafe.Add(picked, 0))))
					s = s.Add(v.Mul(v))
					*(*vec)(unsafe.Add(dst, 0)) = v.Add(v)
				}
				{
					v := (*(*vec)(unsafe.Add(a, 16))).Sub((*(*vec)(unsafe.Add(picked, 16))))
					s = s.Add(v.Mul(v))
					*(*vec)(unsafe.Add(dst, 16)) = v.Add(v)
				}
				{
					v := (*(*vec)(unsafe.Add(a, 32))).Sub((*(*vec)(unsafe.Add(picked, 32))))
					s = s.Add(v.Mul(v))
					*(*vec)(unsafe.Add(dst, 32)) = v.Add(v)
				}
				{
					v := (*(*vec)(unsafe.Add(a, 48))).Sub((*(*vec)(unsafe.Add(picked, 48))))
					s = s.Add(v.Mul(v))
					*(*vec)(unsafe.Add(dst, 48)) = v.Add(v)
				}
			}
			for ; o <= size-16; o += 16 {
				dst := unsafe.Add(dst, o)
				a := unsafe.Add(a, o)
				picked := unsafe.Add(picked, o)
				v := (*(*vec)(unsafe.Add(a, 0))).Sub((*(*vec)(unsafe.Add(picked, 0))))
				s = s.Add(v.Mul(v))
				*(*vec)(unsafe.Add(dst, 0)) = v.Add(v)
			}
		}
		put(squares, i, total(s))
	}
}

//simd:assemble
func scatterGradients(dst, a, b, x, y, pickA, pickB unsafe.Pointer, end, size int) {
	for i, row := 0, 0; i < end; i, row = i+4, row+size {
		a, b := unsafe.Add(a, row), unsafe.Add(b, row)
		pu, pv := unsafe.Add(dst, getInt(pickA, i)*size), unsafe.Add(dst, getInt(pickB, i)*size)
		vx, vy := splat(get(x, i)), splat(get(y, i))
		{
			o := 0
			for ; o <= size-64; o += 64 {
				a := unsafe.Add(a, o)
				b := unsafe.Add(b, o)
				pu := unsafe.Add(pu, o)
				pv := unsafe.Add(pv, o)
				{
					u, v := (*(*vec)(unsafe.Add(a, 0))).Mul(vx), (*(*vec)(unsafe.Add(b, 0))).Mul(vy)
					*(*vec)(unsafe.Add(pu, 0)) = (*(*vec)(unsafe.Add(pu, 0))).Sub(u)
					*(*vec)(unsafe.Add(pv, 0)) = (*(*vec)(unsafe.Add(pv, 0))).Sub(v)
					*(*vec)(unsafe.Add(a, 0)) = u.Add(v)
				}
				{
					u, v := (*(*vec)(unsafe.Add(a, 16))).Mul(vx), (*(*vec)(unsafe.Add(b, 16))).Mul(vy)
					*(*vec)(unsafe.Add(pu, 16)) = (*(*vec)(unsafe.Add(pu, 16))).Sub(u)
					*(*vec)(unsafe.Add(pv, 16)) = (*(*vec)(unsafe.Add(pv, 16))).Sub(v)
					*(*vec)(unsafe.Add(a, 16)) = u.Add(v)
				}
				{
					u, v := (*(*vec)(unsafe.Add(a, 32))).Mul(vx), (*(*vec)(unsafe.Add(b, 32))).Mul(vy)
					*(*vec)(unsafe.Add(pu, 32)) = (*(*vec)(unsafe.Add(pu, 32))).Sub(u)
					*(*vec)(unsafe.Add(pv, 32)) = (*(*vec)(unsafe.Add(pv, 32))).Sub(v)
					*(*vec)(unsafe.Add(a, 32)) = u.Add(v)
				}
				{
					u, v := (*(*vec)(unsafe.Add(a, 48))).Mul(vx), (*(*vec)(unsafe.Add(b, 48))).Mul(vy)
					*(*vec)(unsafe.Add(pu, 48)) = (*(*vec)(unsafe.Add(pu, 48))).Sub(u)
					*(*vec)(unsafe.Add(pv, 48)) = (*(*vec)(unsafe.Add(pv, 48))).Sub(v)
					*(*vec)(unsafe.Add(a, 48)) = u.Add(v)
				}
			}
			for ; o <= size-16; o += 16 {
				a := unsafe.Add(a, o)
				b := unsafe.Add(b, o)
				pu := unsafe.Add(pu, o)
				pv := unsafe.Add(pv, o)
				u, v := (*(*vec)(unsafe.Add(a, 0))).Mul(vx), (*(*vec)(unsafe.Add(b, 0))).Mul(vy)
				*(*vec)(unsafe.Add(pu, 0)) = (*(*vec)(unsafe.Add(pu, 0))).Sub(u)
				*(*vec)(unsafe.Add(pv, 0)) = (*(*vec)(unsafe.Add(pv, 0))).Sub(v)
				*(*vec)(unsafe.Add(a, 0)) = u.Add(v)
			}
		}
	}
}

//simd:assemble
func gatherRows(dst, src, pick unsafe.Pointer, end, size int) {
	for i, row := 0, 0; i < end; i, row = i+4, row+size {
		dst := unsafe.Add(dst, row)
		picked := unsafe.Add(src, getInt(pick, i)*size)
		{
			o := 0
			for ; o <= size-256; o += 256 {
				dst := unsafe.Add(dst, o)
				picked := unsafe.Add(picked, o)
				*(*vec)(unsafe.Add(dst, 0)) = (*(*vec)(unsafe.Add(picked, 0)))
				*(*vec)(unsafe.Add(dst, 16)) = (*(*vec)(unsafe.Add(picked, 16)))
				*(*vec)(unsafe.Add(dst, 32)) = (*(*vec)(unsafe.Add(picked, 32)))
				*(*vec)(unsafe.Add(dst, 48)) = (*(*vec)(unsafe.Add(picked, 48)))
				*(*vec)(unsafe.Add(dst, 64)) = (*(*vec)(unsafe.Add(picked, 64)))
				*(*vec)(unsafe.Add(dst, 80)) = (*(*vec)(unsafe.Add(picked, 80)))
				*(*vec)(unsafe.Add(dst, 96)) = (*(*vec)(unsafe.Add(picked, 96)))
				*(*vec)(unsafe.Add(dst, 112)) = (*(*vec)(unsafe.Add(picked, 112)))
				*(*vec)(unsafe.Add(dst, 128)) = (*(*vec)(unsafe.Add(picked, 128)))
				*(*vec)(unsafe.Add(dst, 144)) = (*(*vec)(unsafe.Add(picked, 144)))
				*(*vec)(unsafe.Add(dst, 160)) = (*(*vec)(unsafe.Add(picked, 160)))
				*(*vec)(unsafe.Add(dst, 176)) = (*(*vec)(unsafe.Add(picked, 176)))
				*(*vec)(unsafe.Add(dst, 192)) = (*(*vec)(unsafe.Add(picked, 192)))
				*(*vec)(unsafe.Add(dst, 208)) = (*(*vec)(unsafe.Add(picked, 208)))
				*(*vec)(unsafe.Add(dst, 224)) = (*(*vec)(unsafe.Add(picked, 224)))
				*(*vec)(unsafe.Add(dst, 240)) = (*(*vec)(unsafe.Add(picked, 240)))
			}
			for ; o <= size-64; o += 64 {
				dst := unsafe.Add(dst, o)
				picked := unsafe.Add(picked, o)
				*(*vec)(unsafe.Add(dst, 0)) = (*(*vec)(unsafe.Add(picked, 0)))
				*(*vec)(unsafe.Add(dst, 16)) = (*(*vec)(unsafe.Add(picked, 16)))
				*(*vec)(unsafe.Add(dst, 32)) = (*(*vec)(unsafe.Add(picked, 32)))
				*(*vec)(unsafe.Add(dst, 48)) = (*(*vec)(unsafe.Add(picked, 48)))
			}
			for ; o <= size-16; o += 16 {
				dst := unsafe.Add(dst, o)
				picked := unsafe.Add(picked, o)
				*(*vec)(unsafe.Add(dst, 0)) = (*(*vec)(unsafe.Add(picked, 0)))
			}
		}
	}
}

// winners finds the least entry of each run of one group, and then offers it to the correct or the incorrect side.
// Rows are counted in floats from 2²³ on, whose low bits are the count.
//
//simd:assemble
func winners(correct, incorrect, least, table, groups, labels unsafe.Pointer, size, end int, infinity float32) {
	j, one, far := 0, splat(1), splat(infinity)
	for ; j <= size-64; j += 64 {
		pc, pi, index := unsafe.Add(correct, j), unsafe.Add(incorrect, j), splat(0x1p23)
		*(*vec)(unsafe.Add(pc, 0)) = index
		*(*vec)(unsafe.Add(pi, 0)) = index
		*(*vec)(unsafe.Add(least, 0)) = far
		*(*vec)(unsafe.Add(least, 0+64)) = far
		*(*vec)(unsafe.Add(pc, 16)) = index
		*(*vec)(unsafe.Add(pi, 16)) = index
		*(*vec)(unsafe.Add(least, 16)) = far
		*(*vec)(unsafe.Add(least, 16+64)) = far
		*(*vec)(unsafe.Add(pc, 32)) = index
		*(*vec)(unsafe.Add(pi, 32)) = index
		*(*vec)(unsafe.Add(least, 32)) = far
		*(*vec)(unsafe.Add(least, 32+64)) = far
		*(*vec)(unsafe.Add(pc, 48)) = index
		*(*vec)(unsafe.Add(pi, 48)) = index
		*(*vec)(unsafe.Add(least, 48)) = far
		*(*vec)(unsafe.Add(least, 48+64)) = far
		for i, from := 0, j; i < end; {
			group := getInt(groups, i)
			best0, row0 := far, index
			best1, row1 := far, index
			best2, row2 := far, index
			best3, row3 := far, index

			for last := end; i < last; {
				pt := unsafe.Add(table, from)
				{
					d := (*(*vec)(unsafe.Add(pt, 0)))
					row0 = maxBits(row0, onlyIfLess(d, best0, index))
					best0 = lesser(best0, d)
				}
				{
					d := (*(*vec)(unsafe.Add(pt, 16)))
					row1 = maxBits(row1, onlyIfLess(d, best1, index))
					best1 = lesser(best1, d)
				}
				{
					d := (*(*vec)(unsafe.Add(pt, 32)))
					row2 = maxBits(row2, onlyIfLess(d, best2, index))
					best2 = lesser(best2, d)
				}
				{
					d := (*(*vec)(unsafe.Add(pt, 48)))
					row3 = maxBits(row3, onlyIfLess(d, best3, index))
					best3 = lesser(best3, d)
				}
				i, from, index = i+4, from+size, index.Add(one)
				if i < end {
					if getInt(groups, i) != group {
						last = i
					}
				}
			}
			class := splat(float32(group))
			{
				gap := class.Sub((*(*vec)(unsafe.Add(labels, j+0))))
				gap = gap.Mul(gap)
				same, other := ifLess(gap, one, best0, far), ifLess(gap, one, far, best0)
				*(*vec)(unsafe.Add(pc, 0)) = maxBits((*(*vec)(unsafe.Add(pc, 0))), onlyIfLess(same, (*(*vec)(unsafe.Add(least, 0))), row0))
				*(*vec)(unsafe.Add(least, 0)) = lesser((*(*vec)(unsafe.Add(least, 0))), same)
				*(*vec)(unsafe.Add(pi, 0)) = maxBits((*(*vec)(unsafe.Add(pi, 0))), onlyIfLess(other, (*(*vec)(unsafe.Add(least, 0+64))), row0))
				*(*vec)(unsafe.Add(least, 0+64)) = lesser((*(*vec)(unsafe.Add(least, 0+64))), other)
			}
			{
				gap := class.Sub((*(*vec)(unsafe.Add(labels, j+16))))
				gap = gap.Mul(gap)
				same, other := ifLess(gap, one, best1, far), ifLess(gap, one, far, best1)
				*(*vec)(unsafe.Add(pc, 16)) = maxBits((*(*vec)(unsafe.Add(pc, 16))), onlyIfLess(same, (*(*vec)(unsafe.Add(least, 16))), row1))
				*(*vec)(unsafe.Add(least, 16)) = lesser((*(*vec)(unsafe.Add(least, 16))), same)
				*(*vec)(unsafe.Add(pi, 16)) = maxBits((*(*vec)(unsafe.Add(pi, 16))), onlyIfLess(other, (*(*vec)(unsafe.Add(least, 16+64))), row1))
				*(*vec)(unsafe.Add(least, 16+64)) = lesser((*(*vec)(unsafe.Add(least, 16+64))), other)
			}
			{
				gap := class.Sub((*(*vec)(unsafe.Add(labels, j+32))))
				gap = gap.Mul(gap)
				same, other := ifLess(gap, one, best2, far), ifLess(gap, one, far, best2)
				*(*vec)(unsafe.Add(pc, 32)) = maxBits((*(*vec)(unsafe.Add(pc, 32))), onlyIfLess(same, (*(*vec)(unsafe.Add(least, 32))), row2))
				*(*vec)(unsafe.Add(least, 32)) = lesser((*(*vec)(unsafe.Add(least, 32))), same)
				*(*vec)(unsafe.Add(pi, 32)) = maxBits((*(*vec)(unsafe.Add(pi, 32))), onlyIfLess(other, (*(*vec)(unsafe.Add(least, 32+64))), row2))
				*(*vec)(unsafe.Add(least, 32+64)) = lesser((*(*vec)(unsafe.Add(least, 32+64))), other)
			}
			{
				gap := class.Sub((*(*vec)(unsafe.Add(labels, j+48))))
				gap = gap.Mul(gap)
				same, other := ifLess(gap, one, best3, far), ifLess(gap, one, far, best3)
				*(*vec)(unsafe.Add(pc, 48)) = maxBits((*(*vec)(unsafe.Add(pc, 48))), onlyIfLess(same, (*(*vec)(unsafe.Add(least, 48))), row3))
				*(*vec)(unsafe.Add(least, 48)) = lesser((*(*vec)(unsafe.Add(least, 48))), same)
				*(*vec)(unsafe.Add(pi, 48)) = maxBits((*(*vec)(unsafe.Add(pi, 48))), onlyIfLess(other, (*(*vec)(unsafe.Add(least, 48+64))), row3))
				*(*vec)(unsafe.Add(least, 48+64)) = lesser((*(*vec)(unsafe.Add(least, 48+64))), other)
			}
		}
		lowBits := splat(0x7fffffp-149)
		*(*vec)(unsafe.Add(pc, 0)) = and((*(*vec)(unsafe.Add(pc, 0))), lowBits)
		*(*vec)(unsafe.Add(pi, 0)) = and((*(*vec)(unsafe.Add(pi, 0))), lowBits)
		*(*vec)(unsafe.Add(pc, 16)) = and((*(*vec)(unsafe.Add(pc, 16))), lowBits)
		*(*vec)(unsafe.Add(pi, 16)) = and((*(*vec)(unsafe.Add(pi, 16))), lowBits)
		*(*vec)(unsafe.Add(pc, 32)) = and((*(*vec)(unsafe.Add(pc, 32))), lowBits)
		*(*vec)(unsafe.Add(pi, 32)) = and((*(*vec)(unsafe.Add(pi, 32))), lowBits)
		*(*vec)(unsafe.Add(pc, 48)) = and((*(*vec)(unsafe.Add(pc, 48))), lowBits)
		*(*vec)(unsafe.Add(pi, 48)) = and((*(*vec)(unsafe.Add(pi, 48))), lowBits)
	}
	for ; j <= size-16; j += 16 {
		pc, pi, index := unsafe.Add(correct, j), unsafe.Add(incorrect, j), splat(0x1p23)
		*(*vec)(unsafe.Add(pc, 0)) = index
		*(*vec)(unsafe.Add(pi, 0)) = index
		*(*vec)(unsafe.Add(least, 0)) = far
		*(*vec)(unsafe.Add(least, 0+64)) = far
		for i, from := 0, j; i < end; {
			group := getInt(groups, i)
			best0, row0 := far, index

			for last := end; i < last; {
				pt := unsafe.Add(table, from)
				{
					d := (*(*vec)(unsafe.Add(pt, 0)))
					row0 = maxBits(row0, onlyIfLess(d, best0, index))
					best0 = lesser(best0, d)
				}
				i, from, index = i+4, from+size, index.Add(one)
				if i < end {
					if getInt(groups, i) != group {
						last = i
					}
				}
			}
			class := splat(float32(group))
			{
				gap := class.Sub((*(*vec)(unsafe.Add(labels, j+0))))
				gap = gap.Mul(gap)
				same, other := ifLess(gap, one, best0, far), ifLess(gap, one, far, best0)
				*(*vec)(unsafe.Add(pc, 0)) = maxBits((*(*vec)(unsafe.Add(pc, 0))), onlyIfLess(same, (*(*vec)(unsafe.Add(least, 0))), row0))
				*(*vec)(unsafe.Add(least, 0)) = lesser((*(*vec)(unsafe.Add(least, 0))), same)
				*(*vec)(unsafe.Add(pi, 0)) = maxBits((*(*vec)(unsafe.Add(pi, 0))), onlyIfLess(other, (*(*vec)(unsafe.Add(least, 0+64))), row0))
				*(*vec)(unsafe.Add(least, 0+64)) = lesser((*(*vec)(unsafe.Add(least, 0+64))), other)
			}
		}
		lowBits := splat(0x7fffffp-149)
		*(*vec)(unsafe.Add(pc, 0)) = and((*(*vec)(unsafe.Add(pc, 0))), lowBits)
		*(*vec)(unsafe.Add(pi, 0)) = and((*(*vec)(unsafe.Add(pi, 0))), lowBits)
	}
}

// unpadStrips is Unpad for size bytes of src, four rows at a time. The padding of a row lands on entries that are written later.
//
//simd:assemble
func unpadStrips(dst, src unsafe.Pointer, size, dstStride, srcStride int, factor float32) {
	f := splat(factor)
	for j := srcStride - 16; j >= 0; j = j - 16 {
		for in, out := j, j; in < size; {
			*(*vec)(unsafe.Add(dst, out)) = (*(*vec)(unsafe.Add(src, in))).Mul(f)
			in, out = in+srcStride, out+dstStride
			*(*vec)(unsafe.Add(dst, out)) = (*(*vec)(unsafe.Add(src, in))).Mul(f)
			in, out = in+srcStride, out+dstStride
			*(*vec)(unsafe.Add(dst, out)) = (*(*vec)(unsafe.Add(src, in))).Mul(f)
			in, out = in+srcStride, out+dstStride
			*(*vec)(unsafe.Add(dst, out)) = (*(*vec)(unsafe.Add(src, in))).Mul(f)
			in, out = in+srcStride, out+dstStride
		}
	}
}

//simd:assemble
func mulColumns(dst, src, factors unsafe.Pointer, end, size int) {
	for row := 0; row < end; row += size {
		pd, ps := unsafe.Add(dst, row), unsafe.Add(src, row)
		{
			o := 0
			for ; o <= size-64; o += 64 {
				pd := unsafe.Add(pd, o)
				ps := unsafe.Add(ps, o)
				factors := unsafe.Add(factors, o)
				*(*vec)(unsafe.Add(pd, 0)) = (*(*vec)(unsafe.Add(ps, 0))).Mul((*(*vec)(unsafe.Add(factors, 0))))
				*(*vec)(unsafe.Add(pd, 16)) = (*(*vec)(unsafe.Add(ps, 16))).Mul((*(*vec)(unsafe.Add(factors, 16))))
				*(*vec)(unsafe.Add(pd, 32)) = (*(*vec)(unsafe.Add(ps, 32))).Mul((*(*vec)(unsafe.Add(factors, 32))))
				*(*vec)(unsafe.Add(pd, 48)) = (*(*vec)(unsafe.Add(ps, 48))).Mul((*(*vec)(unsafe.Add(factors, 48))))
			}
			for ; o <= size-16; o += 16 {
				pd := unsafe.Add(pd, o)
				ps := unsafe.Add(ps, o)
				factors := unsafe.Add(factors, o)
				*(*vec)(unsafe.Add(pd, 0)) = (*(*vec)(unsafe.Add(ps, 0))).Mul((*(*vec)(unsafe.Add(factors, 0))))
			}
		}
	}
}

// standardizeRows is for rows of size bytes, which is at least a vector. A row's last vector overlaps the one before.
// It is read first and written last, since dst may be src.
//
//simd:assemble
func standardizeRows(dst, src, origin, mean, scale, found unsafe.Pointer, rows, size, dstStride, srcStride int) {
	var maxAbs, zero vec
	magnitude, i := (*(*vec)(unsafe.Add(found, 0))), 0
	for ; i <= rows-4; i += 4 {
		dst, src, last := unsafe.Add(dst, i*dstStride), unsafe.Add(src, i*srcStride), size-16
		tail0 := (*(*vec)(unsafe.Add(src, last+0*srcStride)))
		tail1 := (*(*vec)(unsafe.Add(src, last+1*srcStride)))
		tail2 := (*(*vec)(unsafe.Add(src, last+2*srcStride)))
		tail3 := (*(*vec)(unsafe.Add(src, last+3*srcStride)))
		for j, end := 0, dstStride-16; j < end; j += 16 {
			pd, ps := unsafe.Add(dst, j), unsafe.Add(src, j)
			from, centre, factor := (*(*vec)(unsafe.Add(origin, j))), (*(*vec)(unsafe.Add(mean, j))), (*(*vec)(unsafe.Add(scale, j)))
			z0 := (*(*vec)(unsafe.Add(ps, 0*srcStride))).Sub(from).Sub(centre).Mul(factor)
			*(*vec)(unsafe.Add(pd, 0*dstStride)) = z0
			z1 := (*(*vec)(unsafe.Add(ps, 1*srcStride))).Sub(from).Sub(centre).Mul(factor)
			*(*vec)(unsafe.Add(pd, 1*dstStride)) = z1
			z2 := (*(*vec)(unsafe.Add(ps, 2*srcStride))).Sub(from).Sub(centre).Mul(factor)
			*(*vec)(unsafe.Add(pd, 2*dstStride)) = z2
			z3 := (*(*vec)(unsafe.Add(ps, 3*srcStride))).Sub(from).Sub(centre).Mul(factor)
			*(*vec)(unsafe.Add(pd, 3*dstStride)) = z3
			maxAbs = maxBits(maxAbs, maxBits(maxBits(and(z0, magnitude), and(z1, magnitude)), maxBits(and(z2, magnitude), and(z3, magnitude))))
		}
		from, centre, factor := (*(*vec)(unsafe.Add(origin, last))), (*(*vec)(unsafe.Add(mean, last))), (*(*vec)(unsafe.Add(scale, last)))
		z0 := tail0.Sub(from).Sub(centre).Mul(factor)
		store(dst, 0*dstStride+dstStride-16, zero)
		*(*vec)(unsafe.Add(dst, 0*dstStride+last)) = z0
		z1 := tail1.Sub(from).Sub(centre).Mul(factor)
		store(dst, 1*dstStride+dstStride-16, zero)
		*(*vec)(unsafe.Add(dst, 1*dstStride+last)) = z1
		z2 := tail2.Sub(from).Sub(centre).Mul(factor)
		store(dst, 2*dstStride+dstStride-16, zero)
		*(*vec)(unsafe.Add(dst, 2*dstStride+last)) = z2
		z3 := tail3.Sub(from).Sub(centre).Mul(factor)
		store(dst, 3*dstStride+dstStride-16, zero)
		*(*vec)(unsafe.Add(dst, 3*dstStride+last)) = z3
		maxAbs = maxBits(maxAbs, maxBits(maxBits(and(z0, magnitude), and(z1, magnitude)), maxBits(and(z2, magnitude), and(z3, magnitude))))
	}
	for ; i <= rows-1; i += 1 {
		dst, src, last := unsafe.Add(dst, i*dstStride), unsafe.Add(src, i*srcStride), size-16
		tail0 := (*(*vec)(unsafe.Add(src, last+0*srcStride)))
		for j, end := 0, dstStride-16; j < end; j += 16 {
			pd, ps := unsafe.Add(dst, j), unsafe.Add(src, j)
			from, centre, factor := (*(*vec)(unsafe.Add(origin, j))), (*(*vec)(unsafe.Add(mean, j))), (*(*vec)(unsafe.Add(scale, j)))
			z0 := (*(*vec)(unsafe.Add(ps, 0*srcStride))).Sub(from).Sub(centre).Mul(factor)
			*(*vec)(unsafe.Add(pd, 0*dstStride)) = z0
			maxAbs = maxBits(maxAbs, and(z0, magnitude))
		}
		from, centre, factor := (*(*vec)(unsafe.Add(origin, last))), (*(*vec)(unsafe.Add(mean, last))), (*(*vec)(unsafe.Add(scale, last)))
		z0 := tail0.Sub(from).Sub(centre).Mul(factor)
		store(dst, 0*dstStride+dstStride-16, zero)
		*(*vec)(unsafe.Add(dst, 0*dstStride+last)) = z0
		maxAbs = maxBits(maxAbs, and(z0, magnitude))
	}
	*(*vec)(unsafe.Add(found, 0)) = maxAbs
}

// standardizeTiny is for one to three columns, of which the middle one lies at byte middle of a row. The last
// three rows may not be read as whole vectors.
//
//simd:assemble
func standardizeTiny(dst, src, origin, mean, scale, found, columns unsafe.Pointer, rows, cols, middle, srcStride int) {
	var maxAbs vec
	magnitude, mask := (*(*vec)(unsafe.Add(found, 0))), (*(*vec)(unsafe.Add(columns, 0)))
	from, centre, factor := (*(*vec)(unsafe.Add(origin, 0))), (*(*vec)(unsafe.Add(mean, 0))), (*(*vec)(unsafe.Add(scale, 0)))
	i := 0
	for ; i+4 <= rows-3; i += 4 {
		dst, src := unsafe.Add(dst, 16*i), unsafe.Add(src, i*srcStride)
		z0 := and((*(*vec)(unsafe.Add(src, 0*srcStride))), mask).Sub(from).Sub(centre).Mul(factor)
		*(*vec)(unsafe.Add(dst, 16*0)) = z0
		z1 := and((*(*vec)(unsafe.Add(src, 1*srcStride))), mask).Sub(from).Sub(centre).Mul(factor)
		*(*vec)(unsafe.Add(dst, 16*1)) = z1
		z2 := and((*(*vec)(unsafe.Add(src, 2*srcStride))), mask).Sub(from).Sub(centre).Mul(factor)
		*(*vec)(unsafe.Add(dst, 16*2)) = z2
		z3 := and((*(*vec)(unsafe.Add(src, 3*srcStride))), mask).Sub(from).Sub(centre).Mul(factor)
		*(*vec)(unsafe.Add(dst, 16*3)) = z3
		maxAbs = maxBits(maxAbs, maxBits(maxBits(and(z0, magnitude), and(z1, magnitude)), maxBits(and(z2, magnitude), and(z3, magnitude))))
	}
	for ; i < rows; i += 1 {
		dst, src := unsafe.Add(dst, 16*i), unsafe.Add(src, i*srcStride)
		z0 := and(four(get(src, 0), get(src, middle), get(src, 4*cols-4), 0), mask).Sub(from).Sub(centre).Mul(factor)
		*(*vec)(unsafe.Add(dst, 0)) = z0
		maxAbs = maxBits(maxAbs, and(z0, magnitude))
	}
	*(*vec)(unsafe.Add(found, 0)) = maxAbs
}

// table2x4 is Table for rows first to last−1 and bytes from to to−1 of dst, 2 rows and 4 vectors at a time.
//
//simd:assemble
func table2x4(dst, a, b, rowTerms, colTerms unsafe.Pointer, first, last, from, to, stride, depth, aStride int) {
	for i := first; i < last; i += 2 {
		for o := from; o < to; o += 64 {
			var s00, s01, s02, s03 vec
			var s10, s11, s12, s13 vec
			left, k, row := depth, i*aStride, o
			for ; left >= 4; left, k = left-4, k+16 {
				a0 := unsafe.Add(a, k)
				a1 := unsafe.Add(a0, aStride)
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					y1 := (*(*vec)(unsafe.Add(pb, 16)))
					y2 := (*(*vec)(unsafe.Add(pb, 32)))
					y3 := (*(*vec)(unsafe.Add(pb, 48)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a1, 0))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					y1 := (*(*vec)(unsafe.Add(pb, 16)))
					y2 := (*(*vec)(unsafe.Add(pb, 32)))
					y3 := (*(*vec)(unsafe.Add(pb, 48)))
					x0 := splat(get(a0, 4))
					x1 := splat(get(a1, 4))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					y1 := (*(*vec)(unsafe.Add(pb, 16)))
					y2 := (*(*vec)(unsafe.Add(pb, 32)))
					y3 := (*(*vec)(unsafe.Add(pb, 48)))
					x0 := splat(get(a0, 8))
					x1 := splat(get(a1, 8))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					y1 := (*(*vec)(unsafe.Add(pb, 16)))
					y2 := (*(*vec)(unsafe.Add(pb, 32)))
					y3 := (*(*vec)(unsafe.Add(pb, 48)))
					x0 := splat(get(a0, 12))
					x1 := splat(get(a1, 12))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
			}
			for ; left >= 1; left, k = left-1, k+4 {
				a0 := unsafe.Add(a, k)
				a1 := unsafe.Add(a0, aStride)
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					y1 := (*(*vec)(unsafe.Add(pb, 16)))
					y2 := (*(*vec)(unsafe.Add(pb, 32)))
					y3 := (*(*vec)(unsafe.Add(pb, 48)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a1, 0))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
			}
			pd := unsafe.Add(dst, i*stride+o)
			pr, pc := unsafe.Add(rowTerms, 4*i), unsafe.Add(colTerms, o)
			col0 := (*(*vec)(unsafe.Add(pc, 0)))
			col1 := (*(*vec)(unsafe.Add(pc, 16)))
			col2 := (*(*vec)(unsafe.Add(pc, 32)))
			col3 := (*(*vec)(unsafe.Add(pc, 48)))
			term0 := splat(get(pr, 0))
			*(*vec)(unsafe.Add(pd, 0)) = col0.Add(term0).Add(s00)
			*(*vec)(unsafe.Add(pd, 16)) = col1.Add(term0).Add(s01)
			*(*vec)(unsafe.Add(pd, 32)) = col2.Add(term0).Add(s02)
			*(*vec)(unsafe.Add(pd, 48)) = col3.Add(term0).Add(s03)
			pd = unsafe.Add(pd, stride)
			term1 := splat(get(pr, 4))
			*(*vec)(unsafe.Add(pd, 0)) = col0.Add(term1).Add(s10)
			*(*vec)(unsafe.Add(pd, 16)) = col1.Add(term1).Add(s11)
			*(*vec)(unsafe.Add(pd, 32)) = col2.Add(term1).Add(s12)
			*(*vec)(unsafe.Add(pd, 48)) = col3.Add(term1).Add(s13)
		}
	}
}

// table1x4 is Table for rows first to last−1 and bytes from to to−1 of dst, 1 rows and 4 vectors at a time.
//
//simd:assemble
func table1x4(dst, a, b, rowTerms, colTerms unsafe.Pointer, first, last, from, to, stride, depth, aStride int) {
	for i := first; i < last; i += 1 {
		for o := from; o < to; o += 64 {
			var s00, s01, s02, s03 vec
			left, k, row := depth, i*aStride, o
			for ; left >= 2; left, k = left-2, k+8 {
				a0 := unsafe.Add(a, k)
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					y1 := (*(*vec)(unsafe.Add(pb, 16)))
					y2 := (*(*vec)(unsafe.Add(pb, 32)))
					y3 := (*(*vec)(unsafe.Add(pb, 48)))
					x0 := splat(get(a0, 0))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
				}
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					y1 := (*(*vec)(unsafe.Add(pb, 16)))
					y2 := (*(*vec)(unsafe.Add(pb, 32)))
					y3 := (*(*vec)(unsafe.Add(pb, 48)))
					x0 := splat(get(a0, 4))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
				}
			}
			for ; left >= 1; left, k = left-1, k+4 {
				a0 := unsafe.Add(a, k)
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					y1 := (*(*vec)(unsafe.Add(pb, 16)))
					y2 := (*(*vec)(unsafe.Add(pb, 32)))
					y3 := (*(*vec)(unsafe.Add(pb, 48)))
					x0 := splat(get(a0, 0))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
				}
			}
			pd := unsafe.Add(dst, i*stride+o)
			pr, pc := unsafe.Add(rowTerms, 4*i), unsafe.Add(colTerms, o)
			col0 := (*(*vec)(unsafe.Add(pc, 0)))
			col1 := (*(*vec)(unsafe.Add(pc, 16)))
			col2 := (*(*vec)(unsafe.Add(pc, 32)))
			col3 := (*(*vec)(unsafe.Add(pc, 48)))
			term0 := splat(get(pr, 0))
			*(*vec)(unsafe.Add(pd, 0)) = col0.Add(term0).Add(s00)
			*(*vec)(unsafe.Add(pd, 16)) = col1.Add(term0).Add(s01)
			*(*vec)(unsafe.Add(pd, 32)) = col2.Add(term0).Add(s02)
			*(*vec)(unsafe.Add(pd, 48)) = col3.Add(term0).Add(s03)
		}
	}
}

// table4x1 is Table for rows first to last−1 and bytes from to to−1 of dst, 4 rows and 1 vectors at a time.
//
//simd:assemble
func table4x1(dst, a, b, rowTerms, colTerms unsafe.Pointer, first, last, from, to, stride, depth, aStride int) {
	for i := first; i < last; i += 4 {
		for o := from; o < to; o += 16 {
			var s00 vec
			var s10 vec
			var s20 vec
			var s30 vec
			left, k, row := depth, i*aStride, o
			for ; left >= 4; left, k = left-4, k+16 {
				a0 := unsafe.Add(a, k)
				a1 := unsafe.Add(a0, aStride)
				a2 := unsafe.Add(a1, aStride)
				a3 := unsafe.Add(a2, aStride)
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a1, 0))
					x2 := splat(get(a2, 0))
					x3 := splat(get(a3, 0))
					s00 = s00.Add(y0.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
				}
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					x0 := splat(get(a0, 4))
					x1 := splat(get(a1, 4))
					x2 := splat(get(a2, 4))
					x3 := splat(get(a3, 4))
					s00 = s00.Add(y0.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
				}
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					x0 := splat(get(a0, 8))
					x1 := splat(get(a1, 8))
					x2 := splat(get(a2, 8))
					x3 := splat(get(a3, 8))
					s00 = s00.Add(y0.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
				}
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					x0 := splat(get(a0, 12))
					x1 := splat(get(a1, 12))
					x2 := splat(get(a2, 12))
					x3 := splat(get(a3, 12))
					s00 = s00.Add(y0.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
				}
			}
			for ; left >= 1; left, k = left-1, k+4 {
				a0 := unsafe.Add(a, k)
				a1 := unsafe.Add(a0, aStride)
				a2 := unsafe.Add(a1, aStride)
				a3 := unsafe.Add(a2, aStride)
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a1, 0))
					x2 := splat(get(a2, 0))
					x3 := splat(get(a3, 0))
					s00 = s00.Add(y0.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
				}
			}
			pd := unsafe.Add(dst, i*stride+o)
			pr, pc := unsafe.Add(rowTerms, 4*i), unsafe.Add(colTerms, o)
			col0 := (*(*vec)(unsafe.Add(pc, 0)))
			term0 := splat(get(pr, 0))
			*(*vec)(unsafe.Add(pd, 0)) = col0.Add(term0).Add(s00)
			pd = unsafe.Add(pd, stride)
			term1 := splat(get(pr, 4))
			*(*vec)(unsafe.Add(pd, 0)) = col0.Add(term1).Add(s10)
			pd = unsafe.Add(pd, stride)
			term2 := splat(get(pr, 8))
			*(*vec)(unsafe.Add(pd, 0)) = col0.Add(term2).Add(s20)
			pd = unsafe.Add(pd, stride)
			term3 := splat(get(pr, 12))
			*(*vec)(unsafe.Add(pd, 0)) = col0.Add(term3).Add(s30)
		}
	}
}

// table1x1 is Table for rows first to last−1 and bytes from to to−1 of dst, 1 rows and 1 vectors at a time.
//
//simd:assemble
func table1x1(dst, a, b, rowTerms, colTerms unsafe.Pointer, first, last, from, to, stride, depth, aStride int) {
	for i := first; i < last; i += 1 {
		for o := from; o < to; o += 16 {
			var s00 vec
			left, k, row := depth, i*aStride, o
			for ; left >= 2; left, k = left-2, k+8 {
				a0 := unsafe.Add(a, k)
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					x0 := splat(get(a0, 0))
					s00 = s00.Add(y0.Mul(x0))
				}
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					x0 := splat(get(a0, 4))
					s00 = s00.Add(y0.Mul(x0))
				}
			}
			for ; left >= 1; left, k = left-1, k+4 {
				a0 := unsafe.Add(a, k)
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					x0 := splat(get(a0, 0))
					s00 = s00.Add(y0.Mul(x0))
				}
			}
			pd := unsafe.Add(dst, i*stride+o)
			pr, pc := unsafe.Add(rowTerms, 4*i), unsafe.Add(colTerms, o)
			col0 := (*(*vec)(unsafe.Add(pc, 0)))
			term0 := splat(get(pr, 0))
			*(*vec)(unsafe.Add(pd, 0)) = col0.Add(term0).Add(s00)
		}
	}
}

// short2x4 is shortProduct for rows first to last−1 and bytes from to to−1 of dst, 2 rows and 4 vectors at a time.
//
//simd:assemble
func short2x4(dst, a, b unsafe.Pointer, first, last, from, to, stride, depth, aStride int) {
	for i := first; i < last; i += 2 {
		for o := from; o < to; o += 64 {
			var s00, s01, s02, s03 vec
			var s10, s11, s12, s13 vec
			left, k, row := depth, i*aStride, o
			for ; left >= 4; left, k = left-4, k+16 {
				a0 := unsafe.Add(a, k)
				a1 := unsafe.Add(a0, aStride)
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					y1 := (*(*vec)(unsafe.Add(pb, 16)))
					y2 := (*(*vec)(unsafe.Add(pb, 32)))
					y3 := (*(*vec)(unsafe.Add(pb, 48)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a1, 0))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					y1 := (*(*vec)(unsafe.Add(pb, 16)))
					y2 := (*(*vec)(unsafe.Add(pb, 32)))
					y3 := (*(*vec)(unsafe.Add(pb, 48)))
					x0 := splat(get(a0, 4))
					x1 := splat(get(a1, 4))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					y1 := (*(*vec)(unsafe.Add(pb, 16)))
					y2 := (*(*vec)(unsafe.Add(pb, 32)))
					y3 := (*(*vec)(unsafe.Add(pb, 48)))
					x0 := splat(get(a0, 8))
					x1 := splat(get(a1, 8))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					y1 := (*(*vec)(unsafe.Add(pb, 16)))
					y2 := (*(*vec)(unsafe.Add(pb, 32)))
					y3 := (*(*vec)(unsafe.Add(pb, 48)))
					x0 := splat(get(a0, 12))
					x1 := splat(get(a1, 12))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
			}
			for ; left >= 1; left, k = left-1, k+4 {
				a0 := unsafe.Add(a, k)
				a1 := unsafe.Add(a0, aStride)
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					y1 := (*(*vec)(unsafe.Add(pb, 16)))
					y2 := (*(*vec)(unsafe.Add(pb, 32)))
					y3 := (*(*vec)(unsafe.Add(pb, 48)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a1, 0))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
			}
			pd := unsafe.Add(dst, i*stride+o)
			*(*vec)(unsafe.Add(pd, 0)) = s00
			*(*vec)(unsafe.Add(pd, 16)) = s01
			*(*vec)(unsafe.Add(pd, 32)) = s02
			*(*vec)(unsafe.Add(pd, 48)) = s03
			pd = unsafe.Add(pd, stride)
			*(*vec)(unsafe.Add(pd, 0)) = s10
			*(*vec)(unsafe.Add(pd, 16)) = s11
			*(*vec)(unsafe.Add(pd, 32)) = s12
			*(*vec)(unsafe.Add(pd, 48)) = s13
		}
	}
}

// short2x3 is shortProduct for rows first to last−1 and bytes from to to−1 of dst, 2 rows and 3 vectors at a time.
//
//simd:assemble
func short2x3(dst, a, b unsafe.Pointer, first, last, from, to, stride, depth, aStride int) {
	for i := first; i < last; i += 2 {
		for o := from; o < to; o += 48 {
			var s00, s01, s02 vec
			var s10, s11, s12 vec
			left, k, row := depth, i*aStride, o
			for ; left >= 4; left, k = left-4, k+16 {
				a0 := unsafe.Add(a, k)
				a1 := unsafe.Add(a0, aStride)
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					y1 := (*(*vec)(unsafe.Add(pb, 16)))
					y2 := (*(*vec)(unsafe.Add(pb, 32)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a1, 0))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
				}
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					y1 := (*(*vec)(unsafe.Add(pb, 16)))
					y2 := (*(*vec)(unsafe.Add(pb, 32)))
					x0 := splat(get(a0, 4))
					x1 := splat(get(a1, 4))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
				}
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					y1 := (*(*vec)(unsafe.Add(pb, 16)))
					y2 := (*(*vec)(unsafe.Add(pb, 32)))
					x0 := splat(get(a0, 8))
					x1 := splat(get(a1, 8))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
				}
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					y1 := (*(*vec)(unsafe.Add(pb, 16)))
					y2 := (*(*vec)(unsafe.Add(pb, 32)))
					x0 := splat(get(a0, 12))
					x1 := splat(get(a1, 12))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
				}
			}
			for ; left >= 1; left, k = left-1, k+4 {
				a0 := unsafe.Add(a, k)
				a1 := unsafe.Add(a0, aStride)
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					y1 := (*(*vec)(unsafe.Add(pb, 16)))
					y2 := (*(*vec)(unsafe.Add(pb, 32)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a1, 0))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
				}
			}
			pd := unsafe.Add(dst, i*stride+o)
			*(*vec)(unsafe.Add(pd, 0)) = s00
			*(*vec)(unsafe.Add(pd, 16)) = s01
			*(*vec)(unsafe.Add(pd, 32)) = s02
			pd = unsafe.Add(pd, stride)
			*(*vec)(unsafe.Add(pd, 0)) = s10
			*(*vec)(unsafe.Add(pd, 16)) = s11
			*(*vec)(unsafe.Add(pd, 32)) = s12
		}
	}
}

// short4x2 is shortProduct for rows first to last−1 and bytes from to to−1 of dst, 4 rows and 2 vectors at a time.
//
//simd:assemble
func short4x2(dst, a, b unsafe.Pointer, first, last, from, to, stride, depth, aStride int) {
	for i := first; i < last; i += 4 {
		for o := from; o < to; o += 32 {
			var s00, s01 vec
			var s10, s11 vec
			var s20, s21 vec
			var s30, s31 vec
			left, k, row := depth, i*aStride, o
			for ; left >= 4; left, k = left-4, k+16 {
				a0 := unsafe.Add(a, k)
				a1 := unsafe.Add(a0, aStride)
				a2 := unsafe.Add(a1, aStride)
				a3 := unsafe.Add(a2, aStride)
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					y1 := (*(*vec)(unsafe.Add(pb, 16)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a1, 0))
					x2 := splat(get(a2, 0))
					x3 := splat(get(a3, 0))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s21 = s21.Add(y1.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
					s31 = s31.Add(y1.Mul(x3))
				}
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					y1 := (*(*vec)(unsafe.Add(pb, 16)))
					x0 := splat(get(a0, 4))
					x1 := splat(get(a1, 4))
					x2 := splat(get(a2, 4))
					x3 := splat(get(a3, 4))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s21 = s21.Add(y1.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
					s31 = s31.Add(y1.Mul(x3))
				}
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					y1 := (*(*vec)(unsafe.Add(pb, 16)))
					x0 := splat(get(a0, 8))
					x1 := splat(get(a1, 8))
					x2 := splat(get(a2, 8))
					x3 := splat(get(a3, 8))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s21 = s21.Add(y1.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
					s31 = s31.Add(y1.Mul(x3))
				}
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					y1 := (*(*vec)(unsafe.Add(pb, 16)))
					x0 := splat(get(a0, 12))
					x1 := splat(get(a1, 12))
					x2 := splat(get(a2, 12))
					x3 := splat(get(a3, 12))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s21 = s21.Add(y1.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
					s31 = s31.Add(y1.Mul(x3))
				}
			}
			for ; left >= 1; left, k = left-1, k+4 {
				a0 := unsafe.Add(a, k)
				a1 := unsafe.Add(a0, aStride)
				a2 := unsafe.Add(a1, aStride)
				a3 := unsafe.Add(a2, aStride)
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					y1 := (*(*vec)(unsafe.Add(pb, 16)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a1, 0))
					x2 := splat(get(a2, 0))
					x3 := splat(get(a3, 0))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s21 = s21.Add(y1.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
					s31 = s31.Add(y1.Mul(x3))
				}
			}
			pd := unsafe.Add(dst, i*stride+o)
			*(*vec)(unsafe.Add(pd, 0)) = s00
			*(*vec)(unsafe.Add(pd, 16)) = s01
			pd = unsafe.Add(pd, stride)
			*(*vec)(unsafe.Add(pd, 0)) = s10
			*(*vec)(unsafe.Add(pd, 16)) = s11
			pd = unsafe.Add(pd, stride)
			*(*vec)(unsafe.Add(pd, 0)) = s20
			*(*vec)(unsafe.Add(pd, 16)) = s21
			pd = unsafe.Add(pd, stride)
			*(*vec)(unsafe.Add(pd, 0)) = s30
			*(*vec)(unsafe.Add(pd, 16)) = s31
		}
	}
}

// short4x1 is shortProduct for rows first to last−1 and bytes from to to−1 of dst, 4 rows and 1 vectors at a time.
//
//simd:assemble
func short4x1(dst, a, b unsafe.Pointer, first, last, from, to, stride, depth, aStride int) {
	for i := first; i < last; i += 4 {
		for o := from; o < to; o += 16 {
			var s00 vec
			var s10 vec
			var s20 vec
			var s30 vec
			left, k, row := depth, i*aStride, o
			for ; left >= 4; left, k = left-4, k+16 {
				a0 := unsafe.Add(a, k)
				a1 := unsafe.Add(a0, aStride)
				a2 := unsafe.Add(a1, aStride)
				a3 := unsafe.Add(a2, aStride)
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a1, 0))
					x2 := splat(get(a2, 0))
					x3 := splat(get(a3, 0))
					s00 = s00.Add(y0.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
				}
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					x0 := splat(get(a0, 4))
					x1 := splat(get(a1, 4))
					x2 := splat(get(a2, 4))
					x3 := splat(get(a3, 4))
					s00 = s00.Add(y0.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
				}
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					x0 := splat(get(a0, 8))
					x1 := splat(get(a1, 8))
					x2 := splat(get(a2, 8))
					x3 := splat(get(a3, 8))
					s00 = s00.Add(y0.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
				}
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					x0 := splat(get(a0, 12))
					x1 := splat(get(a1, 12))
					x2 := splat(get(a2, 12))
					x3 := splat(get(a3, 12))
					s00 = s00.Add(y0.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
				}
			}
			for ; left >= 1; left, k = left-1, k+4 {
				a0 := unsafe.Add(a, k)
				a1 := unsafe.Add(a0, aStride)
				a2 := unsafe.Add(a1, aStride)
				a3 := unsafe.Add(a2, aStride)
				{
					pb := unsafe.Add(b, row)
					row += stride
					y0 := (*(*vec)(unsafe.Add(pb, 0)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a1, 0))
					x2 := splat(get(a2, 0))
					x3 := splat(get(a3, 0))
					s00 = s00.Add(y0.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
				}
			}
			pd := unsafe.Add(dst, i*stride+o)
			*(*vec)(unsafe.Add(pd, 0)) = s00
			pd = unsafe.Add(pd, stride)
			*(*vec)(unsafe.Add(pd, 0)) = s10
			pd = unsafe.Add(pd, stride)
			*(*vec)(unsafe.Add(pd, 0)) = s20
			pd = unsafe.Add(pd, stride)
			*(*vec)(unsafe.Add(pd, 0)) = s30
		}
	}
}

//simd:assemble
func argMin(best, row, table unsafe.Pointer, stride, size int) {
	j, one := 0, splat(1)
	for ; j <= stride-64; j += 64 {
		var index, row0, row1, row2, row3 vec
		best0 := (*(*vec)(unsafe.Add(table, j+0)))
		best1 := (*(*vec)(unsafe.Add(table, j+16)))
		best2 := (*(*vec)(unsafe.Add(table, j+32)))
		best3 := (*(*vec)(unsafe.Add(table, j+48)))
		for o := j + stride; o < size; o += stride {
			pt := unsafe.Add(table, o)
			index = index.Add(one)
			d0 := (*(*vec)(unsafe.Add(pt, 0)))
			row0 = maxBits(row0, onlyIfLess(d0, best0, index))
			best0 = lesser(best0, d0)
			d1 := (*(*vec)(unsafe.Add(pt, 16)))
			row1 = maxBits(row1, onlyIfLess(d1, best1, index))
			best1 = lesser(best1, d1)
			d2 := (*(*vec)(unsafe.Add(pt, 32)))
			row2 = maxBits(row2, onlyIfLess(d2, best2, index))
			best2 = lesser(best2, d2)
			d3 := (*(*vec)(unsafe.Add(pt, 48)))
			row3 = maxBits(row3, onlyIfLess(d3, best3, index))
			best3 = lesser(best3, d3)
		}
		*(*vec)(unsafe.Add(best, j+0)) = best0
		*(*vec)(unsafe.Add(row, j+0)) = row0
		*(*vec)(unsafe.Add(best, j+16)) = best1
		*(*vec)(unsafe.Add(row, j+16)) = row1
		*(*vec)(unsafe.Add(best, j+32)) = best2
		*(*vec)(unsafe.Add(row, j+32)) = row2
		*(*vec)(unsafe.Add(best, j+48)) = best3
		*(*vec)(unsafe.Add(row, j+48)) = row3
	}
	for ; j <= stride-16; j += 16 {
		var index, row0 vec
		best0 := (*(*vec)(unsafe.Add(table, j+0)))
		for o := j + stride; o < size; o += stride {
			pt := unsafe.Add(table, o)
			index = index.Add(one)
			d0 := (*(*vec)(unsafe.Add(pt, 0)))
			row0 = maxBits(row0, onlyIfLess(d0, best0, index))
			best0 = lesser(best0, d0)
		}
		*(*vec)(unsafe.Add(best, j+0)) = best0
		*(*vec)(unsafe.Add(row, j+0)) = row0
	}
}

// lowerTo lowers size bytes of dst to the least of the rows of a table from byte from up to byte to.
//
//simd:assemble
func lowerTo(dst, table unsafe.Pointer, size, from, to, stride int) {
	j := 0
	for ; j <= size-128; j += 128 {
		pd := unsafe.Add(dst, j)
		least0 := (*(*vec)(unsafe.Add(pd, 0)))
		least1 := (*(*vec)(unsafe.Add(pd, 16)))
		least2 := (*(*vec)(unsafe.Add(pd, 32)))
		least3 := (*(*vec)(unsafe.Add(pd, 48)))
		least4 := (*(*vec)(unsafe.Add(pd, 64)))
		least5 := (*(*vec)(unsafe.Add(pd, 80)))
		least6 := (*(*vec)(unsafe.Add(pd, 96)))
		least7 := (*(*vec)(unsafe.Add(pd, 112)))
		for o := from; o < to; o += stride {
			pt := unsafe.Add(table, o+j)
			least0 = lesser(least0, (*(*vec)(unsafe.Add(pt, 0))))
			least1 = lesser(least1, (*(*vec)(unsafe.Add(pt, 16))))
			least2 = lesser(least2, (*(*vec)(unsafe.Add(pt, 32))))
			least3 = lesser(least3, (*(*vec)(unsafe.Add(pt, 48))))
			least4 = lesser(least4, (*(*vec)(unsafe.Add(pt, 64))))
			least5 = lesser(least5, (*(*vec)(unsafe.Add(pt, 80))))
			least6 = lesser(least6, (*(*vec)(unsafe.Add(pt, 96))))
			least7 = lesser(least7, (*(*vec)(unsafe.Add(pt, 112))))
		}
		*(*vec)(unsafe.Add(pd, 0)) = least0
		*(*vec)(unsafe.Add(pd, 16)) = least1
		*(*vec)(unsafe.Add(pd, 32)) = least2
		*(*vec)(unsafe.Add(pd, 48)) = least3
		*(*vec)(unsafe.Add(pd, 64)) = least4
		*(*vec)(unsafe.Add(pd, 80)) = least5
		*(*vec)(unsafe.Add(pd, 96)) = least6
		*(*vec)(unsafe.Add(pd, 112)) = least7
	}
	for ; j <= size-16; j += 16 {
		pd := unsafe.Add(dst, j)
		least0 := (*(*vec)(unsafe.Add(pd, 0)))
		for o := from; o < to; o += stride {
			pt := unsafe.Add(table, o+j)
			least0 = lesser(least0, (*(*vec)(unsafe.Add(pt, 0))))
		}
		*(*vec)(unsafe.Add(pd, 0)) = least0
	}
}

// transpose sets dst to the transpose of src, times factor.
//
//simd:assemble
func transpose(dst, src unsafe.Pointer, rows, cols, srcStride, dstStride int, factor float32) {
	j, size, f := 0, (rows-rows&3)*srcStride, splat(factor)
	for ; j <= cols-4; j += 4 {
		in, out := 4*j, j*dstStride
		for ; in < size; in, out = in+4*srcStride, out+16 {
			pd, s0 := unsafe.Add(dst, out), unsafe.Add(src, in)
			s1 := unsafe.Add(s0, srcStride)
			s2 := unsafe.Add(s1, srcStride)
			s3 := unsafe.Add(s2, srcStride)
			*(*vec)(unsafe.Add(pd, 0)) = four(get(s0, 0), get(s1, 0), get(s2, 0), get(s3, 0)).Mul(f)
			pd = unsafe.Add(pd, dstStride)
			*(*vec)(unsafe.Add(pd, 0)) = four(get(s0, 4), get(s1, 4), get(s2, 4), get(s3, 4)).Mul(f)
			pd = unsafe.Add(pd, dstStride)
			*(*vec)(unsafe.Add(pd, 0)) = four(get(s0, 8), get(s1, 8), get(s2, 8), get(s3, 8)).Mul(f)
			pd = unsafe.Add(pd, dstStride)
			*(*vec)(unsafe.Add(pd, 0)) = four(get(s0, 12), get(s1, 12), get(s2, 12), get(s3, 12)).Mul(f)
		}
		for end := rows * srcStride; in < end; in, out = in+srcStride, out+4 {
			pd, ps := unsafe.Add(dst, out), unsafe.Add(src, in)
			put(pd, 0*dstStride, get(ps, 0)*factor)
			put(pd, 1*dstStride, get(ps, 4)*factor)
			put(pd, 2*dstStride, get(ps, 8)*factor)
			put(pd, 3*dstStride, get(ps, 12)*factor)
		}
	}
	for ; j <= cols-1; j += 1 {
		in, out := 4*j, j*dstStride
		for ; in < size; in, out = in+4*srcStride, out+16 {
			pd, s0 := unsafe.Add(dst, out), unsafe.Add(src, in)
			s1 := unsafe.Add(s0, srcStride)
			s2 := unsafe.Add(s1, srcStride)
			s3 := unsafe.Add(s2, srcStride)
			*(*vec)(unsafe.Add(pd, 0)) = four(get(s0, 0), get(s1, 0), get(s2, 0), get(s3, 0)).Mul(f)
		}
		for end := rows * srcStride; in < end; in, out = in+srcStride, out+4 {
			pd, ps := unsafe.Add(dst, out), unsafe.Add(src, in)
			put(pd, 0*dstStride, get(ps, 0)*factor)
		}
	}
}

// dots2x4 stores the dot products of rows of a, 2 at a time, with cols rows of b, 4 at a time.
// Every tile sums in the same order, so a product does not depend on the tile that it falls in.
//
//simd:assemble
func dots2x4(dst, a, b unsafe.Pointer, rows, cols, dstStride, size int) {
	for i := 0; i < rows; i += 2 {
		for j := 0; j < cols; j += 4 {
			var s00, s01, s02, s03 vec
			var s10, s11, s12, s13 vec
			o, a, b := 0, unsafe.Add(a, i*size), unsafe.Add(b, j*size)
			for ; o <= size-256; o += 256 {
				a0 := unsafe.Add(a, o+0*size)
				a1 := unsafe.Add(a, o+1*size)
				b0 := unsafe.Add(b, o+0*size)
				b1 := unsafe.Add(b, o+1*size)
				b2 := unsafe.Add(b, o+2*size)
				b3 := unsafe.Add(b, o+3*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					x1 := (*(*vec)(unsafe.Add(a1, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					y1 := (*(*vec)(unsafe.Add(b1, 0)))
					y2 := (*(*vec)(unsafe.Add(b2, 0)))
					y3 := (*(*vec)(unsafe.Add(b3, 0)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 16)))
					x1 := (*(*vec)(unsafe.Add(a1, 16)))
					y0 := (*(*vec)(unsafe.Add(b0, 16)))
					y1 := (*(*vec)(unsafe.Add(b1, 16)))
					y2 := (*(*vec)(unsafe.Add(b2, 16)))
					y3 := (*(*vec)(unsafe.Add(b3, 16)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 32)))
					x1 := (*(*vec)(unsafe.Add(a1, 32)))
					y0 := (*(*vec)(unsafe.Add(b0, 32)))
					y1 := (*(*vec)(unsafe.Add(b1, 32)))
					y2 := (*(*vec)(unsafe.Add(b2, 32)))
					y3 := (*(*vec)(unsafe.Add(b3, 32)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 48)))
					x1 := (*(*vec)(unsafe.Add(a1, 48)))
					y0 := (*(*vec)(unsafe.Add(b0, 48)))
					y1 := (*(*vec)(unsafe.Add(b1, 48)))
					y2 := (*(*vec)(unsafe.Add(b2, 48)))
					y3 := (*(*vec)(unsafe.Add(b3, 48)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 64)))
					x1 := (*(*vec)(unsafe.Add(a1, 64)))
					y0 := (*(*vec)(unsafe.Add(b0, 64)))
					y1 := (*(*vec)(unsafe.Add(b1, 64)))
					y2 := (*(*vec)(unsafe.Add(b2, 64)))
					y3 := (*(*vec)(unsafe.Add(b3, 64)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 80)))
					x1 := (*(*vec)(unsafe.Add(a1, 80)))
					y0 := (*(*vec)(unsafe.Add(b0, 80)))
					y1 := (*(*vec)(unsafe.Add(b1, 80)))
					y2 := (*(*vec)(unsafe.Add(b2, 80)))
					y3 := (*(*vec)(unsafe.Add(b3, 80)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 96)))
					x1 := (*(*vec)(unsafe.Add(a1, 96)))
					y0 := (*(*vec)(unsafe.Add(b0, 96)))
					y1 := (*(*vec)(unsafe.Add(b1, 96)))
					y2 := (*(*vec)(unsafe.Add(b2, 96)))
					y3 := (*(*vec)(unsafe.Add(b3, 96)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 112)))
					x1 := (*(*vec)(unsafe.Add(a1, 112)))
					y0 := (*(*vec)(unsafe.Add(b0, 112)))
					y1 := (*(*vec)(unsafe.Add(b1, 112)))
					y2 := (*(*vec)(unsafe.Add(b2, 112)))
					y3 := (*(*vec)(unsafe.Add(b3, 112)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 128)))
					x1 := (*(*vec)(unsafe.Add(a1, 128)))
					y0 := (*(*vec)(unsafe.Add(b0, 128)))
					y1 := (*(*vec)(unsafe.Add(b1, 128)))
					y2 := (*(*vec)(unsafe.Add(b2, 128)))
					y3 := (*(*vec)(unsafe.Add(b3, 128)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 144)))
					x1 := (*(*vec)(unsafe.Add(a1, 144)))
					y0 := (*(*vec)(unsafe.Add(b0, 144)))
					y1 := (*(*vec)(unsafe.Add(b1, 144)))
					y2 := (*(*vec)(unsafe.Add(b2, 144)))
					y3 := (*(*vec)(unsafe.Add(b3, 144)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 160)))
					x1 := (*(*vec)(unsafe.Add(a1, 160)))
					y0 := (*(*vec)(unsafe.Add(b0, 160)))
					y1 := (*(*vec)(unsafe.Add(b1, 160)))
					y2 := (*(*vec)(unsafe.Add(b2, 160)))
					y3 := (*(*vec)(unsafe.Add(b3, 160)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 176)))
					x1 := (*(*vec)(unsafe.Add(a1, 176)))
					y0 := (*(*vec)(unsafe.Add(b0, 176)))
					y1 := (*(*vec)(unsafe.Add(b1, 176)))
					y2 := (*(*vec)(unsafe.Add(b2, 176)))
					y3 := (*(*vec)(unsafe.Add(b3, 176)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 192)))
					x1 := (*(*vec)(unsafe.Add(a1, 192)))
					y0 := (*(*vec)(unsafe.Add(b0, 192)))
					y1 := (*(*vec)(unsafe.Add(b1, 192)))
					y2 := (*(*vec)(unsafe.Add(b2, 192)))
					y3 := (*(*vec)(unsafe.Add(b3, 192)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 208)))
					x1 := (*(*vec)(unsafe.Add(a1, 208)))
					y0 := (*(*vec)(unsafe.Add(b0, 208)))
					y1 := (*(*vec)(unsafe.Add(b1, 208)))
					y2 := (*(*vec)(unsafe.Add(b2, 208)))
					y3 := (*(*vec)(unsafe.Add(b3, 208)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 224)))
					x1 := (*(*vec)(unsafe.Add(a1, 224)))
					y0 := (*(*vec)(unsafe.Add(b0, 224)))
					y1 := (*(*vec)(unsafe.Add(b1, 224)))
					y2 := (*(*vec)(unsafe.Add(b2, 224)))
					y3 := (*(*vec)(unsafe.Add(b3, 224)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 240)))
					x1 := (*(*vec)(unsafe.Add(a1, 240)))
					y0 := (*(*vec)(unsafe.Add(b0, 240)))
					y1 := (*(*vec)(unsafe.Add(b1, 240)))
					y2 := (*(*vec)(unsafe.Add(b2, 240)))
					y3 := (*(*vec)(unsafe.Add(b3, 240)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
			}
			for ; o <= size-64; o += 64 {
				a0 := unsafe.Add(a, o+0*size)
				a1 := unsafe.Add(a, o+1*size)
				b0 := unsafe.Add(b, o+0*size)
				b1 := unsafe.Add(b, o+1*size)
				b2 := unsafe.Add(b, o+2*size)
				b3 := unsafe.Add(b, o+3*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					x1 := (*(*vec)(unsafe.Add(a1, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					y1 := (*(*vec)(unsafe.Add(b1, 0)))
					y2 := (*(*vec)(unsafe.Add(b2, 0)))
					y3 := (*(*vec)(unsafe.Add(b3, 0)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 16)))
					x1 := (*(*vec)(unsafe.Add(a1, 16)))
					y0 := (*(*vec)(unsafe.Add(b0, 16)))
					y1 := (*(*vec)(unsafe.Add(b1, 16)))
					y2 := (*(*vec)(unsafe.Add(b2, 16)))
					y3 := (*(*vec)(unsafe.Add(b3, 16)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 32)))
					x1 := (*(*vec)(unsafe.Add(a1, 32)))
					y0 := (*(*vec)(unsafe.Add(b0, 32)))
					y1 := (*(*vec)(unsafe.Add(b1, 32)))
					y2 := (*(*vec)(unsafe.Add(b2, 32)))
					y3 := (*(*vec)(unsafe.Add(b3, 32)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 48)))
					x1 := (*(*vec)(unsafe.Add(a1, 48)))
					y0 := (*(*vec)(unsafe.Add(b0, 48)))
					y1 := (*(*vec)(unsafe.Add(b1, 48)))
					y2 := (*(*vec)(unsafe.Add(b2, 48)))
					y3 := (*(*vec)(unsafe.Add(b3, 48)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
			}
			for ; o <= size-16; o += 16 {
				a0 := unsafe.Add(a, o+0*size)
				a1 := unsafe.Add(a, o+1*size)
				b0 := unsafe.Add(b, o+0*size)
				b1 := unsafe.Add(b, o+1*size)
				b2 := unsafe.Add(b, o+2*size)
				b3 := unsafe.Add(b, o+3*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					x1 := (*(*vec)(unsafe.Add(a1, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					y1 := (*(*vec)(unsafe.Add(b1, 0)))
					y2 := (*(*vec)(unsafe.Add(b2, 0)))
					y3 := (*(*vec)(unsafe.Add(b3, 0)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s12 = s12.Add(x1.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
					s13 = s13.Add(x1.Mul(y3))
				}
			}
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 0, total(s00))
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 4, total(s01))
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 8, total(s02))
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 12, total(s03))
			put(unsafe.Add(dst, (i+1)*dstStride+4*j), 0, total(s10))
			put(unsafe.Add(dst, (i+1)*dstStride+4*j), 4, total(s11))
			put(unsafe.Add(dst, (i+1)*dstStride+4*j), 8, total(s12))
			put(unsafe.Add(dst, (i+1)*dstStride+4*j), 12, total(s13))
		}
	}
}

// dots2x2 stores the dot products of rows of a, 2 at a time, with cols rows of b, 2 at a time.
// Every tile sums in the same order, so a product does not depend on the tile that it falls in.
//
//simd:assemble
func dots2x2(dst, a, b unsafe.Pointer, rows, cols, dstStride, size int) {
	for i := 0; i < rows; i += 2 {
		for j := 0; j < cols; j += 2 {
			var s00, s01 vec
			var s10, s11 vec
			o, a, b := 0, unsafe.Add(a, i*size), unsafe.Add(b, j*size)
			for ; o <= size-128; o += 128 {
				a0 := unsafe.Add(a, o+0*size)
				a1 := unsafe.Add(a, o+1*size)
				b0 := unsafe.Add(b, o+0*size)
				b1 := unsafe.Add(b, o+1*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					x1 := (*(*vec)(unsafe.Add(a1, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					y1 := (*(*vec)(unsafe.Add(b1, 0)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 16)))
					x1 := (*(*vec)(unsafe.Add(a1, 16)))
					y0 := (*(*vec)(unsafe.Add(b0, 16)))
					y1 := (*(*vec)(unsafe.Add(b1, 16)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 32)))
					x1 := (*(*vec)(unsafe.Add(a1, 32)))
					y0 := (*(*vec)(unsafe.Add(b0, 32)))
					y1 := (*(*vec)(unsafe.Add(b1, 32)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 48)))
					x1 := (*(*vec)(unsafe.Add(a1, 48)))
					y0 := (*(*vec)(unsafe.Add(b0, 48)))
					y1 := (*(*vec)(unsafe.Add(b1, 48)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 64)))
					x1 := (*(*vec)(unsafe.Add(a1, 64)))
					y0 := (*(*vec)(unsafe.Add(b0, 64)))
					y1 := (*(*vec)(unsafe.Add(b1, 64)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 80)))
					x1 := (*(*vec)(unsafe.Add(a1, 80)))
					y0 := (*(*vec)(unsafe.Add(b0, 80)))
					y1 := (*(*vec)(unsafe.Add(b1, 80)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 96)))
					x1 := (*(*vec)(unsafe.Add(a1, 96)))
					y0 := (*(*vec)(unsafe.Add(b0, 96)))
					y1 := (*(*vec)(unsafe.Add(b1, 96)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 112)))
					x1 := (*(*vec)(unsafe.Add(a1, 112)))
					y0 := (*(*vec)(unsafe.Add(b0, 112)))
					y1 := (*(*vec)(unsafe.Add(b1, 112)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
				}
			}
			for ; o <= size-16; o += 16 {
				a0 := unsafe.Add(a, o+0*size)
				a1 := unsafe.Add(a, o+1*size)
				b0 := unsafe.Add(b, o+0*size)
				b1 := unsafe.Add(b, o+1*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					x1 := (*(*vec)(unsafe.Add(a1, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					y1 := (*(*vec)(unsafe.Add(b1, 0)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s11 = s11.Add(x1.Mul(y1))
				}
			}
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 0, total(s00))
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 4, total(s01))
			put(unsafe.Add(dst, (i+1)*dstStride+4*j), 0, total(s10))
			put(unsafe.Add(dst, (i+1)*dstStride+4*j), 4, total(s11))
		}
	}
}

// dots1x4 stores the dot products of rows of a, 1 at a time, with cols rows of b, 4 at a time.
// Every tile sums in the same order, so a product does not depend on the tile that it falls in.
//
//simd:assemble
func dots1x4(dst, a, b unsafe.Pointer, rows, cols, dstStride, size int) {
	for i := 0; i < rows; i += 1 {
		for j := 0; j < cols; j += 4 {
			var s00, s01, s02, s03 vec
			o, a, b := 0, unsafe.Add(a, i*size), unsafe.Add(b, j*size)
			for ; o <= size-256; o += 256 {
				a0 := unsafe.Add(a, o+0*size)
				b0 := unsafe.Add(b, o+0*size)
				b1 := unsafe.Add(b, o+1*size)
				b2 := unsafe.Add(b, o+2*size)
				b3 := unsafe.Add(b, o+3*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					y1 := (*(*vec)(unsafe.Add(b1, 0)))
					y2 := (*(*vec)(unsafe.Add(b2, 0)))
					y3 := (*(*vec)(unsafe.Add(b3, 0)))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 16)))
					y0 := (*(*vec)(unsafe.Add(b0, 16)))
					y1 := (*(*vec)(unsafe.Add(b1, 16)))
					y2 := (*(*vec)(unsafe.Add(b2, 16)))
					y3 := (*(*vec)(unsafe.Add(b3, 16)))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 32)))
					y0 := (*(*vec)(unsafe.Add(b0, 32)))
					y1 := (*(*vec)(unsafe.Add(b1, 32)))
					y2 := (*(*vec)(unsafe.Add(b2, 32)))
					y3 := (*(*vec)(unsafe.Add(b3, 32)))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 48)))
					y0 := (*(*vec)(unsafe.Add(b0, 48)))
					y1 := (*(*vec)(unsafe.Add(b1, 48)))
					y2 := (*(*vec)(unsafe.Add(b2, 48)))
					y3 := (*(*vec)(unsafe.Add(b3, 48)))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 64)))
					y0 := (*(*vec)(unsafe.Add(b0, 64)))
					y1 := (*(*vec)(unsafe.Add(b1, 64)))
					y2 := (*(*vec)(unsafe.Add(b2, 64)))
					y3 := (*(*vec)(unsafe.Add(b3, 64)))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 80)))
					y0 := (*(*vec)(unsafe.Add(b0, 80)))
					y1 := (*(*vec)(unsafe.Add(b1, 80)))
					y2 := (*(*vec)(unsafe.Add(b2, 80)))
					y3 := (*(*vec)(unsafe.Add(b3, 80)))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 96)))
					y0 := (*(*vec)(unsafe.Add(b0, 96)))
					y1 := (*(*vec)(unsafe.Add(b1, 96)))
					y2 := (*(*vec)(unsafe.Add(b2, 96)))
					y3 := (*(*vec)(unsafe.Add(b3, 96)))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 112)))
					y0 := (*(*vec)(unsafe.Add(b0, 112)))
					y1 := (*(*vec)(unsafe.Add(b1, 112)))
					y2 := (*(*vec)(unsafe.Add(b2, 112)))
					y3 := (*(*vec)(unsafe.Add(b3, 112)))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 128)))
					y0 := (*(*vec)(unsafe.Add(b0, 128)))
					y1 := (*(*vec)(unsafe.Add(b1, 128)))
					y2 := (*(*vec)(unsafe.Add(b2, 128)))
					y3 := (*(*vec)(unsafe.Add(b3, 128)))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 144)))
					y0 := (*(*vec)(unsafe.Add(b0, 144)))
					y1 := (*(*vec)(unsafe.Add(b1, 144)))
					y2 := (*(*vec)(unsafe.Add(b2, 144)))
					y3 := (*(*vec)(unsafe.Add(b3, 144)))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 160)))
					y0 := (*(*vec)(unsafe.Add(b0, 160)))
					y1 := (*(*vec)(unsafe.Add(b1, 160)))
					y2 := (*(*vec)(unsafe.Add(b2, 160)))
					y3 := (*(*vec)(unsafe.Add(b3, 160)))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 176)))
					y0 := (*(*vec)(unsafe.Add(b0, 176)))
					y1 := (*(*vec)(unsafe.Add(b1, 176)))
					y2 := (*(*vec)(unsafe.Add(b2, 176)))
					y3 := (*(*vec)(unsafe.Add(b3, 176)))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 192)))
					y0 := (*(*vec)(unsafe.Add(b0, 192)))
					y1 := (*(*vec)(unsafe.Add(b1, 192)))
					y2 := (*(*vec)(unsafe.Add(b2, 192)))
					y3 := (*(*vec)(unsafe.Add(b3, 192)))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 208)))
					y0 := (*(*vec)(unsafe.Add(b0, 208)))
					y1 := (*(*vec)(unsafe.Add(b1, 208)))
					y2 := (*(*vec)(unsafe.Add(b2, 208)))
					y3 := (*(*vec)(unsafe.Add(b3, 208)))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 224)))
					y0 := (*(*vec)(unsafe.Add(b0, 224)))
					y1 := (*(*vec)(unsafe.Add(b1, 224)))
					y2 := (*(*vec)(unsafe.Add(b2, 224)))
					y3 := (*(*vec)(unsafe.Add(b3, 224)))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 240)))
					y0 := (*(*vec)(unsafe.Add(b0, 240)))
					y1 := (*(*vec)(unsafe.Add(b1, 240)))
					y2 := (*(*vec)(unsafe.Add(b2, 240)))
					y3 := (*(*vec)(unsafe.Add(b3, 240)))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
			}
			for ; o <= size-64; o += 64 {
				a0 := unsafe.Add(a, o+0*size)
				b0 := unsafe.Add(b, o+0*size)
				b1 := unsafe.Add(b, o+1*size)
				b2 := unsafe.Add(b, o+2*size)
				b3 := unsafe.Add(b, o+3*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					y1 := (*(*vec)(unsafe.Add(b1, 0)))
					y2 := (*(*vec)(unsafe.Add(b2, 0)))
					y3 := (*(*vec)(unsafe.Add(b3, 0)))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 16)))
					y0 := (*(*vec)(unsafe.Add(b0, 16)))
					y1 := (*(*vec)(unsafe.Add(b1, 16)))
					y2 := (*(*vec)(unsafe.Add(b2, 16)))
					y3 := (*(*vec)(unsafe.Add(b3, 16)))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 32)))
					y0 := (*(*vec)(unsafe.Add(b0, 32)))
					y1 := (*(*vec)(unsafe.Add(b1, 32)))
					y2 := (*(*vec)(unsafe.Add(b2, 32)))
					y3 := (*(*vec)(unsafe.Add(b3, 32)))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 48)))
					y0 := (*(*vec)(unsafe.Add(b0, 48)))
					y1 := (*(*vec)(unsafe.Add(b1, 48)))
					y2 := (*(*vec)(unsafe.Add(b2, 48)))
					y3 := (*(*vec)(unsafe.Add(b3, 48)))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
			}
			for ; o <= size-16; o += 16 {
				a0 := unsafe.Add(a, o+0*size)
				b0 := unsafe.Add(b, o+0*size)
				b1 := unsafe.Add(b, o+1*size)
				b2 := unsafe.Add(b, o+2*size)
				b3 := unsafe.Add(b, o+3*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					y1 := (*(*vec)(unsafe.Add(b1, 0)))
					y2 := (*(*vec)(unsafe.Add(b2, 0)))
					y3 := (*(*vec)(unsafe.Add(b3, 0)))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
					s02 = s02.Add(x0.Mul(y2))
					s03 = s03.Add(x0.Mul(y3))
				}
			}
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 0, total(s00))
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 4, total(s01))
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 8, total(s02))
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 12, total(s03))
		}
	}
}

// dots1x2 stores the dot products of rows of a, 1 at a time, with cols rows of b, 2 at a time.
// Every tile sums in the same order, so a product does not depend on the tile that it falls in.
//
//simd:assemble
func dots1x2(dst, a, b unsafe.Pointer, rows, cols, dstStride, size int) {
	for i := 0; i < rows; i += 1 {
		for j := 0; j < cols; j += 2 {
			var s00, s01 vec
			o, a, b := 0, unsafe.Add(a, i*size), unsafe.Add(b, j*size)
			for ; o <= size-64; o += 64 {
				a0 := unsafe.Add(a, o+0*size)
				b0 := unsafe.Add(b, o+0*size)
				b1 := unsafe.Add(b, o+1*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					y1 := (*(*vec)(unsafe.Add(b1, 0)))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 16)))
					y0 := (*(*vec)(unsafe.Add(b0, 16)))
					y1 := (*(*vec)(unsafe.Add(b1, 16)))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 32)))
					y0 := (*(*vec)(unsafe.Add(b0, 32)))
					y1 := (*(*vec)(unsafe.Add(b1, 32)))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 48)))
					y0 := (*(*vec)(unsafe.Add(b0, 48)))
					y1 := (*(*vec)(unsafe.Add(b1, 48)))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
				}
			}
			for ; o <= size-16; o += 16 {
				a0 := unsafe.Add(a, o+0*size)
				b0 := unsafe.Add(b, o+0*size)
				b1 := unsafe.Add(b, o+1*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					y1 := (*(*vec)(unsafe.Add(b1, 0)))
					s00 = s00.Add(x0.Mul(y0))
					s01 = s01.Add(x0.Mul(y1))
				}
			}
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 0, total(s00))
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 4, total(s01))
		}
	}
}

// dots4x1 stores the dot products of rows of a, 4 at a time, with cols rows of b, 1 at a time.
// Every tile sums in the same order, so a product does not depend on the tile that it falls in.
//
//simd:assemble
func dots4x1(dst, a, b unsafe.Pointer, rows, cols, dstStride, size int) {
	for i := 0; i < rows; i += 4 {
		for j := 0; j < cols; j += 1 {
			var s00 vec
			var s10 vec
			var s20 vec
			var s30 vec
			o, a, b := 0, unsafe.Add(a, i*size), unsafe.Add(b, j*size)
			for ; o <= size-128; o += 128 {
				a0 := unsafe.Add(a, o+0*size)
				a1 := unsafe.Add(a, o+1*size)
				a2 := unsafe.Add(a, o+2*size)
				a3 := unsafe.Add(a, o+3*size)
				b0 := unsafe.Add(b, o+0*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					x1 := (*(*vec)(unsafe.Add(a1, 0)))
					x2 := (*(*vec)(unsafe.Add(a2, 0)))
					x3 := (*(*vec)(unsafe.Add(a3, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s20 = s20.Add(x2.Mul(y0))
					s30 = s30.Add(x3.Mul(y0))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 16)))
					x1 := (*(*vec)(unsafe.Add(a1, 16)))
					x2 := (*(*vec)(unsafe.Add(a2, 16)))
					x3 := (*(*vec)(unsafe.Add(a3, 16)))
					y0 := (*(*vec)(unsafe.Add(b0, 16)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s20 = s20.Add(x2.Mul(y0))
					s30 = s30.Add(x3.Mul(y0))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 32)))
					x1 := (*(*vec)(unsafe.Add(a1, 32)))
					x2 := (*(*vec)(unsafe.Add(a2, 32)))
					x3 := (*(*vec)(unsafe.Add(a3, 32)))
					y0 := (*(*vec)(unsafe.Add(b0, 32)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s20 = s20.Add(x2.Mul(y0))
					s30 = s30.Add(x3.Mul(y0))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 48)))
					x1 := (*(*vec)(unsafe.Add(a1, 48)))
					x2 := (*(*vec)(unsafe.Add(a2, 48)))
					x3 := (*(*vec)(unsafe.Add(a3, 48)))
					y0 := (*(*vec)(unsafe.Add(b0, 48)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s20 = s20.Add(x2.Mul(y0))
					s30 = s30.Add(x3.Mul(y0))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 64)))
					x1 := (*(*vec)(unsafe.Add(a1, 64)))
					x2 := (*(*vec)(unsafe.Add(a2, 64)))
					x3 := (*(*vec)(unsafe.Add(a3, 64)))
					y0 := (*(*vec)(unsafe.Add(b0, 64)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s20 = s20.Add(x2.Mul(y0))
					s30 = s30.Add(x3.Mul(y0))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 80)))
					x1 := (*(*vec)(unsafe.Add(a1, 80)))
					x2 := (*(*vec)(unsafe.Add(a2, 80)))
					x3 := (*(*vec)(unsafe.Add(a3, 80)))
					y0 := (*(*vec)(unsafe.Add(b0, 80)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s20 = s20.Add(x2.Mul(y0))
					s30 = s30.Add(x3.Mul(y0))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 96)))
					x1 := (*(*vec)(unsafe.Add(a1, 96)))
					x2 := (*(*vec)(unsafe.Add(a2, 96)))
					x3 := (*(*vec)(unsafe.Add(a3, 96)))
					y0 := (*(*vec)(unsafe.Add(b0, 96)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s20 = s20.Add(x2.Mul(y0))
					s30 = s30.Add(x3.Mul(y0))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 112)))
					x1 := (*(*vec)(unsafe.Add(a1, 112)))
					x2 := (*(*vec)(unsafe.Add(a2, 112)))
					x3 := (*(*vec)(unsafe.Add(a3, 112)))
					y0 := (*(*vec)(unsafe.Add(b0, 112)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s20 = s20.Add(x2.Mul(y0))
					s30 = s30.Add(x3.Mul(y0))
				}
			}
			for ; o <= size-16; o += 16 {
				a0 := unsafe.Add(a, o+0*size)
				a1 := unsafe.Add(a, o+1*size)
				a2 := unsafe.Add(a, o+2*size)
				a3 := unsafe.Add(a, o+3*size)
				b0 := unsafe.Add(b, o+0*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					x1 := (*(*vec)(unsafe.Add(a1, 0)))
					x2 := (*(*vec)(unsafe.Add(a2, 0)))
					x3 := (*(*vec)(unsafe.Add(a3, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					s00 = s00.Add(x0.Mul(y0))
					s10 = s10.Add(x1.Mul(y0))
					s20 = s20.Add(x2.Mul(y0))
					s30 = s30.Add(x3.Mul(y0))
				}
			}
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 0, total(s00))
			put(unsafe.Add(dst, (i+1)*dstStride+4*j), 0, total(s10))
			put(unsafe.Add(dst, (i+2)*dstStride+4*j), 0, total(s20))
			put(unsafe.Add(dst, (i+3)*dstStride+4*j), 0, total(s30))
		}
	}
}

// dots1x1 stores the dot products of rows of a, 1 at a time, with cols rows of b, 1 at a time.
// Every tile sums in the same order, so a product does not depend on the tile that it falls in.
//
//simd:assemble
func dots1x1(dst, a, b unsafe.Pointer, rows, cols, dstStride, size int) {
	for i := 0; i < rows; i += 1 {
		for j := 0; j < cols; j += 1 {
			var s00 vec
			o, a, b := 0, unsafe.Add(a, i*size), unsafe.Add(b, j*size)
			for ; o <= size-64; o += 64 {
				a0 := unsafe.Add(a, o+0*size)
				b0 := unsafe.Add(b, o+0*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					s00 = s00.Add(x0.Mul(y0))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 16)))
					y0 := (*(*vec)(unsafe.Add(b0, 16)))
					s00 = s00.Add(x0.Mul(y0))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 32)))
					y0 := (*(*vec)(unsafe.Add(b0, 32)))
					s00 = s00.Add(x0.Mul(y0))
				}
				{
					x0 := (*(*vec)(unsafe.Add(a0, 48)))
					y0 := (*(*vec)(unsafe.Add(b0, 48)))
					s00 = s00.Add(x0.Mul(y0))
				}
			}
			for ; o <= size-16; o += 16 {
				a0 := unsafe.Add(a, o+0*size)
				b0 := unsafe.Add(b, o+0*size)
				{
					x0 := (*(*vec)(unsafe.Add(a0, 0)))
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					s00 = s00.Add(x0.Mul(y0))
				}
			}
			put(unsafe.Add(dst, (i+0)*dstStride+4*j), 0, total(s00))
		}
	}
}

// outer4x2 adds a·b to size bytes of each row of dst, 4 rows and 2 vectors at a time.
// dst and b share a stride.
//
//simd:assemble
func outer4x2(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int) {
	for i := 0; i < rows; i += 4 {
		for o := 0; o < size; o += 32 {
			var s00, s01 vec
			var s10, s11 vec
			var s20, s21 vec
			var s30, s31 vec
			ka, kb, end := i*aStride, o, depth*stride
			for last := end - 4*stride + o; kb <= last; ka, kb = ka+4*4, kb+4*stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				a1 := unsafe.Add(a0, 1*aStride)
				a2 := unsafe.Add(a0, 2*aStride)
				a3 := unsafe.Add(a0, 3*aStride)
				{
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a1, 0))
					x2 := splat(get(a2, 0))
					x3 := splat(get(a3, 0))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s21 = s21.Add(y1.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
					s31 = s31.Add(y1.Mul(x3))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					x0 := splat(get(a0, 4))
					x1 := splat(get(a1, 4))
					x2 := splat(get(a2, 4))
					x3 := splat(get(a3, 4))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s21 = s21.Add(y1.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
					s31 = s31.Add(y1.Mul(x3))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					x0 := splat(get(a0, 8))
					x1 := splat(get(a1, 8))
					x2 := splat(get(a2, 8))
					x3 := splat(get(a3, 8))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s21 = s21.Add(y1.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
					s31 = s31.Add(y1.Mul(x3))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					x0 := splat(get(a0, 12))
					x1 := splat(get(a1, 12))
					x2 := splat(get(a2, 12))
					x3 := splat(get(a3, 12))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s21 = s21.Add(y1.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
					s31 = s31.Add(y1.Mul(x3))
				}
			}
			for ; kb < end; ka, kb = ka+4, kb+stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				a1 := unsafe.Add(a0, 1*aStride)
				a2 := unsafe.Add(a0, 2*aStride)
				a3 := unsafe.Add(a0, 3*aStride)
				{
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a1, 0))
					x2 := splat(get(a2, 0))
					x3 := splat(get(a3, 0))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s21 = s21.Add(y1.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
					s31 = s31.Add(y1.Mul(x3))
				}
			}
			d0 := unsafe.Add(dst, o+(i+0)*stride)
			*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(s00)
			*(*vec)(unsafe.Add(d0, 16)) = (*(*vec)(unsafe.Add(d0, 16))).Add(s01)
			d1 := unsafe.Add(dst, o+(i+1)*stride)
			*(*vec)(unsafe.Add(d1, 0)) = (*(*vec)(unsafe.Add(d1, 0))).Add(s10)
			*(*vec)(unsafe.Add(d1, 16)) = (*(*vec)(unsafe.Add(d1, 16))).Add(s11)
			d2 := unsafe.Add(dst, o+(i+2)*stride)
			*(*vec)(unsafe.Add(d2, 0)) = (*(*vec)(unsafe.Add(d2, 0))).Add(s20)
			*(*vec)(unsafe.Add(d2, 16)) = (*(*vec)(unsafe.Add(d2, 16))).Add(s21)
			d3 := unsafe.Add(dst, o+(i+3)*stride)
			*(*vec)(unsafe.Add(d3, 0)) = (*(*vec)(unsafe.Add(d3, 0))).Add(s30)
			*(*vec)(unsafe.Add(d3, 16)) = (*(*vec)(unsafe.Add(d3, 16))).Add(s31)
		}
	}
}

// outer2x4 adds a·b to size bytes of each row of dst, 2 rows and 4 vectors at a time.
// dst and b share a stride.
//
//simd:assemble
func outer2x4(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int) {
	for i := 0; i < rows; i += 2 {
		for o := 0; o < size; o += 64 {
			var s00, s01, s02, s03 vec
			var s10, s11, s12, s13 vec
			ka, kb, end := i*aStride, o, depth*stride
			for last := end - 8*stride + o; kb <= last; ka, kb = ka+8*4, kb+8*stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				a1 := unsafe.Add(a0, 1*aStride)
				{
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a1, 0))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 4))
					x1 := splat(get(a1, 4))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 8))
					x1 := splat(get(a1, 8))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 12))
					x1 := splat(get(a1, 12))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 16))
					x1 := splat(get(a1, 16))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 20))
					x1 := splat(get(a1, 20))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 24))
					x1 := splat(get(a1, 24))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 28))
					x1 := splat(get(a1, 28))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
			}
			for ; kb < end; ka, kb = ka+4, kb+stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				a1 := unsafe.Add(a0, 1*aStride)
				{
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a1, 0))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
			}
			d0 := unsafe.Add(dst, o+(i+0)*stride)
			*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(s00)
			*(*vec)(unsafe.Add(d0, 16)) = (*(*vec)(unsafe.Add(d0, 16))).Add(s01)
			*(*vec)(unsafe.Add(d0, 32)) = (*(*vec)(unsafe.Add(d0, 32))).Add(s02)
			*(*vec)(unsafe.Add(d0, 48)) = (*(*vec)(unsafe.Add(d0, 48))).Add(s03)
			d1 := unsafe.Add(dst, o+(i+1)*stride)
			*(*vec)(unsafe.Add(d1, 0)) = (*(*vec)(unsafe.Add(d1, 0))).Add(s10)
			*(*vec)(unsafe.Add(d1, 16)) = (*(*vec)(unsafe.Add(d1, 16))).Add(s11)
			*(*vec)(unsafe.Add(d1, 32)) = (*(*vec)(unsafe.Add(d1, 32))).Add(s12)
			*(*vec)(unsafe.Add(d1, 48)) = (*(*vec)(unsafe.Add(d1, 48))).Add(s13)
		}
	}
}

// outer1x4 adds a·b to size bytes of each row of dst, 1 rows and 4 vectors at a time.
// dst and b share a stride.
//
//simd:assemble
func outer1x4(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int) {
	for i := 0; i < rows; i += 1 {
		for o := 0; o < size; o += 64 {
			var s00, s01, s02, s03 vec
			ka, kb, end := i*aStride, o, depth*stride
			for last := end - 4*stride + o; kb <= last; ka, kb = ka+4*4, kb+4*stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 0))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 4))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 8))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 12))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
				}
			}
			for ; kb < end; ka, kb = ka+4, kb+stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 0))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
				}
			}
			d0 := unsafe.Add(dst, o+(i+0)*stride)
			*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(s00)
			*(*vec)(unsafe.Add(d0, 16)) = (*(*vec)(unsafe.Add(d0, 16))).Add(s01)
			*(*vec)(unsafe.Add(d0, 32)) = (*(*vec)(unsafe.Add(d0, 32))).Add(s02)
			*(*vec)(unsafe.Add(d0, 48)) = (*(*vec)(unsafe.Add(d0, 48))).Add(s03)
		}
	}
}

// outer4x1 adds a·b to size bytes of each row of dst, 4 rows and 1 vectors at a time.
// dst and b share a stride.
//
//simd:assemble
func outer4x1(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int) {
	for i := 0; i < rows; i += 4 {
		for o := 0; o < size; o += 16 {
			var s00 vec
			var s10 vec
			var s20 vec
			var s30 vec
			ka, kb, end := i*aStride, o, depth*stride
			for last := end - 4*stride + o; kb <= last; ka, kb = ka+4*4, kb+4*stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				a1 := unsafe.Add(a0, 1*aStride)
				a2 := unsafe.Add(a0, 2*aStride)
				a3 := unsafe.Add(a0, 3*aStride)
				{
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a1, 0))
					x2 := splat(get(a2, 0))
					x3 := splat(get(a3, 0))
					s00 = s00.Add(y0.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					x0 := splat(get(a0, 4))
					x1 := splat(get(a1, 4))
					x2 := splat(get(a2, 4))
					x3 := splat(get(a3, 4))
					s00 = s00.Add(y0.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					x0 := splat(get(a0, 8))
					x1 := splat(get(a1, 8))
					x2 := splat(get(a2, 8))
					x3 := splat(get(a3, 8))
					s00 = s00.Add(y0.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					x0 := splat(get(a0, 12))
					x1 := splat(get(a1, 12))
					x2 := splat(get(a2, 12))
					x3 := splat(get(a3, 12))
					s00 = s00.Add(y0.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
				}
			}
			for ; kb < end; ka, kb = ka+4, kb+stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				a1 := unsafe.Add(a0, 1*aStride)
				a2 := unsafe.Add(a0, 2*aStride)
				a3 := unsafe.Add(a0, 3*aStride)
				{
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a1, 0))
					x2 := splat(get(a2, 0))
					x3 := splat(get(a3, 0))
					s00 = s00.Add(y0.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
				}
			}
			d0 := unsafe.Add(dst, o+(i+0)*stride)
			*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(s00)
			d1 := unsafe.Add(dst, o+(i+1)*stride)
			*(*vec)(unsafe.Add(d1, 0)) = (*(*vec)(unsafe.Add(d1, 0))).Add(s10)
			d2 := unsafe.Add(dst, o+(i+2)*stride)
			*(*vec)(unsafe.Add(d2, 0)) = (*(*vec)(unsafe.Add(d2, 0))).Add(s20)
			d3 := unsafe.Add(dst, o+(i+3)*stride)
			*(*vec)(unsafe.Add(d3, 0)) = (*(*vec)(unsafe.Add(d3, 0))).Add(s30)
		}
	}
}

// outer1x1 adds a·b to size bytes of each row of dst, 1 rows and 1 vectors at a time.
// dst and b share a stride.
//
//simd:assemble
func outer1x1(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int) {
	for i := 0; i < rows; i += 1 {
		for o := 0; o < size; o += 16 {
			var s00 vec
			ka, kb, end := i*aStride, o, depth*stride
			for last := end - 4*stride + o; kb <= last; ka, kb = ka+4*4, kb+4*stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					x0 := splat(get(a0, 0))
					s00 = s00.Add(y0.Mul(x0))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					x0 := splat(get(a0, 4))
					s00 = s00.Add(y0.Mul(x0))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					x0 := splat(get(a0, 8))
					s00 = s00.Add(y0.Mul(x0))
				}
				{
					row = unsafe.Add(row, stride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					x0 := splat(get(a0, 12))
					s00 = s00.Add(y0.Mul(x0))
				}
			}
			for ; kb < end; ka, kb = ka+4, kb+stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					x0 := splat(get(a0, 0))
					s00 = s00.Add(y0.Mul(x0))
				}
			}
			d0 := unsafe.Add(dst, o+(i+0)*stride)
			*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(s00)
		}
	}
}

// outer4x2T adds aᵀ·b to size bytes of each row of dst, 4 rows and 2 vectors at a time.
// dst and b share a stride.
//
//simd:assemble
func outer4x2T(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int) {
	for i := 0; i < rows; i += 4 {
		for o := 0; o < size; o += 32 {
			var s00, s01 vec
			var s10, s11 vec
			var s20, s21 vec
			var s30, s31 vec
			ka, kb, end := i*4, o, depth*stride
			for last := end - 4*stride + o; kb <= last; ka, kb = ka+4*aStride, kb+4*stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a0, 4))
					x2 := splat(get(a0, 8))
					x3 := splat(get(a0, 12))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s21 = s21.Add(y1.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
					s31 = s31.Add(y1.Mul(x3))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a0, 4))
					x2 := splat(get(a0, 8))
					x3 := splat(get(a0, 12))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s21 = s21.Add(y1.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
					s31 = s31.Add(y1.Mul(x3))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a0, 4))
					x2 := splat(get(a0, 8))
					x3 := splat(get(a0, 12))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s21 = s21.Add(y1.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
					s31 = s31.Add(y1.Mul(x3))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a0, 4))
					x2 := splat(get(a0, 8))
					x3 := splat(get(a0, 12))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s21 = s21.Add(y1.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
					s31 = s31.Add(y1.Mul(x3))
				}
			}
			for ; kb < end; ka, kb = ka+aStride, kb+stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a0, 4))
					x2 := splat(get(a0, 8))
					x3 := splat(get(a0, 12))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s21 = s21.Add(y1.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
					s31 = s31.Add(y1.Mul(x3))
				}
			}
			d0 := unsafe.Add(dst, o+(i+0)*stride)
			*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(s00)
			*(*vec)(unsafe.Add(d0, 16)) = (*(*vec)(unsafe.Add(d0, 16))).Add(s01)
			d1 := unsafe.Add(dst, o+(i+1)*stride)
			*(*vec)(unsafe.Add(d1, 0)) = (*(*vec)(unsafe.Add(d1, 0))).Add(s10)
			*(*vec)(unsafe.Add(d1, 16)) = (*(*vec)(unsafe.Add(d1, 16))).Add(s11)
			d2 := unsafe.Add(dst, o+(i+2)*stride)
			*(*vec)(unsafe.Add(d2, 0)) = (*(*vec)(unsafe.Add(d2, 0))).Add(s20)
			*(*vec)(unsafe.Add(d2, 16)) = (*(*vec)(unsafe.Add(d2, 16))).Add(s21)
			d3 := unsafe.Add(dst, o+(i+3)*stride)
			*(*vec)(unsafe.Add(d3, 0)) = (*(*vec)(unsafe.Add(d3, 0))).Add(s30)
			*(*vec)(unsafe.Add(d3, 16)) = (*(*vec)(unsafe.Add(d3, 16))).Add(s31)
		}
	}
}

// outer2x4T adds aᵀ·b to size bytes of each row of dst, 2 rows and 4 vectors at a time.
// dst and b share a stride.
//
//simd:assemble
func outer2x4T(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int) {
	for i := 0; i < rows; i += 2 {
		for o := 0; o < size; o += 64 {
			var s00, s01, s02, s03 vec
			var s10, s11, s12, s13 vec
			ka, kb, end := i*4, o, depth*stride
			for last := end - 8*stride + o; kb <= last; ka, kb = ka+8*aStride, kb+8*stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a0, 4))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a0, 4))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a0, 4))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a0, 4))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a0, 4))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a0, 4))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a0, 4))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a0, 4))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
			}
			for ; kb < end; ka, kb = ka+aStride, kb+stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a0, 4))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s11 = s11.Add(y1.Mul(x1))
					s12 = s12.Add(y2.Mul(x1))
					s13 = s13.Add(y3.Mul(x1))
				}
			}
			d0 := unsafe.Add(dst, o+(i+0)*stride)
			*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(s00)
			*(*vec)(unsafe.Add(d0, 16)) = (*(*vec)(unsafe.Add(d0, 16))).Add(s01)
			*(*vec)(unsafe.Add(d0, 32)) = (*(*vec)(unsafe.Add(d0, 32))).Add(s02)
			*(*vec)(unsafe.Add(d0, 48)) = (*(*vec)(unsafe.Add(d0, 48))).Add(s03)
			d1 := unsafe.Add(dst, o+(i+1)*stride)
			*(*vec)(unsafe.Add(d1, 0)) = (*(*vec)(unsafe.Add(d1, 0))).Add(s10)
			*(*vec)(unsafe.Add(d1, 16)) = (*(*vec)(unsafe.Add(d1, 16))).Add(s11)
			*(*vec)(unsafe.Add(d1, 32)) = (*(*vec)(unsafe.Add(d1, 32))).Add(s12)
			*(*vec)(unsafe.Add(d1, 48)) = (*(*vec)(unsafe.Add(d1, 48))).Add(s13)
		}
	}
}

// outer1x4T adds aᵀ·b to size bytes of each row of dst, 1 rows and 4 vectors at a time.
// dst and b share a stride.
//
//simd:assemble
func outer1x4T(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int) {
	for i := 0; i < rows; i += 1 {
		for o := 0; o < size; o += 64 {
			var s00, s01, s02, s03 vec
			ka, kb, end := i*4, o, depth*stride
			for last := end - 4*stride + o; kb <= last; ka, kb = ka+4*aStride, kb+4*stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 0))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 0))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 0))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 0))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
				}
			}
			for ; kb < end; ka, kb = ka+aStride, kb+stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					y1 := (*(*vec)(unsafe.Add(row, 16)))
					y2 := (*(*vec)(unsafe.Add(row, 32)))
					y3 := (*(*vec)(unsafe.Add(row, 48)))
					x0 := splat(get(a0, 0))
					s00 = s00.Add(y0.Mul(x0))
					s01 = s01.Add(y1.Mul(x0))
					s02 = s02.Add(y2.Mul(x0))
					s03 = s03.Add(y3.Mul(x0))
				}
			}
			d0 := unsafe.Add(dst, o+(i+0)*stride)
			*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(s00)
			*(*vec)(unsafe.Add(d0, 16)) = (*(*vec)(unsafe.Add(d0, 16))).Add(s01)
			*(*vec)(unsafe.Add(d0, 32)) = (*(*vec)(unsafe.Add(d0, 32))).Add(s02)
			*(*vec)(unsafe.Add(d0, 48)) = (*(*vec)(unsafe.Add(d0, 48))).Add(s03)
		}
	}
}

// outer4x1T adds aᵀ·b to size bytes of each row of dst, 4 rows and 1 vectors at a time.
// dst and b share a stride.
//
//simd:assemble
func outer4x1T(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int) {
	for i := 0; i < rows; i += 4 {
		for o := 0; o < size; o += 16 {
			var s00 vec
			var s10 vec
			var s20 vec
			var s30 vec
			ka, kb, end := i*4, o, depth*stride
			for last := end - 4*stride + o; kb <= last; ka, kb = ka+4*aStride, kb+4*stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a0, 4))
					x2 := splat(get(a0, 8))
					x3 := splat(get(a0, 12))
					s00 = s00.Add(y0.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a0, 4))
					x2 := splat(get(a0, 8))
					x3 := splat(get(a0, 12))
					s00 = s00.Add(y0.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a0, 4))
					x2 := splat(get(a0, 8))
					x3 := splat(get(a0, 12))
					s00 = s00.Add(y0.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a0, 4))
					x2 := splat(get(a0, 8))
					x3 := splat(get(a0, 12))
					s00 = s00.Add(y0.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
				}
			}
			for ; kb < end; ka, kb = ka+aStride, kb+stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					x0 := splat(get(a0, 0))
					x1 := splat(get(a0, 4))
					x2 := splat(get(a0, 8))
					x3 := splat(get(a0, 12))
					s00 = s00.Add(y0.Mul(x0))
					s10 = s10.Add(y0.Mul(x1))
					s20 = s20.Add(y0.Mul(x2))
					s30 = s30.Add(y0.Mul(x3))
				}
			}
			d0 := unsafe.Add(dst, o+(i+0)*stride)
			*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(s00)
			d1 := unsafe.Add(dst, o+(i+1)*stride)
			*(*vec)(unsafe.Add(d1, 0)) = (*(*vec)(unsafe.Add(d1, 0))).Add(s10)
			d2 := unsafe.Add(dst, o+(i+2)*stride)
			*(*vec)(unsafe.Add(d2, 0)) = (*(*vec)(unsafe.Add(d2, 0))).Add(s20)
			d3 := unsafe.Add(dst, o+(i+3)*stride)
			*(*vec)(unsafe.Add(d3, 0)) = (*(*vec)(unsafe.Add(d3, 0))).Add(s30)
		}
	}
}

// outer1x1T adds aᵀ·b to size bytes of each row of dst, 1 rows and 1 vectors at a time.
// dst and b share a stride.
//
//simd:assemble
func outer1x1T(dst, a, b unsafe.Pointer, rows, size, stride, depth, aStride int) {
	for i := 0; i < rows; i += 1 {
		for o := 0; o < size; o += 16 {
			var s00 vec
			ka, kb, end := i*4, o, depth*stride
			for last := end - 4*stride + o; kb <= last; ka, kb = ka+4*aStride, kb+4*stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					x0 := splat(get(a0, 0))
					s00 = s00.Add(y0.Mul(x0))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					x0 := splat(get(a0, 0))
					s00 = s00.Add(y0.Mul(x0))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					x0 := splat(get(a0, 0))
					s00 = s00.Add(y0.Mul(x0))
				}
				{
					row = unsafe.Add(row, stride)
					a0 = unsafe.Add(a0, aStride)
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					x0 := splat(get(a0, 0))
					s00 = s00.Add(y0.Mul(x0))
				}
			}
			for ; kb < end; ka, kb = ka+aStride, kb+stride {
				a0, row := unsafe.Add(a, ka), unsafe.Add(b, kb)
				{
					y0 := (*(*vec)(unsafe.Add(row, 0)))
					x0 := splat(get(a0, 0))
					s00 = s00.Add(y0.Mul(x0))
				}
			}
			d0 := unsafe.Add(dst, o+(i+0)*stride)
			*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(s00)
		}
	}
}

// blend2x4 is the form of the outer tiles for long rows. It holds 2 × 4 entries of a in registers and
// sweeps along dst.
//
//simd:assemble
func blend2x4(dst, a, b unsafe.Pointer, size, stride, depth, down, along int) {
	for k := 0; k < depth; k += 4 {
		d0 := unsafe.Add(dst, 0*stride)
		x00 := splat(get(a, 0*down+(k+0)*along))
		x01 := splat(get(a, 0*down+(k+1)*along))
		x02 := splat(get(a, 0*down+(k+2)*along))
		x03 := splat(get(a, 0*down+(k+3)*along))
		d1 := unsafe.Add(dst, 1*stride)
		x10 := splat(get(a, 1*down+(k+0)*along))
		x11 := splat(get(a, 1*down+(k+1)*along))
		x12 := splat(get(a, 1*down+(k+2)*along))
		x13 := splat(get(a, 1*down+(k+3)*along))
		b0 := unsafe.Add(b, (k+0)*stride)
		b1 := unsafe.Add(b, (k+1)*stride)
		b2 := unsafe.Add(b, (k+2)*stride)
		b3 := unsafe.Add(b, (k+3)*stride)
		{
			o := 0
			for ; o <= size-256; o += 256 {
				b0 := unsafe.Add(b0, o)
				b1 := unsafe.Add(b1, o)
				b2 := unsafe.Add(b2, o)
				b3 := unsafe.Add(b3, o)
				d0 := unsafe.Add(d0, o)
				d1 := unsafe.Add(d1, o)
				{
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					y1 := (*(*vec)(unsafe.Add(b1, 0)))
					y2 := (*(*vec)(unsafe.Add(b2, 0)))
					y3 := (*(*vec)(unsafe.Add(b3, 0)))
					*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 0)) = (*(*vec)(unsafe.Add(d1, 0))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 16)))
					y1 := (*(*vec)(unsafe.Add(b1, 16)))
					y2 := (*(*vec)(unsafe.Add(b2, 16)))
					y3 := (*(*vec)(unsafe.Add(b3, 16)))
					*(*vec)(unsafe.Add(d0, 16)) = (*(*vec)(unsafe.Add(d0, 16))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 16)) = (*(*vec)(unsafe.Add(d1, 16))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 32)))
					y1 := (*(*vec)(unsafe.Add(b1, 32)))
					y2 := (*(*vec)(unsafe.Add(b2, 32)))
					y3 := (*(*vec)(unsafe.Add(b3, 32)))
					*(*vec)(unsafe.Add(d0, 32)) = (*(*vec)(unsafe.Add(d0, 32))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 32)) = (*(*vec)(unsafe.Add(d1, 32))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 48)))
					y1 := (*(*vec)(unsafe.Add(b1, 48)))
					y2 := (*(*vec)(unsafe.Add(b2, 48)))
					y3 := (*(*vec)(unsafe.Add(b3, 48)))
					*(*vec)(unsafe.Add(d0, 48)) = (*(*vec)(unsafe.Add(d0, 48))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 48)) = (*(*vec)(unsafe.Add(d1, 48))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 64)))
					y1 := (*(*vec)(unsafe.Add(b1, 64)))
					y2 := (*(*vec)(unsafe.Add(b2, 64)))
					y3 := (*(*vec)(unsafe.Add(b3, 64)))
					*(*vec)(unsafe.Add(d0, 64)) = (*(*vec)(unsafe.Add(d0, 64))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 64)) = (*(*vec)(unsafe.Add(d1, 64))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 80)))
					y1 := (*(*vec)(unsafe.Add(b1, 80)))
					y2 := (*(*vec)(unsafe.Add(b2, 80)))
					y3 := (*(*vec)(unsafe.Add(b3, 80)))
					*(*vec)(unsafe.Add(d0, 80)) = (*(*vec)(unsafe.Add(d0, 80))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 80)) = (*(*vec)(unsafe.Add(d1, 80))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 96)))
					y1 := (*(*vec)(unsafe.Add(b1, 96)))
					y2 := (*(*vec)(unsafe.Add(b2, 96)))
					y3 := (*(*vec)(unsafe.Add(b3, 96)))
					*(*vec)(unsafe.Add(d0, 96)) = (*(*vec)(unsafe.Add(d0, 96))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 96)) = (*(*vec)(unsafe.Add(d1, 96))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 112)))
					y1 := (*(*vec)(unsafe.Add(b1, 112)))
					y2 := (*(*vec)(unsafe.Add(b2, 112)))
					y3 := (*(*vec)(unsafe.Add(b3, 112)))
					*(*vec)(unsafe.Add(d0, 112)) = (*(*vec)(unsafe.Add(d0, 112))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 112)) = (*(*vec)(unsafe.Add(d1, 112))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 128)))
					y1 := (*(*vec)(unsafe.Add(b1, 128)))
					y2 := (*(*vec)(unsafe.Add(b2, 128)))
					y3 := (*(*vec)(unsafe.Add(b3, 128)))
					*(*vec)(unsafe.Add(d0, 128)) = (*(*vec)(unsafe.Add(d0, 128))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 128)) = (*(*vec)(unsafe.Add(d1, 128))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 144)))
					y1 := (*(*vec)(unsafe.Add(b1, 144)))
					y2 := (*(*vec)(unsafe.Add(b2, 144)))
					y3 := (*(*vec)(unsafe.Add(b3, 144)))
					*(*vec)(unsafe.Add(d0, 144)) = (*(*vec)(unsafe.Add(d0, 144))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 144)) = (*(*vec)(unsafe.Add(d1, 144))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 160)))
					y1 := (*(*vec)(unsafe.Add(b1, 160)))
					y2 := (*(*vec)(unsafe.Add(b2, 160)))
					y3 := (*(*vec)(unsafe.Add(b3, 160)))
					*(*vec)(unsafe.Add(d0, 160)) = (*(*vec)(unsafe.Add(d0, 160))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 160)) = (*(*vec)(unsafe.Add(d1, 160))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 176)))
					y1 := (*(*vec)(unsafe.Add(b1, 176)))
					y2 := (*(*vec)(unsafe.Add(b2, 176)))
					y3 := (*(*vec)(unsafe.Add(b3, 176)))
					*(*vec)(unsafe.Add(d0, 176)) = (*(*vec)(unsafe.Add(d0, 176))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 176)) = (*(*vec)(unsafe.Add(d1, 176))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 192)))
					y1 := (*(*vec)(unsafe.Add(b1, 192)))
					y2 := (*(*vec)(unsafe.Add(b2, 192)))
					y3 := (*(*vec)(unsafe.Add(b3, 192)))
					*(*vec)(unsafe.Add(d0, 192)) = (*(*vec)(unsafe.Add(d0, 192))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 192)) = (*(*vec)(unsafe.Add(d1, 192))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 208)))
					y1 := (*(*vec)(unsafe.Add(b1, 208)))
					y2 := (*(*vec)(unsafe.Add(b2, 208)))
					y3 := (*(*vec)(unsafe.Add(b3, 208)))
					*(*vec)(unsafe.Add(d0, 208)) = (*(*vec)(unsafe.Add(d0, 208))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 208)) = (*(*vec)(unsafe.Add(d1, 208))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 224)))
					y1 := (*(*vec)(unsafe.Add(b1, 224)))
					y2 := (*(*vec)(unsafe.Add(b2, 224)))
					y3 := (*(*vec)(unsafe.Add(b3, 224)))
					*(*vec)(unsafe.Add(d0, 224)) = (*(*vec)(unsafe.Add(d0, 224))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 224)) = (*(*vec)(unsafe.Add(d1, 224))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 240)))
					y1 := (*(*vec)(unsafe.Add(b1, 240)))
					y2 := (*(*vec)(unsafe.Add(b2, 240)))
					y3 := (*(*vec)(unsafe.Add(b3, 240)))
					*(*vec)(unsafe.Add(d0, 240)) = (*(*vec)(unsafe.Add(d0, 240))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 240)) = (*(*vec)(unsafe.Add(d1, 240))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
			}
			for ; o <= size-64; o += 64 {
				b0 := unsafe.Add(b0, o)
				b1 := unsafe.Add(b1, o)
				b2 := unsafe.Add(b2, o)
				b3 := unsafe.Add(b3, o)
				d0 := unsafe.Add(d0, o)
				d1 := unsafe.Add(d1, o)
				{
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					y1 := (*(*vec)(unsafe.Add(b1, 0)))
					y2 := (*(*vec)(unsafe.Add(b2, 0)))
					y3 := (*(*vec)(unsafe.Add(b3, 0)))
					*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 0)) = (*(*vec)(unsafe.Add(d1, 0))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 16)))
					y1 := (*(*vec)(unsafe.Add(b1, 16)))
					y2 := (*(*vec)(unsafe.Add(b2, 16)))
					y3 := (*(*vec)(unsafe.Add(b3, 16)))
					*(*vec)(unsafe.Add(d0, 16)) = (*(*vec)(unsafe.Add(d0, 16))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 16)) = (*(*vec)(unsafe.Add(d1, 16))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 32)))
					y1 := (*(*vec)(unsafe.Add(b1, 32)))
					y2 := (*(*vec)(unsafe.Add(b2, 32)))
					y3 := (*(*vec)(unsafe.Add(b3, 32)))
					*(*vec)(unsafe.Add(d0, 32)) = (*(*vec)(unsafe.Add(d0, 32))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 32)) = (*(*vec)(unsafe.Add(d1, 32))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 48)))
					y1 := (*(*vec)(unsafe.Add(b1, 48)))
					y2 := (*(*vec)(unsafe.Add(b2, 48)))
					y3 := (*(*vec)(unsafe.Add(b3, 48)))
					*(*vec)(unsafe.Add(d0, 48)) = (*(*vec)(unsafe.Add(d0, 48))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
					*(*vec)(unsafe.Add(d1, 48)) = (*(*vec)(unsafe.Add(d1, 48))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
				}
			}
			for ; o <= size-16; o += 16 {
				b0 := unsafe.Add(b0, o)
				b1 := unsafe.Add(b1, o)
				b2 := unsafe.Add(b2, o)
				b3 := unsafe.Add(b3, o)
				d0 := unsafe.Add(d0, o)
				d1 := unsafe.Add(d1, o)
				y0 := (*(*vec)(unsafe.Add(b0, 0)))
				y1 := (*(*vec)(unsafe.Add(b1, 0)))
				y2 := (*(*vec)(unsafe.Add(b2, 0)))
				y3 := (*(*vec)(unsafe.Add(b3, 0)))
				*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
				*(*vec)(unsafe.Add(d1, 0)) = (*(*vec)(unsafe.Add(d1, 0))).Add(x10.Mul(y0).Add(x11.Mul(y1)).Add(x12.Mul(y2).Add(x13.Mul(y3))))
			}
		}
	}
}

// blend1x4 is the form of the outer tiles for long rows. It holds 1 × 4 entries of a in registers and
// sweeps along dst.
//
//simd:assemble
func blend1x4(dst, a, b unsafe.Pointer, size, stride, depth, down, along int) {
	for k := 0; k < depth; k += 4 {
		d0 := unsafe.Add(dst, 0*stride)
		x00 := splat(get(a, 0*down+(k+0)*along))
		x01 := splat(get(a, 0*down+(k+1)*along))
		x02 := splat(get(a, 0*down+(k+2)*along))
		x03 := splat(get(a, 0*down+(k+3)*along))
		b0 := unsafe.Add(b, (k+0)*stride)
		b1 := unsafe.Add(b, (k+1)*stride)
		b2 := unsafe.Add(b, (k+2)*stride)
		b3 := unsafe.Add(b, (k+3)*stride)
		{
			o := 0
			for ; o <= size-64; o += 64 {
				b0 := unsafe.Add(b0, o)
				b1 := unsafe.Add(b1, o)
				b2 := unsafe.Add(b2, o)
				b3 := unsafe.Add(b3, o)
				d0 := unsafe.Add(d0, o)
				{
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					y1 := (*(*vec)(unsafe.Add(b1, 0)))
					y2 := (*(*vec)(unsafe.Add(b2, 0)))
					y3 := (*(*vec)(unsafe.Add(b3, 0)))
					*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 16)))
					y1 := (*(*vec)(unsafe.Add(b1, 16)))
					y2 := (*(*vec)(unsafe.Add(b2, 16)))
					y3 := (*(*vec)(unsafe.Add(b3, 16)))
					*(*vec)(unsafe.Add(d0, 16)) = (*(*vec)(unsafe.Add(d0, 16))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 32)))
					y1 := (*(*vec)(unsafe.Add(b1, 32)))
					y2 := (*(*vec)(unsafe.Add(b2, 32)))
					y3 := (*(*vec)(unsafe.Add(b3, 32)))
					*(*vec)(unsafe.Add(d0, 32)) = (*(*vec)(unsafe.Add(d0, 32))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 48)))
					y1 := (*(*vec)(unsafe.Add(b1, 48)))
					y2 := (*(*vec)(unsafe.Add(b2, 48)))
					y3 := (*(*vec)(unsafe.Add(b3, 48)))
					*(*vec)(unsafe.Add(d0, 48)) = (*(*vec)(unsafe.Add(d0, 48))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
				}
			}
			for ; o <= size-16; o += 16 {
				b0 := unsafe.Add(b0, o)
				b1 := unsafe.Add(b1, o)
				b2 := unsafe.Add(b2, o)
				b3 := unsafe.Add(b3, o)
				d0 := unsafe.Add(d0, o)
				y0 := (*(*vec)(unsafe.Add(b0, 0)))
				y1 := (*(*vec)(unsafe.Add(b1, 0)))
				y2 := (*(*vec)(unsafe.Add(b2, 0)))
				y3 := (*(*vec)(unsafe.Add(b3, 0)))
				*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(x00.Mul(y0).Add(x01.Mul(y1)).Add(x02.Mul(y2).Add(x03.Mul(y3))))
			}
		}
	}
}

// blend2x1 is the form of the outer tiles for long rows. It holds 2 × 1 entries of a in registers and
// sweeps along dst.
//
//simd:assemble
func blend2x1(dst, a, b unsafe.Pointer, size, stride, depth, down, along int) {
	for k := 0; k < depth; k += 1 {
		d0 := unsafe.Add(dst, 0*stride)
		x00 := splat(get(a, 0*down+(k+0)*along))
		d1 := unsafe.Add(dst, 1*stride)
		x10 := splat(get(a, 1*down+(k+0)*along))
		b0 := unsafe.Add(b, (k+0)*stride)
		{
			o := 0
			for ; o <= size-64; o += 64 {
				b0 := unsafe.Add(b0, o)
				d0 := unsafe.Add(d0, o)
				d1 := unsafe.Add(d1, o)
				{
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(x00.Mul(y0))
					*(*vec)(unsafe.Add(d1, 0)) = (*(*vec)(unsafe.Add(d1, 0))).Add(x10.Mul(y0))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 16)))
					*(*vec)(unsafe.Add(d0, 16)) = (*(*vec)(unsafe.Add(d0, 16))).Add(x00.Mul(y0))
					*(*vec)(unsafe.Add(d1, 16)) = (*(*vec)(unsafe.Add(d1, 16))).Add(x10.Mul(y0))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 32)))
					*(*vec)(unsafe.Add(d0, 32)) = (*(*vec)(unsafe.Add(d0, 32))).Add(x00.Mul(y0))
					*(*vec)(unsafe.Add(d1, 32)) = (*(*vec)(unsafe.Add(d1, 32))).Add(x10.Mul(y0))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 48)))
					*(*vec)(unsafe.Add(d0, 48)) = (*(*vec)(unsafe.Add(d0, 48))).Add(x00.Mul(y0))
					*(*vec)(unsafe.Add(d1, 48)) = (*(*vec)(unsafe.Add(d1, 48))).Add(x10.Mul(y0))
				}
			}
			for ; o <= size-16; o += 16 {
				b0 := unsafe.Add(b0, o)
				d0 := unsafe.Add(d0, o)
				d1 := unsafe.Add(d1, o)
				y0 := (*(*vec)(unsafe.Add(b0, 0)))
				*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(x00.Mul(y0))
				*(*vec)(unsafe.Add(d1, 0)) = (*(*vec)(unsafe.Add(d1, 0))).Add(x10.Mul(y0))
			}
		}
	}
}

// blend1x1 is the form of the outer tiles for long rows. It holds 1 × 1 entries of a in registers and
// sweeps along dst.
//
//simd:assemble
func blend1x1(dst, a, b unsafe.Pointer, size, stride, depth, down, along int) {
	for k := 0; k < depth; k += 1 {
		d0 := unsafe.Add(dst, 0*stride)
		x00 := splat(get(a, 0*down+(k+0)*along))
		b0 := unsafe.Add(b, (k+0)*stride)
		{
			o := 0
			for ; o <= size-64; o += 64 {
				b0 := unsafe.Add(b0, o)
				d0 := unsafe.Add(d0, o)
				{
					y0 := (*(*vec)(unsafe.Add(b0, 0)))
					*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(x00.Mul(y0))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 16)))
					*(*vec)(unsafe.Add(d0, 16)) = (*(*vec)(unsafe.Add(d0, 16))).Add(x00.Mul(y0))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 32)))
					*(*vec)(unsafe.Add(d0, 32)) = (*(*vec)(unsafe.Add(d0, 32))).Add(x00.Mul(y0))
				}
				{
					y0 := (*(*vec)(unsafe.Add(b0, 48)))
					*(*vec)(unsafe.Add(d0, 48)) = (*(*vec)(unsafe.Add(d0, 48))).Add(x00.Mul(y0))
				}
			}
			for ; o <= size-16; o += 16 {
				b0 := unsafe.Add(b0, o)
				d0 := unsafe.Add(d0, o)
				y0 := (*(*vec)(unsafe.Add(b0, 0)))
				*(*vec)(unsafe.Add(d0, 0)) = (*(*vec)(unsafe.Add(d0, 0))).Add(x00.Mul(y0))
			}
		}
	}
}

// tinyDots stores, in each 16 of the first end bytes of dst, the products of a row of a with the four columns of b.
// The rows of a have size bytes. It sums in the order of the dots tiles.
//
//simd:assemble
func tinyDots(dst, a, b unsafe.Pointer, end, size int) {
	i, row := 0, 0
	for ; i <= end-32; i, row = i+32, row+2*size {
		var s00, s01, s02, s03 vec
		var s10, s11, s12, s13 vec
		for o := 0; o < size; o += 16 {
			pb := unsafe.Add(b, 4*o)
			a0 := unsafe.Add(a, row+o+0*size)
			a1 := unsafe.Add(a, row+o+1*size)

			y0 := (*(*vec)(unsafe.Add(pb, 0)))
			{
				x0 := splat(get(a0, 0))
				x1 := splat(get(a1, 0))
				s00 = s00.Add(y0.Mul(x0))
				s10 = s10.Add(y0.Mul(x1))
			}
			y1 := (*(*vec)(unsafe.Add(pb, 16)))
			{
				x0 := splat(get(a0, 4))
				x1 := splat(get(a1, 4))
				s01 = s01.Add(y1.Mul(x0))
				s11 = s11.Add(y1.Mul(x1))
			}
			y2 := (*(*vec)(unsafe.Add(pb, 32)))
			{
				x0 := splat(get(a0, 8))
				x1 := splat(get(a1, 8))
				s02 = s02.Add(y2.Mul(x0))
				s12 = s12.Add(y2.Mul(x1))
			}
			y3 := (*(*vec)(unsafe.Add(pb, 48)))
			{
				x0 := splat(get(a0, 12))
				x1 := splat(get(a1, 12))
				s03 = s03.Add(y3.Mul(x0))
				s13 = s13.Add(y3.Mul(x1))
			}
		}
		*(*vec)(unsafe.Add(dst, i+16*0)) = s00.Add(s01).Add(s02.Add(s03))
		*(*vec)(unsafe.Add(dst, i+16*1)) = s10.Add(s11).Add(s12.Add(s13))
	}
	for ; i <= end-16; i, row = i+16, row+1*size {
		var s00, s01, s02, s03 vec
		for o := 0; o < size; o += 16 {
			pb := unsafe.Add(b, 4*o)
			a0 := unsafe.Add(a, row+o+0*size)

			y0 := (*(*vec)(unsafe.Add(pb, 0)))
			{
				x0 := splat(get(a0, 0))
				s00 = s00.Add(y0.Mul(x0))
			}
			y1 := (*(*vec)(unsafe.Add(pb, 16)))
			{
				x0 := splat(get(a0, 4))
				s01 = s01.Add(y1.Mul(x0))
			}
			y2 := (*(*vec)(unsafe.Add(pb, 32)))
			{
				x0 := splat(get(a0, 8))
				s02 = s02.Add(y2.Mul(x0))
			}
			y3 := (*(*vec)(unsafe.Add(pb, 48)))
			{
				x0 := splat(get(a0, 12))
				s03 = s03.Add(y3.Mul(x0))
			}
		}
		*(*vec)(unsafe.Add(dst, i+16*0)) = s00.Add(s01).Add(s02.Add(s03))
	}
}
