package prototype

import (
	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// Objective compares blocks of at most distance.BlockRows rows with a codebook.
type Objective struct {
	Distance *distance.Forms
	Rule     Rule
	Scale

	// Labels holds the class of each row. Set it before calling Forward.
	Labels [distance.BlockRows]float32
	// Table holds, at (p, i), the exact distance from prototype p to row i of the latest block.
	Table simd.Matrix
	// Correct and Incorrect are the results of Forward: the nearest prototypes of each row's class,
	// and of the other classes.
	Correct, Incorrect Winners

	options *option.Set
	book    *Codebook
	margin  marginCost
	plain   bool        // the distance is the squared Euclidean one between whole mapped rows
	y       simd.Matrix // the mapped rows
	costs   [distance.BlockRows]float32
}

// Winners describes one prototype for each row of a block.
type Winners struct {
	Index    [distance.BlockRows]int32
	Distance [distance.BlockRows]float32
	// Gradient is the gradient of the cost with respect to A(v − w).
	Gradient simd.Matrix

	costSlope   [distance.BlockRows]float32 // ∂cost/∂distance
	kernelSlope [distance.BlockRows]float32
}

// NewObjective returns the objective that checked options name. The codebook must have its map, which
// may later be replaced by another of the same shape.
func NewObjective(options *option.Set, book *Codebook) *Objective {
	rows, cols := book.Map.Shape()
	forms := distance.Of(options, rows, cols)
	whole := forms.Smooth
	forms.Exact = book.Map.Restrict(forms.Exact, &book.Classes)
	forms.Smooth = book.Map.Restrict(forms.Smooth, &book.Classes)
	return &Objective{
		Distance: forms,
		Rule:     newRule(options, forms.Power),
		options:  options,
		book:     book,
		plain:    forms.Euclidean && !forms.Smoothed && forms.Smooth == whole,
		margin:   marginCost{identity: options.Transfer == "identity", steepness: float32(max(1, 2/forms.Power))},
	}
}

// Distances fills Table for the rows of x, and returns it. Smoothing and kernels shape only the
// cost. A kernel would keep the order of the distances, but round all the large ones to 2.
func (o *Objective) Distances(x *simd.Matrix) *simd.Matrix {
	o.book.Map.Apply(&o.y, x)
	o.Distance.Exact.Table(&o.Table, &o.y, &o.book.Mapped)
	return &o.Table
}

// DistanceGradient returns the exact distance for one difference between a row and prototype p, and
// sets dst to its gradient.
func (o *Objective) DistanceGradient(dst, difference *simd.Matrix, p int) float32 {
	scratch := &o.Correct
	scratch.Index[0] = int32(p)
	o.book.Map.Apply(&o.y, difference)
	o.Distance.Exact.Measure(scratch.Distance[:], &o.y, scratch.Index[:])
	o.book.Map.Adjoint(dst, &o.y)
	return scratch.Distance[0]
}

// Forward finds the winners for the rows of x, the cost of each row, and its gradients.
func (o *Objective) Forward(x *simd.Matrix) {
	o.measure(x)
	simd.ScaleRows(&o.Correct.Gradient, o.Correct.costSlope[:])
	simd.ScaleRows(&o.Incorrect.Gradient, o.Incorrect.costSlope[:])
}

// measure is Forward, but leaves each Gradient as that of the distance, yet to be multiplied by its costSlope.
func (o *Objective) measure(x *simd.Matrix) {
	simd.Winners(o.Correct.Index[:], o.Incorrect.Index[:], o.Distances(x), o.book.Classes, o.Labels[:])
	o.adaptSmoothing()
	y := &o.y
	both := [...]*Winners{&o.Correct, &o.Incorrect}
	for _, w := range both {
		w.Gradient.Resize(y.Rows, y.Cols)
		if o.plain {
			simd.SquaredDistances(w.Distance[:], &w.Gradient, y, &o.book.Mapped, w.Index[:])
		} else {
			simd.SubtractRows(&w.Gradient, y, &o.book.Mapped, w.Index[:])
			o.Distance.Smooth.Measure(w.Distance[:], &w.Gradient, w.Index[:])
		}
		w.costSlope = w.Distance
		if o.Gamma > 0 {
			kernelDistances(w.costSlope[:y.Rows], w.kernelSlope[:], o.Gamma)
		}
	}
	n := simd.Pad(y.Rows)
	o.margin.evaluate(o.costs[:n], o.Correct.costSlope[:n], o.Incorrect.costSlope[:n])
	clear(o.costs[y.Rows:])
	if o.Gamma > 0 {
		for _, w := range both {
			simd.MulElem(w.costSlope[:n], w.costSlope[:n], w.kernelSlope[:n])
		}
	}
}
