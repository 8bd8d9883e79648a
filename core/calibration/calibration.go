// Package calibration turns distances to prototypes into probabilities of classes.
package calibration

import (
	"math"

	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/simd"
)

const (
	// The inverse temperature starts at defaultBeta, and stays between minBeta and maxBeta.
	defaultBeta = 4
	minBeta     = 0.05
	maxBeta     = 2000
	// priorRows is the strength of the label smoothing in Fit, counted in rows. It keeps a few right
	// answers from making a model certain.
	priorRows = 0.5
	// floorFraction of the distance to the second class is added to every distance. One near 0 is mostly rounding
	// error, and a row on a prototype must not be infinitely certain.
	floorFraction = 0.01
)

// Softmax gives a class at distance d the odds (d₁/d)^β against the nearest class, at d₁. That is a
// softmax of −ln d with the inverse temperature β. It depends on no unit, so it serves every norm.
//
// Its methods take a table of distances, with a row for each prototype and a column for each row
// of data, and the class of each prototype.
type Softmax struct {
	// Beta is the inverse temperature.
	Beta float64

	logs, odds simd.Matrix
}

// New returns a softmax that has seen no rows.
func New() Softmax { return Softmax{Beta: defaultBeta} }

// Probabilities returns a table with a row for each class. It is valid until the next call.
func (s *Softmax) Probabilities(table *simd.Matrix, classOf []int32, classes int) *simd.Matrix {
	return s.softmax(logRatios(s.logs.Resize(classes, table.Cols), table, 0, classOf))
}

// logRatios fills dst with ln(d/d₁) for each class, from the columns of a table of distances that begin at first.
func logRatios(dst, table *simd.Matrix, first int, classOf []int32) *simd.Matrix {
	simd.GroupMin(dst, table, classOf, first)
	simd.LogRatios(dst, floorFraction, distance.Epsilon)
	return dst
}

// softmax turns log ratios into probabilities.
func (s *Softmax) softmax(logs *simd.Matrix) *simd.Matrix {
	simd.Softmax(&s.odds, float32(-s.Beta), logs)
	return &s.odds
}

// Fit sets Beta by maximum likelihood, on rows that the prototypes have not been trained on. The
// function distances returns the table for the labels from one index up to another.
func (s *Softmax) Fit(labels, classOf []int32, classes int, distances func(from, to int) *simd.Matrix, addWork func(int)) {
	if len(labels) == 0 {
		return
	}
	var blocks []*simd.Matrix
	smoothing := priorRows / (float64(len(labels)) + 2*priorRows)
	observed := 0.0
	for from := 0; from < len(labels); from += distance.BlockRows {
		to := min(from+distance.BlockRows, len(labels))
		table := distances(from, to)
		logs := logRatios(simd.NewMatrix(classes, to-from), table, 0, classOf)
		for class := range classes {
			clear(logs.Row(class)[logs.Cols:])
		}
		for i, class := range labels[from:to] {
			incorrect := float32(math.MaxFloat32)
			for other := range classes {
				if other != int(class) && logs.At(other, i) < incorrect {
					incorrect = logs.At(other, i)
				}
			}
			observed += (1-smoothing)*float64(logs.At(int(class), i)) + smoothing*float64(incorrect)
		}
		blocks = append(blocks, logs)
		addWork(100 * len(table.Data))
	}
	// The log loss is convex in β, and is least where the expected log ratio equals the observed one.
	low, high := float64(minBeta), float64(maxBeta)
	for high > 1.03*low {
		s.Beta = math.Sqrt(low * high)
		expected := 0.0
		for _, logs := range blocks {
			expected += float64(simd.Dot(s.softmax(logs).Data, logs.Data))
			addWork(60 * len(logs.Data))
		}
		if expected > observed {
			low = s.Beta
		} else {
			high = s.Beta
		}
	}
}

// Step takes one step of gradient descent on the log loss of the row in column i of a table.
func (s *Softmax) Step(table *simd.Matrix, i, class int, classOf []int32, classes int, rate float64) {
	const maxSlope = 8
	lane := i % 4
	logs := logRatios(s.logs.Resize(classes, 4), table, i-lane, classOf)
	odds := s.softmax(logs)
	expected := float32(0)
	for other := range classes {
		expected += float32(odds.At(other, lane) * logs.At(other, lane))
	}
	// This is the slope of the log loss with respect to ln β.
	slope := s.Beta * float64(logs.At(class, lane)-expected)
	s.Beta *= 1 - rate*max(-maxSlope, min(maxSlope, slope))
	s.Beta = max(minBeta, min(maxBeta, s.Beta))
}
