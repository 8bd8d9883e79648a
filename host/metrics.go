package host

import (
	"strconv"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/evaluate"
	"github.com/hebb-ml/hebb/core/jsonval"
)

// readEvaluation takes the last reply of the evaluate export.
func readEvaluation(object jsonval.Object) (_ *Evaluation, err error) {
	heldOut, _ := object["heldOut"].(jsonval.Object)
	result := &Evaluation{Tally: readTally(object), Notes: readNotes(object["notes"])}
	if heldOut["targets"] != nil {
		result.Regression = &Regression{
			Errors: readErrors(object), Spread: readNumber(object["spread"]), ByFold: readObjects(object["folds"], readErrors),
			Targets: readList(heldOut["targets"], readNumber), Predictions: readList(heldOut["predictions"], readNumber),
		}
		return result, nil
	}
	result.BalancedAccuracy = readNumber(object["balancedAccuracy"])
	result.Precision = readNumber(object["precision"])
	result.AUC = readNumber(object["auc"])
	result.LogLoss = readNumber(object["logLoss"])
	result.ByFold = readObjects(object["folds"], readTally)
	result.ByClass = readObjects(object["byClass"], readClassResult)
	for class, curve := range readObjects(heldOut["roc"], readCurve) {
		result.ByClass[class].ROC = curve
	}
	result.Confusion = readList(object["confusion"], func(row any) []int { return readList(row, readCount) })
	result.Classes, err = data.ParseLabels(object["classes"])
	return result, err
}

func readTally(object jsonval.Object) evaluate.Tally {
	return evaluate.Tally{Rows: readCount(object["rows"]), Right: readCount(object["right"]), Rejected: readCount(object["rejected"])}
}

func readClassResult(object jsonval.Object) evaluate.ClassResult {
	return evaluate.ClassResult{Tally: readTally(object), Precision: readNumber(object["precision"]), AUC: readNumber(object["auc"])}
}

func readCurve(object jsonval.Object) evaluate.Curve {
	return evaluate.Curve{
		FalsePositiveRates: readList(object["falsePositiveRates"], readNumber),
		TruePositiveRates:  readList(object["truePositiveRates"], readNumber),
	}
}

func readErrors(object jsonval.Object) evaluate.Errors {
	return evaluate.Errors{Rows: readCount(object["rows"]), RMSE: readNumber(object["rmse"]), R2: readNumber(object["r2"]), MAE: readNumber(object["mae"])}
}

// readNumber also takes the strings that stand for numbers which are not finite.
func readNumber(value any) float64 {
	number, _ := value.(float64)
	if text, ok := value.(string); ok {
		number, _ = strconv.ParseFloat(text, 64)
	}
	return number
}

func readCount(value any) int { return int(readNumber(value)) }

func readList[T any](list any, read func(any) T) (all []T) {
	items, _ := list.([]any)
	for _, item := range items {
		all = append(all, read(item))
	}
	return all
}

func readObjects[T any](list any, read func(jsonval.Object) T) []T {
	return readList(list, func(item any) T {
		object, _ := item.(jsonval.Object)
		return read(object)
	})
}
