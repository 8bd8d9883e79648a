package norm

import (
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/option"
)

// Check fills in the default of option norm, and refuses options that do not go with it.
func Check(o *option.Set) error {
	implied := "lp"
	if o.Metric != nil {
		implied = "weighted"
		if o.Metric.Q != nil {
			implied = "qr"
		}
	}
	if o.Norm == "" {
		o.Norm = implied
	}
	refuse := func(format string, args ...any) error { return fault.New(fault.Option, format, args...) }
	switch quadratic := o.Norm == "qr" || o.Norm == "weighted"; {
	case quadratic && o.Metric == nil:
		return refuse("norm %s needs option metric", o.Norm)
	case o.Metric != nil && o.Norm != implied:
		return refuse("this metric belongs to norm %s, but norm is %s", implied, o.Norm)
	case quadratic && o.P != 2:
		return refuse("norm %s is quadratic, so p must be 2, not %g", o.Norm, o.P)
	case o.Norm != "sobolev" && o.Norm != "lts" && (o.Order > 1 || o.Spacing != 1 && o.Spacing != 0):
		return refuse("options order and spacing belong to norm sobolev, but norm is %s", o.Norm)
	case o.Norm == "schatten" && o.Shape == nil:
		return refuse("norm schatten needs option shape, the rows and columns of a sample")
	case (o.Norm == "sobolev" || o.Norm == "lts") && o.Shape != nil:
		return refuse("norm %s follows a curve along the columns, so it does not go with option shape", o.Norm)
	}
	if o.Metric != nil {
		return checkMetric(o.Metric)
	}
	return nil
}

// maxP keeps the powers of values near 1 within float32.
const maxP = 16

// CheckHebbian is Check for learners that need a semi-inner product.
func CheckHebbian(o *option.Set) error {
	if o.P < 1 || o.P > maxP {
		return fault.New(fault.Option, "option p is %g, but a semi-inner product needs a smooth norm: p from 1 to %d", o.P, maxP)
	}
	return Check(o)
}

// Of returns the norm that checked options name, for rows of cols values.
func Of(o *option.Set, cols int) (Norm, error) {
	switch {
	case o.Metric != nil:
		return quadratic(o.Metric, o.Shape, cols)
	case o.Norm == "sobolev":
		return NewSobolev(Lp{o.P}, cols, o.Order, o.Spacing), nil
	case o.Norm == "schatten" && o.P != 2: // at 2 it is the Euclidean norm of the entries
		return NewSchatten(o.P, o.Shape[0], o.Shape[1]), nil
	}
	return Lp{o.P}, nil
}
