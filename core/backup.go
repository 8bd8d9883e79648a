package core

import (
	"slices"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/schema"
	"github.com/hebb-ml/hebb/core/signal"
)

// backup is a copy of a state, to go back to.
type backup struct {
	inForce bool
	schema  *schema.Schema // nil for an untrained model
	layout  *signal.Layout // nil for plain rows
	labels  []Label
	tensors archive.Archive
	notes   int // how many were waiting
}

// keepBackup copies the model's state, unless an earlier copy is in force.
func (m *Model) keepBackup() {
	if !m.backup.inForce {
		m.backup.keep(m.state)
		m.backup.notes = len(m.notes)
	}
}

func (b *backup) keep(s *state) {
	b.schema = nil
	if s != nil {
		b.tensors.Reset()
		s.Serialize(&b.tensors)
		b.schema = s.encoder.Schema
		b.layout = nil
		if s.signal != nil {
			b.layout = s.signal.Layout
		}
		b.labels = slices.Clip(s.classes.labels)
	}
	b.inForce = true
}

// restore makes the copy m's state.
func (b *backup) restore(m *Model) error {
	b.inForce = false
	m.notes = m.notes[:min(len(m.notes), b.notes)]
	if b.schema == nil {
		m.state = nil
		m.growth = growth{}
		return nil
	}
	b.tensors.Rewind()
	return m.loadState(b.schema, b.layout, b.labels, &b.tensors)
}
