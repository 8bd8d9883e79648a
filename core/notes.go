package core

import "github.com/hebb-ml/hebb/core/data"

// maxNotes bounds the notes that wait to be taken, for a stream that nobody watches.
const maxNotes = 1000

// TakeNotes returns what the model has left out, assumed or found since its last fit began, or since
// the last call.
func (m *Model) TakeNotes() data.Notes {
	notes := m.notes
	m.notes = nil
	return notes
}

// FeedNotes returns the notes of a fit in progress on the rows that it has been fed. They name every column that it leaves out.
func (m *Model) FeedNotes() data.Notes { return m.fit.notes }

// WaitingNotes is the number of notes that TakeNotes would return.
func (m *Model) WaitingNotes() int { return len(m.notes) }

// collectNotes takes over the notes of the stages.
func (m *Model) collectNotes(s *state) {
	m.notes = append(m.notes, s.Notes...)
	s.Notes = s.Notes[:0]
	m.limitNotes()
}

func (m *Model) limitNotes() { m.notes = m.notes[:min(len(m.notes), maxNotes)] }
