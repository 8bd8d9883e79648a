package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// mostListed keeps a summary of a wide model on one screen.
const mostListed = 40

func plural[N int | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func counted(n int, names []string) string {
	if len(names) == 0 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%d (%s)", n, listed(names))
}

// listed quotes any item that could break the list or command the terminal.
func listed(items []string) string {
	shown := slices.Clone(items[:min(len(items), mostListed)])
	for i, item := range shown {
		if quoted := strconv.Quote(item); len(quoted) != len(item)+2 || strings.Contains(item, ",") {
			shown[i] = quoted
		}
	}
	if len(items) > len(shown) {
		shown = append(shown, "…")
	}
	return strings.Join(shown, ", ")
}
