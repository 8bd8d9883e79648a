package report

import (
	"fmt"
	"math"
	"slices"

	"github.com/hebb-ml/hebb/internal/abi"
)

const (
	mostSidePoints = 800 // of each series outside the projection
	// widestLinear is the multiple of the threshold beyond which a linear axis would flatten the usual rows.
	widestLinear = 20
)

// predictedAgainstTrue is nil unless a regressor's rows came with their targets.
func (s *summary) predictedAgainstTrue(c *cloud) *scatter {
	rows := s.targeted(c)
	if len(rows) == 0 {
		return nil
	}
	all := group{name: "rows", colour: "c0", rows: rows}
	shown := all.sample(mostSidePoints)
	var both extent
	for _, i := range shown {
		both.include(c.values[i])
		both.include(c.predicted[i])
	}
	plot := &scatter{frame: newFrame(560, both, both, "True", "Predicted"), Title: "Predicted against true"}
	plot.Caption = s.sampleText(len(shown), len(rows)) + ". A row on the dashed line is predicted exactly. " +
		"Rows that the model has learned from lie closer to it than new ones will."
	plot.Guide = fmt.Sprintf("M%g %gL%g %g", plot.X.From, plot.Y.From, plot.X.To, plot.Y.To)
	plot.draw([]group{all}, [][]int{shown}, func(i int) (x, y float64) { return c.values[i], c.predicted[i] })
	plot.Series = nil
	return plot
}

// targeted lists the rows that have both a target and a predicted number.
func (s *summary) targeted(c *cloud) []int {
	if s.Predicts != abi.Number || !c.labelled || c.values == nil {
		return nil
	}
	return slices.DeleteFunc(upTo(len(c.predicted)), func(i int) bool { return !finite(c.values[i]) || !finite(c.predicted[i]) })
}

// scores is nil for a model without a threshold.
func (s *summary) scores(c *cloud) *scatter {
	if c.anomalies == nil {
		return nil
	}
	threshold := s.vector("threshold")[0]
	usual, unusual := group{name: "usual", colour: "c0"}, group{name: "anomaly", colour: "c5", shape: 4}
	for i, flagged := range c.anomalies {
		if flagged {
			unusual.rows = append(unusual.rows, i)
		} else if finite(c.scores[i]) {
			usual.rows = append(usual.rows, i)
		}
	}
	ranked := pick(unusual.rows, largest(pick(c.scores, unusual.rows), len(unusual.rows)))
	shown := [][]int{usual.sample(mostSidePoints), spread(ranked, mostSidePoints)}
	ys := extentOf(c.scores)
	ys.include(0)
	ys.include(threshold)
	plot := &scatter{frame: newFrame(400, counting(len(c.scores)), ys, "Row number", "Score"), Title: "Scores"}
	if threshold > 0 && ys.high > widestLinear*threshold {
		plot.Y = newLogAxis("Score, on a logarithmic scale", extent{low: threshold / 100, high: ys.high}, plot.Y.From, plot.Y.To)
	}
	count := len(shown[0]) + len(shown[1])
	plot.Caption = s.sampleText(count, len(c.scores)) + " by how unusual they are."
	if count < len(c.scores) && len(ranked) > 0 {
		plot.Caption += fmt.Sprintf(" It has %d of the %d anomalies.", len(shown[1]), len(ranked))
	}
	plot.Caption += fmt.Sprintf(" A row above the dashed threshold of %s is an anomaly.", brief(threshold))
	plot.Guide = fmt.Sprintf("M%g %gH%g", plot.X.From, plot.Y.at(threshold), plot.X.To)
	plot.draw([]group{usual, unusual}, shown, func(i int) (x, y float64) { return float64(i + 1), math.Min(c.scores[i], ys.high) })
	return plot
}
