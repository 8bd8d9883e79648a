// Package alarm decides how large a score must be for a row to count as an anomaly.
package alarm

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/archive"
)

const (
	// capacity is the number of points at which a sketch is compressed, to about half as many.
	capacity = 128
	// leastScore stands for a score of 0, which has no logarithm.
	leastScore = 1e-30
	// greatestScore keeps every threshold within float32.
	greatestScore = 1e30
)

// Sketch summarises the scores of rows that the model had not learned when it scored them. Like a
// t-digest, it keeps the highest scores apart and pools the others. Its zero value is empty.
type Sketch struct {
	// The points are in descending order. Each is the mean logarithm of some scores, and their number.
	logs, weights []float64
}

// Reset empties the sketch.
func (s *Sketch) Reset() {
	s.logs = s.logs[:0]
	s.weights = s.weights[:0]
}

// Rows is the number of scores in the sketch, less what it has forgotten.
func (s *Sketch) Rows() (rows float64) {
	for _, weight := range s.weights {
		rows += weight
	}
	return rows
}

// Add counts one score. Only the first call allocates.
func (s *Sketch) Add(score float64) {
	if !(score < greatestScore) {
		score = greatestScore
	}
	s.insert(math.Log(max(score, leastScore)), 1)
}

// AddAll counts finite scores, which it sorts. It is several times as fast as Add for each.
func (s *Sketch) AddAll(scores []float64) {
	slices.Sort(scores)
	for end := len(scores); end > 0; {
		pooled := min(end, 1+min(len(scores)-end, len(scores)/3)/8)
		median := (scores[end-1-pooled/2] + scores[end-1-(pooled-1)/2]) / 2
		s.insert(math.Log(min(max(median, leastScore), greatestScore)), float64(pooled))
		end -= pooled
	}
}

// Forget multiplies the weight of every score so far by keep, which is above 0 and at most 1.
func (s *Sketch) Forget(keep float64) {
	const leastWeight = 1e-30
	for i := range s.weights {
		s.weights[i] *= keep
		if s.weights[i] < leastWeight {
			s.weights[i] = leastWeight
		}
	}
}

// Scale multiplies every score so far by a positive factor.
func (s *Sketch) Scale(factor float64) {
	shift := math.Log(factor)
	for i := range s.logs {
		s.logs[i] += shift
	}
}

// Merge adds the scores of another sketch, each of which counts as weight rows.
func (s *Sketch) Merge(other *Sketch, weight float64) {
	for i, log := range other.logs {
		s.insert(log, weight*other.weights[i])
	}
}

func (s *Sketch) insert(log, weight float64) {
	if len(s.logs) >= capacity {
		s.compress()
	}
	n := len(s.logs)
	s.logs = slices.Grow(s.logs, capacity-n)[:n+1]
	s.weights = slices.Grow(s.weights, capacity-n)[:n+1]
	at, end := 0, n
	for at < end {
		if middle := (at + end) / 2; s.logs[middle] >= log {
			at = middle + 1
		} else {
			end = middle
		}
	}
	copy(s.logs[at+1:], s.logs[at:])
	copy(s.weights[at+1:], s.weights[at:])
	s.logs[at] = log
	s.weights[at] = weight
}

// compress pools neighbours, so that a point holds at most a fraction of the weight above it.
func (s *Sketch) compress() {
	total := s.Rows()
	for fraction := 0.125; len(s.logs) > capacity*3/4; fraction *= 1.5 {
		last, above := 0, 0.0
		for i := 1; i < len(s.logs); i++ {
			pooled := s.weights[last] + s.weights[i]
			if pooled <= fraction*min(above+4, total/3) {
				s.logs[last] += (s.logs[i] - s.logs[last]) * s.weights[i] / pooled
				s.weights[last] = pooled
				continue
			}
			above += s.weights[last]
			last++
			s.logs[last] = s.logs[i]
			s.weights[last] = s.weights[i]
		}
		s.logs = s.logs[:last+1]
		s.weights = s.weights[:last+1]
	}
}

// Threshold returns the score that the given fraction of new rows should pass. An empty sketch gives
// a threshold that no score passes.
func (s *Sketch) Threshold(falseAlarms float64) float64 {
	// The highest few scores are too erratic to be read off, so they only set the slope of a tail.
	const erraticRows, tailRows = 2, 12
	rows := s.Rows()
	if rows == 0 {
		return greatestScore
	}
	// On average, the fraction r/(n + 1) of new rows passes the r-th highest of n scores.
	rank := falseAlarms * (rows + 1)
	start := min(tailRows, 1+rows/5)
	if rank >= min(erraticRows, start) {
		return math.Exp(s.logAt(rank))
	}
	// This is Weissman's estimate for a Pareto tail, with Hill's estimate of its exponent.
	base := s.logAt(start)
	excess := 0.0
	for i, log := range s.logs {
		excess += float64(s.weights[i] * max(0, log-base))
	}
	slope := excess / max(1, start-1)
	return min(greatestScore, math.Exp(base+float64(slope*math.Log(start/rank))))
}

// logAt interpolates the logarithm of the score at a rank, where the highest has rank 1.
func (s *Sketch) logAt(rank float64) float64 {
	above, previous := 0.0, 0.0
	for i, weight := range s.weights {
		centre := above + (weight+1)/2
		if centre >= rank {
			if i == 0 {
				return s.logs[0]
			}
			return s.logs[i] + (s.logs[i-1]-s.logs[i])*(centre-rank)/(centre-previous)
		}
		above += weight
		previous = centre
	}
	return s.logs[len(s.logs)-1]
}

// Serialize saves or loads the sketch. A model has only one. Its points are padded to the capacity with zeros,
// so that scores never make a model larger, and a full memory is no reason to refuse a row.
func (s *Sketch) Serialize(a *archive.Archive) {
	logs, weights := padded(&s.logs), padded(&s.weights)
	a.Float64s("alarm.log_scores", &logs, archive.Any)
	a.Float64s("alarm.weights", &weights, len(logs))
	if !a.Loading() {
		return
	}
	a.Require(len(logs) <= capacity, "alarm.log_scores")
	points := len(weights)
	for points > 0 && weights[points-1] == 0 {
		points--
	}
	s.logs = logs[:points]
	s.weights = weights[:points]
	for i, weight := range s.weights {
		a.Require(weight > 0 && weight < greatestScore, "alarm.weights")
		a.Require(math.Abs(s.logs[i]) < 700 && (i == 0 || s.logs[i] <= s.logs[i-1]+1e-9), "alarm.log_scores")
	}
}

// padded returns the values with zeros after them, in their own spare memory.
func padded(values *[]float64) []float64 {
	n := len(*values)
	*values = slices.Grow(*values, capacity-n)
	clear((*values)[n:capacity])
	return (*values)[:capacity]
}
