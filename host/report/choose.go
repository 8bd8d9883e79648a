package report

import (
	"cmp"
	"slices"
)

// largest gives the positions of the n largest values, from the largest down.
func largest(values []float64, n int) []int {
	order := upTo(len(values))
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(values[j], values[i]) })
	return order[:min(n, len(order))]
}

func upTo(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

// stratified gives at most n positions, in order. Every name gets one before any gets a second.
func stratified(names []string, n int) []int {
	seen := map[string]float64{}
	turns := make([]float64, len(names))
	for i, name := range names {
		seen[name]--
		turns[i] = seen[name]
	}
	return slices.Sorted(slices.Values(largest(turns, n)))
}

// spread gives at most n of some positions, at even steps from the first to the last.
func spread(positions []int, n int) (chosen []int) {
	if len(positions) <= n {
		return positions
	}
	for i := range n {
		chosen = append(chosen, positions[i*(len(positions)-1)/(n-1)])
	}
	return chosen
}

func pick[T any](all []T, positions []int) (picked []T) {
	for _, i := range positions {
		picked = append(picked, all[i])
	}
	return picked
}
