package evaluate

import (
	"fmt"
	"strings"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/jsonval"
)

// Tally counts rows by their answers. A rejected row is not right.
type Tally struct{ Rows, Right, Rejected int }

// Accuracy is the share of the rows that are right.
func (t Tally) Accuracy() float64 { return float64(t.Right) / float64(t.Rows) }

func (t *Tally) add(truth, predicted int32) {
	t.Rows++
	switch predicted {
	case truth:
		t.Right++
	case rejected:
		t.Rejected++
	}
}

// ClassResult measures the rows of one class. Their Accuracy is the class's recall.
type ClassResult struct {
	Tally
	Precision float64 // the share of the predictions of this class that are right, or 0 if there are none
	AUC       float64 // the area under the ROC curve of this class against the rest
	ROC       Curve
}

// Curve is the corners of a ROC curve, from (0, 0) to (1, 1). Those of a large class are thinned to about 200.
type Curve struct{ FalsePositiveRates, TruePositiveRates []float64 }

// Result measures the answers to all rows together, each from the fit that left it out.
type Result struct {
	// Regression is set for a regressor, whose result otherwise has only Rows and Notes.
	Regression *Regression

	Tally
	BalancedAccuracy float64 // the mean recall of the classes
	Precision        float64 // the mean precision of the classes
	AUC              float64 // the mean AUC of the classes
	LogLoss          float64 // in nats

	ByFold    []Tally
	Classes   []data.Label // in ascending order
	ByClass   []ClassResult
	Confusion [][]int     // rows by true class, then by predicted class
	Notes     []data.Note // the model's on the whole table, and those on classes that the folds cannot test well
}

// Object returns the result in the form that docs/evaluating.md describes, but for heldOut.
func (r *Result) Object() jsonval.Object {
	notes := jsonval.Array(append([]data.Note{}, r.Notes...))
	if r.Regression != nil {
		return r.Regression.object(notes)
	}
	folds := make([]any, len(r.ByFold))
	for i, fold := range r.ByFold {
		folds[i] = fold.object(nil)
	}
	byClass := make([]any, len(r.ByClass))
	for i, class := range r.ByClass {
		byClass[i] = class.object([]member{{"precision", class.Precision}, {"auc", class.AUC}})
	}
	return r.object([]member{
		{"spread", r.Spread()},
		{"balancedAccuracy", r.BalancedAccuracy},
		{"precision", r.Precision},
		{"auc", r.AUC},
		{"logLoss", r.LogLoss},
		{"folds", folds},
		{"classes", jsonval.Array(r.Classes)},
		{"byClass", byClass},
		{"confusion", jsonval.Array(r.Confusion)},
		{"notes", notes},
	})
}

// HeldOut returns what plots draw: a regressor's targets and predictions, or the ROC curve of each class.
func (r *Result) HeldOut() jsonval.Object {
	if r.Regression != nil {
		return objectOf([]member{{"targets", r.Regression.Targets}, {"predictions", r.Regression.Predictions}})
	}
	curves := make([]any, len(r.ByClass))
	for i, class := range r.ByClass {
		curves[i] = objectOf([]member{{"falsePositiveRates", class.ROC.FalsePositiveRates}, {"truePositiveRates", class.ROC.TruePositiveRates}})
	}
	return objectOf([]member{{"roc", curves}})
}

// member is a part of a JSON object. A list of them makes far less WebAssembly than assignments to a map.
type member struct {
	name  string
	value any
}

// object returns the tally's members together with some more.
func (t Tally) object(more []member) jsonval.Object {
	own := []member{{"accuracy", t.Accuracy()}, {"rows", t.Rows}, {"right", t.Right}, {"rejected", t.Rejected}}
	return objectOf(append(own, more...))
}

func objectOf(members []member) jsonval.Object {
	object := jsonval.Object{}
	for _, m := range members {
		object[m.name] = m.value
	}
	return object
}

// The ways in which a class can be too rare for the folds, and the note on each.
const (
	fewRows = iota
	oneRow
	oneFold
)

var rarityNotes = [...]string{
	fewRows: "classes with fewer rows than folds are tested in only some folds: ",
	oneRow:  "classes of one row cannot be both learned and tested, so they count as wrong: ",
	oneFold: "classes whose groups all fell in one fold were never learned, so they count as wrong: ",
}

// rareClassNotes names the first few classes that are rare in each way.
func rareClassNotes(r *Result, inOneFold []bool) (notes data.Notes) {
	const mostNamed = 12
	for rarity, note := range rarityNotes {
		count := 0
		for i, class := range r.ByClass {
			if rarityOf(class.Rows, len(r.ByFold), inOneFold[i]) != rarity {
				continue
			}
			count++
			if count <= mostNamed {
				note = fmt.Sprintf("%s%v, ", note, r.Classes[i])
			}
		}
		if count > mostNamed {
			note = fmt.Sprintf("%sand %d more", note, count-mostNamed)
		}
		if count > 0 {
			notes.Add(data.NoteFolds, "", "%s", strings.TrimSuffix(note, ", "))
		}
	}
	return notes
}

// rarityOf returns −1 for a class that is not rare.
func rarityOf(rows, folds int, inOneFold bool) int {
	switch {
	case rows == 1:
		return oneRow
	case inOneFold:
		return oneFold
	case rows < folds:
		return fewRows
	}
	return -1
}
