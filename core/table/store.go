package table

import (
	"math"

	"github.com/hebb-ml/hebb/core/cell"
)

// store takes the cell of a column, and returns the values that are still to be filled.
func (p *parser) store(values []float64, column int, text []byte, notation cell.Notation, line int) ([]float64, error) {
	if p.held != nil {
		p.held[column] = text
	}
	switch p.roles[column] {
	case wordRole:
		return values[1:], nil
	case labelRole, ignoredRole:
		return values, nil
	case emptyRole:
		if cell.IsMissing(text) {
			return values, nil
		}
		return nil, p.badCell(line, column, text, "is in a column that began empty and was left out: ignore the column, or move a full row to the top")
	case valueRole, amountRole:
	}
	bare, unit := text, rune(0)
	if p.roles[column] == amountRole {
		bare, unit = cell.CutUnit(text)
	}
	x, ok := notation.Read(bare)
	switch {
	case !ok && cell.IsMissing(text):
		x = math.NaN()
	case !ok:
		return nil, p.badCell(line, column, text, whyNoNumber(bare))
	case p.roles[column] == amountRole && x != 0 && !p.agreesOnUnit(column, unit):
		return nil, p.badCell(line, column, text, otherUnit)
	}
	values[0] = x
	return values[1:], nil
}

// agreesOnUnit compares a unit with the column's first. A bare number may stand among prices, but not among
// percentages, where 0.5 has two meanings.
func (p *parser) agreesOnUnit(column int, unit rune) bool {
	first, seen := p.units[column]
	if p.units == nil {
		p.units = map[int]rune{}
	}
	if first == 0 && (!seen || unit != '%') {
		p.units[column] = unit
		return true
	}
	return unit == first || unit == 0 && first != '%'
}

const otherUnit = "has a different unit from the numbers above it: give the whole column one unit"

func whyNoNumber(text []byte) string {
	switch cell.FormOf(text) {
	case cell.EitherMark:
		return `may have a decimal comma or a thousands separator: set decimal to "," or "."`
	case cell.PointNumber, cell.CommaNumber:
		return `has a different decimal mark from the other numbers: correct it, or set decimal to "," or "."`
	case cell.Amount:
		return otherUnit
	default:
		return "is not a number: correct it, empty it, or name the column in ignore or categorical"
	}
}

func (p *parser) badCell(line, column int, text []byte, cause string) error {
	return tableError("%s, %s: %.40q %s", p.place(line), p.name(column), text, cause)
}
