package host

import (
	"context"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/simd"
)

// RemoveClass makes a classifier forget a class. The later classes move down by one.
func (m *Model) RemoveClass(ctx context.Context, label Label) error {
	return m.editClasses(ctx, exportRemoveClass, label)
}

// RenameClass gives a class another label. If another class has that label, the two become one.
func (m *Model) RenameClass(ctx context.Context, from, to Label) error {
	return m.editClasses(ctx, exportRenameClass, from, to)
}

func (m *Model) editClasses(ctx context.Context, function export, labels ...Label) error {
	for _, label := range labels {
		if number, _ := label.Number(); !simd.Finite(number) { // JSON cannot carry it to the module
			return fault.New(fault.Label, "a label must be a string or a finite number")
		}
	}
	return m.update(ctx, func(r *replica) error {
		if _, err := r.in.send(function, jsonval.Append(nil, jsonval.Array(labels)), r.handle); err != nil {
			r.rollBack(err)
			return err
		}
		r.traits = nil
		return r.checkpoint()
	})
}
