// Package calibration turns distances to prototypes into probabilities of classes.
package calibration

import (
	"math"
	"slices"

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

// Probabilities returns those of the row in column i of a table. They are valid until the next call.
func (s *Softmax) Probabilities(table *simd.Matrix, i int, classOf []int32, classes int) []float32 {
	return s.softmax(s.logRatios(table, i, classOf, classes), classes)
}

// logRatios returns ln(d/d₁) for each class, from column i of a table of distances.
func (s *Softmax) logRatios(table *simd.Matrix, i int, classOf []int32, classes int) []float32 {
	logs := s.logs.Resize(1, classes).Data
	for class := range classes {
		logs[class] = math.MaxFloat32
	}
	for p, class := range classOf {
		if d := table.Data[p*table.Stride+i]; d < logs[class] {
			logs[class] = max(d, 0)
		}
	}
	least, second := float32(math.MaxFloat32), float32(math.MaxFloat32)
	for _, d := range logs[:classes] {
		if d < second {
			least, second = min(least, d), max(least, d)
		}
	}
	// A distance near 0 is mostly rounding error, and a row on a prototype must not be infinitely certain.
	floor := min(second, 1e30)/100 + distance.Epsilon
	simd.Log(logs, logs, floor)
	lowest := slices.Min(logs[:classes])
	for class := range classes {
		logs[class] -= lowest
	}
	clear(logs[classes:])
	return logs
}

// softmax turns log ratios into probabilities.
func (s *Softmax) softmax(logs []float32, classes int) []float32 {
	odds := s.odds.Resize(1, classes).Data
	simd.Exp(odds, float32(-s.Beta), logs, 0)
	clear(odds[classes:])
	simd.Scale(odds, 1/simd.Sum(odds), odds)
	return odds
}

// Fit sets Beta by maximum likelihood, on rows that the prototypes have not been trained on. The
// function distances returns the table for the labels from one index up to another.
func (s *Softmax) Fit(labels, classOf []int32, classes int, distances func(from, to int) *simd.Matrix, addWork func(int)) {
	if len(labels) == 0 {
		return
	}
	logs := simd.NewMatrix(len(labels), classes)
	smoothing := priorRows / (float64(len(labels)) + 2*priorRows)
	observed := 0.0
	for from := 0; from < len(labels); from += distance.BlockRows {
		to := min(from+distance.BlockRows, len(labels))
		table := distances(from, to)
		for i, class := range labels[from:to] {
			ratios := logs.Row(from + i)
			copy(ratios, s.logRatios(table, i, classOf, classes))
			incorrect := float32(math.MaxFloat32)
			for other, ratio := range ratios[:classes] {
				if other != int(class) {
					incorrect = min(incorrect, ratio)
				}
			}
			observed += (1-smoothing)*float64(ratios[class]) + smoothing*float64(incorrect)
		}
		addWork(100 * len(table.Data))
	}
	// The log loss is convex in β, and is least where the expected log ratio equals the observed one.
	low, high := float64(minBeta), float64(maxBeta)
	for high > 1.03*low {
		s.Beta = math.Sqrt(low * high)
		expected := 0.0
		for i := range logs.Rows {
			expected += float64(simd.Dot(s.softmax(logs.Row(i), classes), logs.Row(i)))
		}
		addWork(logs.Rows * (40*classes + 2000))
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
	logs := s.logRatios(table, i, classOf, classes)
	// This is the slope of the log loss with respect to ln β.
	slope := s.Beta * float64(logs[class]-simd.Dot(s.softmax(logs, classes), logs))
	s.Beta *= 1 - rate*max(-maxSlope, min(maxSlope, slope))
	s.Beta = max(minBeta, min(maxBeta, s.Beta))
}
