// Command testdata prints results that depend on the runtime working.
package main

import (
	"fmt"
	"iter"
	"runtime"
	"slices"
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
	for range 1 + n/5000 {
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
	if steps++; n == 1 {
		return steps
	}
	n = 3*n + 1
even:
	if n /= 2; n%2 == 0 {
		goto even
	}
	goto odd
}

func main() {
	values := []int{3, 1, 2}
	var none *list
	fmt.Println(deep(5000, nil), tangle(27), tangle(28), slices.Sorted(slices.Values(values)))
	fmt.Println(attempt(func() { values[len(values)+4]++ }), attempt(func() { none.value++ }), attempt(func() { panic("mine") }))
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
