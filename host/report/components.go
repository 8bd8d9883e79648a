package report

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
)

const (
	mostFeatures, mostPanels = 24, 12 // that get bars
	fewestInCurve            = 12
)

// weights is a table with a bar for each column in each component.
type weights struct {
	Caption    string
	Components []int
	Rows       []weightRow
}

type weightRow struct {
	Name string
	Bars []signedBar
}

// signedBar starts at the middle of its cell. Its left edge and its width are percentages.
type signedBar struct {
	Left, Width float64
	Value       string
}

// features names what a component weighs.
func (s *summary) features() []string {
	if s.Features != nil {
		return s.Features
	}
	names := make([]string, s.Cols)
	for j := range names {
		names[j] = s.column(j)
	}
	return names
}

// components gives curves if the columns sample one, and bars otherwise.
// It gives neither where the components weigh landmarks or products, and not the columns.
func (s *summary) components() (*scatter, *weights) {
	components, names := s.learned["components"], s.features()
	if len(components) == 0 || len(components[0]) != len(names) || slices.Contains(s.Properties, "landmarks") {
		return nil, nil
	}
	if positions := positionsIn(names); len(positions) >= fewestInCurve && isSmooth(components[0]) {
		return componentCurves(components, positions), nil
	}
	return nil, componentBars(components, names)
}

// positionsIn gives the number in each name, such as a wavelength.
// It is nil unless the names differ only in that, and it rises or falls throughout.
func positionsIn(names []string) (positions []float64) {
	numbered := regexp.MustCompile(`^(.*?)((?:^-)?\d+(?:\.\d+)?)(\D*)$`)
	first := numbered.FindStringSubmatch(names[0])
	for _, name := range names {
		parts := numbered.FindStringSubmatch(name)
		if parts == nil || parts[1] != first[1] || parts[3] != first[3] {
			return nil
		}
		position, _ := strconv.ParseFloat(parts[2], 64)
		positions = append(positions, position)
	}
	for j := 1; j < len(positions); j++ {
		if !((positions[j]-positions[j-1])*(positions[1]-positions[0]) > 0) {
			return nil
		}
	}
	return positions
}

// isSmooth reports whether neighbouring weights are alike: their correlation is about 0.75 or more.
func isSmooth(weights []float64) bool {
	var mean, squares, jumps float64
	for _, weight := range weights {
		mean += weight / float64(len(weights))
	}
	for j, weight := range weights {
		squares += math.Pow(weight-mean, 2)
		jumps += math.Pow(weight-weights[max(0, j-1)], 2)
	}
	return jumps < squares/2
}

func weightCaption(shown, components int) string {
	if shown < components {
		return fmt.Sprintf("The weight of each column in the first %d of %d components.", shown, components)
	}
	return "The weight of each column."
}

func componentCurves(all [][]float64, positions []float64) *scatter {
	components := all[:min(len(all), colours)]
	xs := extentOf(positions)
	xs.whole = !slices.ContainsFunc(positions, func(x float64) bool { return x != math.Trunc(x) })
	ys := extentOf(append(slices.Concat(components...), 0))
	plot := &scatter{frame: newFrame(400, xs, ys, "Column", "Weight"), Title: "Components"}
	plot.Caption = weightCaption(len(components), len(all))
	for i, component := range components {
		var path []byte
		for _, j := range peaks(component, mostSteps) {
			x, y := plot.at(positions[j], component[j])
			path = fmt.Appendf(path, "L%g %g", x, y)
		}
		path[0] = 'M'
		curve := series{Name: componentName(i), Colour: fmt.Sprint("curve c", i), Key: "M0 8H16", Path: string(path)}
		plot.Series = append(plot.Series, curve)
	}
	plot.Drawn = plot.Series
	return plot
}

// peaks gives at most n positions: in each run of neighbours, that of the value farthest from 0.
func peaks(values []float64, n int) (positions []int) {
	for run := range slices.Chunk(upTo(len(values)), (len(values)+n-1)/n) {
		positions = append(positions, slices.MaxFunc(run, func(i, j int) int { return cmp.Compare(math.Abs(values[i]), math.Abs(values[j])) }))
	}
	return positions
}

func componentBars(all [][]float64, names []string) *weights {
	components := all[:min(len(all), mostPanels)]
	w := &weights{Caption: weightCaption(len(components), len(all))}
	sizes := make([]float64, len(names))
	for i, component := range components {
		w.Components = append(w.Components, i+1)
		for j, weight := range component {
			sizes[j] += weight * weight
		}
	}
	columns := slices.Sorted(slices.Values(largest(sizes, mostFeatures)))
	if len(columns) < len(names) {
		w.Caption += fmt.Sprintf(" The %d weightiest of %d columns.", len(columns), len(names))
	}
	among := extentOf(slices.Concat(components...))
	peak := cmp.Or(max(-among.low, among.high), 1)
	for n, name := range abbreviate(longestName, pick(names, columns)) {
		row := weightRow{Name: name}
		for _, component := range components {
			weight := component[columns[n]]
			length := math.Round(50 * weight / peak)
			row.Bars = append(row.Bars, signedBar{50 + min(0, length), math.Abs(length), among.format(weight)})
		}
		w.Rows = append(w.Rows, row)
	}
	return w
}
