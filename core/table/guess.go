package table

import (
	"math"
	"slices"
	"strings"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/data"
)

// withGuessedLabel reads the text again with the likeliest column as its label. Without one that can serve,
// it returns the table that was read without a label.
func (l *layout) withGuessedLabel(unlabelled Table, text []byte, options Options) Table {
	options.GuessLabel = false
	i := l.likeliestLabel(&unlabelled.Batch)
	if i < 0 {
		return unlabelled
	}
	options.Label = l.column(i)
	table, err := Parse(text, options)
	if err != nil { // too many classes, no other column, or a column that the options need for its values
		return unlabelled
	}
	table.Notes.Add(data.NoteLabel, l.key(i), "took %s as the label", l.name(i))
	return table
}

// classNames are the usual names of a column of classes. One named "target" may as well hold a measurement.
var classNames = []string{"label", "class", "species", "category"}

// likeliestLabel returns a column of the file, or −1. A usual name counts most. Then come the last column and
// the columns of words from the last to the first, if they hold classes.
func (l *layout) likeliestLabel(b *data.Batch) int {
	var sources []int
	for i, r := range l.roles {
		if r.isRead() {
			sources = append(sources, i)
		}
	}
	for j, name := range b.Columns {
		name = data.FoldName(name)
		if name == "target" || slices.Contains(classNames, name) {
			return sources[j]
		}
	}
	for j, i := range slices.Backward(sources) {
		if (j == b.Cols-1 || b.Field(j).Words != nil) && holdsClasses(b, j, l.key(i)) {
			return i
		}
	}
	return -1
}

// holdsClasses reports a column of words or of a few whole numbers that repeat, unlike names and measurements.
func holdsClasses(b *data.Batch, j int, name string) bool {
	words := b.Field(j).Words
	most := b.Rows / 2
	if words == nil {
		most = min(most, mostNumberedClasses)
	} else if cell.Judge(words, slices.Repeat([]int{1}, len(words))) == cell.Dates {
		return false
	}
	classes := map[float64]bool{}
	for i := range b.Rows {
		value := b.At(i, j)
		if math.IsNaN(value) {
			continue
		}
		classes[value] = true
		if value != math.Trunc(value) || len(classes) > most {
			return false
		}
	}
	return len(classes) > 1 && (words != nil || areNumberedClasses(name, len(classes), b.Rows))
}

const mostNumberedClasses = 20

// areNumberedClasses judges a column with so many different whole numbers. Under a plural such as "rooms", more than
// two of them are counts.
func areNumberedClasses(name string, distinct, rows int) bool {
	stem, isPlural := strings.CutSuffix(strings.ToLower(name), "s")
	isPlural = isPlural && strings.TrimRight(stem, "siu") == stem // unlike class, diagnosis and status
	return distinct <= min(rows/2, mostNumberedClasses) && (distinct <= 2 || !isPlural)
}
