package core

import (
	"iter"

	"github.com/hebb-ml/hebb/core/fault"
)

// checkLabels refuses a row whose label is not one of so many classes. Only a table may lack some.
func (m *Model) checkLabels(b *Batch, classes int) error {
	if !m.supervised {
		return nil
	}
	if b.Codes == nil {
		return fault.New(fault.Label, "a classifier needs a label for each row")
	}
	for i, code := range b.Codes {
		if int(code) >= classes || code < 0 && !b.Table {
			return fault.New(fault.Label, "row %d has no label", b.First+i+1)
		}
	}
	return nil
}

// labelledRuns yields the stretches of b that the model can learn from.
func (m *Model) labelledRuns(b *Batch) iter.Seq[*Batch] {
	return func(yield func(*Batch) bool) {
		if !m.supervised || !b.Table {
			yield(b)
			return
		}
		for from := 0; from < b.Rows; from++ {
			to := from
			for to < b.Rows && b.Codes[to] >= 0 {
				to++
			}
			if run := b.Slice(from, to); to > from && !yield(&run) {
				return
			}
			from = to
		}
	}
}
