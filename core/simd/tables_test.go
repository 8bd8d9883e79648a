package simd

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestTablesMatchTheirFormulas(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	for range 200 {
		prototypes := smallIntegers(random, 1+random.IntN(11), 1+random.IntN(40))
		rows := smallIntegers(random, 1+random.IntN(64), prototypes.Cols)
		prototypeSquares, rowSquares := NewVector(prototypes.Rows), NewVector(rows.Rows)
		RowSquares(prototypeSquares, prototypes)
		RowSquares(rowSquares, rows)
		var table, transposed Matrix
		Table(&table, prototypes, transposed.TransposeScaled(-2, rows), prototypeSquares, rowSquares)
		checkPadding(t, &transposed)

		const groupCount = 3
		groups := make([]int32, prototypes.Rows)
		for p := range groups {
			groups[p] = random.Int32N(groupCount)
		}
		least := NewMatrix(groupCount, rows.Rows)
		GroupMin(least, &table, groups, 0)
		best, winners, direct := NewVector(rows.Rows), NewVector(rows.Rows), NewVector(rows.Rows)
		ArgMin(best, winners, &table)
		DistancesToRows(direct, rows, prototypes, winners)

		for i := range rows.Rows {
			wantLeast := slices.Repeat([]float32{math.MaxFloat32}, groupCount)
			for p, group := range groups {
				want := float32(0)
				for j := range rows.Cols {
					gap := rows.At(i, j) - prototypes.At(p, j)
					want += gap * gap
				}
				if table.At(p, i) != want {
					t.Fatalf("entry (%d, %d) of a table of depth %d is %v, want %v", p, i, rows.Cols, table.At(p, i), want)
				}
				wantLeast[group] = min(wantLeast[group], want)
			}
			got := []float32{least.At(0, i), least.At(1, i), least.At(2, i)}
			if !slices.Equal(got, wantLeast) || direct[i] != slices.Min(wantLeast) {
				t.Fatalf("row %d has the least distances %v and %v, want %v", i, got, direct[i], wantLeast)
			}
		}
	}
}

func TestSoftmaxOfLogRatiosIsAPowerOfDistances(t *testing.T) {
	const beta, share, floor = 3, 0.01, 1e-6
	random := rand.New(rand.NewPCG(4, 0))
	for range 50 {
		distances := smallIntegers(random, 2+random.IntN(9), 1+random.IntN(20))
		logs := distances.Clone()
		LogRatios(logs, share, floor)
		var got Matrix
		Softmax(&got, -beta, logs)
		for i := range distances.Cols {
			column := make([]float64, distances.Rows)
			for class := range column {
				column[class] = max(0, float64(distances.At(class, i)))
			}
			raise := share*slices.Sorted(slices.Values(column))[1] + floor
			sum := 0.0
			for class, d := range column {
				column[class] = math.Pow(d+raise, -beta)
				sum += column[class]
			}
			for class, odds := range column {
				if want := odds / sum; math.Abs(float64(got.At(class, i))/want-1) > 2e-5 {
					t.Fatalf("class %d of column %d has %v, want %v", class, i, got.At(class, i), want)
				}
			}
		}
	}
}

func TestLinearGivesARowTheSameBitsInAnyBatch(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 0))
	var linear Linear
	var all, one Matrix
	for cols := 1; cols <= tinyRow+1; cols++ {
		for results := 1; results <= 5; results++ {
			x := randomMatrix(random, tinyBatch+1, cols)
			linear.Set(randomMatrix(random, results, cols))
			checkPadding(t, linear.Apply(&all, x))
			for i := range x.Rows {
				if !slices.Equal(Bytes(linear.Apply(&one, x.Slice(i, i+1)).Data), Bytes(all.Row(i))) {
					t.Fatalf("row %d of %d columns gives %v alone and %v in a batch", i, cols, one.Data, all.Row(i))
				}
			}
		}
	}
}

func TestUnpadWritesEveryEntryAndNoMore(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 0))
	for cols := 1; cols <= 40; cols++ {
		for rows := 1; rows <= 12; rows++ {
			m := smallIntegers(random, rows, cols)
			got := slices.Repeat([]float32{99}, rows*cols+4)
			want := slices.Clone(got)
			for at := range rows * cols {
				want[at] = 2 * m.At(at/cols, at%cols)
			}
			Unpad(got, m, 2)
			if !slices.Equal(got, want) {
				t.Fatalf("%d × %d gives %v, want %v", rows, cols, got, want)
			}
		}
	}
}
