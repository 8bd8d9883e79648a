package abi

// Export is a function of the module. Its parameters and its result are i32.
type Export struct {
	Name   string
	Params []string
	// Input says what the caller first writes to the input area, Result what the call returns, and
	// Reply what it leaves in the reply. They are Markdown.
	Input, Result, Reply string
}

var (
	bytesParams      = []string{"bytes"}
	modelParams      = []string{"model"}
	evaluationParams = []string{"evaluation"}
	jobParams        = []string{"job"}
	taskParams       = []string{"task"}
	requestParams    = []string{"model", "bytes"}

	// RowsParams are the parameters of an export that takes a piece of a batch.
	RowsParams = []string{"model", "rows", "cols", "flags", "first"}
)

// Exports lists every export: those that package exports writes out, and then one for each of Operations.
func Exports() []Export {
	exports := []Export{
		{Name: "abi", Result: "the version of this interface"},
		{Name: "reply", Result: "the address of the reply's description"},
		{Name: "input", Params: bytesParams, Result: "the address of an area of that size, valid until the next `input`; 0 on failure"},
		{Name: "limit", Params: []string{"mebibytes"}, Result: "0. Work that would need more memory than this is refused."},
		{Name: "create", Params: bytesParams, Input: "JSON `{\"kind\", \"options\"}`", Result: "a model's handle"},
		{Name: "load", Params: bytesParams, Input: "a model file", Result: "a model's handle"},
		{Name: "save", Params: modelParams, Result: "0", Reply: "the model file"},
		{Name: "dispose", Params: modelParams, Result: "0"},
		{Name: "info", Params: modelParams, Result: "0", Reply: "[the model's description](#what-a-model-can-do), as JSON"},
		{
			Name: "property", Params: requestParams, Input: "a name from `properties`", Result: "0",
			Reply: "`f64` values, rows × columns; rows is 0 for a vector",
		},
		{Name: "metric", Params: modelParams, Result: "0", Reply: "a classifier's distance, as JSON for the option `metric`"},
		{Name: "summary", Params: modelParams, Result: "0", Reply: "JSON `{\"title\", \"facts\"}` for a console, where each fact is a name and a text"},
		{Name: "captions", Params: []string{"model", "columns"}, Result: "0", Reply: "a JSON list that describes each prototype by that many of the most relevant columns"},
		{Name: "declare", Params: requestParams, Input: "[a declaration](#declaring-columns-and-classes), as JSON", Result: "0"},
		{
			Name: "begin", Params: []string{"model", "rows", "cols", "flags"},
			Result: "the number of rows that each `feed` must hold, except the last",
		},
		{Name: "feed", Params: RowsParams, Input: "rows", Result: "0, or 1 after the last piece if all the rows must be fed again"},
		{Name: "train", Params: modelParams, Result: "[a status](#training)", Reply: "three `f64`: steps, cost, fraction done"},
		{
			Name: "snapshot", Params: modelParams,
			Result: "the handle of a copy of the fit in progress, or 0 if there is nothing to show yet",
		},
		{Name: "cancel", Params: modelParams, Result: "0. It drops a fit in progress, or undoes an unfinished `step` batch."},
		{Name: "step", Params: RowsParams, Input: "rows", Result: "the number of notes that are waiting"},
		{Name: "notes", Params: modelParams, Result: "0", Reply: "the [notes](columns.md#notes) that are waiting, as JSON. The model then forgets them."},
		{Name: "stream", Params: modelParams, Result: "the handle of a [stream](#signals) of the model's answers"},
		{Name: "skip", Params: RowsParams, Input: "rows, for a stream", Result: "0. The stream moves on without answering them."},
		{Name: "removeClass", Params: requestParams, Input: "JSON `[label]`", Result: "0"},
		{Name: "renameClass", Params: requestParams, Input: "JSON `[from, to]`", Result: "0. If both are classes, they are joined."},
		{Name: "merge", Params: bytesParams, Input: "a JSON list of models' handles", Result: "the handle of a new model that combines them"},
		{
			Name: "exportModel", Params: requestParams, Input: "JSON `{\"format\", \"weights\", \"prefix\"}`",
			Result: "the bytes that the weights take", Reply: "[the exported file](exporting.md)",
		},
		{
			Name: "agreement", Params: RowsParams, Input: "rows, in one piece", Result: "0",
			Reply: "JSON `{\"rows\", \"agreement\"}`, which compares the model with its last `exportModel`",
		},
		{
			Name: "beginEvaluation", Params: []string{"model", "rows", "bytes"}, Input: "JSON `{\"folds\", \"groups\", \"splitGroups\"}`, all optional",
			Result: "the handle of a [cross-validation](evaluating.md) with the model's options. `declare` takes this handle too.",
		},
		{Name: "feedEvaluation", Params: RowsParams, Input: "rows, in pieces of any size", Result: "0"},
		{
			Name: "evaluate", Params: evaluationParams, Result: "0 after a slice of the work, 1 at its end, or the status `waiting`",
			Reply: "as for `train`, or at the end [the metrics](evaluating.md#the-result) as JSON",
		},
		{Name: "endEvaluation", Params: evaluationParams, Result: "0. It frees an evaluation, whether finished or not."},
		{Name: "spareTasks", Params: jobParams, Result: "the number of [tasks](#threads) that are worth starting other instances for"},
		{Name: "lendTask", Params: jobParams, Result: "the number of a loan, or 0 if there is no task to lend", Reply: "the task"},
		{
			Name: "returnTask", Params: []string{"job", "loan", "bytes"},
			Input: "the task's result, or no bytes if there is none", Result: "0",
		},
		{Name: "beginTask", Params: bytesParams, Result: "the handle of a task", Reply: "room of that size, to which the caller copies the task"},
		{Name: "runTask", Params: taskParams, Result: "0 after a slice of the work, or 1 at its end", Reply: "at the end, the task's result"},
		{Name: "endTask", Params: taskParams, Result: "0. It frees a task, whether finished or not."},
		{
			Name: "readTable", Params: []string{"optionBytes", "textBytes"},
			Input: "[table options](tables.md) as JSON or no bytes, then the file", Result: "0",
			Reply: "[the table](#tables), as JSON",
		},
		{
			Name: "surveyTable", Params: []string{"optionBytes", "textBytes"}, Input: "as for `readTable`", Result: "0",
			Reply: "[the survey](tables.md#surveying-a-file), as JSON",
		},
	}
	for _, operation := range Operations {
		exports = append(exports, Export{
			Name: operation.Name, Params: RowsParams, Input: "rows",
			Result: "the number of columns in the answer", Reply: "[the answer](#operations)",
		})
	}
	return exports
}
