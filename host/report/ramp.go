package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/hebb-ml/hebb/host"
)

const (
	rampColours = 9 // in style.css
	// mostNumberedClasses is how many different whole numbers still pass for classes.
	mostNumberedClasses = 30
)

// numbers reads labels as numbers, with NaN for a row that has none. It is nil if any label is a word.
func numbers(labels []host.Label) (values []float64) {
	for _, label := range labels {
		value := math.NaN()
		if label != host.Rejected {
			var err error
			if value, err = strconv.ParseFloat(label.String(), 64); err != nil {
				return nil
			}
		}
		values = append(values, value)
	}
	return values
}

func finite(value float64) bool { return !math.IsNaN(value) && !math.IsInf(value, 0) }

// isQuantity reports whether numbers are a measurement, and not the names of classes.
func isQuantity(values []float64) bool {
	known := slices.DeleteFunc(slices.Clone(values), math.IsNaN)
	slices.Sort(known)
	known = slices.Compact(known)
	return len(known) > mostNumberedClasses || slices.ContainsFunc(known, func(v float64) bool { return v != math.Trunc(v) })
}

// ramp divides a range into bands of a round width, each with a colour.
type ramp struct {
	first, width float64 // the first band starts at first × width
	bands        int
}

func newRamp(values []float64) ramp {
	e := extentOf(values)
	width := roundStep(cmp.Or(e.high-e.low, math.Abs(e.high), 1) / (rampColours - 1))
	first := math.Floor(e.low / width)
	return ramp{first, width, max(1, min(rampColours, int(math.Ceil(e.high/width)-first)))}
}

// band puts a value beyond the range in the nearest band.
func (r ramp) band(value float64) int {
	return int(max(0, min(float64(r.bands-1), math.Floor(value/r.width)-r.first)))
}

func (r ramp) colour(band int) string {
	return fmt.Sprint("r", band*(rampColours-1)/max(1, r.bands-1))
}

// groups gives each band its rows, and pools those without a value.
func (r ramp) groups(values []float64) []group {
	groups := make([]group, r.bands+1)
	all := extent{low: r.first * r.width, high: (r.first + float64(r.bands)) * r.width}
	for band := range r.bands {
		low := (r.first + float64(band)) * r.width
		groups[band] = group{name: all.spell(low) + " to " + all.spell(low+r.width), colour: r.colour(band)}
	}
	groups[r.bands] = group{name: "no value", colour: "other", shape: 1}
	for i, value := range values {
		band := r.bands
		if finite(value) {
			band = r.band(value)
		}
		groups[band].rows = append(groups[band].rows, i)
	}
	return occupied(groups)
}
