package report

import (
	"fmt"
	"math"
	"slices"

	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/internal/abi"
)

const (
	colours        = 7 // in style.css
	mostPrototypes = 150
	mostLargePins  = 40
)

// scatter is a plot with a mark for each row.
type scatter struct {
	frame
	Title, Caption string
	Guide          string // the path of a dashed line, if any
	Series         []series
	Drawn          []series // the largest first, so that it hides no other
	Pins           []pin
}

type series struct {
	Name, Colour, Key, Path string
	Rows                    int
}

// pin marks a prototype. The first of each class is named.
type pin struct {
	Name, Colour, Path string
	X, Y               float64
	Named              bool
}

// marker is the path of a shape of radius r around x, y.
func marker(shape int, x, y, r float64) string {
	switch shape % 5 {
	case 1:
		return fmt.Sprintf("M%.1f %.1fh%.2gv%.2[3]gh-%.2[3]gz", x-0.9*r, y-0.9*r, 1.8*r)
	case 2:
		return fmt.Sprintf("M%.1f %.1fl%.2g %.2gh-%.2gz", x, y-1.3*r, 1.2*r, 2.1*r, 2.4*r)
	case 3:
		return fmt.Sprintf("M%.1f %.1fl%.2g-%.2gh-%.2gz", x, y+1.3*r, 1.2*r, 2.1*r, 2.4*r)
	case 4:
		return fmt.Sprintf("M%.1f %.1fl%.2g %.2[3]g-%.2[3]g %.2[3]g-%.2[3]g-%.2[3]gz", x, y-1.3*r, 1.3*r)
	}
	return fmt.Sprintf("M%.1f %.1fa%g %[3]g 0 1 0 0-.1z", x-r, y, r) // one arc is shorter than two halves
}

// place gives a row's first two coordinates. Where there is only one, the second is its number.
func place(b *host.Batch, i, number int) (x, y float64) {
	if b.Cols == 1 {
		return b.At(i, 0), float64(number)
	}
	return b.At(i, 0), b.At(i, 1)
}

func (s *summary) projection(c *cloud) *scatter {
	others := "other classes"
	if s.Predicts == abi.Cluster && !c.labelled {
		others = "other clusters"
	}
	groups := c.groups(others)
	names := s.prototypeNames()
	pins := spread(upTo(len(names)), mostPrototypes)
	if s.Predicts == abi.Class {
		pins = stratified(names, mostPrototypes)
	}
	var (
		xs, ys extent
		shown  int
	)
	include := func(x, y float64) { xs.include(x); ys.include(y) }
	samples := make([][]int, len(groups))
	for n, g := range groups {
		samples[n] = g.sample(max(leastPoints, int(float64(len(g.rows))*mostPoints/float64(c.rows.Rows))))
		shown += len(samples[n])
		for _, i := range samples[n] {
			include(place(&c.rows, i, i+1))
		}
	}
	for _, i := range pins {
		include(place(&c.prototypes, i, 0))
	}
	plot := &scatter{frame: newFrame(520, xs, ys, s.axisName(0, c), s.axisName(1, c)), Title: "Projection"}
	plot.Caption = s.caption(c, shown, len(pins))
	plot.draw(groups, samples, func(i int) (x, y float64) { return place(&c.rows, i, i+1) })
	plot.Pins = s.pins(c, &plot.frame, pins, groups)
	return plot
}

// draw marks the sample of each group's rows.
func (plot *scatter) draw(groups []group, samples [][]int, place func(row int) (x, y float64)) {
	shown := float64(len(slices.Concat(samples...)))
	radius := math.Round(max(2, min(4, plot.Height/4/math.Sqrt(shown)))*2) / 2
	for n, g := range groups {
		var path []byte
		for _, i := range samples[n] {
			x, y := plot.at(place(i))
			path = append(path, marker(g.shape, x, y, radius)...)
		}
		plot.Series = append(plot.Series, series{g.name, g.colour, marker(g.shape, 8, 8, 5), string(path), len(g.rows)})
	}
	plot.Drawn = slices.SortedStableFunc(slices.Values(plot.Series), func(a, b series) int { return b.Rows - a.Rows })
}

func (s *summary) pins(c *cloud, plot *frame, shown []int, groups []group) (pins []pin) {
	names := s.prototypeNames()
	targets := s.vector("prototypeTargets")
	shades := newRamp(c.values)
	radius := 7.0
	if len(shown) > mostLargePins {
		radius = 4.5
	}
	for _, i := range shown {
		name := names[i]
		p := pin{Name: name, Colour: "other", Named: s.Predicts == abi.Cluster && len(shown) <= mostLargePins}
		shape := 0
		n := slices.IndexFunc(groups, func(g group) bool { return g.class && g.name == name })
		switch {
		case s.Predicts == abi.Number:
			p.Colour = shades.colour(shades.band(targets[i]))
		case s.Predicts == abi.Cluster && c.labelled: // a label that spells a cluster's number is not that cluster
		case n >= 0:
			p.Colour = groups[n].colour
			shape = groups[n].shape
			p.Named = slices.Index(names, name) == i
		}
		p.X, p.Y = plot.at(place(&c.prototypes, i, 0))
		p.Path = marker(shape, p.X, p.Y, radius)
		pins = append(pins, p)
	}
	return pins
}

func (s *summary) axisName(j int, c *cloud) string {
	switch ratios := s.vector("explainedVarianceRatio"); {
	case j >= c.rows.Cols:
		return "Row number"
	case s.Predicts == abi.Class:
		return fmt.Sprint("Discriminative direction ", j+1)
	case s.Predicts == abi.Cluster:
		return fmt.Sprint("Principal component ", j+1)
	case s.Predicts == abi.Number:
		return fmt.Sprint("Direction ", j+1)
	case j < len(ratios):
		return fmt.Sprintf("Component %d (%s of the variance)", j+1, percent(ratios[j]))
	}
	return fmt.Sprint("Component ", j+1)
}

func (s *summary) sampleText(shown, rows int) string {
	if shown < rows {
		return fmt.Sprintf("A sample of %d of the %d %s", shown, rows, s.unit())
	}
	return fmt.Sprintf("All %d %s", shown, s.unit())
}

func (s *summary) caption(c *cloud, shown, pins int) string {
	text := s.sampleText(shown, c.rows.Rows)
	if c.rows.Cols > 2 {
		text += fmt.Sprintf(" on the first 2 of %d axes", c.rows.Cols)
	}
	switch {
	case c.labelled && c.values != nil:
		text += ", coloured by their true value"
	case c.labelled:
		text += ", marked by their class"
	case s.Predicts == abi.Cluster:
		text += ", marked by their cluster"
	case s.Predicts == abi.Number:
		text += ", coloured by their predicted value"
	case s.Predicts == abi.Class:
		text += ", marked by their predicted class"
	}
	if pins < c.prototypes.Rows {
		text += fmt.Sprintf(". The outlined marks are %d of the %d prototypes", pins, c.prototypes.Rows)
	} else if pins > 0 {
		text += ". The outlined marks are the prototypes"
	}
	return text + "."
}
