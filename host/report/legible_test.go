package report

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/host"
)

// found lists the first group of each match.
func found(page []byte, pattern string) (texts []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllSubmatch(page, -1) {
		texts = append(texts, string(match[1]))
	}
	return texts
}

func distinct(texts []string) int { return len(slices.Compact(slices.Sorted(slices.Values(texts)))) }

func tableOf(rows int, columns []string, cell func(i, j float64) float64) host.Batch {
	b := host.Batch{Rows: rows, Cols: len(columns), Columns: columns}
	for i := range rows {
		for j := range columns {
			b.Float64 = append(b.Float64, cell(float64(i), float64(j)))
		}
	}
	return b
}

func noise(i, j float64) float64 { return math.Sin(i*i + 7*j*j*i) }

func TestTicksAreExactAndApartOnAPhone(t *testing.T) {
	for _, e := range []extent{
		{low: -2e4, high: 143456}, {low: -3e-30, high: 1e-30}, {low: -1e30, high: 4e30}, {low: 1.7e9, high: 1.7e9 + 500},
		{low: -9e8, high: 9e8}, {low: -9e7, high: 9e7}, {low: 5, high: 5}, counting(3),
	} {
		f := newFrame(400, e, e, "", "")
		var places []float64
		for _, tick := range f.Across() {
			value, err := strconv.ParseFloat(strings.ReplaceAll(tick.Text, ",", ""), 64)
			if err != nil || percentOf(f.X.at(value), f.Width) != tick.At || e.whole && value != math.Trunc(value) {
				t.Errorf("%+v has the tick %+v", e, tick)
			}
			if tick.Room == roomAlways {
				places = append(places, tick.At/100*f.pixels(narrowPage))
			}
		}
		if len(places) < 2 || places[1]-places[0] < f.X.tickWidth()-10 {
			t.Errorf("%+v has ticks %g pixels wide at %v", e, f.X.tickWidth(), places)
		}
	}
	if got := (extent{low: -143456}).spell(-143456); got != "-143,456" {
		t.Errorf("-143456 is spelt %s", got)
	}
}

func TestComponentsAreCurvesOnlyForCurves(t *testing.T) {
	var wavelengths []string
	for j := range 20 {
		wavelengths = append(wavelengths, fmt.Sprint(850+10*j, " nm"))
	}
	options := host.Options{Components: 2}
	spectra := tableOf(40, wavelengths, func(i, j float64) float64 { return noise(i, 0)*math.Sin(j/4) + noise(i, j)/100 })
	_, page := pageOf(t, host.PCA, options, spectra, spectra)
	wantIn(t, page, `class="points curve c1"`, `>900</text>`)

	rough := tableOf(40, wavelengths, noise)
	_, page = pageOf(t, host.PCA, options, rough, rough)
	if names := found(page, `<th scope="row">([^<]*)</th><td>[-.\d]+<svg`); !slices.Equal(names, wavelengths) {
		t.Errorf("the bars are those of %q", names)
	}
}

func TestEveryClassIsDrawnAndLongNamesStayApart(t *testing.T) {
	columns := []string{"Survey of our customers in the spring: price of the service", "Survey of our customers in the spring: speed of the service"}
	for _, classes := range []int{40, 200} {
		rows := tableOf(9000, columns, noise)
		rows.Codes = make([]int32, rows.Rows)
		for c := range classes {
			rows.Classes = append(rows.Classes, data.Text(fmt.Sprint("Regional depot of the company, number ", c)))
			rows.Codes[7*c] = int32(c)
		}
		_, page := pageOf(t, host.PCA, host.Options{}, rows, rows)
		wantIn(t, page, `>Survey[^<]*price`, `>Survey[^<]*speed`)
		listed := min(classes, mostClasses)
		if got := distinct(found(page, `<bdi>Regional[^<]*?(\d+)</bdi>`)); got != listed {
			t.Errorf("the legend tells %d of %d names apart", got, classes)
		}
		if got := distinct(found(page, `<path (class="c\d" d="[^"]*")/></svg><bdi>Regional`)); got != listed {
			t.Errorf("the legend tells %d of %d marks apart", got, classes)
		}
		if got := strings.Count(strings.Join(found(page, `class="points other" d="([^"]*)"`), ""), "M"); got != classes-listed {
			t.Errorf("%d of the %d pooled classes are drawn", got, classes-listed)
		}
	}
}
