// Package prototype is the engine of the models that represent data by prototypes.
//
// The distance from a row v to a prototype w is N(A(v − w)), where N is a distance.Distance and A is
// a relevance.Map. A Codebook holds the prototypes and the map. An Objective finds the prototypes
// nearest to some rows, and the cost of those rows. A Rule says how the prototypes move, and an
// Optimizer applies it to one batch of rows at a time.
package prototype

import (
	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/relevance"
	"github.com/hebb-ml/hebb/core/simd"
)

// Codebook is a set of prototypes, with the map under which rows are compared with them.
type Codebook struct {
	W       *simd.Matrix // prototypes × columns
	Classes []int32      // of each prototype
	Map     relevance.Map
	Mapped  simd.Matrix // A(W)
}

// Remap brings Mapped up to date, after a change of W or of the map.
func (b *Codebook) Remap() { b.Map.Apply(&b.Mapped, b.W) }

// Search finds nearest prototypes. Its zero value is ready to use.
type Search struct {
	indices, distances, squares [distance.BlockRows]float32
}

// Nearest returns, for each column of a table of distances, the index of the nearest prototype as a
// float, and its distance. The results are valid until the next call.
func (s *Search) Nearest(table *simd.Matrix) (indices, distances []float32) {
	simd.ArgMin(s.distances[:], s.indices[:], table)
	return s.indices[:table.Cols], s.distances[:table.Cols]
}

// Measure returns, for each of the rows behind a table, the distance to the nearest of the prototypes w, and the
// squared Euclidean distance to that one. The results are valid until the next call.
func (s *Search) Measure(table, rows, w *simd.Matrix) (distances, squares []float32) {
	if table.Rows != w.Rows {
		panic("prototype: the table is not of these prototypes")
	}
	indices, distances := s.Nearest(table)
	simd.DistancesToRows(s.squares[:], rows, w, indices)
	return distances, s.squares[:rows.Rows]
}
