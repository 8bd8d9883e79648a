package main

import (
	"context"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/host"
)

// runtime holds the one model that a script is working on.
type runtime interface {
	create(kind string, options option.Set) error
	load(file []byte) error
	save() ([]byte, error)
	learn(call string, b data.Batch) error
	answer(call string, b data.Batch) (host.Answer, error)
	removeClass(label data.Label) error
	renameClass(from, to data.Label) error
	// mergeInto replaces the model with the merge of a saved model and itself, in that order.
	mergeInto(file []byte) error
}

type native struct{ model *core.Model }

func (n *native) create(kind string, options option.Set) (err error) {
	n.model, err = core.New(kind, options)
	return err
}

func (n *native) load(file []byte) (err error) {
	n.model, err = core.Load(file)
	return err
}

func (n *native) save() ([]byte, error) { return n.model.Save() }

func (n *native) learn(call string, b data.Batch) error {
	if call == "step" {
		return n.model.Step(b)
	}
	_, err := n.model.Train(b)
	return err
}

func (n *native) answer(call string, b data.Batch) (answer host.Answer, err error) {
	switch call {
	case "predict":
		answer.Labels, err = n.model.Predict(b)
	case "isAnomaly":
		answer.Booleans, err = n.model.IsAnomaly(b)
	default:
		answer.Values, err = map[string]func(data.Batch) (data.Batch, error){
			"project": n.model.Project, "reconstruct": n.model.Reconstruct, "probabilities": n.model.Probabilities,
			"score": n.model.Score, "residual": n.model.Residual, "hotelling": n.model.Hotelling,
		}[call](b)
	}
	return answer, err
}

func (n *native) removeClass(label data.Label) error { return n.model.RemoveClass(label) }

func (n *native) renameClass(from, to data.Label) error { return n.model.RenameClass(from, to) }

func (n *native) mergeInto(file []byte) error {
	first, err := core.Load(file)
	if err != nil {
		return err
	}
	n.model, err = core.Merge([]*core.Model{first, n.model})
	return err
}

type hosted struct {
	runtime *host.Runtime
	model   *host.Model
}

func (h *hosted) create(kind string, options option.Set) (err error) {
	h.model, err = h.runtime.New(context.Background(), kind, options)
	return err
}

func (h *hosted) load(file []byte) (err error) {
	h.model, err = h.runtime.Load(context.Background(), file)
	return err
}

func (h *hosted) save() ([]byte, error) { return h.model.Save(context.Background()) }

func (h *hosted) learn(call string, b data.Batch) error {
	if call == "step" {
		return h.model.Step(context.Background(), b)
	}
	_, err := h.model.Train(context.Background(), b)
	return err
}

func (h *hosted) answer(call string, b data.Batch) (host.Answer, error) {
	return h.model.Infer(context.Background(), call, b)
}

func (h *hosted) removeClass(label data.Label) error {
	return h.model.RemoveClass(context.Background(), label)
}

func (h *hosted) renameClass(from, to data.Label) error {
	return h.model.RenameClass(context.Background(), from, to)
}

func (h *hosted) mergeInto(file []byte) error {
	first, err := h.runtime.Load(context.Background(), file)
	if err != nil {
		return err
	}
	h.model, err = h.runtime.Merge(context.Background(), first, h.model)
	return err
}
