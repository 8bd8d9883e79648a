package vq

import (
	"math"

	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/option"
)

// The values of option rule.
const (
	auto      = "auto"
	kMeans    = "kmeans"
	neuralGas = "neural-gas"
	som       = "som"
)

const (
	maxPrototypes = 1024
	// Without option prototypes, a model has one for every few rows, up to a number that still scores quickly.
	defaultPrototypes = 64
	rowsPerPrototype  = 5
)

// Check refuses options that do not combine, and fills in the number of prototypes and the grid where they follow
// from other options.
func Check(o *option.Set) error {
	if err := norm.Check(o); err != nil {
		return err
	}
	refuse := func(format string, args ...any) error { return fault.New(fault.Option, format, args...) }
	switch conflict := distance.Conflict(o); {
	case conflict != "":
		return refuse("%s", conflict)
	case o.Grid != nil && o.Rule != som:
		return refuse("option grid belongs to rule som, but rule is %s", o.Rule)
	case o.Rate > 0 && o.Rule == auto:
		return refuse("option rate belongs to the rules kmeans, neural-gas and som, but rule is auto")
	case o.Rate > 1:
		return refuse("option rate is %g, but a prototype moves at most the whole way to a row, which is a rate of 1", o.Rate)
	case len(o.Initial) > maxPrototypes:
		return refuse("option initial has %d rows, and the limit is %d prototypes", len(o.Initial), maxPrototypes)
	case o.Initial != nil && o.Prototypes > 0 && o.Prototypes != len(o.Initial):
		return refuse("option prototypes is %d, but option initial has %d rows", o.Prototypes, len(o.Initial))
	}
	o.Prototypes = max(o.Prototypes, len(o.Initial))
	if o.Rule != som {
		return nil
	}
	if o.Grid == nil {
		o.Grid = squarestGrid(o.Prototypes)
	}
	switch cells := float64(o.Grid[0]) * float64(o.Grid[1]); {
	case cells > maxPrototypes:
		return refuse("option grid is %d × %d, and the limit is %d prototypes", o.Grid[0], o.Grid[1], maxPrototypes)
	case o.Prototypes > 0 && o.Prototypes != int(cells):
		return refuse("option grid is %d × %d, but there are %d prototypes", o.Grid[0], o.Grid[1], o.Prototypes)
	}
	o.Prototypes = o.Grid[0] * o.Grid[1]
	return nil
}

// squarestGrid returns the grid of so many cells that is nearest to a square.
func squarestGrid(cells int) []int {
	if cells == 0 {
		cells = defaultPrototypes
	}
	rows := int(math.Sqrt(float64(cells)))
	for cells%rows != 0 {
		rows--
	}
	return []int{rows, cells / rows}
}

// wanted is the number of prototypes for so many rows.
func (l *learner) wanted(rows int64) int {
	if l.options.Prototypes > 0 {
		return l.options.Prototypes
	}
	return int(min(defaultPrototypes, max(1, rows/rowsPerPrototype)))
}

// Report is as in learn.Reporter.
func (l *learner) Report(options *option.Set) { options.Prototypes = l.w.Rows }
