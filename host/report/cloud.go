package report

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/hebb-ml/hebb/core/evaluate"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/internal/abi"
)

const (
	mostPoints  = 3000             // beyond this a sample is drawn
	leastPoints = 20               // of each class in the legend, so that a rare one still shows
	mostClasses = colours * shapes // that colour and shape can tell apart
)

// cloud is the rows and the prototypes in the model's space, with the model's answers.
type cloud struct {
	rows, prototypes  host.Batch
	labels            []host.Label // of each row, or nil; a row without one has host.Rejected
	values            []float64    // that colour the rows in place of labels, or nil; a row without one has NaN
	labelled          bool         // the labels or values came with the rows
	predicted         []float64    // each row's cluster or number, or nil
	scores            []float64
	anomalies         []bool // nil without a threshold
	right, unlabelled int
	drawn             []int     // the answers to a signal that stand for its windows or recordings, or nil for other rows
	clusters          int       // of a quantiser
	ratios            []float64 // each axis's share of the variance, or nil
}

func (s *summary) observe(ctx context.Context, rows host.Batch) (c *cloud, err error) {
	c = &cloud{labelled: len(rows.Codes)+len(rows.Targets) > 0, clusters: s.prototypes, ratios: s.vector("explainedVarianceRatio")}
	labelled := rows
	if s.Signal == nil {
		err = s.project(ctx, rows, c)
	} else {
		var labelRows []int
		labelRows, err = s.projectSignal(ctx, rows, c)
		labelled = evaluate.Pick(rows, labelRows)
	}
	if err != nil {
		return nil, err
	}
	c.values = labelled.Targets
	classes := rows.Classes
	if classes == nil {
		classes = s.Classes
	}
	for _, code := range labelled.Codes {
		if code < 0 {
			c.labels = append(c.labels, host.Rejected)
			c.unlabelled++
		} else {
			c.labels = append(c.labels, classes[code])
		}
	}
	if values := numbers(c.labels); values != nil && (s.Predicts == abi.Number || s.Predicts != abi.Class && isQuantity(values)) {
		c.values = values
	}
	if err := s.score(ctx, rows, c); err != nil || !s.Offers("predict") {
		return c, err
	}
	answers, err := s.model.Predict(ctx, rows)
	if err != nil {
		return nil, err
	}
	answers = drawnOf(c, answers)
	for i, label := range c.labels {
		if label != host.Rejected && answers[i].String() == label.String() {
			c.right++
		}
	}
	if s.Predicts != abi.Class {
		c.predicted = numbers(answers)
	}
	if s.Predicts == abi.Cluster && len(c.predicted) > 0 { // a model of a signal need not list its prototypes
		c.clusters = max(c.clusters, int(slices.Max(c.predicted))+1)
	}
	if !c.labelled && s.Predicts == abi.Number {
		c.values = c.predicted
	} else if !c.labelled {
		c.labels = answers
	}
	return c, nil
}

// score adds the scores and the anomalies, if the model has a threshold.
func (s *summary) score(ctx context.Context, rows host.Batch, c *cloud) error {
	if threshold := s.vector("threshold"); len(threshold) == 0 || !finite(threshold[0]) {
		return nil
	}
	scores, err := s.model.Score(ctx, rows)
	if err != nil {
		return err
	}
	for i := range scores.Rows {
		c.scores = append(c.scores, scores.At(i, 0))
	}
	anomalies, err := s.model.IsAnomaly(ctx, rows)
	if err != nil {
		return err
	}
	c.scores = drawnOf(c, c.scores)
	c.anomalies = drawnOf(c, anomalies)
	return nil
}

// group is the rows that share a marker.
type group struct {
	name, colour string
	shape        int
	class        bool // false for the rows of no class, or of the many small ones
	rows         []int
	pooled       []host.Label // the label of each of the rows, if the group pools classes
}

func occupied(groups []group) []group {
	return slices.DeleteFunc(groups, func(g group) bool { return len(g.rows) == 0 })
}

// groups gives the largest classes a group each, in the order of their labels, and pools the rest.
func (c *cloud) groups(others string) (groups []group) {
	if c.values != nil {
		return newRamp(c.values).groups(c.values)
	}
	if c.labels == nil {
		return []group{{name: "rows", colour: "c0", rows: upTo(c.rows.Rows)}}
	}
	members := map[host.Label][]int{}
	for i, label := range c.labels {
		members[label] = append(members[label], i)
	}
	classless := group{name: "rejected", rows: members[host.Rejected]}
	if c.labelled {
		classless.name = "no label"
	}
	delete(members, host.Rejected)
	labels := slices.SortedFunc(maps.Keys(members), host.Label.Compare)
	sizes := make([]float64, len(labels))
	for i, label := range labels {
		sizes[i] = float64(len(members[label]))
	}
	named := largest(sizes, mostClasses)
	rest := group{name: others}
	for i, label := range labels {
		if slices.Contains(named, i) {
			groups = append(groups, group{name: label.String(), class: true, rows: members[label]})
		} else {
			rest.rows = append(rest.rows, members[label]...)
			rest.pooled = append(rest.pooled, slices.Repeat([]host.Label{label}, len(members[label]))...)
		}
	}
	groups = occupied(append(groups, rest, classless))
	// The pairs of colour and shape do not repeat, and the shapes keep classes apart where colours cannot.
	for n := range groups {
		groups[n].shape = n
		groups[n].colour = "other"
		if groups[n].class {
			groups[n].colour = fmt.Sprint("c", n%colours)
		}
	}
	return groups
}

// sample draws at most n of the group's rows at random. Each of its pooled classes gets one, as far as mostPoints allows.
func (g group) sample(n int) []int {
	order := rand.New(rand.NewPCG(1, 0)).Perm(len(g.rows))
	var firsts, others []int
	seen := map[host.Label]bool{}
	for _, i := range order {
		if g.pooled != nil && !seen[g.pooled[i]] {
			seen[g.pooled[i]] = true
			firsts = append(firsts, i)
		} else {
			others = append(others, i)
		}
	}
	n = max(n, min(len(firsts), mostPoints))
	return pick(g.rows, append(firsts, others...)[:min(len(order), n)])
}
