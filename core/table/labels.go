package table

import (
	"bytes"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/spelling"
)

// labels collects the label column.
type labels struct {
	notation cell.Notation
	dictionary
	codes []int32
}

// isUnlabelled is stricter than cell.IsMissing, since Na and null may well be classes.
func isUnlabelled(text []byte) bool {
	switch string(text) {
	case "", "?", "NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan":
		return true
	}
	return false
}

func (l *labels) add(text []byte, line int) error {
	if isUnlabelled(text) {
		l.codes = append(l.codes, -1)
		return nil
	}
	code, seen := l.index[string(text)]
	if !seen {
		if !utf8.Valid(text) {
			return notUTF8(line, text)
		}
		if len(l.words) == data.MaxClasses {
			return l.tooMany(line)
		}
		code = l.code(text)
	}
	l.codes = append(l.codes, code)
	return nil
}

// measurementError says that the labels are too many for classes, and seem to be numbers.
type measurementError struct{ error }

func (e measurementError) Unwrap() error { return e.error }

func (l *labels) tooMany(line int) error {
	const message = "by line %d the label column has more than %d different values, the most classes that a model can have"
	if cell.Judge(l.words, slices.Repeat([]int{1}, len(l.words))) != cell.Numbers {
		return fault.New(fault.Limit, message, line, data.MaxClasses)
	}
	return measurementError{fault.New(fault.Limit, message+": if it is a measurement, use regressor", line, data.MaxClasses)}
}

func (l *labels) dropLast() {
	last := l.codes[len(l.codes)-1]
	l.codes = l.codes[:len(l.codes)-1]
	if last >= 0 && !slices.Contains(l.codes, last) {
		l.truncate(int(last))
	}
}

// take hands over the codes since the last take, and all the classes so far.
func (l *labels) take() ([]int32, []data.Label) {
	codes := l.codes
	l.codes = l.codes[:0]
	numbers := l.numbers()
	if numbers == nil {
		classes := make([]data.Label, len(l.words))
		for i, word := range l.words {
			classes[i] = data.Text(word)
		}
		return codes, classes
	}
	return codes, recode(codes, numbers) // 1 and 1.0 are one class
}

// numbers returns the spellings as numbers, or nil if any would lose by it: a word, a code such as
// 007 or 1E5, an id too long for a float, or section 1.10 beside section 1.1.
func (l *labels) numbers() []data.Label {
	numbers := make([]data.Label, len(l.words))
	seen := map[float64]bool{}
	for i, word := range l.words {
		x, ok := cell.Notation{Decimal: l.notation.Decimal}.Read([]byte(word))
		unsigned := bytes.TrimLeft([]byte(word), "+-")
		isCode := cell.LeadingDigits(unsigned) > 1 && unsigned[0] == '0' || bytes.ContainsAny(unsigned, "eE") && !bytes.ContainsAny(unsigned, "+-")
		if !ok || isCode || math.Abs(x) >= 1<<53 || seen[x] && x != math.Trunc(x) {
			return nil
		}
		numbers[i] = data.Number(x)
		seen[x] = true
	}
	return numbers
}

// joinStrays joins a rare spelling of a word to its usual one.
func (l *labels) joinStrays(n *data.Notes) {
	if l.numbers() != nil {
		return
	}
	rows := make([]int, len(l.words))
	for _, code := range l.codes {
		if code >= 0 {
			rows[code]++
		}
	}
	corrected := make([]data.Label, len(l.words))
	for i, meant := range spelling.JoinStrays(l.words, rows) {
		corrected[i] = data.Text(l.words[meant])
		if spelling.Canonical(l.words[i]) != spelling.Canonical(l.words[meant]) {
			n.Add(data.NoteLabel, "", "read the label %+.40q in %s as %+.40q, its usual spelling", l.words[i], count(rows[i], "row"), l.words[meant])
		}
	}
	l.truncate(0)
	for _, class := range recode(l.codes, corrected) {
		l.code([]byte(class.String()))
	}
}

// recode drops the repeats from classes, and points codes at those that remain.
func recode(codes []int32, classes []data.Label) []data.Label {
	merged := data.Batch{}.WithLabels(classes)
	for i, code := range codes {
		if code >= 0 {
			codes[i] = merged.Codes[code]
		}
	}
	return merged.Classes
}

// noteLookAlikes points out classes that stay apart, but may be one class typed in two ways.
func (l *labels) noteLookAlikes(n *data.Notes) {
	first := map[string]string{}
	for _, word := range l.words {
		key := spelling.Fold(word)
		if other, seen := first[key]; !seen {
			first[key] = word
		} else if spelling.Canonical(other) != spelling.Canonical(word) {
			n.Add(data.NoteLabel, "", "the labels %+.40q and %+.40q look alike but are two classes; if they are one, spell them the same", other, word)
		}
	}
}
