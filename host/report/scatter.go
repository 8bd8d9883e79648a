package report

import (
	"fmt"
	"math"
	"slices"

	"github.com/hebb-ml/hebb/host"
)

const (
	colours        = 7 // in style.css
	mostPrototypes = 150
)

// scatter is the projection.
type scatter struct {
	frame
	Caption string
	Series  []series
	Drawn   []series // the largest first, so that it hides no other
	Pins    []pin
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

// seriesStyle gives the nth group a colour and a shape. The pairs do not repeat, and the shapes keep
// classes apart where colours cannot.
func seriesStyle(n int, g group, alone bool) (colour string, shape int) {
	if g.class || alone {
		return fmt.Sprint("c", n%colours), n
	}
	return "other", n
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
	return fmt.Sprintf("M%.1f %.1fa%g %[3]g 0 1 0 %g 0a%[3]g %[3]g 0 1 0-%[4]g 0z", x-r, y, r, 2*r)
}

// place gives a row's first two coordinates. Where there is only one, the second is its number.
func place(b *host.Batch, i, number int) (x, y float64) {
	if b.Cols == 1 {
		return b.At(i, 0), float64(number)
	}
	return b.At(i, 0), b.At(i, 1)
}

func (s *summary) scatter(c *cloud) *scatter {
	groups := c.groups()
	names := s.prototypeNames()
	pins := stratified(names, mostPrototypes)
	var (
		xs, ys extent
		shown  int
	)
	include := func(x, y float64) { xs.include(x); ys.include(y) }
	samples := make([][]int, len(groups))
	for n, g := range groups {
		samples[n] = g.sample(c.rows.Rows)
		shown += len(samples[n])
		for _, i := range samples[n] {
			include(place(&c.rows, i, i+1))
		}
	}
	for _, i := range pins {
		include(place(&c.prototypes, i, 0))
	}
	plot := &scatter{frame: newFrame(520, xs, ys, s.axisName(0, c), s.axisName(1, c)), Caption: caption(c, shown, len(pins))}
	radius := math.Round(max(2, min(4, 130/math.Sqrt(float64(shown))))*2) / 2
	for n, g := range groups {
		colour, shape := seriesStyle(n, g, c.labels == nil)
		var path []byte
		for _, i := range samples[n] {
			x, y := plot.at(place(&c.rows, i, i+1))
			path = append(path, marker(shape, x, y, radius)...)
		}
		plot.Series = append(plot.Series, series{g.name, colour, marker(shape, 8, 8, 5), string(path), len(g.rows)})
	}
	plot.Drawn = slices.SortedStableFunc(slices.Values(plot.Series), func(a, b series) int { return b.Rows - a.Rows })
	plot.pin(&c.prototypes, names, pins, groups)
	return plot
}

func (plot *scatter) pin(prototypes *host.Batch, names []string, shown []int, groups []group) {
	for _, i := range shown {
		name := names[i]
		p := pin{Name: name, Colour: "other"}
		shape := 0
		if n := slices.IndexFunc(groups, func(g group) bool { return g.class && g.name == name }); n >= 0 {
			p.Colour, shape = seriesStyle(n, groups[n], false)
			p.Named = slices.Index(names, name) == i
		}
		p.X, p.Y = plot.at(place(prototypes, i, 0))
		p.Path = marker(shape, p.X, p.Y, 7)
		plot.Pins = append(plot.Pins, p)
	}
}

func (s *summary) axisName(j int, c *cloud) string {
	switch ratios := s.vector("explainedVarianceRatio"); {
	case j >= c.rows.Cols:
		return "Row number"
	case s.Supervised:
		return fmt.Sprint("Discriminative direction ", j+1)
	case j < len(ratios):
		return fmt.Sprintf("Component %d (%s of the variance)", j+1, percent(ratios[j]))
	}
	return fmt.Sprint("Component ", j+1)
}

func caption(c *cloud, shown, pins int) string {
	text := fmt.Sprintf("All %d rows", shown)
	if shown < c.rows.Rows {
		text = fmt.Sprintf("A sample of %d of the %d rows", shown, c.rows.Rows)
	}
	if c.rows.Cols > 2 {
		text += fmt.Sprintf(" on the first 2 of %d axes", c.rows.Cols)
	}
	if c.labelled {
		text += ", marked by their class"
	} else if c.labels != nil {
		text += ", marked by their predicted class"
	}
	if pins < c.prototypes.Rows {
		text += fmt.Sprintf(". The large outlined marks are %d of the %d prototypes", pins, c.prototypes.Rows)
	} else if pins > 0 {
		text += ". The large outlined marks are the prototypes"
	}
	return text + "."
}
