package main

import (
	"bytes"
	"image"
	"image/color"
	imagedraw "image/draw"
	"image/png"
	"os"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
)

// Colours of Okabe and Ito, which colour-blind readers can tell apart.
var (
	blue      = color.RGBA{0, 114, 178, 255}
	vermilion = color.RGBA{213, 94, 0, 255}
	black     = color.RGBA{0, 0, 0, 255}
)

func init() { plot.DefaultFont = font.Font{Typeface: "Liberation", Variant: "Sans"} }

// figure is a grid of panels.
type figure struct {
	caption       string
	width, height vg.Length // of one panel
	panels        [][]*plot.Plot
}

func (f *figure) save(path string) error {
	const gap = 8
	tiles := draw.Tiles{Rows: len(f.panels), Cols: len(f.panels[0]), PadX: gap, PadY: gap, PadTop: gap, PadBottom: gap, PadLeft: gap, PadRight: gap}
	canvas := vgimg.New(f.width*vg.Length(tiles.Cols), f.height*vg.Length(tiles.Rows))
	for i, row := range plot.Align(f.panels, tiles, draw.New(canvas)) {
		for j, cell := range row {
			f.panels[i][j].Draw(cell)
		}
	}
	// A short palette makes the file about a third of the size.
	small := image.NewPaletted(canvas.Image().Bounds(), tints(black, blue, vermilion))
	imagedraw.Draw(small, small.Rect, canvas.Image(), image.Point{}, imagedraw.Src)
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, small); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}

// tints returns even steps from white to each ink.
func tints(inks ...color.RGBA) color.Palette {
	const steps = 16
	shades := color.Palette{color.White}
	for _, ink := range inks {
		for step := 1; step <= steps; step++ {
			shades = append(shades, tint(ink, float64(step)/steps))
		}
	}
	return shades
}

// tint mixes a share of ink into white.
func tint(ink color.RGBA, share float64) color.RGBA {
	mix := func(channel uint8) uint8 { return 255 - uint8(share*float64(255-channel)) }
	return color.RGBA{mix(ink.R), mix(ink.G), mix(ink.B), 255}
}
