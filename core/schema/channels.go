package schema

import (
	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
)

// SignalColumns is what the columns of a signal hold, by their positions.
type SignalColumns struct {
	Samples, Clocks []int
	Notes           data.Notes
}

// ForSignal judges the columns of b but the one at groups, which may be −1. In long rows each column is a channel,
// and otherwise a moment. A stream is judged by its first row, where a name has to say what is a clock or a counter.
func ForSignal(b *data.Batch, groups int, long, streaming bool) (found SignalColumns, err error) {
	rows := *b
	if streaming {
		rows = b.Slice(0, 1)
	}
	s, err := NewSurvey(&rows, Policy{})
	if err != nil {
		return found, err
	}
	if NeedsSurvey(b) {
		s.Add(&rows)
	}
	j := judge{Survey: s, streaming: streaming}
	for source := range s.profiles {
		p := &s.profiles[source]
		byName := long && streaming && p.following
		noted := len(j.notes)
		switch {
		case source == groups || p.ignored:
		case p.categorical:
			return found, fault.New(fault.Option, "%s cannot be used as categories: a signal has numbers alone", describe(s.names, source))
		case !NeedsSurvey(b), !long && j.kindOf(p, p.missing()) == cell.Empty && p.hint == noHint:
			found.Samples = append(found.Samples, source)
		case byName && (p.hint == clockHint || p.hint == stampHint):
			j.leaveOut(source, data.NoteTime, "looks like a clock: name it in keep to use it")
		case byName && p.hint == counterHint && !p.sequence.fractional:
			j.leaveOut(source, data.NoteID, "looks like an id or a row number: name it in keep to use it")
		case j.column(source).columnType != "":
			found.Samples = append(found.Samples, source)
		}
		if len(j.notes) > noted && j.notes[noted].Code == data.NoteTime {
			found.Clocks = append(found.Clocks, source)
		}
	}
	found.Notes = j.notes
	if found.Samples == nil {
		return found, j.errNoColumn()
	}
	return found, nil
}
