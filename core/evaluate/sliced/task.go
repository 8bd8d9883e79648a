package sliced

import (
	"slices"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/packet"
	"github.com/hebb-ml/hebb/core/simd"
)

// FoldTask is the first part of a packet for RunFold.
const FoldTask = "fold"

// packFold returns a task with the model's options, and a fold's training rows followed by its test rows.
func (j *Job) packFold(fold int) []byte {
	train, test := j.validation.Partition(fold)
	info := &j.info
	model := jsonval.Append(nil, jsonval.Object{"kind": info.Kind, "options": info.Options, "trainRows": len(train)})
	rows := slices.Concat(train, test)
	return j.validation.Pack(rows, []byte(FoldTask), model)
}

// RunFold does a task that a job in another instance has packed, and returns its result: the model's classes, and
// then its answers to each piece.
func RunFold(task *packet.Reader, run *learn.Run) ([]byte, error) {
	settings := task.Object()
	kind := settings["kind"].(string)
	options, err := option.Parse(kind, settings["options"].(jsonval.Object))
	if err != nil {
		return nil, err
	}
	model, err := core.New(kind, options)
	if err != nil {
		return nil, err
	}
	all, err := data.Unpack(task)
	if err != nil {
		return nil, err
	}
	trainRows := int(settings["trainRows"].(float64))
	train, test := wholeBatch(all.Slice(0, trainRows)), wholeBatch(all.Slice(trainRows, all.Rows))
	var pieces [][]byte
	err = trainer{model, run}.runFold(train, test, func(core.Result) {}, func(a *answered) {
		if pieces == nil {
			pieces = append(pieces, jsonval.Append(nil, jsonval.Object{"classes": jsonval.Array(a.classes)}))
		}
		sizes := []int32{int32(a.to), int32(a.predictions.Rows)}
		pieces = append(pieces, simd.Bytes(sizes), a.predictions.Bytes(), a.probabilities.Bytes())
	})
	return packet.Join(pieces...), err
}

// unpackFold records the result of RunFold.
func (j *Job) unpackFold(fold int, result packet.Reader) {
	_, test := j.validation.Partition(fold)
	classes, err := data.ParseLabels(result.Object()["classes"])
	if err != nil {
		panic(err)
	}
	for a := (answered{classes: classes}); a.to < len(test); {
		sizes := packet.Numbers[int32](&result)
		a.from = a.to
		a.to = int(sizes[0])
		a.predictions = data.View(result.Bytes(), int(sizes[1]), 1)
		a.probabilities = data.View(result.Bytes(), int(sizes[1]), len(classes))
		j.record(test, &a)
	}
}
