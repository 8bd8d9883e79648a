package schema

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
)

// verdict is what becomes of one column.
type verdict struct {
	source     int
	columnType // empty for a column that is left out
	missing    int
	vocabulary vocabulary
}

// judge turns a survey into a schema.
type judge struct {
	*Survey
	// streaming is set where more rows will follow, which may fill a column that is empty so far.
	streaming bool
	notes     data.Notes
}

// Schema judges the columns by the rows so far, and says what it has left out or found.
func (s *Survey) Schema() (*Schema, data.Notes, error) {
	j := judge{Survey: s}
	schema, err := j.schema()
	return schema, j.notes, err
}

// ForStream judges the columns by the first row of b alone, so that a batch teaches what its rows teach one by one.
func ForStream(b *data.Batch, policy Policy) (*Schema, data.Notes, error) {
	if !NeedsSurvey(b) {
		return Plain(b.Cols, b.Columns), nil, nil
	}
	first := b.Slice(0, 1)
	first.Codes = nil
	s, err := NewSurvey(&first, policy)
	if err != nil {
		return nil, nil, err
	}
	s.Add(&first)
	j := judge{Survey: s, streaming: true}
	schema, err := j.schema()
	return schema, j.notes, err
}

func (j *judge) schema() (*Schema, error) {
	verdicts := make([]verdict, 0, len(j.profiles))
	for source := range j.profiles {
		v := j.column(source)
		if v.columnType == categoryType && !j.policy.Indicators {
			return nil, fault.New(fault.Option, "%s cannot be used as categories: options shape, initial and the norms of curves need numbers alone", describe(j.names, source))
		}
		if v.columnType != "" {
			verdicts = append(verdicts, v)
		}
	}
	if len(verdicts) == 0 {
		return nil, j.errNoColumn()
	}
	j.noteMissing(verdicts)
	return j.build(verdicts), nil
}

func (j *judge) errNoColumn() error {
	reasons := ""
	for _, note := range j.notes[:min(len(j.notes), 3)] {
		reasons += "; " + note.Text
	}
	return fault.New(fault.Input, "no column is left to learn from%s", reasons)
}

// column judges one column by its name, its type and its values.
func (j *judge) column(source int) verdict {
	p := &j.profiles[source]
	v := verdict{source: source, missing: p.missing()}
	if p.ignored {
		return v
	}
	kind := j.kindOf(p, v.missing)
	switch {
	case p.categorical:
		v.columnType = categoryType
		v.vocabulary = p.vocabulary()
	case kind == cell.Empty && j.streaming && p.hint != idHint && p.hint != stampHint && p.hint != freeTextHint:
		v.columnType = openType
	case kind == cell.Empty:
		j.leaveOut(source, data.NoteEmpty, "is empty")
	case kind == cell.Dates && p.kept:
		v.columnType = dateType
	case kind == cell.Dates:
		j.leaveOut(source, data.NoteTime, "holds dates or times: name it in keep to use it")
	case kind == cell.Text:
		j.textColumn(&v, p)
	default:
		j.numericColumn(&v, p)
	}
	return v
}

func (j *judge) kindOf(p *profile, missing int) cell.Kind {
	switch {
	case missing == j.rows && j.table:
		return cell.Empty
	case p.Date:
		return cell.Dates
	case p.Words == nil:
		return cell.Numbers
	}
	kind := cell.Judge(p.Words, p.counts)
	// A first cell such as the 2 of "1, 2, more" looks like a number, and the rows after it would be refused.
	if j.streaming && kind == cell.Numbers && cell.Judge(p.Words, slices.Repeat([]int{fewValues}, len(p.Words))) == cell.Text {
		return cell.Text
	}
	return kind
}

func (j *judge) textColumn(v *verdict, p *profile) {
	const fewWords = 1000
	switch {
	case p.kept:
	case !j.policy.Indicators:
		j.leaveOut(v.source, data.NoteText, "holds text such as %.40q", p.example())
		return
	case !j.policy.Supervised && !j.policy.Categories:
		j.leaveOut(v.source, data.NoteText, "holds text such as %.40q: name it in categorical to use it", p.example())
		return
	}
	// Joining the spellings of very many words takes long, and would not make them recur.
	distinct := len(p.counts) - countZeros(p.counts)
	isFree := !p.kept && distinct > fewWords && mostlyDistinct(distinct, j.rows-v.missing)
	if !isFree {
		v.vocabulary = p.vocabulary()
		isFree = !p.kept && v.vocabulary.isFreeText(p.hint)
	}
	switch {
	case !isFree:
		v.columnType = categoryType
	case p.hint == idHint || p.hint == indexHint:
		j.leaveOut(v.source, data.NoteID, "holds ids such as %.40q: name it in keep to use it", p.example())
	default:
		j.leaveOut(v.source, data.NoteText, "holds free text such as %.40q: name it in keep to use its commonest values", p.example())
	}
}

func countZeros(counts []int) (zeros int) {
	for _, count := range counts {
		if count == 0 {
			zeros++
		}
	}
	return zeros
}

