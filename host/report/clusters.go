package report

import (
	"fmt"
	"strconv"
)

// leastNumberedCell is the narrowest cell that holds its number of rows, in the units of the viewBox.
const leastNumberedCell = 30

// sizes counts the rows of each cluster.
func (c *cloud) sizes() []float64 {
	sizes := make([]float64, c.clusters)
	for _, cluster := range c.predicted {
		if cluster >= 0 {
			sizes[int(cluster)]++
		}
	}
	return sizes
}

func (s *summary) clusterShares(c *cloud) *bars {
	shares := c.sizes()
	for i := range shares {
		shares[i] /= float64(c.rows.Rows)
	}
	name := func(i int) string { return fmt.Sprint("Cluster ", i) }
	b := newBars(shares, largest(shares, mostBars), name, "", "")
	b.Title = "Clusters"
	b.Caption = "Each cluster's share of these " + s.unit() + "."
	if b.Profile != nil {
		b.Caption += fmt.Sprintf(" The bars are the largest %d of %d.", mostBars, len(shares))
		b.Profile = nil // the order of the clusters means nothing
	}
	return b
}

// lattice is the grid of a self-organising map.
type lattice struct {
	Width, Height, Side float64
	Cells               []cell
}

type cell struct {
	X, Y, Middle  float64 // Middle is the offset of the text
	Cluster, Rows int
	Colour, Text  string
}

// lattice is nil for a model without a grid.
func (s *summary) lattice(c *cloud) *lattice {
	grid := s.Options.Grid
	if len(grid) != 2 {
		return nil
	}
	side := max(1, min(72, plotWidth/grid[1], plotWidth/grid[0]))
	l := &lattice{Width: float64(side * grid[1]), Height: float64(side * grid[0]), Side: 0.94 * float64(side)}
	sizes := c.sizes()
	shades := newRamp(sizes)
	for p, size := range sizes {
		one := cell{X: float64(p % grid[1] * side), Y: float64(p / grid[1] * side), Middle: l.Side / 2, Cluster: p, Rows: int(size), Colour: "empty"}
		if size > 0 {
			one.Colour = shades.colour(shades.band(size))
		}
		if size > 0 && side >= leastNumberedCell {
			one.Text = strconv.Itoa(one.Rows)
		}
		l.Cells = append(l.Cells, one)
	}
	return l
}
