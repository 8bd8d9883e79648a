package host

import (
	"bytes"
	"context"
	"fmt"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
)

// Merge returns a new model that has learned what all of these have. They stay as they are, and may
// belong to other runtimes. They and the result must fit in the memory limit together.
func (r *Runtime) Merge(ctx context.Context, models ...*Model) (*Model, error) {
	if len(models) == 0 {
		return nil, fault.New(fault.Usage, "merge needs at least one model")
	}
	files := make([][]byte, len(models))
	for i, m := range models {
		var err error
		if files[i], err = m.Save(ctx); err != nil {
			return nil, fmt.Errorf("model %d: %w", i+1, err)
		}
	}
	// The work is done in the instance of a copy of the first model.
	first, err := r.model(ctx, exportLoad, files[0])
	if err != nil {
		return nil, err
	}
	file, err := first.mergeFiles(ctx, files[1:])
	first.Dispose()
	if err != nil {
		return nil, err
	}
	return r.model(ctx, exportLoad, file)
}

// mergeFiles loads other models beside m, and returns the file of the merge of them all.
func (m *Model) mergeFiles(ctx context.Context, others [][]byte) ([]byte, error) {
	r, err := m.replicas.acquirePrimary(ctx)
	if err != nil {
		return nil, err
	}
	defer m.release(r)
	handles := []int{r.handle}
	for _, file := range others {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		handle, err := r.in.send(exportLoad, file)
		if err != nil {
			return nil, err
		}
		defer r.in.dispose(handle)
		handles = append(handles, handle)
	}
	merged, err := r.in.send(exportMerge, jsonval.Append(nil, jsonval.Array(handles)))
	if err != nil {
		return nil, err
	}
	defer r.in.dispose(merged)
	file, err := r.in.save(merged)
	return bytes.Clone(file), err
}
