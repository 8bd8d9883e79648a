package host

import (
	"bytes"
	"context"
	"fmt"

	"github.com/hebb-ml/hebb/core/jsonval"
)

// Merge returns a new model that has learned what all of these have. They stay as they are, and may
// belong to other runtimes. They and the result must fit in the memory limit together.
func (r *Runtime) Merge(ctx context.Context, models ...*Model) (*Model, error) {
	files := make([][]byte, len(models))
	for i, m := range models {
		var err error
		if files[i], err = m.Save(ctx); err != nil {
			return nil, fmt.Errorf("model %d cannot be merged: %w", i+1, err)
		}
	}
	// An instance belongs to a model, so an empty one holds it for the work.
	holder, err := r.New(ctx, PCA, Options{})
	if err != nil {
		return nil, err
	}
	file, err := holder.mergeFiles(ctx, files)
	holder.Dispose()
	if err != nil {
		return nil, err
	}
	return r.model(ctx, exportLoad, file)
}

// mergeFiles loads models into m's instance, and returns the file of their merge.
func (m *Model) mergeFiles(ctx context.Context, files [][]byte) ([]byte, error) {
	r, err := m.replicas.acquirePrimary(ctx)
	if err != nil {
		return nil, err
	}
	defer m.release(r)
	handles := make([]int, 0, len(files))
	for _, file := range files {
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
