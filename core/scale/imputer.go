package scale

import (
	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

// Imputer is the stage that replaces each NaN by the mean of its column.
type Imputer struct{ moments *moments }

// Fit finds the means, and writes them into the gaps.
func (im *Imputer) Fit(x *simd.Matrix, run *learn.Run) (*simd.Matrix, error) {
	gaps, err := im.moments.fitMeans(x, run)
	for _, at := range gaps {
		x.Data[at] = im.moments.mean[int(at)%x.Stride]
	}
	return x, err
}

// Update is Apply. The scaler moves the means.
func (im *Imputer) Update(row *simd.Matrix) (*simd.Matrix, error) { return im.Apply(row) }

// Apply fills the gaps in place. The mean of a column that has had no value yet is 0.
func (im *Imputer) Apply(x *simd.Matrix) (*simd.Matrix, error) {
	if simd.Finite(simd.MaxAbs(x.Data)) {
		return x, nil
	}
	for i := range x.Rows {
		row := x.Row(i)
		for j, value := range row {
			if value != value {
				row[j] = im.moments.mean[j]
			}
		}
	}
	return x, nil
}

// MapBack changes nothing.
func (*Imputer) MapBack(*learn.ColumnMap) {}

// Serialize does nothing, since the scaler saves the means.
func (*Imputer) Serialize(*archive.Archive) {}
