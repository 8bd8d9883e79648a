package report

import (
	"fmt"
	"math"
	"slices"

	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/internal/abi"
)

const (
	colours        = 7  // in style.css
	shapes         = 8  // in marker
	lineHeight     = 18 // of a name, in pixels
	longLegend     = 12 // beyond this, its names are as short as those in the plot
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
	Names          []label
}

type series struct {
	Name, Colour, Key, Path string
	Rows                    int
}

// pin marks a prototype.
type pin struct{ Name, Colour, Path string }

// label names a class or a cluster within a plot. Its place is in percentages of the area.
type label struct {
	Text string
	X, Y float64
	Room room
}

// marker is the path of a shape of radius r around x, y.
func marker(shape int, x, y, r float64) string {
	switch shape % shapes {
	case 1:
		return fmt.Sprintf("M%.1f %.1fh%.2gv%.2[3]gh-%.2[3]gz", x-0.9*r, y-0.9*r, 1.8*r)
	case 2:
		return fmt.Sprintf("M%.1f %.1fl%.2g %.2gh-%.2gz", x, y-1.3*r, 1.2*r, 2.1*r, 2.4*r)
	case 3:
		return fmt.Sprintf("M%.1f %.1fl%.2g-%.2gh-%.2gz", x, y+1.3*r, 1.2*r, 2.1*r, 2.4*r)
	case 4:
		return fmt.Sprintf("M%.1f %.1fl%.2g %.2[3]g-%.2[3]g %.2[3]g-%.2[3]g-%.2[3]gz", x, y-1.3*r, 1.3*r)
	case 5:
		return fmt.Sprintf("M%.1f %.1fv%.2gl%.2g-%.2gz", x-0.8*r, y-1.2*r, 2.4*r, 2.1*r, 1.2*r)
	case 6:
		return fmt.Sprintf("M%.1f %.1fh%.2gv%.2gh-%.2[3]gz", x-1.4*r, y-0.5*r, 2.8*r, r)
	case 7:
		return fmt.Sprintf("M%.1f %.1fh%.2gv%.2gh-%.2[3]gz", x-0.5*r, y-1.4*r, r, 2.8*r)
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
		xs    extent
		ys    = extent{whole: c.rows.Cols == 1}
		shown int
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
	plot := &scatter{frame: newFrame(600, xs, ys, s.axisName(0, c), s.axisName(1, c)), Title: "Projection"}
	plot.Caption = s.caption(c, shown, len(pins))
	plot.draw(groups, samples, func(i int) (x, y float64) { return place(&c.rows, i, i+1) })
	s.addPins(plot, c, pins, groups)
	if len(pins) == 0 && len(groups) > colours {
		plot.nameGroups(c, groups, samples)
	}
	plot.fitNames()
	return plot
}

// draw marks the sample of each group's rows.
func (plot *scatter) draw(groups []group, samples [][]int, place func(row int) (x, y float64)) {
	shown := float64(len(slices.Concat(samples...)))
	radius := math.Round(max(2, min(4, plot.Height/4/math.Sqrt(shown)))*2) / 2
	names := abbreviate(longestName, namesOf(groups))
	if len(groups) > longLegend {
		names = abbreviate(longestCaption, namesOf(groups))
	}
	for n, g := range groups {
		var path []byte
		for _, i := range samples[n] {
			x, y := plot.at(place(i))
			path = append(path, marker(g.shape, x, y, radius)...)
		}
		plot.Series = append(plot.Series, series{names[n], g.colour, marker(g.shape, 8, 8, 5), string(path), len(g.rows)})
	}
	plot.Drawn = slices.SortedStableFunc(slices.Values(plot.Series), func(a, b series) int { return b.Rows - a.Rows })
}

func namesOf(groups []group) (names []string) {
	for _, g := range groups {
		names = append(names, g.name)
	}
	return names
}

func (plot *scatter) addName(text string, x, y float64) {
	plot.Names = append(plot.Names, label{Text: text, X: percentOf(x, plot.Width), Y: percentOf(y, plot.Height)})
}

// nameGroups names each class at the middle of its rows.
func (plot *scatter) nameGroups(c *cloud, groups []group, samples [][]int) {
	for n, g := range groups {
		if !g.class {
			continue
		}
		var xs, ys []float64
		for _, i := range samples[n] {
			x, y := plot.at(place(&c.rows, i, i+1))
			xs = append(xs, x)
			ys = append(ys, y)
		}
		slices.Sort(xs)
		slices.Sort(ys)
		plot.addName(g.name, xs[len(xs)/2], ys[len(ys)/2])
	}
}

// fitNames shortens the names, and hides each on the screens where it would cover an earlier one or leave the page.
func (plot *scatter) fitNames() {
	var texts []string
	for _, name := range plot.Names {
		texts = append(texts, name.Text)
	}
	for i, text := range abbreviate(longestCaption, texts) {
		plot.Names[i].Text = text
		plot.Names[i].Room = roomNever
	}
	for _, screen := range []struct {
		page float64
		room room
	}{{narrowPage, roomAlways}, {widePage, roomIfWide}} {
		for i, name := range plot.Names {
			if name.Room == roomNever && plot.hasRoom(name, plot.pixels(screen.page)) {
				plot.Names[i].Room = screen.room
			}
		}
	}
}

// hasRoom reports whether a name is clear of the edges and of the names on show, in an area of some width in pixels.
func (plot *scatter) hasRoom(name label, width float64) bool {
	half := func(l label) float64 { return 0.55 * letterWidth * float64(len([]rune(l.Text))) } // the letters are bold
	covers := func(other label) bool {
		dx := math.Abs(other.X-name.X) / 100 * width
		dy := math.Abs(other.Y-name.Y) / 100 * width * plot.Height / plot.Width
		return other.Room != roomNever && dx < half(name)+half(other) && dy < lineHeight
	}
	x := name.X / 100 * width
	return x > half(name) && x+half(name) < width+plot.Right() && !slices.ContainsFunc(plot.Names, covers)
}

// addPins marks some prototypes, and names the first of each class.
func (s *summary) addPins(plot *scatter, c *cloud, shown []int, groups []group) {
	names := s.prototypeNames()
	short := abbreviate(longestName, pick(names, shown))
	targets := s.vector("prototypeTargets")
	shades := newRamp(c.values)
	radius := 7.0
	if len(shown) > mostLargePins {
		radius = 4.5
	}
	for k, i := range shown {
		name := names[i]
		p := pin{Name: short[k], Colour: "other"}
		named := s.Predicts == abi.Cluster && len(shown) <= mostLargePins
		shape := 0
		n := slices.IndexFunc(groups, func(g group) bool { return g.class && g.name == name })
		switch {
		case s.Predicts == abi.Number:
			p.Colour = shades.colour(shades.band(targets[i]))
		case s.Predicts == abi.Cluster && c.labelled: // a label that spells a cluster's number is not that cluster
		case n >= 0:
			p.Colour = groups[n].colour
			shape = groups[n].shape
			named = slices.Index(names, name) == i
		}
		x, y := plot.at(place(&c.prototypes, i, 0))
		p.Path = marker(shape, x, y, radius)
		plot.Pins = append(plot.Pins, p)
		if named {
			plot.addName(name, x, y)
		}
	}
}

func (s *summary) axisName(j int, c *cloud) string {
	if j >= c.rows.Cols {
		return "Row number"
	}
	noun := map[string]string{
		abi.Class: "Discriminative direction", abi.Cluster: "Principal component", abi.Number: "Direction", "": "Component",
	}[s.Predicts]
	if j < len(c.ratios) {
		return fmt.Sprintf("%s %d (%s of the variance)", noun, j+1, percent(c.ratios[j]))
	}
	return fmt.Sprint(noun, " ", j+1)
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
