package host

import (
	"slices"
	"unsafe"

	"github.com/hebb-ml/hebb/core/jsonval"
)

// declaration is the part of a batch that is not numbers. It never changes, so logged steps can share one.
type declaration struct {
	columns   []string
	classes   []Label
	fields    []Field
	selection *Selection
	channels  int
}

func needsDeclaration(b *Batch) bool {
	return b.Columns != nil || b.Classes != nil || b.Fields != nil || b.Selection != nil || b.Channels != 0
}

// declarationOf copies all but the words, which a caller has promised not to change.
func declarationOf(b *Batch) declaration {
	d := declaration{columns: slices.Clone(b.Columns), classes: slices.Clone(b.Classes), fields: slices.Clone(b.Fields), channels: b.Channels}
	if s := b.Selection; s != nil {
		d.selection = &Selection{Ignore: slices.Clone(s.Ignore), Keep: slices.Clone(s.Keep), Categorical: slices.Clone(s.Categorical), Groups: s.Groups}
	}
	return d
}

func (d *declaration) applyTo(b *Batch) {
	b.Columns = d.columns
	b.Classes = d.classes
	b.Fields = d.fields
	b.Selection = d.selection
	b.Channels = d.channels
}

func (d *declaration) describes(b *Batch) bool {
	return same(b.Columns, d.columns) && same(b.Classes, d.classes) && b.Channels == d.channels &&
		slices.EqualFunc(b.Fields, d.fields, sameField) && sameSelection(b.Selection, d.selection)
}

func same[T comparable](a, b []T) bool { return (a == nil) == (b == nil) && slices.Equal(a, b) }

// sameField does not read words that lie in the same memory, as those of the slices of one table do.
func sameField(a, b Field) bool {
	shared := len(a.Words) == len(b.Words) && unsafe.SliceData(a.Words) == unsafe.SliceData(b.Words)
	return a.Date == b.Date && (shared || same(a.Words, b.Words))
}

func sameSelection(a, b *Selection) bool {
	if a == nil || b == nil {
		return a == b
	}
	return same(a.Ignore, b.Ignore) && same(a.Keep, b.Keep) && same(a.Categorical, b.Categorical) && a.Groups == b.Groups
}

// JSONValue returns the input of the declare export.
func (d *declaration) JSONValue() any {
	var b Batch
	d.applyTo(&b)
	return b.Declare()
}

// listBytes is the memory of the declaration's lists, without the text that they point to.
func (d *declaration) listBytes() int {
	texts := len(d.columns)
	for _, field := range d.fields {
		texts += len(field.Words)
	}
	return texts*int(unsafe.Sizeof("")) + len(d.classes)*int(unsafe.Sizeof(Label{})) + len(d.fields)*int(unsafe.Sizeof(Field{}))
}

// declare skips what the module already has, as it does for every row of a stream but the first.
func (r *replica) declare(to *recipient, b *Batch) error {
	if to.declared.describes(b) {
		return nil
	}
	to.declared = declaration{}
	next := declarationOf(b)
	text := jsonval.Append(nil, &next)
	if _, err := r.in.send(exportDeclare, text, to.handle); err != nil {
		return err
	}
	to.declared = next
	to.declaredBytes = len(text) + next.listBytes()
	return nil
}
