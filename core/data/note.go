package data

import (
	"fmt"

	"github.com/hebb-ml/hebb/core/jsonval"
)

// NoteCode says what kind of thing a note is about. Programs branch on it; people read the text.
type NoteCode string

// The codes of notes, as they appear in JavaScript, Go and JSON.
const (
	NoteLayout     NoteCode = "layout"     // how a file's header, titles, footer or totals were read
	NoteID         NoteCode = "id"         // a column of ids, row numbers or row names was left out
	NoteTime       NoteCode = "time"       // a column of dates or of a clock was left out
	NoteText       NoteCode = "text"       // a column of text was left out
	NoteEmpty      NoteCode = "empty"      // a column without values was left out
	NoteMissing    NoteCode = "missing"    // a column has empty cells
	NoteCategory   NoteCode = "category"   // categories were pooled, joined or added
	NoteUnlabelled NoteCode = "unlabelled" // rows without a label were left out
	NoteLabel      NoteCode = "label"      // how the labels were found or read
	NoteClass      NoteCode = "class"      // a stream brought a new class
	NoteLeak       NoteCode = "leak"       // a column alone gives the label
	NoteOutlier    NoteCode = "outlier"    // a cell or a row lies far from all the others
	NoteSignal     NoteCode = "signal"     // some samples, windows or recordings of a signal were left out
	NoteFolds      NoteCode = "folds"      // a cross-validation could not test some class well
)

// Note tells the user of something that was left out, assumed or found in the data.
type Note struct {
	Code NoteCode `json:"code"`
	// Column is the name of the column that the note is about, or its number from 1 where the columns have
	// no names. It is empty for a note about no single column.
	Column string `json:"column,omitempty"`
	Text   string `json:"text"`
}

func (n Note) String() string { return n.Text }

// JSONValue returns the note as an object.
func (n Note) JSONValue() any {
	object := jsonval.Object{"code": string(n.Code), "text": n.Text}
	if n.Column != "" {
		object["column"] = n.Column
	}
	return object
}

// Notes is a list of notes.
type Notes []Note

// Add formats a note.
func (n *Notes) Add(code NoteCode, column, format string, args ...any) {
	*n = append(*n, Note{Code: code, Column: column, Text: fmt.Sprintf(format, args...)})
}
