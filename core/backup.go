package core

import (
	"slices"

	"github.com/hebb-ml/hebb/core/archive"
)

// backup is a copy of a state, to go back to.
type backup struct {
	inForce bool
	cols    int // 0 for an untrained model
	columns []string
	labels  []Label
	tensors archive.Archive
}

// keep copies s, unless an earlier copy is in force.
func (b *backup) keep(s *state) {
	if b.inForce {
		return
	}
	b.cols = 0
	if s != nil {
		b.tensors.Reset()
		s.Serialize(&b.tensors)
		b.cols = s.Cols
		b.columns = s.columns
		b.labels = slices.Clip(s.classes.labels)
	}
	b.inForce = true
}

// restore makes the copy m's state.
func (b *backup) restore(m *Model) error {
	b.inForce = false
	if b.cols == 0 {
		m.state = nil
		return nil
	}
	b.tensors.Rewind()
	return m.loadState(b.cols, b.columns, b.labels, &b.tensors)
}
