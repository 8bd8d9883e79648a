package report

import (
	"regexp"
	"testing"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/host"
)

// people has an id, a category that gives the class, and a column of numbers. Its first row has no label.
func people() host.Batch {
	b := host.Batch{
		Rows: 60, Cols: 3, Table: true,
		Classes: []host.Label{data.Text("lost"), data.Text("saved")},
		Columns: []string{"id", "sex", "age"},
		Fields:  []data.Field{{}, {Words: []string{"male", "<b>female"}}, {}},
	}
	for i := range b.Rows {
		b.Float64 = append(b.Float64, float64(i+1), float64(i%2), float64(20+i*7%31))
		b.Codes = append(b.Codes, int32(i%2))
	}
	b.Codes[0] = -1
	b.Selection = &data.Selection{Categorical: []string{"sex"}}
	return b
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestPageSpeaksInTheWordsOfTheTable(t *testing.T) {
	ctx := t.Context()
	runtime, err := host.Open(ctx, host.Config{})
	check(t, err)
	t.Cleanup(func() { runtime.Close() })
	rows := people()
	for kind, patterns := range map[string][]string{
		host.LVQ: {`>lost</th><td>male</td>`, `>saved</th><td>&lt;b&gt;female</td>`, `>sex</th><td><svg`, `59 of 59`},
		host.PCA: {`>age</th>.*>sex = male</th>`, `>sex = &lt;b&gt;female</th>`},
	} {
		model, err := runtime.New(ctx, kind, host.Options{})
		check(t, err)
		result, err := model.Train(ctx, rows)
		check(t, err)
		page, err := Page(ctx, model, rows, About{Notes: result.Notes})
		check(t, err)
		for _, pattern := range append(patterns, `<li>left out column &#34;id&#34;`, `no label</bdi> <small>\(1\)`) {
			if !regexp.MustCompile(pattern).Match(page) {
				t.Errorf("the page of %s lacks %s", kind, pattern)
			}
		}
	}
}
