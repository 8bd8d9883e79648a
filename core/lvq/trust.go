package lvq

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/simd"
)

// trust is what a classifier knows of how far its answers can be trusted.
//
// A class at distance d has odds of (d₁/d)^sharpness against the nearest class, at d₁. That depends
// on no unit of distance, so it serves every norm. The sharpness is fitted to rows that the
// prototypes had not yet seen.
type trust struct {
	sharpness float64
	// reach is the usual distance from a row to its nearest prototype: learned, and Euclidean.
	reach, plainReach float64

	weights    []float64 // of the classes, as far as they have been looked up
	logs, odds simd.Matrix
	gap        simd.Matrix
}

const (
	usualSharpness, leastSharpness, mostSharpness = 4, 0.05, 2000
	// priorRows is how many rows' worth of doubt a fit keeps, so that a few right answers do not make it certain.
	priorRows = 0.5
)

func newTrust() trust { return trust{sharpness: usualSharpness} }

func (t *trust) serialize(a *archive.Archive) {
	a.Float64("lvq.sharpness", &t.sharpness)
	a.Float64("lvq.reach", &t.reach)
	a.Float64("lvq.plain_reach", &t.plainReach)
	a.Require(t.sharpness > 0 && t.reach >= 0 && t.plainReach >= 0, "the calibration")
}

// logRatios returns ln(d/d₁) for each class, from column i of a table of distances.
func (t *trust) logRatios(table *simd.Matrix, i int, classOf []int32, classes int) []float32 {
	logs := t.logs.Resize(1, classes).Data
	for class := range classes {
		logs[class] = math.MaxFloat32
	}
	// Rounding blurs a distance near 0, and a row on a prototype is not infinitely sure.
	least, second := float32(math.MaxFloat32), float32(math.MaxFloat32)
	for p, class := range classOf {
		if d := table.Data[p*table.Stride+i]; d < logs[class] {
			logs[class] = max(d, 0)
		}
	}
	for _, d := range logs[:classes] {
		if d < second {
			least, second = min(least, d), max(least, d)
		}
	}
	floor := min(second, 1e30)/100 + nearZero
	simd.Log(logs, logs, floor)
	lowest := slices.Min(logs[:classes])
	for class := range classes {
		logs[class] -= lowest
	}
	clear(logs[classes:])
	return logs
}

// spread turns log ratios into probabilities.
func (t *trust) spread(logs []float32, classes int, sharpness float64) []float32 {
	odds := t.odds.Resize(1, classes).Data
	simd.Exp(odds, float32(-sharpness), logs, 0)
	clear(odds[classes:])
	simd.Scale(odds, 1/simd.Sum(odds), odds)
	return odds
}

// probabilities returns those of the row in column i of a table of distances.
func (t *trust) probabilities(table *simd.Matrix, i int, classOf []int32, classes int) []float32 {
	return t.spread(t.logRatios(table, i, classOf, classes), classes, t.sharpness)
}

// calibrate fits the sharpness to the rows that the current trial has not seen, by maximum
// likelihood. The log loss is convex in it, so its slope is bisected.
func (f *fit) calibrate() {
	const mostValues, mostRows = 1 << 18, 2048
	t, classes, held := &f.trust, len(f.data.members), f.weighted(f.data.held)
	held = held[:min(len(held), mostRows, mostValues/classes)]
	if len(held) == 0 {
		return
	}
	logs, aim := simd.NewMatrix(len(held), classes), 0.0
	doubt := priorRows / (float64(len(held)) + 2*priorRows)
	for from := 0; from < len(held); from += blockRows {
		block := held[from:min(from+blockRows, len(held))]
		table := f.current.distances(block)
		for i, row := range block {
			ratios, class := logs.Row(from+i), f.data.labels[row]
			copy(ratios, t.logRatios(table, i, f.current.classes, classes))
			rival := float32(math.MaxFloat32)
			for other, ratio := range ratios[:classes] {
				if other != int(class) {
					rival = min(rival, ratio)
				}
			}
			aim += (1-doubt)*float64(ratios[class]) + doubt*float64(rival)
		}
		f.data.run.AddWork(100 * len(table.Data))
	}
	low, high := float64(leastSharpness), float64(mostSharpness)
	for high > 1.03*low {
		t.sharpness = math.Sqrt(low * high)
		expected := 0.0
		for i := range logs.Rows {
			expected += float64(simd.Dot(t.spread(logs.Row(i), classes, t.sharpness), logs.Row(i)))
		}
		if f.data.run.AddWork(logs.Rows * (40*classes + 2000)); expected > aim {
			low = t.sharpness
		} else {
			high = t.sharpness
		}
	}
}

// review learns from how a row of a stream was judged, before the prototypes move toward it.
func (l *learner) review(z []float32, class int, table *simd.Matrix) {
	const memory, pace = 200, 0.03
	t, classes := &l.trust, l.Classes()
	share := max(l.input.Alpha(), 1.0/memory)
	places, least := l.winners(table)
	if t.reach == 0 {
		share = 1
	}
	t.reach += share * (float64(max(least[0], 0)) - t.reach)
	t.plainReach += share * (l.plainDistance(z, int(places[0])) - t.plainReach)
	if classes < 2 || l.seen[class] < rowsEach/4 {
		return
	}
	// This is the slope of the log loss in the logarithm of the sharpness.
	logs := t.logRatios(table, 0, l.classes, classes)
	slope := t.sharpness * float64(logs[class]-simd.Dot(t.spread(logs, classes, t.sharpness), logs))
	t.sharpness *= 1 - pace*math.Sqrt(min(1, memory*l.input.Alpha()+0.01))*max(-8, min(8, slope))
	t.sharpness = max(leastSharpness, min(mostSharpness, t.sharpness))
}
