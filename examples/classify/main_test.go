package main

import (
	"fmt"
	"strings"
	"testing"
)

func TestPrintsHeldOutAccuracy(t *testing.T) {
	var out strings.Builder
	if err := run(t.Context(), &out); err != nil {
		t.Fatal(err)
	}
	_, figure, _ := strings.Cut(out.String(), "accuracy: ")
	var accuracy float64
	if _, err := fmt.Sscanf(figure, "%f%%", &accuracy); err != nil || accuracy < 94 {
		t.Errorf("want an accuracy of at least 94%%, got %q", out.String())
	}
}
