package evaluate

import (
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/simd"
)

// Partition lists the rows outside a fold, and those in it.
func Partition(folds []int, fold int) (train, test []int) {
	for row, its := range folds {
		if its == fold {
			test = append(test, row)
		} else {
			train = append(train, row)
		}
	}
	return train, test
}

// Pick copies some rows with their labels. The copy shares all else with the batch, its Classes too.
func Pick(all data.Batch, rows []int) data.Batch {
	part := all
	part.Rows = len(rows)
	part.First = 0
	part.Float32 = pick(all.Float32, all.Cols, rows)
	part.Float64 = pick(all.Float64, all.Cols, rows)
	part.Codes = pick(all.Codes, 1, rows)
	part.Targets = pick(all.Targets, 1, rows)
	part.Groups = pick(all.Groups, 1, rows)
	return part
}

func pick[T any](values []T, cols int, rows []int) []T {
	if values == nil {
		return nil
	}
	picked := simd.Make[T](len(rows) * cols)
	for i, row := range rows {
		copy(picked[i*cols:], values[row*cols:][:cols])
	}
	return picked
}

// Pack returns a packet of some parts, followed by what Pick gives for some rows. It copies their values only once.
func (v *Validation) Pack(rows []int, parts ...[]byte) []byte {
	labelsOnly := *v
	labelsOnly.Batch.Float32 = nil
	labelsOnly.Batch.Float64 = nil
	picked := labelsOnly.Pick(rows)
	all := v.Batch.Bytes()
	rowBytes := len(all) / v.Batch.Rows
	packed, values := picked.Pack(len(rows)*rowBytes, parts...)
	for i, row := range rows {
		copy(values[i*rowBytes:], all[row*rowBytes:][:rowBytes])
	}
	return packed
}