func (j *judge) numericColumn(v *verdict, p *profile) {
	sequence, repeated := &p.sequence, p.repeated()
	switch {
	case !p.following:
		v.columnType = numberType
	case sequence.isTime(p.hint, repeated):
		j.leaveOut(v.source, data.NoteTime, "looks like a clock: name it in keep to use it")
	case sequence.isID(p.hint, repeated):
		j.leaveOut(v.source, data.NoteID, "looks like an id or a row number: name it in keep to use it")
	case p.hint != idHint || sequence.fractional:
		v.columnType = numberType
	case j.policy.Supervised && j.policy.Indicators:
		j.note(v.source, data.NoteCategory, "read %s as categories, since it holds a few ids whose size means nothing", describe(j.names, v.source))
		v.columnType = categoryType
		v.vocabulary = p.vocabulary()
	default:
		j.leaveOut(v.source, data.NoteID, "holds ids: name it in keep or categorical to use it")
	}
}

// build lays out the features of the columns that are used.
func (j *judge) build(verdicts []verdict) *Schema {
	s := &Schema{columns: make([]column, 0, len(verdicts))}
	plain := true
	for _, v := range verdicts {
		s.addColumn(v.columnType, v.columnType != categoryType)
		plain = plain && v.columnType == numberType
		if j.names != nil {
			s.Names = append(s.Names, j.names[v.source])
		} else if len(verdicts) < len(j.profiles) {
			s.positions = append(s.positions, v.source)
			s.sourceCols = len(j.profiles)
		}
	}
	for at := range verdicts {
		v := &verdicts[at]
		if v.columnType == categoryType {
			j.addCategories(s, at, v)
		}
		if v.missing > 0 && j.flagsEmpty(v) {
			s.addIndicator(at, emptyCell)
		}
		j.noteLeak(v)
	}
	if plain && len(s.indicators) == 0 {
		s.columns = nil
	}
	return s
}

func (j *judge) flagsEmpty(v *verdict) bool {
	return v.columnType == categoryType || j.table && j.policy.flagsEmpty()
}

func (j *judge) addCategories(s *Schema, at int, v *verdict) {
	kept, rows := v.vocabulary.common()
	for _, c := range kept {
		s.addCategory(at, c.word)
	}
	column := describe(j.names, v.source)
	if pooled := v.vocabulary.filled - rows; pooled > 0 {
		s.addIndicator(at, otherCategory)
		j.note(v.source, data.NoteCategory, "pooled the rarest of the %d categories in %s into one, which fills %d of its cells", len(v.vocabulary.categories), column, pooled)
	}
	if respelt := v.vocabulary.respelt; respelt != "" {
		j.note(v.source, data.NoteCategory, "read %+.40q in %s as another spelling of the same category", respelt, column)
	}
}

// noteLeak needs enough rows, for each value too, that chance is no explanation.
func (j *judge) noteLeak(v *verdict) {
	const leastRows, rowsPerCategory = 20, 4
	p := &j.profiles[v.source]
	distinct := len(p.counts) - countZeros(p.counts)
	if p.leak != nil && j.rows >= leastRows && 10*v.missing <= j.rows && rowsPerCategory*distinct <= j.rows {
		j.note(v.source, data.NoteLeak, "%s alone gives the label: if new rows will not have it, name it in ignore", describe(j.names, v.source))
	}
}

// noteMissing names the columns that have empty cells: each in a note of its own, unless they are many.
func (j *judge) noteMissing(verdicts []verdict) {
	const fewNotes, mostNames = 5, 20
	gapped := slices.DeleteFunc(slices.Clone(verdicts), func(v verdict) bool { return v.missing == 0 })
	if !j.table || j.streaming {
		return
	}
	if len(gapped) <= fewNotes {
		for _, v := range gapped {
			j.note(v.source, data.NoteMissing, "%s is empty in %d of %d rows; %s", describe(j.names, v.source), v.missing, j.rows, j.meaningOfEmpty(&v))
		}
		return
	}
	var names []string
	for _, v := range gapped[:min(len(gapped), mostNames)] {
		names = append(names, fmt.Sprintf("%.40q", nameOf(j.names, v.source)))
	}
	j.notes.Add(data.NoteMissing, "", "%d columns have empty cells, among them %s", len(gapped), strings.Join(names, ", "))
}

func (j *judge) meaningOfEmpty(v *verdict) string {
	switch {
	case v.columnType == categoryType:
		return "that counts as a category of its own"
	case j.flagsEmpty(v):
		return "the model takes the column's mean there, and learns whether the cell was empty"
	}
	return "the model takes the column's mean there"
}

func (j *judge) note(source int, code data.NoteCode, format string, args ...any) {
	j.notes.Add(code, nameOf(j.names, source), format, args...)
}

func (j *judge) leaveOut(source int, code data.NoteCode, format string, args ...any) {
	j.note(source, code, "left out %s, which %s", describe(j.names, source), fmt.Sprintf(format, args...))
}
