package simd

// PowerSums sums the powers from 0 to 4 of (x − centre)·gain over the rows of m, and sets row k of sums to those
// of power k. It covers as many columns as sums has, and only the values that are nearer to centre than reach.
func PowerSums(sums, m *Matrix, centre, reach, gain []float32) {
	size, width, px := 4*m.Stride, 4*sums.Stride, m.base()
	pc, pr, pg := at(centre, sums.Stride), at(reach, sums.Stride), at(gain, sums.Stride)
	ps := at(sums.Data, 5*sums.Stride)
	zero, one := splat(0), splat(1)
	for j := 0; j < min(width, size); j += 16 {
		from, limit, factor := load(pc, j), load(pr, j), load(pg, j)
		count, sum, squares, cubes, fourths := zero, zero, zero, zero, zero
		for o, end := j, size*m.Rows; o < end; o += size {
			deviation := load(px, o).Sub(from)
			within := ifLess(deviation.Abs(), limit, one, zero)
			d := ifLess(zero, within, deviation.Mul(factor), zero)
			square := d.Mul(d)
			count = count.Add(within)
			sum = sum.Add(d)
			squares = squares.Add(square)
			cubes = cubes.Add(square.Mul(d))
			fourths = fourths.Add(square.Mul(square))
		}
		store(ps, j, count)
		store(ps, j+width, sum)
		store(ps, j+2*width, squares)
		store(ps, j+3*width, cubes)
		store(ps, j+4*width, fourths)
	}
}
