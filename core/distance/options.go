package distance

import (
	"math"

	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/option"
)

// Forms is the distance that a model's options name, in its exact form and in the form for learning.
type Forms struct {
	// Exact finds the nearest prototypes. Smooth is differentiable, and is what a cost is built on.
	Exact, Smooth Distance
	// Smoothing controls Smooth. It matters only if Smoothed is set; otherwise the forms are equal.
	Smoothing norm.Smoothing
	Smoothed  bool
	// Power is the power to which the distance raises its norm.
	Power float64
	// Euclidean reports the squared Euclidean distance.
	Euclidean bool
	// Costly reports a distance that may take far more work than the Euclidean one.
	Costly bool
}

// Of returns the distance that checked options name, for samples of rows × cols values.
func Of(o *option.Set, rows, cols int) *Forms {
	exact := norm.Distance(o, rows, cols, nil)
	f := &Forms{
		Exact:     New(exact, rows*cols),
		Smoothing: norm.Smoothing{Soft: o.Smoothing == "soft"},
		Smoothed:  o.P <= 1 || math.IsInf(o.P, 1) || o.Kernel == "laplacian",
		Euclidean: exact == norm.Euclidean,
		Costly:    o.P != 2 || ComparesNeighbours(o),
	}
	smooth := norm.Distance(o, rows, cols, &f.Smoothing)
	f.Smooth = New(smooth, rows*cols)
	f.Power = smooth.Power()
	return f
}

// ComparesNeighbours reports a norm that reads a row as a curve, so that the order of the columns matters.
func ComparesNeighbours(o *option.Set) bool { return o.Norm == "sobolev" || o.Norm == "lts" }

// Conflict says why the options of the distance do not combine. It is empty if they do.
func Conflict(o *option.Set) string {
	switch {
	case o.Norm == "lts" && o.Order > 1:
		return "option order belongs to norm sobolev, but norm is lts"
	case o.Norm == "sobolev" && o.P > 16 && !math.IsInf(o.P, 1):
		return "norm sobolev takes p up to 16, or an infinite one"
	case o.P < 0.01:
		return "option p is below 0.01, where float32 cannot tell distances apart"
	case o.Kernel == "laplacian" && (o.Norm != "lp" || o.P != 1 && o.P != 2),
		o.Kernel == "exponential" && (o.Norm != "lp" || o.P != 2):
		return "kernel " + o.Kernel + " has a norm of its own: use kernel lp with options norm and p"
	}
	return ""
}

// WhyNotQuadratic says why the distance is not a function of a quadratic form. It is empty if it is one.
func WhyNotQuadratic(o *option.Set) string {
	switch {
	case o.P != 2:
		return "p is not 2"
	case o.Norm == "lts":
		return "norm lts is not quadratic"
	case o.Kernel == "laplacian" || o.Kernel == "exponential":
		return "kernel " + o.Kernel + " is not a function of a squared distance"
	}
	return ""
}
