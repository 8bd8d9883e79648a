package core

import (
	"iter"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/signal"
)

// checkLabels refuses a row whose label is not one of so many classes, or is no target for a regressor. Only a
// table may lack some.
func (m *Model) checkLabels(b *Batch, classes int) error {
	switch {
	case !m.supervised:
		return nil
	case m.regresses:
		return checkTargets(b)
	case b.Codes == nil && b.Targets != nil:
		return fault.New(fault.Label, "a classifier needs labels, not targets: to predict a number, use regressor")
	case b.Codes == nil:
		return fault.New(fault.Label, "a classifier needs a label for each row")
	}
	return checkCodes(b, classes)
}

func checkCodes(b *Batch, classes int) error {
	for i, code := range b.Codes {
		if int(code) >= classes || code < 0 && !b.Table {
			return fault.New(fault.Label, "row %d has no label", b.First+i+1)
		}
	}
	return nil
}

func checkTargets(b *Batch) error {
	if err := checkCodes(b, len(b.Classes)); err != nil {
		return err
	}
	for i := range b.Rows {
		if _, err := b.Target(i); err != nil {
			return err
		}
	}
	return nil
}

// hasLabel reports whether row i of a checked batch has a label or a target.
func (m *Model) hasLabel(b *Batch, i int) bool { return m.teaching().Teaches(b, i) }

func (m *Model) teaching() signal.Teaching {
	switch {
	case m.regresses:
		return signal.ByTarget
	case m.supervised:
		return signal.ByClass
	}
	return signal.Unlabelled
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
			for to < b.Rows && m.hasLabel(b, to) {
				to++
			}
			if run := b.Slice(from, to); to > from && !yield(&run) {
				return
			}
			from = to
		}
	}
}
