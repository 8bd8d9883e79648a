package signal

import (
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/simd"
)

// enough is the number of recordings or windows that each class of a fit keeps, if it has them.
const enough = 16

// quota says how many recordings or windows of one class a fit takes.
type quota struct {
	rows, all, wanted, passed int
}

// takesNext spreads those that are wanted evenly over all.
func (q *quota) takesNext() bool {
	takes := int64(q.passed)*int64(q.wanted)%int64(q.all) < int64(q.wanted)
	q.passed++
	return takes
}

// share raises what each class wants to enough, and brings the sum within a limit. It returns the sum before that.
func share(classes []quota, limit int, what string, notes *data.Notes) (total int) {
	present := 0
	for k := range classes {
		c := &classes[k]
		c.wanted = max(c.wanted, min(c.all, enough))
		total += c.wanted
		present += min(1, c.all)
	}
	if total <= limit {
		return total
	}
	few, taken := max(1, min(enough, limit/present)), 0
	for k := range classes {
		c := &classes[k]
		c.wanted = min(c.wanted, few+simd.MulDiv(c.wanted, max(0, limit-few*present), total))
		taken += c.wanted
	}
	notes.Add(data.NoteSignal, "", "learned from %d of the %d %s, spread evenly", taken, total, what)
	return total
}

// thin leaves at most limit recordings of a series.
func (r *Recordings) thin(b *data.Batch, teaching Teaching, limit int, notes *data.Notes) {
	classes := make([]quota, max(1, len(b.Classes)))
	classOf := func(recording span) *quota {
		if teaching == ByClass {
			return &classes[b.Codes[recording.row]]
		}
		return &classes[0]
	}
	for _, recording := range r.spans {
		classOf(recording).all++
		classOf(recording).wanted++
	}
	share(classes, limit, "recordings", notes)
	kept := r.spans[:0]
	for _, recording := range r.spans {
		if classOf(recording).takesNext() {
			kept = append(kept, recording)
		}
	}
	r.spans = kept
}
