package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestPrintsHeldOutAccuracyAndWritesAReport(t *testing.T) {
	var out strings.Builder
	path := filepath.Join(t.TempDir(), "report.html")
	if err := run(t.Context(), &out, path); err != nil {
		t.Fatal(err)
	}
	_, figure, _ := strings.Cut(out.String(), "accuracy: ")
	var accuracy float64
	if _, err := fmt.Sscanf(figure, "%f%%", &accuracy); err != nil || accuracy < 94 {
		t.Errorf("want an accuracy of at least 94%%, got %q", out.String())
	}
	if page, err := os.ReadFile(path); err != nil || !strings.Contains(string(page), "Prototype of 9") {
		t.Errorf("want a report with prototypes (error %v)", err)
	}
}
