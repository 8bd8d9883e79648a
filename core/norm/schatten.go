package norm

import (
	"math"

	"github.com/hebb-ml/hebb/core/simd"
)

// Schatten is N(X) = Σ σᵢᵖ (3.31), over the singular values of a sample that is a matrix.
type Schatten struct {
	spectrum   Norm // of the singular values
	rows, cols int

	sample, tall, gram, product, work, u simd.Matrix
	squares                              []float64
	values, slopes                       []float32
}

// NewSchatten returns the norm for samples of rows × cols.
func NewSchatten(p float64, rows, cols int) *Schatten { return newSchatten(Lp{p}, rows, cols) }

func newSchatten(spectrum Norm, rows, cols int) *Schatten {
	short := min(rows, cols)
	return &Schatten{
		spectrum: spectrum, rows: rows, cols: cols,
		squares: make([]float64, short), values: simd.NewVector(short), slopes: simd.NewVector(short),
	}
}

// Gradient is U·Σ^(p−1)·Vᵀ, for X = U·Σ·Vᵀ.
func (n *Schatten) Gradient(dst, x []float32) (value float64) {
	wide := n.sample.Unpack(x, n.rows, n.cols)
	if n.rows > n.cols {
		wide = n.tall.Transpose(wide)
	}
	if n.even() {
		n.byProducts(wide)
	} else {
		value = n.byRotations(wide)
	}
	if n.rows > n.cols {
		wide = n.sample.Transpose(wide)
	}
	wide.Pack(dst)
	if n.even() {
		return float64(simd.Dot(dst, x))
	}
	return value
}

func (n *Schatten) even() bool {
	lp, ok := n.spectrum.(Lp)
	return ok && math.Mod(lp.P, 2) == 0
}

// byProducts replaces X by (X·Xᵀ)^(p/2−1)·X.
func (n *Schatten) byProducts(x *simd.Matrix) {
	simd.MulT(&n.gram, x, x)
	for range int(n.Power()/2) - 1 {
		copy(x.Data, simd.Mul(&n.product, &n.gram, x).Data)
	}
}

// byRotations returns N(X) and replaces X by its gradient, through Hestenes' one-sided Jacobi method. Rotating the
// rows of [X | I] until those of X are orthogonal leaves [Σ·Vᵀ | Uᵀ]. Unlike gonum's SVD, this runs
// on package simd and allocates nothing.
func (n *Schatten) byRotations(x *simd.Matrix) float64 {
	const maxSweeps = 31
	work := n.work.Resize(x.Rows, x.Stride+x.Rows)
	width := x.Stride
	clear(work.Data)
	for i := range x.Rows {
		copy(work.Row(i), x.Row(i))
		work.Set(i, width+i, 1)
	}
	// Rounding leaves singular values of this size where there are none, and p ≤ 1 would blow them up.
	noise := 1e-11 * float64(simd.Dot(x.Data, x.Data))
	for range maxSweeps {
		if !n.sweep(width, noise) {
			break
		}
	}
	n.u.Resize(x.Rows, x.Rows)
	n.product.Resize(x.Rows, x.Cols)
	for i := range x.Rows {
		row := work.Row(i)[:width]
		n.values[i] = 0
		if square := float64(simd.Dot(row, row)); square > noise {
			n.values[i] = float32(math.Sqrt(square))
		}
	}
	value := n.spectrum.Gradient(n.slopes, n.values)
	for i, singular := range n.values[:x.Rows] {
		factor := float32(0)
		if singular > 0 {
			factor = n.slopes[i] / singular
		}
		simd.Scale(n.product.Row(i), factor, work.Row(i)[:width])
		copy(n.u.Row(i), work.Row(i)[width:])
	}
	simd.TMul(x, &n.u, &n.product)
	return value
}

// sweep makes each pair of rows orthogonal in turn. It reports whether another sweep is needed:
// convergence is quadratic, so one that met only small angles has left none that matter.
func (n *Schatten) sweep(width int, noise float64) (again bool) {
	work := &n.work
	squares := n.squares
	for i := range squares {
		squares[i] = float64(simd.Dot(work.Row(i)[:width], work.Row(i)))
	}
	for i := range squares {
		for j := range i {
			a := work.Row(j)
			b := work.Row(i)
			overlap := float64(simd.Dot(a[:width], b))
			size := squares[i] * squares[j]
			if overlap*overlap <= 1e-12*size || min(squares[i], squares[j]) <= noise/16 {
				continue
			}
			again = again || overlap*overlap > 1e-6*size
			half := (squares[i] - squares[j]) / (2 * overlap)
			tangent := 1 / (half + math.Copysign(math.Sqrt(1+half*half), half))
			cosine := 1 / math.Sqrt(1+tangent*tangent)
			simd.Rotate(a, b, float32(cosine), float32(cosine*tangent))
			squares[j] = squares[j] - tangent*overlap
			squares[i] = squares[i] + tangent*overlap
		}
	}
	return again
}

// Power is p.
func (n *Schatten) Power() float64 { return n.spectrum.Power() }

func (n *Schatten) flops() int {
	short := min(n.rows, n.cols)
	long := max(n.rows, n.cols)
	if n.even() {
		return int(n.Power())*short*short*long + 20*short*long
	}
	return 4 * short * short * (16*long + 1200)
}
