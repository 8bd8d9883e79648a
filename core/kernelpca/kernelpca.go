// Package kernelpca learns principal components under a kernel: among the kernel's features, or with the
// kernel as each unit's response. Package kernelica builds on the same two learners.
//
// Equations marked L are in M. Lange, Hebbian Learning Approaches based on General Inner Products
// and Distance Measures in Non-Euclidean Spaces, 2019.
package kernelpca

import (
	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/featuremap"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/pca"
	"github.com/hebb-ml/hebb/core/simd"
)

// Landmarks that are a sample say little in their weakest directions, so only some features are kept:
// at least sampledFeatures, and FeaturesPerComponent for each component.
const (
	sampledFeatures      = 192
	FeaturesPerComponent = 8
)

// New returns the learner that option kernelSpace asks for.
func New(s learn.Setup) (learn.Learner, error) {
	if featuremap.InDataSpace(s.Options) {
		return newSangerLayer(s)
	}
	return NewFeatureSpace(s, principalDesign{s}, pca.New)
}

// principalDesign compares the rows as they are, and keeps the leading features.
type principalDesign struct{ learn.Setup }

func (principalDesign) Fit(*simd.Matrix, *learn.Run) {}

func (d principalDesign) KernelCols() int { return d.Input.Cols }

func (principalDesign) KernelInput(_, z *simd.Matrix) *simd.Matrix { return z }

func (d principalDesign) Bandwidth(meanSize float64) (size, internalScale float64) {
	return meanSize, d.Input.InternalScale()
}

func (d principalDesign) Basis(s *featuremap.Spectrum, _ *simd.Matrix, exact bool) featuremap.Basis {
	k, most := int(d.Options.Components), len(s.Values)
	if !exact && k > 0 && s.Symmetric {
		most = min(most, max(sampledFeatures, FeaturesPerComponent*k))
	}
	// Negative eigenvalues have no features, and positive ones of their size would magnify new rows.
	floor := max(s.Floor, -s.Values[len(s.Values)-1])
	var kept []int
	for i := 0; i < most && s.Values[i] > floor; i++ {
		kept = append(kept, i)
	}
	return s.Basis(kept, max(k, 1))
}

func (principalDesign) Serialize(*archive.Archive) {}
