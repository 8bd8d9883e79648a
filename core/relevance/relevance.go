// Package relevance holds the learned linear maps under which rows are compared with prototypes.
package relevance

import (
	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// Map is a linear map A, which is applied to each row of a matrix.
type Map interface {
	// Apply sets dst = A(x). A row's bits do not depend on the other rows.
	Apply(dst, x *simd.Matrix)
	// Adjoint sets dst = Aᵀ(g).
	Adjoint(dst, g *simd.Matrix)
	// AddGradient adds to dst the gradient of Σ gᵢ·A(xᵢ) with respect to the weights.
	AddGradient(dst, g, x *simd.Matrix)
	// Flops is the number of products behind one mapped row.
	Flops() int
	// Costly reports a map that takes several small products for each row.
	Costly() bool

	// Shape is the shape of the mapped sample that a distance measures.
	Shape() (rows, cols int)
	// Components is the number of coordinates in a projection of the mapped rows.
	Components() int
	// Restrict adapts a distance on samples of that shape to whole mapped rows. The slice that
	// classes points to gives the class of each prototype, and may grow.
	Restrict(d distance.Distance, classes *[]int32) distance.Distance

	// Weights holds the parameters. Call Changed or Normalize after writing to it.
	Weights() *simd.Matrix
	Changed()
	// Learns reports whether the weights are free to change.
	Learns() bool
	// Normalize gives a learned AᵀA the trace 1, and returns the number by which it divided A.
	Normalize() float64
	// FreeAxes is the number of leading rows of Weights that may point in any direction of the
	// data. A map that has such rows can be learned in any basis. Other maps return 0.
	FreeAxes() int
	// ShareAxes gives those rows to every class that has weights of its own.
	ShareAxes()
	// AddClass makes room for another class, and reports whether that changed the weights.
	AddClass() bool
	// RemoveClass drops the weights of a class, and reports whether it had any of its own.
	RemoveClass(class int) bool
	// ScaleColumns multiplies the learned weights of each column of the data by a factor. It reports
	// false, and does nothing, if the map has no such weights.
	ScaleColumns(factors []float32) bool

	// Squares returns the diagonal of AᵀA.
	Squares() []float64
	// Properties lists what a model shows of the map.
	Properties(input *learn.Input) []learn.Property
	// Metric returns ‖A(x)‖² for differences x in the user's units, or nil if it depends on the class.
	Metric(input *learn.Input) *option.Metric
}

// sampleShape is the shape of a mapped sample. Its methods are the defaults for a Map.
type sampleShape struct{ outRows, outCols int }

func (s *sampleShape) Shape() (rows, cols int)     { return s.outRows, s.outCols }
func (s *sampleShape) Components() int             { return min(s.outRows*s.outCols, defaultRank) }
func (s *sampleShape) Costly() bool                { return false }
func (s *sampleShape) FreeAxes() int               { return 0 }
func (s *sampleShape) ShareAxes()                  {}
func (s *sampleShape) AddClass() bool              { return false }
func (s *sampleShape) RemoveClass(int) bool        { return false }
func (s *sampleShape) ScaleColumns([]float32) bool { return false }

func (s *sampleShape) Restrict(d distance.Distance, _ *[]int32) distance.Distance { return d }
