package report

import (
	"context"

	"github.com/hebb-ml/hebb/core/evaluate"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/internal/modeltable"
	"github.com/hebb-ml/hebb/host/internal/signaltext"
	"github.com/hebb-ml/hebb/internal/abi"
)

// unit names what a point of the plots stands for.
func (s *summary) unit() string { return signaltext.Unit(s.Signal) + "s" }

// projectSignal is project for the windows or the recordings of a signal. It returns the row that has each one's label.
// Prototypes are features of filters, and no rows that could be projected.
func (s *summary) projectSignal(ctx context.Context, rows host.Batch, c *cloud) (labelRows []int, err error) {
	projected, err := s.model.Infer(ctx, "project", rows)
	if err != nil {
		return nil, err
	}
	c.drawn = upTo(projected.Rows)
	labelRows = c.drawn
	if projected.Unanswered != nil {
		c.drawn = windowEnds(projected.Unanswered, s.Signal.Hop)
		labelRows = c.drawn
	} else if projected.Rows < rows.Rows {
		if labelRows, err = recordingStarts(rows); err != nil {
			return nil, err
		}
	}
	if len(c.drawn) == 0 {
		return nil, fault.New(fault.Input, "a report needs a whole window, which is %d samples in a row", s.Signal.WindowSize)
	}
	c.rows = evaluate.Pick(projected.Values, c.drawn)
	if s.Predicts == abi.Cluster && s.Options.Grid == nil && c.rows.Rows > 2 && c.rows.Cols > 2 {
		c.rows, err = s.flatten(ctx, c.rows)
	}
	return labelRows, err
}

// windowEnds lists the samples that complete a window.
func windowEnds(unanswered []bool, hop int) (ends []int) {
	next := 0
	for i, isUnanswered := range unanswered {
		if isUnanswered {
			next = i + 1
		} else if i == next {
			ends = append(ends, i)
			next += hop
		}
	}
	return ends
}

// recordingStarts lists the first row of each group.
func recordingStarts(rows host.Batch) (starts []int, err error) {
	codes := rows.Groups
	if codes == nil {
		if _, codes, err = modeltable.Groups(&rows); err != nil {
			return nil, err
		}
	}
	seen := map[int32]bool{}
	for i, code := range codes {
		if !seen[code] {
			seen[code] = true
			starts = append(starts, i)
		}
	}
	return starts, nil
}

// flatten gives the first two principal components of the distances to a quantiser's prototypes.
func (s *summary) flatten(ctx context.Context, distances host.Batch) (host.Batch, error) {
	plane, err := s.model.Runtime().New(ctx, host.PCA, host.Options{Components: 2})
	if err != nil {
		return host.Batch{}, err
	}
	defer plane.Dispose()
	if _, err := plane.Train(ctx, distances); err != nil {
		return host.Batch{}, err
	}
	return plane.Project(ctx, distances)
}

// drawnOf keeps those of an operation's answers that are points of the plots.
func drawnOf[T any](c *cloud, answers []T) []T {
	if c.drawn == nil {
		return answers
	}
	return pick(answers, c.drawn)
}

// signalShares gives the relevances by channel and by time scale, as far as the model has them.
func (s *summary) signalShares() (all []*bars) {
	if shares := s.vector("relevances"); len(shares) > 0 {
		channel := func(j int) string { return signaltext.Channel(&s.Info, j) }
		b := newBars(shares, largest(shares, mostBars), channel, "Channel number", "Relevance (%)")
		b.Title = "Relevances by channel"
		b.Caption = "Each channel's share of what the model goes by."
		all = append(all, b)
	}
	if shares := s.vector("scaleRelevances"); len(shares) > 0 {
		scale := func(i int) string { return signaltext.Scale(s.Signal, i) }
		b := newBars(shares, upTo(len(shares)), scale, "", "")
		b.Title = "Relevances by time scale"
		b.Caption = "The share of the filters that span so many samples. Short filters see fast changes, and long ones slow changes."
		all = append(all, b)
	}
	return all
}
