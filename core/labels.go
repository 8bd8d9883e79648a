package core

import (
	"iter"
	"math"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/simd"
)

// checkLabels refuses a row whose label is not one of so many classes, or is no target for a regressor. Only a
// table may lack some.
func (m *Model) checkLabels(b *Batch, classes int) error {
	switch {
	case !m.supervised:
		return nil
	case m.regresses:
		return checkTargets(b)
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
	if b.Targets == nil && b.Codes == nil {
		return fault.New(fault.Label, "a regressor needs a target for each row")
	}
	if err := checkCodes(b, len(b.Classes)); err != nil {
		return err
	}
	for i := range b.Rows {
		if b.Table && !hasLabel(b, i) {
			continue
		}
		if target, isNumber := targetOf(b, i); !isNumber {
			return fault.New(fault.Label, "row %d has the target %s, which is not a number: use lvq to predict classes", b.First+i+1, quote(b.Classes[b.Codes[i]]))
		} else if !simd.Finite(target) {
			return fault.New(fault.Label, "row %d has the target %g, which is not a finite number", b.First+i+1, target)
		}
	}
	return nil
}

// hasLabel reports whether row i of a checked batch has a label or a target.
func hasLabel(b *Batch, i int) bool {
	if b.Codes != nil {
		return b.Codes[i] >= 0
	}
	return !math.IsNaN(b.Targets[i])
}

// targetOf returns the target of row i, which may be given as a label.
func targetOf(b *Batch, i int) (target float64, isNumber bool) {
	if b.Codes != nil {
		return b.Classes[b.Codes[i]].Number()
	}
	return b.Targets[i], true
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
			for to < b.Rows && hasLabel(b, to) {
				to++
			}
			if run := b.Slice(from, to); to > from && !yield(&run) {
				return
			}
			from = to
		}
	}
}
