package report

import (
	"fmt"
	"math"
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
		host.PCA: {`>age</th><td>[-.\d]+<svg`, `>sex = male</th>`, `>sex = &lt;b&gt;female</th>`},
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

// pageOf trains a model on some rows, and shows it on others.
func pageOf(t *testing.T, kind string, options host.Options, learned, shown host.Batch) (*host.Model, []byte) {
	t.Helper()
	runtime, err := host.Open(t.Context(), host.Config{})
	check(t, err)
	t.Cleanup(func() { runtime.Close() })
	model, err := runtime.New(t.Context(), kind, options)
	check(t, err)
	_, err = model.Train(t.Context(), learned)
	check(t, err)
	page, err := Page(t.Context(), model, shown, About{})
	check(t, err)
	if found := regexp.MustCompile(`NaN|Inf|ZgotmplZ|%!`).Find(page); found != nil {
		t.Errorf("the page has %s", found)
	}
	return model, page
}

func wantIn(t *testing.T, page []byte, patterns ...string) {
	t.Helper()
	for _, pattern := range patterns {
		if !regexp.MustCompile(pattern).Match(page) {
			t.Errorf("the page lacks %s", pattern)
		}
	}
}

func TestPageOfAMapCountsItsClustersAndAnomalies(t *testing.T) {
	rows := people()
	rows.Codes = nil
	shown := rows
	shown.Float64 = append([]float64{1, 0, 1e6}, rows.Float64[3:]...)
	model, page := pageOf(t, host.VQ, host.Options{Rule: "som", Grid: []int{2, 3}}, rows, shown)
	clusters, err := model.Predict(t.Context(), shown)
	check(t, err)
	anomalies, err := model.IsAnomaly(t.Context(), shown)
	check(t, err)
	sizes := map[string]int{}
	flagged := 0
	for i, cluster := range clusters {
		sizes[cluster.String()]++
		if anomalies[i] {
			flagged++
		}
	}
	for p := range 6 {
		size := sizes[fmt.Sprint(p)]
		wantIn(t, page, fmt.Sprintf(`<title>Cluster %d: %d<`, p, size), fmt.Sprintf(`>Cluster %d</th>.*>%s<`, p, percent(float64(size)/60)))
	}
	wantIn(t, page, fmt.Sprintf(`Anomalies</dt><dd>%d of 60`, flagged), `Principal component 2 \([.\d]+% of the variance`, `<td>&lt;b&gt;female</td>`)
}

func TestOneHugeScoreMakesTheAxisLogarithmic(t *testing.T) {
	rows := people()
	shown := rows
	shown.Float64 = append([]float64{1, 0, 1e6}, rows.Float64[3:]...)
	_, page := pageOf(t, host.PCA, host.Options{}, rows, shown)
	wantIn(t, page, `logarithmic`, `anomaly</bdi> <small>\([1-9]\)`)
	axis := newLogAxis("", extent{low: 1, high: 100}, 220, 0)
	if got := [...]float64{axis.at(0), axis.at(1), axis.at(10), axis.at(100)}; got != [...]float64{220, 210, 110, 10} {
		t.Errorf("0, 1, 10 and 100 lie at %v", got)
	}
}

func TestPageOfClustersNeedsOnlyOneRow(t *testing.T) {
	rows := people()
	_, page := pageOf(t, host.VQ, host.Options{Prototypes: 4}, rows, rows.Slice(1, 2))
	wantIn(t, page, `>100.0%<`, `saved</bdi> <small>\(1\)`)
}

func TestPageOfARegressorMeasuresTheRowsWithATarget(t *testing.T) {
	rows := people()
	rows.Codes = nil
	rows.Classes = nil
	for i := range rows.Rows {
		rows.Targets = append(rows.Targets, rows.At(i, 2)+float64(i%5))
	}
	rows.Targets[0] = math.NaN()
	model, page := pageOf(t, host.Regressor, host.Options{}, rows, rows)
	answers, err := model.Predict(t.Context(), rows)
	check(t, err)
	squares := 0.0
	for i := 1; i < rows.Rows; i++ {
		answer, _ := answers[i].Number()
		squares += math.Pow(answer-rows.Targets[i], 2)
	}
	rms := fmt.Sprintf(`RMS error on these rows</dt><dd>%s<`, brief(math.Sqrt(squares/59)))
	wantIn(t, page, rms, `Predicted against true</h2>\n<p>All 59 rows`, `>20 to 25</bdi>`, `no value</bdi> <small>\(1\)`, `>age</th><td><svg`)
}

func TestEveryValueLiesInItsBandOfTheRamp(t *testing.T) {
	for _, values := range [][]float64{{0, 0}, {3, 3}, {0, 8}, {-0.7, 0.1, 7.2}, {1e-30, 7e-30}, {-1e30, 1e30}, {1.7e9, 1.7e9 + 5}} {
		r := newRamp(values)
		for _, value := range values {
			if offset := value/r.width - r.first - float64(r.band(value)); offset < 0 || offset > 1 || r.bands > rampColours {
				t.Errorf("%g is %g widths into its band of %+v", value, offset, r)
			}
		}
	}
}
