package report

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/hebb-ml/hebb/host"
)

const (
	mostPoints  = 3000 // beyond this a sample is drawn
	leastPoints = 20   // of each class in the legend, so that a rare one still shows
	mostClasses = 14   // that colour and shape can tell apart
)

// cloud is the rows and the prototypes in the model's space.
type cloud struct {
	rows, prototypes  host.Batch
	labels            []host.Label // of each row, or nil; a row without one has host.Rejected
	labelled          bool         // the labels came with the rows
	right, unlabelled int
}

func (s *summary) observe(ctx context.Context, rows host.Batch) (c *cloud, err error) {
	c = &cloud{labelled: len(rows.Codes) > 0}
	if c.rows, err = s.model.Project(ctx, rows); err != nil {
		return nil, err
	}
	classes := rows.Classes
	if classes == nil {
		classes = s.Classes
	}
	for _, code := range rows.Codes {
		if code < 0 {
			c.labels = append(c.labels, host.Rejected)
			c.unlabelled++
		} else {
			c.labels = append(c.labels, classes[code])
		}
	}
	if !s.Offers("predict") {
		return c, nil
	}
	answers, err := s.model.Predict(ctx, rows)
	if err != nil {
		return nil, err
	}
	for i, label := range c.labels {
		if label != host.Rejected && answers[i].String() == label.String() {
			c.right++
		}
	}
	if !c.labelled {
		c.labels = answers
	}
	if c.prototypes, err = s.prototypeRows(); err == nil {
		c.prototypes, err = s.model.Project(ctx, c.prototypes)
	}
	return c, err
}

// group is the rows that share a marker.
type group struct {
	name  string
	class bool // false for the rows of no class, or of the many small ones
	rows  []int
}

// groups gives the largest classes a group each, in the order of their labels, and pools the rest.
func (c *cloud) groups() (groups []group) {
	if c.labels == nil {
		return []group{{name: "rows", rows: upTo(c.rows.Rows)}}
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
	rest := group{name: "other classes"}
	for i, label := range labels {
		if slices.Contains(named, i) {
			groups = append(groups, group{name: label.String(), class: true, rows: members[label]})
		} else {
			rest.rows = append(rest.rows, members[label]...)
		}
	}
	return slices.DeleteFunc(append(groups, rest, classless), func(g group) bool { return len(g.rows) == 0 })
}

// sample draws the group's share of the points, out of total rows.
func (g group) sample(total int) []int {
	rows := slices.Clone(g.rows)
	rand.New(rand.NewPCG(1, 0)).Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
	return rows[:min(len(rows), max(leastPoints, int(float64(len(rows))*mostPoints/float64(total))))]
}
