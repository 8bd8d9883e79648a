package main

import (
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
