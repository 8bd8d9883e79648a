package table

import (
	"math"

	"github.com/hebb-ml/hebb/core/cell"
)

// wordError says that a target is a word, which a second reading of the table would not change.
type wordError struct{ error }

func (e wordError) Unwrap() error { return e.error }

// readTarget reads the label's cell as a number, or as NaN if it is empty.
func (p *parser) readTarget(text []byte, line int) (float64, error) {
	if cell.IsMissing(text) {
		return math.NaN(), nil
	}
	bare, unit := cell.CutUnit(text)
	target, ok := p.notation.Read(bare)
	if p.byRow { // the numbers of JSON and .npy have a point, whatever their strings have
		if plain, isPlain := cell.Plain.Read(bare); isPlain {
			target, ok = plain, true
		}
	}
	switch {
	case !ok && cell.FormOf(bare) == cell.Word:
		return 0, wordError{p.badCell(line, p.labelColumn, text, "is not a number, as a target must be: correct it, empty it, or use lvq to predict classes")}
	case !ok:
		return 0, p.badCell(line, p.labelColumn, text, whyNoNumber(bare))
	case target != 0 && !p.agreesOnUnit(p.labelColumn, unit):
		return 0, p.badCell(line, p.labelColumn, text, otherUnit)
	}
	return target, nil
}

// attachTargets is attachLabels for the cells of numbers.
func (p *parser) attachTargets(cells [][]byte) error {
	p.targets = make([]float64, 0, len(cells))
	for i, text := range cells {
		if cell.IsMissing(text) {
			p.unlabelled.add(1, i+1)
			continue
		}
		target, ok := cell.ParseNumber(string(text))
		if !ok {
			return tableError("in the labels: target %d is %.40q, which is not a number", i+1, text)
		}
		p.targets = append(p.targets, target)
	}
	p.keepRows(func(row int) bool { return !cell.IsMissing(cells[row]) })
	return nil
}
