package signal

import (
	"math"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/filterbank"
	"github.com/hebb-ml/hebb/core/simd"
)

// minLength is the fewest samples of a recording, as it is of a window.
const minLength = 4

// Teaching says what a model takes from the labels of its rows.
type Teaching int

// The kinds of teaching.
const (
	Unlabelled Teaching = iota
	ByClass
	ByTarget
)

// Teaches reports whether row i of a checked batch has what the teaching needs.
func (t Teaching) Teaches(b *data.Batch, i int) bool {
	switch t {
	case ByClass:
		return b.Codes[i] >= 0
	case ByTarget:
		target, _ := b.Target(i)
		return !math.IsNaN(target)
	}
	return true
}

// span is a recording or a window among some samples.
type span struct {
	start, length int // start counts rows
	row           int // of the batch, which has its label
}

// Recordings is some samples, cut into recordings or windows.
type Recordings struct {
	samples *Samples
	spans   []span
	// order lists the rows of a long series, recording by recording.
	order []int
	// unlabelled counts the recordings that were left out for having no label.
	unlabelled int

	filled []float64
}

// Count is the number of recordings.
func (r *Recordings) Count() int { return len(r.spans) }

// Row is the row of the batch that has the label or the target of recording i.
func (r *Recordings) Row(i int) int { return r.spans[i].row }

// Rows lists the rows of the batch that make recording i of a long series.
func (r *Recordings) Rows(i int) []int { return r.order[r.spans[i].start:][:r.spans[i].length] }

// At returns recording i without empty cells, in memory that is valid until the next call.
func (r *Recordings) At(i int) filterbank.Recording {
	recording := r.view(r.spans[i])
	if r.samples.hasEmpty {
		r.filled = resize(r.filled, len(recording.Values))
		copy(r.filled, recording.Values)
		recording.Values = r.filled
		fill(recording, r.samples.Channels)
	}
	return recording
}

func (r *Recordings) view(of span) filterbank.Recording {
	s := r.samples
	values := s.Values[of.start*s.Width:]
	if s.Long {
		return filterbank.Recording{Values: values[:of.length*s.Width], Length: of.length, SampleStride: s.Width, ChannelStride: 1}
	}
	return filterbank.Recording{Values: values[:s.Width], Length: of.length, SampleStride: 1, ChannelStride: s.Width / s.Channels}
}

// CutSeries makes r the recordings of a series that can teach, in the order in which they first appear. It may
// reorder the samples.
func (r *Recordings) CutSeries(s *Samples, b *data.Batch, teaching Teaching) error {
	r.samples = s
	r.spans = r.spans[:0]
	r.unlabelled = 0
	if s.Long {
		r.cutGroups()
	} else {
		for i := range s.Rows {
			r.spans = append(r.spans, span{i, s.Width / s.Channels, i})
		}
	}
	kept := 0
	for i, recording := range r.spans {
		if s.Long {
			var err error
			if recording.row, err = labelledRow(b, r.Rows(i), teaching); err != nil {
				return err
			}
		}
		if !teaching.Teaches(b, recording.row) {
			r.unlabelled++
			continue
		}
		if err := r.trim(&recording); err != nil {
			return err
		}
		r.spans[kept] = recording
		kept++
	}
	r.spans = r.spans[:kept]
	return nil
}

// NoteUnlabelled tells of the recordings that CutSeries has left out.
func (r *Recordings) NoteUnlabelled(notes *data.Notes) {
	if r.unlabelled > 0 {
		notes.Add(data.NoteUnlabelled, "", "left out %d of the %d recordings, because they have no label", r.unlabelled, r.unlabelled+r.Count())
	}
}

// cutGroups brings the rows of each group together. Rows without groups are one recording.
func (r *Recordings) cutGroups() {
	s := r.samples
	if cap(r.order) < s.Rows {
		r.order = simd.Make[int](s.Rows)
	}
	r.order = r.order[:s.Rows]
	for i := range r.order {
		r.order[i] = i
	}
	if len(s.groups) == 0 {
		r.spans = append(r.spans, span{length: s.Rows})
		return
	}
	// Each key gives way to the number of its group.
	numbers, scattered := map[float64]int{}, false
	for from, to := 0, 0; from < s.Rows; from = to {
		key := s.groups[from]
		number, seen := numbers[key]
		if !seen {
			number = len(r.spans)
			numbers[key] = number
			r.spans = append(r.spans, span{start: from})
		}
		for ; to < s.Rows && s.groups[to] == key; to++ {
			s.groups[to] = float64(number)
		}
		r.spans[number].length += to - from
		scattered = scattered || seen
	}
	if !scattered {
		return
	}
	next := make([]int, len(r.spans))
	for k := 1; k < len(r.spans); k++ {
		next[k] = next[k-1] + r.spans[k-1].length
		r.spans[k].start = next[k]
	}
	values := simd.Make[float64](len(s.Values))
	for i, number := range s.groups {
		place := &next[int(number)]
		copy(values[*place*s.Width:], s.Values[i*s.Width:][:s.Width])
		r.order[*place] = i
		*place++
	}
	s.Values = values
}

// labelledRow returns the last row of a group that has a label or a target, or else its first.
func labelledRow(b *data.Batch, rows []int, teaching Teaching) (int, error) {
	found := rows[0]
	if teaching == Unlabelled {
		return found, nil
	}
	for _, row := range rows {
		if !teaching.Teaches(b, row) {
			continue
		}
		if teaching == ByClass && b.Codes[found] >= 0 && b.Codes[found] != b.Codes[row] {
			return 0, fault.New(fault.Label, "rows %d and %d are of one recording, but their labels differ: give each recording a group of "+
				"its own, or give option shape if each row is a whole recording", b.First+found+1, b.First+row+1)
		}
		found = row
	}
	return found, nil
}

// trim drops the padding of a wide row, and refuses a recording that lacks a channel or is too short.
func (r *Recordings) trim(recording *span) error {
	s := r.samples
	row := s.first + recording.row + 1
	if s.hasEmpty {
		view, longest := r.view(*recording), 0
		for channel := range s.Channels {
			length := view.Length
			for length > 0 && math.IsNaN(view.Values[channel*view.ChannelStride+(length-1)*view.SampleStride]) {
				length--
			}
			if length == 0 {
				return fault.New(fault.Input, "the recording at row %d has no samples in channel %d", row, channel+1)
			}
			longest = max(longest, length)
		}
		if !s.Long {
			recording.length = longest
		}
	}
	if recording.length < minLength {
		return fault.New(fault.Shape, "the recording at row %d is too short: it needs %d samples, and has %d", row, minLength, recording.length)
	}
	return nil
}
