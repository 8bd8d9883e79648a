package simd

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// smallIntegers fills a matrix with values whose sums are exact, and among which ties are common.
func smallIntegers(random *rand.Rand, rows, cols int) *Matrix {
	m := NewMatrix(rows, cols)
	for at := range rows * cols {
		m.Set(at/cols, at%cols, float32(random.IntN(9)-4))
	}
	return m
}

func TestSearchesMatchAPlainScan(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 200 {
		table := smallIntegers(random, 1+random.IntN(13), 1+random.IntN(70))
		groups, labels := make([]int32, table.Rows), NewVector(table.Cols)
		for i := range groups {
			groups[i] = random.Int32N(3)
		}
		for j := range labels {
			labels[j] = float32(random.IntN(3))
		}
		correct, incorrect := make([]int32, table.Stride), make([]int32, table.Stride)
		best, row := NewVector(table.Cols), NewVector(table.Cols)
		Winners(correct, incorrect, table, groups, labels)
		ArgMin(best, row, table)
		for j := range table.Cols {
			scan := func(allowed func(group float32) bool) (winner int32) {
				least := float32(math.Inf(1))
				for i, group := range groups {
					if allowed(float32(group)) && table.At(i, j) < least {
						winner, least = int32(i), table.At(i, j)
					}
				}
				return winner
			}
			got := [3]int32{correct[j], incorrect[j], int32(row[j])}
			want := [3]int32{
				scan(func(group float32) bool { return group == labels[j] }),
				scan(func(group float32) bool { return group != labels[j] }),
				scan(func(float32) bool { return true }),
			}
			if got != want || best[j] != table.At(int(want[2]), j) {
				t.Fatalf("column %d of %d × %d: correct, incorrect and least are %v, want %v", j, table.Rows, table.Cols, got, want)
			}
		}
	}
}

func TestRowRoutinesMatchTheirFormulas(t *testing.T) {
	random, pick, factors := rand.New(rand.NewPCG(2, 0)), []int32{1, 0, 1}, []float32{2, -1, 3}
	for cols := 1; cols < 72; cols++ {
		a, b := smallIntegers(random, 3, cols), smallIntegers(random, 2, cols)
		gaps, scaled, sums, outer, products, squares := NewMatrix(3, cols), a.Clone(), b.Clone(), NewMatrix(3, cols), a.Clone(), NewVector(3)
		SubtractRows(gaps, a, b, pick)
		ScaleRows(scaled, factors)
		AddToRows(sums, pick, 2, a)
		OuterSum(outer, factors, b.Row(0))
		AddMulElem(products.Data, a.Data, gaps.Data)
		RowSquares(squares, a)
		for i := range 3 {
			for j := range cols {
				x := a.At(i, j)
				got := [...]float32{gaps.At(i, j), scaled.At(i, j), sums.At(1, j), outer.At(i, j), products.At(i, j)}
				want := [...]float32{x - b.At(int(pick[i]), j), x * factors[i], b.At(1, j) + 2*(a.At(0, j)+a.At(2, j)), factors[i] + b.At(0, j), x + x*gaps.At(i, j)}
				if got != want {
					t.Fatalf("entry (%d, %d) of %d columns: got %v, want %v", i, j, cols, got, want)
				}
			}
			if want := Dot(a.Row(i), a.Row(i)); squares[i] != want {
				t.Fatalf("row %d of %d columns has the squares %v, want %v", i, cols, squares[i], want)
			}
		}
	}
}

func TestAdamMatchesItsFormula(t *testing.T) {
	const rows, cols = 3, 21
	random := rand.New(rand.NewPCG(3, 0))
	x, g, mean, square := smallIntegers(random, rows, cols), smallIntegers(random, rows, cols), smallIntegers(random, rows, cols), NewMatrix(rows, cols)
	AddMulElem(square.Data, mean.Data, mean.Data)
	rates, oldX, oldG, oldMean := smallIntegers(random, 1, cols).Data, x.Float64(), g.Float64(), mean.Float64()
	Adam(x, g, mean, square, 0.25, 0.125, rates)
	for at, got := range x.Float64() {
		d, m := oldG[at], oldMean[at]
		want := oldX[at] - float64(rates[at%cols])*(0.75*m+0.25*d)/math.Sqrt(0.875*m*m+0.125*d*d+1e-15)
		if math.Abs(got-want) > 1e-5 {
			t.Errorf("entry %d is %v, want %v", at, got, want)
		}
	}
	if MaxAbs(g.Data) != 0 {
		t.Error("the gradient was not cleared")
	}
	checkPadding(t, x)
}

// The oracle is the same arithmetic in kernels that do one thing each.
func TestFusedRowKernelsMatchTheirParts(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for range 50 {
		rows, cols := 1+random.IntN(70), 1+random.IntN(40)
		a, b := smallIntegers(random, rows, cols), smallIntegers(random, 5, cols)
		pick, otherPick := make([]int32, rows), make([]int32, rows)
		for i := range pick {
			pick[i], otherPick[i] = random.Int32N(5), random.Int32N(5)
		}
		same := func(what string, got, want []float32) {
			if !slices.Equal(got, want) {
				t.Fatalf("%s of %d × %d: got %v, want %v", what, rows, cols, got, want)
			}
		}

		got, want := NewMatrix(rows, cols), NewMatrix(rows, cols)
		squares, wantSquares := NewVector(rows), NewVector(rows)
		SquaredDistances(squares, got, a, b, pick)
		SubtractRows(want, a, b, pick)
		RowSquares(wantSquares, want)
		Scale(want.Data, 2, want.Data)
		same("the squares", squares, wantSquares)
		same("the gradients", got.Data, want.Data)

		factors := smallIntegers(random, 2, rows)
		sums, wantSums := b.Clone(), b.Clone()
		ScatterGradients(sums, got, a, factors.Row(0), factors.Row(1), pick, otherPick)
		scaled := a.Clone()
		ScaleRows(want, factors.Row(0))
		ScaleRows(scaled, factors.Row(1))
		AddToRows(wantSums, pick, -1, want)
		AddToRows(wantSums, otherPick, -1, scaled)
		AddScaled(want.Data, 1, scaled.Data)
		same("the shares", sums.Data, wantSums.Data)
		same("the summed gradients", got.Data, want.Data)

		LowerToDistances(squares, new(Matrix).Transpose(a), b.Row(0))
		SubtractRows(want, a, b, make([]int32, rows))
		for i := range rows {
			wantSquares[i] = min(wantSquares[i], Dot(want.Row(i), want.Row(i)))
		}
		same("the least distances", squares, wantSquares)
	}
}
