package signal

import (
	"slices"
	"strings"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
)

// binding says where the columns of a layout stand in some rows.
type binding struct {
	sources       []int
	groups, clock int
	long          bool
}

// bind finds the layout's columns in b: by name if both have names, and otherwise by position.
func (l *Layout) bind(b *data.Batch) (found binding, err error) {
	if b.Channels > 0 {
		return l.bindChannels(b)
	}
	if found.groups, err = selectedGroups(b); err != nil {
		return found, err
	}
	if found.groups == none {
		if found.groups, err = findColumn(b, l.Groups, l.Names == nil && b.Cols == l.sourceCols); err != nil {
			return found, err
		}
	}
	if found.clock, err = findColumn(b, l.Clock, l.Names == nil && b.Cols == l.sourceCols); err != nil {
		return found, err
	}
	others := make([]int, 0, b.Cols)
	for j := range b.Cols {
		if j != found.groups && j != found.clock {
			others = append(others, j)
		}
	}
	// A model of wide rows also takes a recording as a group of samples.
	found.long = l.Long || (b.Groups != nil || found.groups != none) && len(others) == l.Channels
	named := l.Names != nil && b.Columns != nil
	switch {
	case found.long != l.Long:
		found.sources = others
	case named && (l.Long || l.Channels > 1):
		found.sources, err = data.MatchColumns(l.Names, b.Columns)
	case named:
		found.sources, err = l.matchMoments(b.Columns)
	case len(others) == l.Cols():
		found.sources = others
	case b.Cols == l.sourceCols:
		found.sources = l.positions
	case l.Long:
		err = fault.New(fault.Shape, "the rows have %d columns, but the model takes %d channels", len(others), l.Channels)
	case l.Channels > 1:
		err = fault.New(fault.Shape, "the rows have %d values, but the model takes %d channels of %d samples: pad a shorter recording "+
			"with NaN, or give it as a group of rows", len(others), l.Channels, l.Cols()/l.Channels)
	default:
		// Columns that stood before the samples are left out again.
		found.sources = slices.DeleteFunc(others, func(j int) bool { return l.Names == nil && j < l.positions[0] })
	}
	return found, err
}

// bindChannels takes every column of rows that say how many channels they hold.
func (l *Layout) bindChannels(b *data.Batch) (binding, error) {
	found := binding{sources: make([]int, b.Cols), groups: none, clock: none}
	if b.Channels != l.Channels {
		return found, errChannels(b.Channels, l.Channels)
	}
	for j := range found.sources {
		found.sources[j] = j
	}
	return found, nil
}

// matchMoments finds the samples of one channel among named columns. They may stop early, or go on under names that
// differ from the last only in their digits.
func (l *Layout) matchMoments(columns []string) ([]int, error) {
	sources, err := (&data.ColumnFinder{Names: columns}).FindAll(l.Names)
	if err != nil {
		return nil, err
	}
	if end := slices.Index(sources, none); end >= 0 {
		if end == 0 || slices.Max(sources[end:]) != none {
			return data.MatchColumns(l.Names, columns)
		}
		return sources[:end], nil
	}
	stem := func(name string) string { return strings.TrimRight(name, "0123456789.") }
	last := l.Names[len(l.Names)-1]
	for j := slices.Max(sources) + 1; j < len(columns) && stem(columns[j]) == stem(last); j++ {
		sources = append(sources, j)
	}
	return sources, nil
}
