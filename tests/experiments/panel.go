package main

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"regexp"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/hebb-ml/hebb/core"
)

// Series differ in dashes or shape as well as in colour.
var (
	solid  = draw.LineStyle{Color: blue, Width: 1.3}
	dashed = draw.LineStyle{Color: vermilion, Width: 1.3, Dashes: []vg.Length{5, 2}}
	dotted = draw.LineStyle{Color: black, Width: 0.8, Dashes: []vg.Length{1, 2}}
	glyphs = []draw.GlyphStyle{{Color: blue, Radius: 2, Shape: draw.PlusGlyph{}}, {Color: vermilion, Radius: 1.8, Shape: draw.RingGlyph{}}}
)

var lpName = regexp.MustCompile(`\bl(\d)`)

// legible writes l1 as ℓ1, which the typeface would otherwise show as I1.
func legible(text string) string { return lpName.ReplaceAllString(text, "ℓ$1") }

func panel(title, x, y string) *plot.Plot {
	p := plot.New()
	p.Title.Text, p.X.Label.Text, p.Y.Label.Text = legible(title), x, y
	p.Title.TextStyle.Font.Size, p.Title.Padding = 10, 3
	p.X.Label.TextStyle.Font.Size, p.Y.Label.TextStyle.Font.Size, p.Legend.TextStyle.Font.Size = 9, 9, 9
	p.X.Tick.Label.Font.Size, p.Y.Tick.Label.Font.Size = 8, 8
	return p
}

// curve draws a line, and names it in the legend unless name is empty.
func curve(p *plot.Plot, name string, style draw.LineStyle, points plotter.XYs) {
	line := &plotter.Line{XYs: points, LineStyle: style}
	if p.Add(line); name != "" {
		p.Legend.Add(legible(name), line)
	}
}

// series spreads values evenly along x.
func series(from, to float64, values []float64) plotter.XYs {
	points := make(plotter.XYs, len(values))
	for i, x := range floats.Span(make([]float64, len(values)), from, to) {
		points[i] = plotter.XY{X: x, Y: values[i]}
	}
	return points
}

// scatter shows the first two scores of rows, by class.
func scatter(title string, scores, rows core.Batch) *plot.Plot {
	// The key is in the label, since the marks of a legend would pass for rows.
	p := panel(title, fmt.Sprintf("component 1  (+ %v, ○ %v)", rows.Classes[0], rows.Classes[1]), "component 2")
	for class := range rows.Classes {
		marks := &plotter.Scatter{GlyphStyle: glyphs[class]}
		for _, i := range ofClass(rows.Codes, class) {
			marks.XYs = append(marks.XYs, plotter.XY{X: scores.At(i, 0), Y: scores.At(i, 1)})
		}
		p.Add(marks)
	}
	return p
}

// picture shows a square image. A value of full is solid ink, and one of −full solid negative.
func picture(title string, values []float64, full float64, ink, negative color.RGBA) *plot.Plot {
	const zoom = 24 // keeps the edges of pixels sharp when the canvas resamples them
	side := int(math.Sqrt(float64(len(values))))
	pixels := image.NewRGBA(image.Rect(0, 0, side*zoom, side*zoom))
	for y := range side * zoom {
		for x := range side * zoom {
			share := max(-1, min(1, values[y/zoom*side+x/zoom]/full))
			if pixels.SetRGBA(x, y, tint(ink, math.Abs(share))); share < 0 {
				pixels.SetRGBA(x, y, tint(negative, -share))
			}
		}
	}
	p := panel(title, "", "")
	p.HideAxes()
	p.Add(plotter.NewImage(pixels, 0, 0, 1, 1))
	return p
}

// componentPicture shows a component with the sign that matches a reference, so that like looks like.
func componentPicture(title string, values, reference []float64) *plot.Plot {
	return picture(title, values, math.Copysign(floats.Norm(values, math.Inf(1)), floats.Dot(values, reference)), vermilion, blue)
}
