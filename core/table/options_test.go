package table

import (
	"reflect"
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/core/jsonval"
)

func optionsOf(t *testing.T, text string) (Options, error) {
	t.Helper()
	object, err := jsonval.ParseObject([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return ParseOptions(object)
}

func TestParseOptions(t *testing.T) {
	got, err := optionsOf(t, `{"label": 2, "ignore": ["id", 3], "columns": null, "header": false, "separator": ";", "decimal": ","}`)
	want := Options{Label: Column{Number: 2}, Ignore: []Column{{Name: "id"}, {Number: 3}}, Header: new(false), Separator: ";", Decimal: ","}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
	for text, want := range map[string]string{
		`{"lable": "a"}`:    `unknown option "lable"`,
		`{"label": 0}`:      "number from 1, not 0",
		`{"ignore": [1.5]}`: "option ignore must be",
		`{"header": "yes"}`: "true or false",
	} {
		if _, err := optionsOf(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
