package main

import (
	"fmt"
	"slices"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/table"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/internal/modeltable"
)

// maxHeldValues bounds the memory of recordings that have not ended: 512 MiB.
const maxHeldValues = 1 << 26

// recording is the samples of one group, or of a whole file that has no groups.
type recording struct {
	host.Batch
	group  string
	copies []table.Copy // of its first row
	pieces []table.Table
}

// named says which recording an error is about.
func (r *recording) named(err error) error {
	if r.group == "" {
		return err
	}
	return fmt.Errorf("group %.40q: %w", r.group, err)
}

// recorder gathers the samples of a file into recordings, and hands each on when it is whole.
type recorder struct {
	// live ends a recording when the group changes. Otherwise a group may come back, so all end with the file.
	live bool
	use  func(*recording) error

	open    []*recording // in the order of their first rows
	byGroup map[string]*recording
	held    int // values
}

// add copies the next rows of the file.
func (r *recorder) add(b host.Batch, copies []table.Copy) error {
	runs, badRow := modeltable.Runs(&b)
	for _, run := range runs {
		to := r.byGroup[run.Group]
		if to == nil && r.live {
			if err := r.finish(); err != nil {
				return err
			}
		}
		if to == nil {
			to = r.begin(run, copies)
		}
		piece := b.Slice(run.From, run.To)
		piece.Float64 = slices.Clone(piece.Float64)
		piece.Codes = slices.Clone(piece.Codes)
		piece.Targets = slices.Clone(piece.Targets)
		to.pieces = append(to.pieces, table.Table{Batch: piece})
		r.held += len(piece.Float64)
	}
	if r.held > maxHeldValues {
		return fault.New(fault.Limit, "the recordings that have not ended hold more than %d values; for a signal without an end, train a model with --window-size", maxHeldValues)
	}
	return badRow
}

func (r *recorder) begin(run modeltable.Run, copies []table.Copy) *recording {
	next := &recording{group: run.Group}
	for _, c := range copies {
		next.copies = append(next.copies, table.Copy{Name: c.Name, Cells: []string{c.Cells[run.From]}})
	}
	if r.byGroup == nil {
		r.byGroup = map[string]*recording{}
	}
	r.byGroup[run.Group] = next
	r.open = append(r.open, next)
	return next
}

// finish ends the recordings that are open.
func (r *recorder) finish() error {
	for _, whole := range r.open {
		joined, err := table.Join(whole.pieces, make([]string, len(whole.pieces)))
		if err != nil {
			return err
		}
		whole.Batch = joined.Batch
		whole.First = whole.pieces[0].First
		if !modeltable.HasGroups(&whole.Batch) {
			whole.Groups = make([]int32, whole.Rows)
		}
		if err := r.use(whole); err != nil {
			return err
		}
	}
	r.open = nil
	r.held = 0
	clear(r.byGroup)
	return nil
}

// isLive reports whether a file's rows may be slow to come, as those of a pipe are.
func (a *app) isLive(path string) bool {
	stat, err := a.stat(path)
	return err != nil || !stat.Mode().IsRegular()
}
