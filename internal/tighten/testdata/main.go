// Command testdata prints results that depend on the runtime and the SIMD routines working.
package main

import (
	"fmt"
	"iter"
	"math"
	"runtime"
	"runtime/debug"
	"slices"

	"github.com/hebb-ml/hebb/core/simd"
)

type list struct {
	value int
	next  *list
}

// deep grows the stack, and collects with pointers live in every frame.
func deep(n int, below *list) (sum int) {
	here := &list{n, below}
	if n == 0 {
		runtime.GC()
		return 0
	}
	for range 1 + n/1500 {
		sum += deep(n-1, here)
	}
	return sum + here.value
}

func attempt(work func()) (cause any) {
	for range 2 {
		defer func() {
			if c := recover(); c != nil {
				cause = c
			}
		}()
	}
	work()
	return nil
}

// tangle has a cycle with two ways in.
func tangle(n int) (steps int) {
	if n%2 == 0 {
		goto even
	}
odd:
	steps++
	if n == 1 {
		return steps
	}
	n = 3*n + 1
even:
	n /= 2
	if n%2 == 0 {
		goto even
	}
	goto odd
}

// product multiplies matrices of small integers, so that the result is exact in any order of sums.
func product(n int) *simd.Matrix {
	rows := make([][]float64, n)
	for i := range rows {
		for j := range n {
			rows[i] = append(rows[i], float64((i*i+3*j)%7-3))
		}
	}
	a := simd.FromRows(rows)
	return simd.MulT(simd.NewMatrix(n, n), simd.Mul(simd.NewMatrix(n, n), a, a), a)
}

// survive fails a check below frames that hold pointers, and then grows the stack and collects while they are still there.
func survive(depth int, fail func(*list) int) (sum int) {
	kept := &list{value: depth}
	defer func() {
		fmt.Println(recover())
		sum = deep(1000, kept) + kept.value
	}()
	return descend(depth, kept, fail)
}

func descend(depth int, below *list, fail func(*list) int) int {
	here := [2]*list{{depth, below}, below}
	if depth == 0 {
		return fail(here[0])
	}
	return descend(depth-1, here[0], fail) + here[depth%2].value
}

// churn moves values between two lists while the collector marks them. A value whose move the write
// barrier misses is freed and overwritten, which changes the sum.
func churn() (sum int) {
	defer debug.SetGCPercent(debug.SetGCPercent(1))
	const length = 6000
	var ends [2]*list
	for i := range length {
		ends[0] = &list{i, ends[0]}
	}
	for i := range 10 * length {
		from := i / length % 2
		moved := ends[from]
		ends[from] = moved.next
		moved.next = ends[1-from]
		ends[1-from] = moved
		garbage = &list{-1, &list{value: -1}}
	}
	for l := ends[0]; l != nil; l = l.next {
		sum += l.value
	}
	return sum
}

var garbage *list

type celsius float64

func (c celsius) String() string { return fmt.Sprint(float64(c), " °C") }

// unset is called through a wrapper, which reports a nil pointer by its own name.
var unset fmt.Stringer = (*celsius)(nil)

// extremes prints the least and the greatest of each pair of values, among them those that need care.
func extremes[F float32 | float64]() {
	values := []F{-2, F(math.Copysign(0, -1)), 0, 3, F(math.Inf(1)), F(math.NaN())}
	for _, x := range values {
		for _, y := range values {
			fmt.Print(min(x, y), max(x, y), ";")
		}
	}
	fmt.Println()
}

func main() {
	extremes[float32]()
	extremes[float64]()
	fmt.Println(product(37))
	fmt.Println(churn())
	values := []int{3, 1, 2}
	var none *list
	fmt.Println(deep(1500, nil), tangle(27), tangle(28), slices.Sorted(slices.Values(values)))
	fmt.Println(attempt(func() { values[len(values)+4]++ }), attempt(func() { none.value++ }), attempt(func() { panic("mine") }))
	for _, fail := range []func(*list) int{
		func(l *list) int { return values[l.next.value+8] },
		func(l *list) int { return len(values[l.next.value+1 : l.value]) },
		func(l *list) int { return 1 / l.value },
		func(l *list) int { return none.next.value },
		func(l *list) int { return len(unset.String()) },
		func(l *list) int { panic(l.next.value) },
	} {
		fmt.Println(survive(40, fail))
	}
	next, stop := iter.Pull(func(yield func(int) bool) {
		for i := 0; yield(deep(100*i, nil)); i++ {
		}
		panic("stopped")
	})
	for range 4 {
		fmt.Println(next())
	}
	fmt.Println(attempt(stop))
}
