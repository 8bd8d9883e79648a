package filterbank

import (
	"slices"

	"github.com/hebb-ml/hebb/core/program"
)

// Lower describes the bank for a program.
func (b *Bank) Lower() *program.Signal {
	weights := b.Weights()
	filters := make([]float32, 0, weights.Rows*Taps)
	for f := range weights.Rows {
		filters = append(filters, weights.Row(f)[:Taps]...)
	}
	return &program.Signal{Dilations: slices.Clone(dilations[:b.Scales]), Filters: filters, RawLength: b.RawLength}
}
