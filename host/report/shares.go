package report

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hebb-ml/hebb/internal/abi"
)

const (
	mostBars  = 16
	mostSteps = 350 // of a profile
)

// bars shows shares of a whole. Where they are too many for a bar each, a profile has them all.
type bars struct {
	Title, Caption string
	Bars           []bar
	Profile        *profile
}

type bar struct{ Name, Width, Value string }

type profile struct {
	frame
	Path string
}

func (s *summary) relevances() *bars {
	shares := s.vector("relevances")
	b := newBars(shares, largest(shares, mostBars), s.column, "Column number", "Relevance (%)")
	b.Title = "Relevances"
	b.Caption = "Each column's share of the learned distance, after scaling."
	if s.Predicts == abi.Number {
		b.Caption = "Each column's share of the changes in the prediction."
	}
	if b.Profile != nil {
		b.Caption += fmt.Sprintf(" The bars are the largest %d of %d.", mostBars, len(shares))
	}
	return b
}

// variances is nil for independent components under a kernel, which do not add up to a row.
func (s *summary) variances() *bars {
	shares := s.vector("explainedVarianceRatio")
	total := 0.0
	for _, share := range shares {
		total += share
	}
	title := "Explained variance"
	caption := "Each component's share of the variance. Together they hold " + percent(total) + "."
	if len(shares) == 0 {
		shares = sourceShares(s.learned["mixing"])
		title = "Variance of the sources"
		caption = "Each source's share of the variance that the sources add to a row."
	}
	if len(shares) == 0 {
		return nil
	}
	b := newBars(shares, upTo(min(len(shares), mostBars)), componentName, "Component", "Variance (%)")
	b.Title = title
	b.Caption = caption
	return b
}

// sourceShares compares the squared lengths of the mixing's columns, since each source has variance 1.
func sourceShares(mixing [][]float64) []float64 {
	if len(mixing) == 0 {
		return nil
	}
	shares := make([]float64, len(mixing[0]))
	total := 0.0
	for _, row := range mixing {
		for i, weight := range row {
			shares[i] += weight * weight
			total += weight * weight
		}
	}
	for i := range shares {
		shares[i] /= cmp.Or(total, 1)
	}
	return shares
}

func componentName(i int) string { return fmt.Sprint("Component ", i+1) }

func newBars(shares []float64, shown []int, name func(int) string, xTitle, yTitle string) *bars {
	b := &bars{}
	peak := cmp.Or(slices.Max(shares), 1)
	var names []string
	for _, i := range shown {
		names = append(names, name(i))
	}
	names = abbreviate(longestName, names)
	for n, i := range shown {
		b.Bars = append(b.Bars, bar{names[n], fmt.Sprintf("%.1f%%", 100*shares[i]/peak), percent(shares[i])})
	}
	if len(shown) < len(shares) {
		b.Profile = newProfile(shares, peak, xTitle, yTitle)
	}
	return b
}

// newProfile draws the largest of each run of neighbours, so that no peak is lost.
func newProfile(shares []float64, peak float64, xTitle, yTitle string) *profile {
	p := &profile{frame: newFrame(260, counting(len(shares)), extent{high: 100 * peak}, xTitle, yTitle)}
	edge := 0.5
	path := fmt.Appendf(nil, "M%g %g", p.X.at(edge), p.Y.at(0))
	for run := range slices.Chunk(shares, (len(shares)+mostSteps-1)/mostSteps) {
		edge += float64(len(run))
		path = fmt.Appendf(path, "V%gH%g", p.Y.at(100*slices.Max(run)), p.X.at(edge))
	}
	p.Path = string(fmt.Appendf(path, "V%gz", p.Y.at(0)))
	return p
}
