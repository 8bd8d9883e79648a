package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/core/data"
)

var fat = Options{Label: Column{Name: "fat"}, Targets: true}

func TestTargetsAreReadAsNumbers(t *testing.T) {
	for text, want := range map[string][]float64{
		"x,fat\n1,1.10\n2,1.1\n3,1E5\n4,007\n":            {1.1, 1.1, 1e5, 7},
		"x,fat\n1,2.5\n2,\n3,NA\n4,null\n5,-3\n":          {2.5, -3},
		"x;fat\n1;2,5\n2;1.234\n3;1,234\n":                {2.5, 1234, 1.234},
		"x,fat\n1,$5\n2,\"$1,200.50\"\n":                  {5, 1200.5},
		"x,fat\n1,2.5\nx,fat\n2,3.5\n":                    {2.5, 3.5},
		"name,x,fat\na,1,2\nb,2,3\nTotal,3,5\n":           {2, 3},
		`[{"x":1,"fat":1.234},{"x":2},{"x":3,"fat":"4"}]`: {1.234, 4},
	} {
		got, err := Parse([]byte(text), fat)
		if err != nil || !slices.Equal(got.Targets, want) || got.Rows != len(want) || got.Codes != nil {
			t.Errorf("%q gives the targets %v in %d rows and the error %v, want %v", text, got.Targets, got.Rows, err, want)
		}
	}
}

func TestABadTargetIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"x,fat\n1,2.5\n2,lean\n3,4\n": `line 3, column "fat": "lean" is not a number`,
		"x;fat\n1;1,234\n":            "set decimal",
		"x,fat\n1,5%\n2,0.5\n":        "different unit",
		"x,fat\n1,\n2,\n":             "empty in every row",
	} {
		if _, err := Parse([]byte(text), fat); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestTargetsHaveNoLimitOfClasses(t *testing.T) {
	const rows = 2 * data.MaxClasses
	text := []byte("x,fat\n")
	for i := range rows {
		text = fmt.Appendf(text, "1,%d.5\n", i)
	}
	for _, options := range []Options{fat, {Label: fat.Label, OrTargets: true}} {
		if got, err := Parse(text, options); err != nil || len(got.Targets) != rows || got.Targets[rows-1] != rows-0.5 {
			t.Errorf("got %d targets and the error %v", len(got.Targets), err)
		}
	}
	if _, err := Parse(text, Options{Label: fat.Label}); err == nil || !strings.Contains(err.Error(), "use regressor") {
		t.Errorf("as classes they give %v", err)
	}
}

func TestTargetsOfSeveralFiles(t *testing.T) {
	first, err := Parse([]byte("x\n1\n2\n3\n"), Options{Labels: []byte("fat\n0.5\nNA\n7\n"), Targets: true})
	second, other := Parse([]byte("fat,x\n9,4\n"), fat)
	if err := errors.Join(err, other); err != nil {
		t.Fatal(err)
	}
	got, err := Join([]Table{first, second}, []string{"a", "b"})
	if err != nil || !slices.Equal(got.Targets, []float64{0.5, 7, 9}) || !slices.Equal(got.Float64, []float64{1, 3, 4}) {
		t.Errorf("got the targets %v of %v, and the error %v", got.Targets, got.Float64, err)
	}
}
