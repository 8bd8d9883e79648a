package table

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
)

// labels collects the label column.
type labels struct {
	notation  cell.Notation
	spellings []string // in the order of their first rows
	index     map[string]int32
	codes     []int32
}

// isUnlabeled is stricter than isMissing, since Na and null may well be classes.
func isUnlabeled(text []byte) bool {
	switch string(text) {
	case "", "?", "NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan":
		return true
	}
	return false
}

func (l *labels) add(text []byte, line int) error {
	code, seen := l.index[string(text)]
	if !seen {
		if !utf8.Valid(text) {
			return notUTF8(line, text)
		}
		if len(l.spellings) == data.MaxClasses {
			return fault.New(fault.Limit, "by line %d the label column has more than %d different values, the most classes that a model can have", line, data.MaxClasses)
		}
		code = int32(len(l.spellings))
		l.spellings = append(l.spellings, string(text))
		l.index[l.spellings[code]] = code
	}
	l.codes = append(l.codes, code)
	return nil
}

func (l *labels) dropLast() {
	last := l.codes[len(l.codes)-1]
	if l.codes = l.codes[:len(l.codes)-1]; !slices.Contains(l.codes, last) {
		l.spellings = l.spellings[:last]
	}
}

// take hands over the codes since the last take, and all the classes so far.
func (l *labels) take() ([]int32, []data.Label) {
	codes := l.codes
	l.codes = l.codes[:0]
	numbers := l.numbers()
	if numbers == nil {
		classes := make([]data.Label, len(l.spellings))
		for i, spelling := range l.spellings {
			classes[i] = data.Text(spelling)
		}
		return codes, classes
	}
	return codes, recode(codes, numbers) // 1 and 1.0 are one class
}

// numbers returns the spellings as numbers, or nil if any would lose by it: a word, a code such as
// 007 or 1E5, an id too long for a float, or section 1.10 beside section 1.1.
func (l *labels) numbers() []data.Label {
	numbers := make([]data.Label, len(l.spellings))
	seen := map[float64]bool{}
	for i, spelling := range l.spellings {
		x, ok := cell.Notation{Decimal: l.notation.Decimal}.Read([]byte(spelling))
		unsigned := bytes.TrimLeft([]byte(spelling), "+-")
		isCode := cell.LeadingDigits(unsigned) > 1 && unsigned[0] == '0' || bytes.ContainsAny(unsigned, "eE") && !bytes.ContainsAny(unsigned, "+-")
		if !ok || isCode || math.Abs(x) >= 1<<53 || seen[x] && x != math.Trunc(x) {
			return nil
		}
		numbers[i] = data.Number(x)
		seen[x] = true
	}
	return numbers
}

// mergeMisspellings joins a rare spelling of a word to its usual one. Short labels, such as a and A or the
// genotypes Aa and aa, differ on purpose.
func (l *labels) mergeMisspellings(n *notes) {
	const minLength, rarity = 3, 10
	if l.numbers() != nil {
		return
	}
	rows := make([]int, len(l.spellings))
	for _, code := range l.codes {
		rows[code]++
	}
	usual := map[string]int{}
	for i, spelling := range l.spellings {
		key := foldLabel(spelling)
		if j, seen := usual[key]; !seen || rows[i] > rows[j] {
			usual[key] = i
		}
	}
	corrected := make([]data.Label, len(l.spellings))
	for i, spelling := range l.spellings {
		key := foldLabel(spelling)
		if j := usual[key]; rows[i]*rarity <= rows[j] && utf8.RuneCountInString(key) >= minLength {
			n.add("read the label %+.40q in %s as %+.40q, its usual spelling", spelling, count(rows[i], "row"), l.spellings[j])
			spelling = l.spellings[j]
		}
		corrected[i] = data.Text(spelling)
	}
	l.spellings = l.spellings[:0]
	for _, class := range recode(l.codes, corrected) {
		l.spellings = append(l.spellings, class.String())
	}
}

// recode drops the repeats from classes, and points codes at those that remain.
func recode(codes []int32, classes []data.Label) []data.Label {
	merged := data.Batch{}.WithLabels(classes)
	for i, code := range codes {
		codes[i] = merged.Codes[code]
	}
	return merged.Classes
}

// noteLookAlikes points out classes that stay apart, but may be one class typed in two ways.
func (l *labels) noteLookAlikes(n *notes) {
	first := map[string]string{}
	for _, spelling := range l.spellings {
		key := foldLabel(spelling)
		if other, seen := first[key]; seen {
			n.add("the labels %+.40q and %+.40q look alike but are two classes; if they are one, spell them the same", other, spelling)
		} else {
			first[key] = spelling
		}
	}
}

// foldLabel drops letter case, full width and a closing period, and makes all accented letters alike,
// whether the accent is a character of its own or not.
func foldLabel(label string) string {
	const accented = 'é'
	var runes []rune
	for _, r := range strings.TrimSuffix(label, ".") {
		switch {
		case r >= 0x300 && r <= 0x36f && len(runes) > 0:
			runes[len(runes)-1] = accented
		case r >= 0xc0 && r <= 0x24f:
			runes = append(runes, accented)
		case r >= '！' && r <= '～':
			runes = append(runes, r-'！'+'!')
		default:
			runes = append(runes, r)
		}
	}
	return strings.ToLower(string(runes))
}
