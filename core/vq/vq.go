// Package vq represents rows without labels by prototypes, which compete for each row (vector quantisation).
//
// A row's cluster is its nearest prototype, and its score is the distance to that. A stream and a merge refit the
// prototypes to a summary of the rows.
package vq

import (
	"math"

	"github.com/hebb-ml/hebb/core/alarm"
	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/core/summary"
)

// New returns a model that has seen no rows.
func New(s learn.Setup) (learn.Learner, error) {
	l := &learner{options: s.Options, input: s.Input, competition: newCompetition(s.Options, s.Input.Cols)}
	l.w.Resize(0, s.Input.Cols)
	return l, nil
}

type learner struct {
	options *option.Set
	input   *learn.Input

	w      simd.Matrix
	counts []float64 // the rows that each prototype has won, less those forgotten
	unseen alarm.Sketch
	alarms int64 // how many of the latest rows of a stream have passed the threshold, one after another

	summaries summary.List // of one group
	// news is the weight of the rows since the latest fit, as a fraction of the summary's.
	news float64
	// started is set once a named rule has prototypes to go on from, and no longer needs the summary for them.
	started bool
	// pending holds option initial, row after row, while a stream is too young to scale it well. A file omits that option.
	pending []float64

	competition
	neighbourhood
	arena         arena
	scratch       summary.Scratch
	answer, block simd.Matrix
	farRow        simd.Matrix // a view of one row of the block
}

func (l *learner) summary() *summary.Summary { return l.summaries.Groups[0] }

// Unseen is as in learn.Alarmer.
func (l *learner) Unseen() *alarm.Sketch { return &l.unseen }

func (l *learner) Serialize(a *archive.Archive) {
	a.Matrix("vq.prototypes", &l.w, archive.Any, l.input.Cols)
	a.Require(l.w.Rows >= 1 && l.w.Rows <= l.wanted(math.MaxInt64), "vq.prototypes")
	a.Require(l.options.Rule != som || l.w.Rows == l.options.Prototypes, "vq.prototypes")
	a.Float64s("vq.counts", &l.counts, l.w.Rows)
	for _, count := range l.counts {
		a.Require(count >= 0 && count < 1<<63, "vq.counts")
	}
	a.Float64("vq.news", &l.news)
	a.Bool("vq.started", &l.started)
	a.Float64s("vq.pending", &l.pending, archive.Any)
	a.Require(len(l.pending) == 0 || len(l.pending) == l.w.Rows*l.w.Cols, "vq.pending")
	a.Count("vq.alarms", &l.alarms)
	l.unseen.Serialize(a)
	l.summaries.Serialize(a, 1, l.input.Cols)
}
