package host

import (
	"slices"
	"sync"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
)

// maxWaitingNotes bounds the memory of a model whose notes nobody takes.
const maxWaitingNotes = 1000

// TakeNotes returns the notes on the steps since it was last called, or the latest thousand of them.
// It does not call the module, so it is cheap enough to follow every Step.
func (m *Model) TakeNotes() []Note { return m.stepNotes.take() }

// noteQueue holds notes outside the module, where they outlast the loss of an instance.
type noteQueue struct {
	mutex sync.Mutex
	notes []Note
}

func (q *noteQueue) add(notes []Note) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.notes = append(q.notes, notes...)
	q.notes = slices.Delete(q.notes, 0, max(0, len(q.notes)-maxWaitingNotes))
}

func (q *noteQueue) take() []Note {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	notes := q.notes
	q.notes = nil
	return notes
}

// takeNotes returns the notes that wait in the module, which then forgets them.
func (r *replica) takeNotes() ([]Note, error) {
	if _, err := r.in.call(exportNotes, r.handle); err != nil {
		return nil, err
	}
	body, _ := r.in.reply()
	list, err := jsonval.Parse(body)
	if err != nil {
		return nil, fault.New(fault.Internal, "the module's notes are unreadable: %v", err)
	}
	return readNotes(list), nil
}

func readNotes(list any) []Note {
	return readObjects(list, func(object jsonval.Object) Note {
		code, _ := object["code"].(string)
		column, _ := object["column"].(string)
		text, _ := object["text"].(string)
		return Note{Code: data.NoteCode(code), Column: column, Text: text}
	})
}
