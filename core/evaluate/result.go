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
}

// Result measures the answers to all rows together, each from the fit that left it out.
type Result struct {
	Tally
	BalancedAccuracy float64 // the mean recall of the classes
	Precision        float64 // the mean precision of the classes
	AUC              float64 // the mean AUC of the classes
	LogLoss          float64 // in nats

	ByFold    []Tally
	Classes   []data.Label // in ascending order
	ByClass   []ClassResult
	Confusion [][]int  // rows by true class, then by predicted class
	Notes     []string // on classes that the folds cannot test well
}

// Object returns the result in the form that docs/evaluating.md describes.
func (r *Result) Object() jsonval.Object {
	object := r.Tally.object()
	object["spread"] = r.Spread()
	object["balancedAccuracy"] = r.BalancedAccuracy
	object["precision"] = r.Precision
	object["auc"] = r.AUC
	object["logLoss"] = r.LogLoss
	object["folds"] = objects(r.ByFold, Tally.object)
	object["classes"] = jsonval.Array(r.Classes)
	object["byClass"] = objects(r.ByClass, ClassResult.object)
	object["confusion"] = jsonval.Array(r.Confusion)
	object["notes"] = r.Notes
	return object
}

func (t Tally) object() jsonval.Object {
	return jsonval.Object{"accuracy": t.Accuracy(), "rows": t.Rows, "right": t.Right, "rejected": t.Rejected}
}

func (c ClassResult) object() jsonval.Object {
	object := c.Tally.object()
	object["precision"] = c.Precision
	object["auc"] = c.AUC
	return object
}

func objects[T any](items []T, convert func(T) jsonval.Object) []any {
	list := make([]any, len(items))
	for i, item := range items {
		list[i] = convert(item)
	}
	return list
}

// rareClassNotes names the classes that have too few rows for the folds, or that lie in one fold.
func rareClassNotes(r *Result, inOneFold []bool) (notes []string) {
	var few, single, unlearned []string
	for i, class := range r.ByClass {
		switch name := r.Classes[i].String(); {
		case class.Rows == 1:
			single = append(single, name)
		case inOneFold[i]:
			unlearned = append(unlearned, name)
		case class.Rows < len(r.ByFold):
			few = append(few, name)
		}
	}
	note := func(text string, names []string) {
		const most = 12
		if len(names) > most {
			names = append(names[:most], fmt.Sprintf("and %d more", len(names)-most))
		}
		if names != nil {
			notes = append(notes, text+": "+strings.Join(names, ", "))
		}
	}
	note("classes with fewer rows than folds are tested in only some folds", few)
	note("classes of one row cannot be both learned and tested, so they count as wrong", single)
	note("classes whose groups all fell in one fold were never learned, so they count as wrong", unlearned)
	return notes
}
