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
	shown := shortened(items)
	for i, item := range shown {
		shown[i] = printable(item)
		if strings.Contains(item, ",") {
			shown[i] = strconv.Quote(item)
		}
	}
	return strings.Join(shown, ", ")
}

// printable quotes text that could break a line or command the terminal.
func printable(text string) string {
	if quoted := strconv.Quote(text); len(quoted) != len(text)+2 {
		return quoted
	}
	return text
}

// shortened returns a copy of the first items, with an ellipsis for any others.
func shortened(items []string) []string {
	if len(items) > mostListed {
		return append(items[:mostListed:mostListed], "…")
	}
	return slices.Clone(items)
}
