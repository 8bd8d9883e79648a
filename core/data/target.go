package data

import (
	"math"
	"strings"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/fault"
)

// Target returns the number that a regressor is to predict for row i, or NaN for a row of a table that has none.
// It may be given as a label, which in a table may also be the text of a number.
func (b *Batch) Target(i int) (float64, error) {
	target := math.NaN()
	switch {
	case b.Codes == nil && b.Targets == nil:
		return 0, fault.New(fault.Label, "a regressor needs a target for each row")
	case b.Codes == nil:
		target = b.Targets[i]
	case b.Codes[i] >= 0 && int(b.Codes[i]) < len(b.Classes):
		label := b.Classes[b.Codes[i]]
		ok := label.isNumber
		target = label.number
		if !ok && b.Table {
			target, ok = readTarget(label.text, b.Classes)
		}
		if !ok {
			return 0, fault.New(fault.Label, "row %d has the target %.40q, which is not a number: correct it, or use lvq to predict classes", b.First+i+1, label.text)
		}
	}
	if math.IsInf(target, 0) || math.IsNaN(target) && !b.Table {
		return 0, fault.New(fault.Label, "row %d has the target %g, which is not a finite number", b.First+i+1, target)
	}
	return target, nil
}

// readTarget lets the first of the other labels say what the mark means in a number such as 1,234.
func readTarget(text string, others []Label) (float64, bool) {
	const mostAsked = 64
	text = strings.TrimSpace(text)
	if cell.IsMissing(text) {
		return math.NaN(), true
	}
	if bare, _ := cell.CutUnit([]byte(text)); cell.FormOf(bare) == cell.EitherMark && strings.ContainsAny(text, ".,") {
		for _, other := range others[:min(len(others), mostAsked)] {
			switch number, _ := cell.CutUnit([]byte(other.text)); cell.FormOf(number) {
			case cell.PointNumber:
				return cell.DecimalPoint.Read(bare)
			case cell.CommaNumber:
				return cell.DecimalComma.Read(bare)
			}
		}
	}
	return cell.ParseNumber(text)
}
