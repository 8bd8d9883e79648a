// Package kernel defines each kernel κ(v, w) once, and evaluates it between rows and a set of points.
package kernel

import (
	"cmp"
	"math"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// The values of the kernel option.
const (
	Gaussian    = "gaussian"    // exp(−γ·‖v − w‖²)
	Adaptive    = "adaptive"    // exp(−γ·‖Ω·(v − w)‖²)
	Exponential = "exponential" // exp(−γ·‖v − w‖)
	Laplacian   = "laplacian"   // exp(−γ·Σ|v − w|)
	Lp          = "lp"          // exp(−γ·Σ|v − w|ᵖ)
	Polynomial  = "polynomial"  // (γ·v·w + 1)^degree
	SemiInner   = "semi-inner"  // γ·[v, w], the semi-inner product of lp
)

const (
	defaultDegree = 3
	// maxValue leaves room in float32 for sums of the kernel's values.
	maxValue = 1e30
	// maxCancelled is the γ·‖w‖² past which ‖v‖² + ‖w‖² − 2·v·w keeps too few digits.
	maxCancelled = 300
)

// Check refuses options that do not suit the kernel.
func Check(o *option.Set) error {
	var why string
	takesP := o.Kernel == Lp || o.Kernel == SemiInner
	switch {
	case o.Degree != 0 && o.Kernel != Polynomial:
		why = "takes no option degree: that is for kernel polynomial, or for no kernel"
	case o.P != 2 && !takesP:
		why = "takes no option p: use kernel lp or semi-inner"
	case math.IsInf(o.P, 1) || o.P < 1 && o.Kernel == SemiInner:
		why = "needs a finite p, and semi-inner one of at least 1"
	case o.Metric != nil && (takesP || o.Kernel == Laplacian):
		why = "is not Euclidean, so it takes no option metric"
	case o.Metric == nil && o.Kernel == Adaptive:
		why = "needs option metric, such as a trained lvq"
	default:
		return norm.Check(&option.Set{P: o.P, Metric: o.Metric, Shape: o.Shape})
	}
	return fault.New(fault.Option, "kernel %s %s", o.Kernel, why)
}

// Function is a kernel on standardised rows. It allocates nothing once warm.
type Function struct {
	// Gamma is γ in standardised units.
	Gamma float64
	// Power is that of the data's unit in what γ multiplies.
	Power float64
	// Points holds the w, one a row. Call Prepare after changing them, or Gamma.
	Points simd.Matrix
	// Flipped makes Between give κ(w, v), which differs only for the semi-inner product.
	Flipped bool

	options     *option.Set
	statedGamma float64 // γ in the units of option gamma
	degree      int
	rowwise     norm.Rowwise
	direct      bool // distances come from differences, not from a product

	columns, base, lengths simd.Matrix
	squares                simd.Matrix // what each point adds to its products
	dual, scratch          []float32
}

// New returns the options' kernel for rows of cols values.
func New(o *option.Set, cols int) (f *Function, err error) {
	f = &Function{options: o, rowwise: norm.Rowwise{Norm: norm.Euclidean}, Power: 2, statedGamma: o.Gamma}
	f.dual = simd.NewVector(cols)
	f.scratch = simd.NewVector(cols)
	switch o.Kernel {
	case Exponential:
		f.Power = 1
	case Laplacian:
		f.Power = 1
		f.rowwise.Norm = norm.Lp{P: 1}
	case Lp:
		f.Power = o.P
		f.rowwise.Norm = norm.Lp{P: o.P}
	case Polynomial:
		f.degree = cmp.Or(o.Degree, defaultDegree)
	}
	if o.Metric != nil || o.Kernel == SemiInner {
		f.rowwise.Norm, err = norm.Of(&option.Set{P: o.P, Metric: o.Metric, Shape: o.Shape}, cols)
	}
	return f, err
}

// Radial reports a kernel of the distance alone. Its values lie between 0 and 1.
func (f *Function) Radial() bool {
	return f.options.Kernel != Polynomial && f.options.Kernel != SemiInner
}

// Summed reports a kernel of a sum over the columns, Σ|v − w|ᵖ.
func (f *Function) Summed() bool { return f.options.Kernel == Lp || f.options.Kernel == Laplacian }

// Size is what γ multiplies, for a centred row and itself, or for a radial kernel the origin.
func (f *Function) Size(v []float32) float64 {
	if f.Summed() {
		simd.SignedPow(f.dual, v, float32(f.Power/2))
		return float64(simd.Dot(f.dual, f.dual))
	}
	length := norm.Dual(f.rowwise.Norm, f.dual, v, f.scratch)
	if f.Power == 1 {
		return length
	}
	return length * length
}

// Tune sets Gamma, for rows that are internalScale times their stated size. If choose is set, it first
// chooses γ so that it multiplies about 1 between two rows, whose mean Size is given.
func (f *Function) Tune(choose bool, size, internalScale float64) error {
	unit := simd.Pow64(internalScale, f.Power)
	if choose {
		if f.Radial() { // two rows are √2 times as far from each other as from the mean
			size *= simd.Pow64(2, f.Power/2)
		}
		f.statedGamma = unit / cmp.Or(size, 1)
	}
	f.Gamma = f.statedGamma / unit
	if !(f.Gamma > 0 && f.Gamma < maxValue) {
		return fault.New(fault.Input, "gamma is out of range for data of this size: set option scale")
	}
	return nil
}

// Report gives gamma and the degree.
func (f *Function) Report(o *option.Set) {
	o.Gamma = f.statedGamma
	o.Degree = f.degree
}

// Serialize saves or loads gamma. The points belong to the caller.
func (f *Function) Serialize(a *archive.Archive) {
	a.Float64("kernel.gamma", &f.Gamma)
	a.Float64("kernel.stated_gamma", &f.statedGamma)
}

// Self returns κ(v, v).
func (f *Function) Self(v []float32) float64 {
	switch f.options.Kernel {
	case Polynomial:
		return simd.Pow64(f.Gamma*f.Size(v)+1, float64(f.degree))
	case SemiInner:
		return f.Gamma * f.Size(v)
	}
	return 1
}

// Prepare derives from the points what Between needs of them.
func (f *Function) Prepare() {
	f.direct = f.Summed()
	if f.direct {
		return
	}
	duals, factor := f.duals(&f.Points, &f.squares), float32(f.Gamma)
	switch squares := f.squares.Data; f.options.Kernel {
	case Polynomial:
		simd.Exp(squares, 0, squares, 0) // ones, without allocating
	case SemiInner:
		clear(squares)
		if f.Flipped {
			duals = &f.Points
		}
	default:
		factor = -2
		f.direct = f.rowwise.Norm == norm.Euclidean && simd.Pow64(f.Gamma, 2/f.Power)*float64(simd.MaxAbs(squares)) > maxCancelled
	}
	f.columns.Transpose(duals)
	simd.Scale(f.columns.Data, factor, f.columns.Data)
}

// duals returns J(v) for each row, and makes squares one row of ‖v‖².
func (f *Function) duals(x, squares *simd.Matrix) *simd.Matrix {
	return f.rowwise.Duals(squares.Resize(1, x.Rows).Data, x)
}

// Between sets entry (i, j) of dst to κ(row i, point j). If that overflows, it panics with a fault.Input.
func (f *Function) Between(dst, x *simd.Matrix) *simd.Matrix {
	dst.Resize(x.Rows, f.Points.Rows)
	if f.direct {
		for i := range x.Rows {
			f.rowwise.Distances(dst.Row(i), x.Row(i), &f.Points)
		}
	} else {
		f.products(dst, x)
	}
	values := dst.Data
	if f.options.Kernel == Exponential {
		simd.SignedPow(values, values, 0.5)
	}
	if f.Radial() {
		simd.Exp(values, float32(-f.Gamma), values, 0)
	} else if f.degree > 1 {
		copy(f.base.Resize(dst.Rows, dst.Cols).Data, values)
		for range f.degree - 1 {
			simd.MulElem(values, values, f.base.Data)
		}
	}
	for i := 0; dst.Cols < dst.Stride && i < dst.Rows; i++ {
		clear(dst.Row(i)[dst.Cols:])
	}
	if !(simd.MaxAbs(values) < maxValue) {
		panic(fault.New(fault.Input, "kernel %s overflows on these rows: lower gamma, or look for a value far from the rest", f.options.Kernel))
	}
	return dst
}

// products fills dst with squared distances, or with what a kernel that is not radial is a power of.
func (f *Function) products(dst, x *simd.Matrix) {
	if f.Radial() {
		f.duals(x, &f.lengths)
	} else {
		if f.Flipped {
			x = f.duals(x, &f.lengths)
		}
		clear(f.lengths.Resize(1, x.Rows).Data)
	}
	simd.OuterSum(dst, f.lengths.Data, f.squares.Data)
	simd.AddMul(dst, x, &f.columns)
}

// Flops estimates the cost of Between for one row, in the unit of learn.Run.AddWork.
func (f *Function) Flops() int {
	perValue := 2
	if f.direct {
		perValue = 20
	}
	return perValue*len(f.Points.Data) + 30*f.Points.Rows + norm.Flops(f.rowwise.Norm, f.Points.Cols)
}
