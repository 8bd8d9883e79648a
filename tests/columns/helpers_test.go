// Package columns tests how models judge and encode the columns of real tables.
package columns

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/table"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// csv makes a table whose line for row i is given by a function, with a seeded generator.
func csv(header string, rows int, line func(i int, r *rand.Rand) string) string {
	r := rand.New(rand.NewPCG(uint64(rows), 1))
	lines := []string{header}
	for i := range rows {
		lines = append(lines, line(i, r))
	}
	return strings.Join(lines, "\n") + "\n"
}

func read(text, label string) core.Batch {
	return must(table.Parse([]byte(text), table.Options{Label: table.Column{Name: label}})).Batch
}

func readCase(name, label string) core.Batch {
	return read(string(must(os.ReadFile("../cases/"+name))), label)
}

func trained(kind string, b core.Batch) (*core.Model, data.Notes) {
	m := must(core.New(kind, core.Options{}))
	must(m.Train(b))
	return m, m.TakeNotes()
}

func accuracy(m *core.Model, b core.Batch) float64 {
	right := 0
	for i, label := range must(m.Predict(b)) {
		if label == b.Classes[b.Codes[i]] {
			right++
		}
	}
	return float64(right) / float64(b.Rows)
}

func noted(notes data.Notes, code data.NoteCode, column string) bool {
	return slices.ContainsFunc(notes, func(n data.Note) bool { return n.Code == code && n.Column == column })
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if !strings.Contains(fmt.Sprint(err), words) {
		t.Errorf("want an error with %q, got %v", words, err)
	}
}

var colours = []string{"red", "green", "blue", "yellow"}

// fruit is a table whose class follows from a category, beside noise.
func fruit(rows int) string {
	return csv("size,colour,ripe,kind", rows, func(i int, r *rand.Rand) string {
		return fmt.Sprintf("%.2f,%s,%v,k%d", r.NormFloat64(), colours[i%4], r.IntN(2) == 0, i%2)
	})
}
