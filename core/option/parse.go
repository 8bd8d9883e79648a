package option

import (
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
)

// Parse checks the options of a kind of model, given as parsed JSON. Null stands for the default.
func Parse(kind string, object jsonval.Object) (Set, error) {
	var s Set
	if !slices.Contains(Kinds, kind) {
		return s, fault.New(fault.Option, "unknown kind of model %q: use one of %s", kind, strings.Join(Kinds, ", "))
	}
	for _, name := range slices.Sorted(maps.Keys(object)) {
		if err := s.Put(kind, name, object[name]); err != nil {
			return s, err
		}
	}
	return s, nil
}

// Put checks one parsed JSON value and stores it. Null restores the default.
func (s *Set) Put(kind, name string, value any) error {
	f, err := find(kind, name)
	if err != nil {
		return err
	}
	field := f.valueIn(s)
	if value == nil {
		field.SetZero()
		return nil
	}
	parsed, want := f.parse(kind, value)
	if parsed == nil {
		return fault.New(fault.Option, "option %s must be %s, not %.60s", name, want, jsonval.Append(nil, value))
	}
	if field.Kind() == reflect.Pointer {
		field.Set(reflect.New(field.Type().Elem()))
		field = field.Elem()
	}
	field.Set(reflect.ValueOf(parsed))
	return nil
}

// PutText is Put for a value typed on a command line: JSON, or a bare word.
func (s *Set) PutText(kind, name, text string) error {
	if value, err := jsonval.Parse([]byte(text)); err == nil {
		return s.Put(kind, name, value)
	}
	if number, err := strconv.ParseFloat(text, 64); err == nil {
		return s.Put(kind, name, number)
	}
	return s.Put(kind, name, text)
}

func find(kind, name string) (Field, error) {
	var names []string
	for _, f := range Fields() {
		taken := slices.Contains(f.Kinds, kind)
		switch {
		case f.Name == name && taken:
			return f, nil
		case f.Name == name:
			return f, fault.New(fault.Option, "option %s is for %s, not for %s", name, strings.Join(f.Kinds, " and "), kind)
		case taken:
			names = append(names, f.Name)
		}
	}
	return Field{}, fault.New(fault.Option, "unknown option %q: %s takes %s", name, kind, strings.Join(names, ", "))
}

// parse returns the value in the field's Go type, or nil and what was wanted.
func (f Field) parse(kind string, value any) (parsed any, want string) {
	number, isNumber := value.(float64)
	if value == "Infinity" {
		number, isNumber = math.Inf(1), true
	}
	switch f.Type {
	case Integer:
		if isNumber && number == math.Trunc(number) && f.inRange(number) {
			if number > math.MaxInt {
				return nil, "a whole number below 2147483648 on a 32-bit processor"
			}
			return int(number), ""
		}
		return nil, "a whole number in " + f.Interval
	case Number:
		if isNumber && f.inRange(number) {
			return number, ""
		}
		return nil, strings.TrimSuffix("a number in "+f.Interval, " in ")
	case Boolean:
		if truth, ok := value.(bool); ok {
			return truth, ""
		}
		return nil, "true or false"
	case Choice:
		if word, _ := value.(string); slices.Contains(f.Choices(kind), word) {
			return word, ""
		}
		return nil, "one of " + strings.Join(f.Choices(kind), ", ")
	case Pair:
		if pair, _ := jsonval.List[float64](value); len(pair) == 2 && isSize(pair[0]) && isSize(pair[1]) {
			return []int{int(pair[0]), int(pair[1])}, ""
		}
		return nil, "two whole numbers above 0, as in [28, 28]"
	case Weighting:
		if weights, ok := parseWeights(value); ok {
			return weights, ""
		}
		return nil, `"balanced", or an object of numbers from 0.001 to 1000 by label`
	case Matrices:
		if metric, ok := parseMetric(value); ok {
			return metric, ""
		}
		return nil, "a matrix, or an object with M, with Q and R, or with omega"
	default:
		if rows, ok := parseMatrix(value); ok {
			return rows, ""
		}
		return nil, "an array of rows of finite numbers, all of one length"
	}
}

func isSize(x float64) bool { return x >= 1 && x <= math.MaxInt32 && x == math.Trunc(x) }

// parseMatrix reads an array of rows. An array of numbers is one row.
func parseMatrix(value any) ([][]float64, bool) {
	if row, ok := jsonval.List[float64](value); ok {
		return [][]float64{row}, len(row) > 0
	}
	items, ok := value.([]any)
	rows := make([][]float64, len(items))
	for i, item := range items {
		if rows[i], ok = jsonval.List[float64](item); !ok || len(rows[i]) == 0 || len(rows[i]) != len(rows[0]) {
			return nil, false
		}
	}
	return rows, ok
}

// JSONValue returns the options that are set, as an object for jsonval.Append.
func (s Set) JSONValue() any { return s.Object() }

// Object returns the options that are set, by name.
func (s Set) Object() jsonval.Object {
	object := jsonval.Object{}
	for _, f := range Fields() {
		if field := f.valueIn(&s); !field.IsZero() {
			object[f.Name] = reflect.Indirect(field).Interface()
		}
	}
	return object
}

// Resolve checks a Set that was built in Go, and returns a copy with the fixed defaults filled in.
func (s Set) Resolve(kind string) (Set, error) {
	object, err := jsonval.ParseObject(jsonval.Append(nil, s))
	if err != nil {
		return s, err
	}
	if s, err = Parse(kind, object); err != nil {
		return s, err
	}
	for _, f := range Fields() {
		if fixed := f.words("is", kind); fixed != nil && slices.Contains(f.Kinds, kind) && f.valueIn(&s).IsZero() {
			if err := s.PutText(kind, f.Name, fixed[0]); err != nil {
				return s, err
			}
		}
	}
	return s, nil
}
