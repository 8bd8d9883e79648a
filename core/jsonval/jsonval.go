// Package jsonval reads and writes JSON as plain Go values. It is built on jsontext because
// encoding/json would add two thirds of a megabyte to the gzipped module.
package jsonval

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
)

// Object is a JSON object. Its members are written in the order of their names.
type Object = map[string]any

// Parse reads one value as nil, bool, float64, string, []any or Object.
func Parse(text []byte) (any, error) {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(text))
	value, err := read(decoder)
	if err != nil {
		return nil, err
	}
	if _, err := decoder.ReadToken(); !errors.Is(err, io.EOF) {
		return nil, errors.New("text follows the JSON value")
	}
	return value, nil
}

// ParseObject reads a value that must be an object.
func ParseObject(text []byte) (Object, error) {
	value, err := Parse(text)
	if err != nil {
		return nil, err
	}
	object, ok := value.(Object)
	if !ok {
		return nil, errors.New("the JSON value is not an object")
	}
	return object, nil
}

func read(decoder *jsontext.Decoder) (any, error) {
	token, err := decoder.ReadToken()
	if err != nil {
		return nil, err
	}
	switch token.Kind() {
	case '"':
		return token.String(), nil
	case '0':
		return strconv.ParseFloat(token.String(), 64)
	case 't', 'f':
		return token.Bool(), nil
	case '[':
		items, err := readUntil(decoder, ']')
		return items, err
	case '{':
		items, err := readUntil(decoder, '}')
		object := Object{}
		for i := 0; i+1 < len(items); i += 2 {
			name, _ := items[i].(string)
			object[name] = items[i+1]
		}
		return object, err
	}
	return nil, nil
}

func readUntil(decoder *jsontext.Decoder, end jsontext.Kind) ([]any, error) {
	items := []any{}
	for decoder.PeekKind() != end {
		item, err := read(decoder)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	_, err := decoder.ReadToken()
	return items, err
}

// List returns the items of a parsed array, if it is one and they all have type T.
func List[T any](value any) ([]T, bool) {
	items, ok := value.([]any)
	if !ok {
		return nil, false
	}
	list := make([]T, len(items))
	for i, item := range items {
		if list[i], ok = item.(T); !ok {
			return nil, false
		}
	}
	return list, true
}

// Array boxes a slice for Append. A nil slice becomes null.
func Array[T any](list []T) any {
	if list == nil {
		return nil
	}
	items := make([]any, len(list))
	for i, item := range list {
		items[i] = item
	}
	return items
}

// Valuer is a type that knows its JSON form.
type Valuer interface{ JSONValue() any }

// Append writes what Parse returns, and also integers, Valuers and slices of numbers or strings. JSON has no
// non-finite numbers, so those become the strings "NaN", "Infinity" and "-Infinity".
func Append(dst []byte, value any) []byte {
	switch v := value.(type) {
	case nil:
		return append(dst, "null"...)
	case bool, int, int64:
		return fmt.Append(dst, v)
	case float64:
		text := jsontext.Float(v).String()
		if math.IsNaN(v) || math.IsInf(v, 0) {
			return Append(dst, text)
		}
		return append(dst, text...)
	case string:
		dst, _ = jsontext.AppendQuote(dst, v) // invalid UTF-8 is written as U+FFFD
		return dst
	case Valuer:
		return Append(dst, v.JSONValue())
	case []int:
		return Append(dst, Array(v))
	case []float64:
		return Append(dst, Array(v))
	case [][]float64:
		return Append(dst, Array(v))
	case []string: // the names of a wide table are too many to box
		dst = append(dst, '[')
		for i, item := range v {
			dst, _ = jsontext.AppendQuote(comma(dst, i), item)
		}
		return append(dst, ']')
	case []any:
		dst = append(dst, '[')
		for i, item := range v {
			dst = Append(comma(dst, i), item)
		}
		return append(dst, ']')
	case Object:
		dst = append(dst, '{')
		for i, name := range slices.Sorted(maps.Keys(v)) {
			dst = Append(comma(dst, i), name)
			dst = append(dst, ':')
			dst = Append(dst, v[name])
		}
		return append(dst, '}')
	}
	panic(fmt.Sprintf("jsonval: no JSON form for %T", value))
}

func comma(dst []byte, index int) []byte {
	if index > 0 {
		return append(dst, ',')
	}
	return dst
}
