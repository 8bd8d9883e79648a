package option

import (
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Type is the form of an option's value.
type Type string

// The forms of value.
const (
	Integer   Type = "integer"
	Number    Type = "number"
	Boolean   Type = "boolean"
	Choice    Type = "choice"
	Matrix    Type = "matrix"  // an array of rows of numbers
	Pair      Type = "pair"    // two whole numbers
	Matrices  Type = "metric"  // a matrix, or an object of matrices
	Weighting Type = "weights" // the word balanced, or an object of numbers
)

var types = map[reflect.Type]Type{
	reflect.TypeFor[int]():         Integer,
	reflect.TypeFor[float64]():     Number,
	reflect.TypeFor[bool]():        Boolean,
	reflect.TypeFor[string]():      Choice,
	reflect.TypeFor[[][]float64](): Matrix,
	reflect.TypeFor[[]int]():       Pair,
	reflect.TypeFor[Weights]():     Weighting,
	reflect.TypeFor[Metric]():      Matrices,
}

// Field describes one option.
type Field struct {
	Name     string // as JavaScript spells it, such as kernelSpace
	Type     Type
	Help     string
	Kinds    []string // the kinds of model that take it
	Interval string   // of a number, such as (0,1]

	index int
	tag   reflect.StructTag
}

// Fields lists the options in the order of their declaration.
var Fields = sync.OnceValue(func() []Field {
	set := reflect.TypeFor[Set]()
	fields := make([]Field, set.NumField())
	for i := range fields {
		declared := set.Field(i)
		valueType := declared.Type
		if valueType.Kind() == reflect.Pointer {
			valueType = valueType.Elem()
		}
		fields[i] = Field{
			Name:     strings.ToLower(declared.Name[:1]) + declared.Name[1:],
			Type:     types[valueType],
			Help:     declared.Tag.Get("help"),
			Kinds:    Kinds,
			Interval: declared.Tag.Get("in"),
			index:    i,
			tag:      declared.Tag,
		}
		if kinds := declared.Tag.Get("for"); kinds != "" {
			fields[i].Kinds = strings.Fields(kinds)
		}
	}
	return fields
})

// Choices lists the values that a kind of model takes for a Choice.
func (f Field) Choices(kind string) []string { return f.words("one", kind) }

// Default describes the default for a kind of model.
func (f Field) Default(kind string) string {
	if fixed := f.words("is", kind); fixed != nil {
		return fixed[0]
	}
	return f.tag.Get("auto")
}

// words returns the words of a tag that hold for a kind.
func (f Field) words(key, kind string) []string {
	var words []string
	for word := range strings.FieldsSeq(f.tag.Get(key)) {
		only, value, limited := strings.Cut(word, ":")
		if !limited {
			words = append(words, word)
		} else if slices.Contains(strings.Split(only, ","), kind) {
			words = append(words, strings.Split(value, "|")...)
		}
	}
	return words
}

// inRange reports whether x lies in the field's interval.
func (f Field) inRange(x float64) bool {
	if f.Interval == "" {
		return !math.IsNaN(x) && !math.IsInf(x, 0)
	}
	last := len(f.Interval) - 1
	lowText, highText, _ := strings.Cut(f.Interval[1:last], ",")
	low, _ := strconv.ParseFloat(lowText, 64)
	high, _ := strconv.ParseFloat(highText, 64)
	return (x > low || x == low && f.Interval[0] == '[') && (x < high || x == high && f.Interval[last] == ']')
}

func (f Field) valueIn(s *Set) reflect.Value { return reflect.ValueOf(s).Elem().Field(f.index) }
