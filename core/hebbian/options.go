package hebbian

import (
	"math"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// CheckComponents refuses a count of components that is not whole.
func CheckComponents(components float64, fractionAllowed bool) error {
	if components != math.Trunc(components) && (components > 1 || !fractionAllowed) {
		return fault.New(fault.Option, "option components must be a whole number, or for pca a fraction below 1, not %g", components)
	}
	return nil
}

// CheckUnits refuses a count of components, or initial weights, that do not fit rows of cols values.
func CheckUnits(o *option.Set, cols int) error {
	k := int(o.Components)
	initial := o.Initial
	if k > cols {
		return fault.New(fault.Option, "option components is %d, but rows of %d columns have a rank of at most %d", k, cols, cols)
	}
	if initial != nil && (len(initial) != k || len(initial[0]) != cols) {
		return fault.New(fault.Option, "option initial is %d × %d, but must be components × columns, %d × %d", len(initial), len(initial[0]), k, cols)
	}
	for i, row := range initial {
		if maxAbs := simd.MaxAbs(simd.FromRows([][]float64{row}).Data); maxAbs == 0 || !simd.Finite(maxAbs) {
			return fault.New(fault.Option, "row %d of option initial is zero, or too large for float32", i+1)
		}
	}
	return nil
}
