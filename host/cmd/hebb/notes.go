package main

import (
	"math"
	"strconv"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/host"
)

// maxKeptNotes bounds the memory of a stream that has no end.
const maxKeptNotes = 1000

// sayNotes prints notes, and keeps the first of them for the JSON result.
func (a *app) sayNotes(notes []host.Note) {
	for _, note := range notes {
		if a.notesAsJSON {
			a.say("%s", jsonval.Append(nil, note))
		} else {
			a.say("note: %s", note)
		}
		if len(a.notes) < maxKeptNotes {
			a.notes = append(a.notes, note)
		}
	}
}

// notesJSON lists the notes that have been printed.
func (a *app) notesJSON() any { return jsonval.Array(append([]host.Note{}, a.notes...)) }

// emptyCells counts the empty cells of the rows that have been answered.
type emptyCells struct {
	count    int
	firstRow int
	column   string // of the first
}

func (e *emptyCells) add(b *host.Batch) {
	for k, value := range b.Float64 {
		if !math.IsNaN(value) {
			continue
		}
		e.count++
		if e.count > 1 {
			continue
		}
		e.firstRow = b.First + k/b.Cols + 1
		e.column = strconv.Itoa(k%b.Cols + 1)
		if b.Columns != nil {
			e.column = b.Columns[k%b.Cols]
		}
	}
}

func (e *emptyCells) notes() (notes data.Notes) {
	if e.count > 0 {
		notes.Add(data.NoteMissing, e.column, "answered although %d of the cells were empty, the first in row %d, column %.40q; "+
			"an empty number takes its column's mean", e.count, e.firstRow, e.column)
	}
	return notes
}
