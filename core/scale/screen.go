package scale

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

// Cell is a cell of a fit that lies far from the rest of its column.
type Cell struct {
	Row, Col int
	Value    float64 // in the user's units
}

// Findings is what Screen has to tell of.
type Findings struct {
	// Wild lists the cells that have become gaps.
	Wild []Cell
	// Sentinels has the first cell of each column in which many rows hold one far value, such as −999.
	Sentinels []Cell
}

// screen is the state of Screen.
type screen struct {
	*Standardizer
	Findings
	x      *simd.Matrix
	labels []int32
	run    *learn.Run

	column []float32 // a copy of the one being judged, with NaN in its gaps
	tails  []tail    // of the columns that have no bounds yet
}

// Screen readies the rows that Gather has conditioned for the Fit of the stages. It clears rounding from
// constant columns. For a robust layout it also turns wild cells into gaps, and tames heavy tails. The
// labels, which may be nil, show where far values are the mark of a rare class.
func (s *Standardizer) Screen(x *simd.Matrix, labels []int32, run *learn.Run) Findings {
	const minRows = 10 // fewer say too little about what is typical
	scaler, m := s.Scaler, s.Scaler.moments
	if scaler.ignoresRounding && s.clearRounding(x) {
		m.sumAgain(x, run)
	}
	if scaler.bound == 0 || m.numeric == 0 || x.Rows < minRows {
		return Findings{}
	}
	sc := &screen{Standardizer: s, x: x, labels: labels, run: run}
	if !sc.screenTogether() {
		sc.screenEach()
	}
	return sc.Findings
}

func (sc *screen) few(rows []int32) bool { return len(rows) <= max(3, sc.x.Rows/50) }

// mayBeWild reports whether the listed rows, whose cells lie far out in one column, are so few that they may
// be mistakes, and are not most of a class.
func (sc *screen) mayBeWild(rows []int32) bool {
	if !sc.few(rows) {
		return false
	}
	if sc.labels == nil || len(rows) == 0 {
		return true
	}
	// A far row counts for its class, and any other row against it.
	balance := make([]int, slices.Max(sc.labels)+1)
	for _, class := range sc.labels {
		balance[class]--
	}
	for _, i := range rows {
		balance[sc.labels[i]] += 2
	}
	return slices.Max(balance) <= 0
}

func (sc *screen) cell(i, j int) Cell {
	return Cell{Row: i, Col: j, Value: sc.Conditioner.restore(float64(sc.x.At(i, j)), j)}
}

// remove turns the listed cells of column j into gaps.
func (sc *screen) remove(rows []int32, j int) {
	f := sc.Scaler.moments.fit
	for _, i := range rows {
		sc.Wild = append(sc.Wild, sc.cell(int(i), j))
		f.gaps = append(f.gaps, i*int32(sc.x.Stride)+int32(j))
	}
}

// screenTogether judges the cells of columns that share a unit by the range of them all, since a pixel that
// is seldom lit is not wild. If the columns turn out to share no unit, it changes nothing and reports false.
func (sc *screen) screenTogether() bool {
	scaler, m, x := sc.Scaler, sc.Scaler.moments, sc.x
	if scaler.method == standard || scaler.method == undecided && m.numeric < manyColumns && !scaler.oneObject() {
		return false
	}
	known := len(m.fit.gaps)
	if limit := sc.sharedLimit(); limit < simd.MaxAbs(m.maxAbs) {
		for j, maxAbs := range m.maxAbs[:m.numeric] {
			if maxAbs <= limit {
				continue
			}
			if rows := rowsBeyond(sc.read(j), 0, limit); sc.mayBeWild(rows) {
				sc.remove(rows, j)
			}
		}
	}
	removed := m.fit.gaps[known:]
	values := make([]float32, len(removed))
	for k, at := range removed {
		values[k] = x.Data[at]
	}
	if len(removed) > 0 {
		m.sumAgain(x, sc.run)
	}
	m.setMeans()
	if scaler.method == undecided {
		scaler.method = scaler.chooseMethod()
	}
	if scaler.method == common {
		return true
	}
	if len(removed) > 0 {
		for k, at := range removed {
			x.Data[at] = values[k]
		}
		m.fit.gaps = m.fit.gaps[:known]
		sc.Wild = nil
		m.sumAgain(x, sc.run)
	}
	return false
}

