// Package hebbian is a layer of Hebbian units: what the rules for principal and minor components
// have in common. A rule says how one unit moves. The layer couples the units, feeds them a row or
// a batch, sets their rates from the data, and computes projections and scores.
package hebbian

import (
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// Coupling says what keeps the units from all finding the same direction.
type Coupling int

// The couplings.
const (
	// Deflation feeds each unit what the units before it leave of the row.
	Deflation Coupling = iota
	// Ordered takes Oⱼ·wⱼ of the earlier units out of the Hebbian term, as Sanger's rule does.
	Ordered
	// Symmetric takes out Oⱼ·wⱼ of all the other units.
	Symmetric
	// Lateral adds the earlier units' responses, through weights that learn to decorrelate them.
	Lateral
)

// Rule is a learning rule.
type Rule struct {
	Update   func(u *Unit)
	Coupling Coupling
	// Minor marks an anti-Hebbian rule. Its rate is bounded by the largest variance, not the unit's own.
	Minor bool
	// Separated marks a rule whose units the layer keeps apart when p is not 2, where the coupling alone
	// lets a unit settle on an earlier one.
	Separated bool
	// Curvature, if set, replaces the unit's variance as the quantity whose inverse sets the rate.
	Curvature func(u *Unit) float64
	// ScalesWithData marks weights whose length is proportional to the size of the data.
	ScalesWithData bool
	// Signed marks weights whose sign has a meaning, so that they must not be flipped.
	Signed bool
	// Bounded marks a rule that clips its weights, and so is stable at any rate.
	Bounded bool
	// Nonlinearity, if set, replaces the responses by a function of them while learning.
	Nonlinearity func(l *Layer, responses *simd.Matrix)
}

// Unit is one unit during one update. Over a batch, the products are means.
type Unit struct {
	W      []float32
	Cols   int     // the length of W without its padding
	Length float64 // ‖w‖, in the layer's norm
	// Response times Input is the Hebbian term O·v.
	Response float64
	Input    []float32
	Power    float64 // O²
	Rate     float64 // η

	Variance float64 // of the data along w
	Total    float64 // of the data in all directions
	Options  *option.Set

	layer *Layer
}

// Move adds η·(hebb·O·v − decay·w) to w.
func (u *Unit) Move(hebb, decay float64) {
	simd.AddAxpby(u.W, float32(u.Rate*hebb*u.Response), u.Input, float32(-u.Rate*decay), u.W)
}

// Normalize scales w to length 1 in the layer's norm.
func (u *Unit) Normalize() { u.layer.normalize(u.W) }

// Scratch is a vector of w's size that the rule may overwrite.
func (u *Unit) Scratch() []float32 { return u.layer.temp }