// sharedLimit returns the magnitude beyond which a cell is far from those of all the columns.
func (sc *screen) sharedLimit() float32 {
	const sampleRows = 31
	x := sc.x
	var peaks []float32
	for k := range sampleRows {
		if peak := simd.MaxAbs(x.Row(simd.MulDiv(k, x.Rows, sampleRows))); peak > 0 {
			peaks = append(peaks, peak)
		}
	}
	if peaks == nil {
		return math.MaxFloat32
	}
	slices.Sort(peaks)
	typical := peaks[len(peaks)/3]
	if simd.MaxAbs(sc.Scaler.moments.maxAbs) <= gapRatio*typical {
		return math.MaxFloat32
	}
	var sizes magnitudes
	for i := range x.Rows {
		sizes.add(simd.MaxAbs(x.Row(i)))
		sc.run.AddWork(4*x.Cols + 100)
	}
	return gapRatio * sizes.beforeGap(typical)
}

// screenEach judges each column by its own values.
func (sc *screen) screenEach() {
	m, x := sc.Scaler.moments, sc.x
	suspects := sc.suspects()
	if suspects == nil {
		return
	}
	known := len(m.fit.gaps)
	for _, at := range m.fit.gaps {
		x.Data[at] = float32(math.NaN())
	}
	for _, j := range suspects {
		sc.screenColumn(j)
	}
	sc.boundHeavyTails()
	if sc.Limiter.width == nil && len(m.fit.gaps) == known {
		m.clearGaps(x)
		return
	}
	for from := 0; from < x.Rows; from += sumRows {
		block := x.Slice(from, min(from+sumRows, x.Rows))
		sc.Limiter.limit(block)
		sc.run.AddWork(10 * len(block.Data))
	}
	m.sumAgain(x, sc.run)
}

// suspects lists the columns that reach much further from the origin than a few rows mostly do. It spares
// the others a closer look.
func (sc *screen) suspects() (columns []int) {
	const groups, groupRows, ratio = 9, 3, 3
	m, x := sc.Scaler.moments, sc.x
	peaks := simd.NewMatrix(groups, x.Cols)
	row, sum := simd.NewMatrix(1, x.Cols), simd.NewVector(x.Cols)
	for k := range groups * groupRows {
		simd.ShiftAndSum(row, x.Row(simd.MulDiv(k, x.Rows, groups*groupRows)), x.Stride, sc.Scaler.zeros, sum, peaks.Row(k%groups))
	}
	for j, maxAbs := range m.maxAbs[:m.numeric] {
		short := 0
		for group := range groups {
			if ratio*peaks.At(group, j) < maxAbs {
				short++
			}
		}
		// An origin that is itself far out leaves the mean about as far away as the furthest value.
		farOrigin := 2*math.Abs(m.fit.sum(j)) > float64(maxAbs)*float64(x.Rows)
		if 3*short > groups || farOrigin {
			columns = append(columns, j)
		}
	}
	return columns
}

// read returns a copy of column j, which is valid until the next call.
func (sc *screen) read(j int) []float32 {
	x := sc.x
	if sc.column == nil {
		sc.column = simd.Make[float32](x.Rows)
	}
	for i := range sc.column {
		sc.column[i] = x.Data[i*x.Stride+j]
	}
	sc.run.AddWork(100 * x.Rows)
	return sc.column
}

// screenColumn removes the wild cells of column j, or gives it bounds if its far values are no mistakes.
func (sc *screen) screenColumn(j int) {
	bulk, varies := bulkOf(sc.x, j)
	if !varies {
		return
	}
	if furthest := sc.Scaler.moments.maxAbs[j] + abs(bulk.median); furthest <= gapRatio*bulk.extent {
		sc.tails = append(sc.tails, tail{bulk, j, furthest})
		return
	}
	column := sc.read(j)
	reach := bulk.reach(column)
	far := rowsBeyond(column, bulk.median, reach)
	if len(far) > 0 && !sc.mayBeWild(far) {
		// The far values stay apart from the rest, and close enough to leave those their resolution.
		width := bulk.deviation
		if !sc.few(far) {
			width /= 4
		}
		sc.tame(j, bulk.median, reach, width)
		first := column[far[0]]
		if !sc.few(far) && !slices.ContainsFunc(far, func(i int32) bool { return column[i] != first }) {
			sc.Sentinels = append(sc.Sentinels, sc.cell(int(far[0]), j))
		}
		return
	}
	sc.remove(far, j)
	sc.tails = append(sc.tails, tail{bulk, j, reach})
}

// boundHeavyTails gives bounds to the columns whose tails are heavy.
func (sc *screen) boundHeavyTails() {
	for k, kurtosis := range kurtoses(sc.x, sc.tails, sc.run) {
		if t := sc.tails[k]; kurtosis > heavyKurtosis {
			width := t.deviation / 2
			sc.tame(t.col, t.median, width, width)
		}
	}
}
