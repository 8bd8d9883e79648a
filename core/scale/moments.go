package scale

import (
	"slices"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

// sumRows is how many rows are summed in float32 before the sum moves to float64.
const sumRows = 256

// moments is the running statistics of the conditioned columns, which the imputer and the scaler share.
type moments struct {
	learn.Counter
	cols    int
	numeric int // the columns before the indicators
	// The running mean is mean + meanRest, where the second keeps what float32 rounds off the first.
	mean, meanRest []float32
	std, maxAbs    []float32
	variance       float64 // summed over the columns
	// A column's values lie within maxAbs of its centre, which is 0 during a fit.
	centre, inverseRadius []float32

	fit *fitSums // nil outside a fit
}

// fitSums is what the rows of a fit have added up to so far.
type fitSums struct {
	columnSums
	rows int
	gaps []int32 // indices into the matrix of the fit

	sumsBefore, maxAbsBefore, zeros []float32
}

// columnSums adds up columns in float32 for a few rows at a time, and in float64 beyond.
type columnSums struct {
	recent []float32
	total  []float64
}

func newColumnSums(cols int) columnSums {
	return columnSums{simd.NewVector(cols), simd.Make[float64](cols)}
}

func (s *columnSums) sum(j int) float64 { return s.total[j] + float64(s.recent[j]) }

func (s *columnSums) flush() {
	for j := range s.total {
		s.total[j] += float64(s.recent[j])
	}
	clear(s.recent)
}

func newMoments(cols int, forgetRate float64) *moments {
	m := &moments{Counter: learn.Counter{ForgetRate: forgetRate}, cols: cols}
	simd.NewVectors(cols, &m.mean, &m.meanRest, &m.std, &m.maxAbs, &m.centre, &m.inverseRadius)
	m.invertRadii()
	return m
}

// add sets block, which is the next rows of a fit, to src less origin, and sums it. A value that is not
// finite, or is too large to sum, becomes 0 and is listed as a gap. It returns the new gaps.
func (m *moments) add(block *simd.Matrix, src []float32, stride int, origin []float32) (gaps []int32) {
	if m.fit == nil {
		m.fit = &fitSums{columnSums: newColumnSums(m.cols)}
		simd.NewVectors(m.cols, &m.fit.sumsBefore, &m.fit.maxAbsBefore, &m.fit.zeros)
	}
	f := m.fit
	known := len(f.gaps)
	copy(f.sumsBefore, f.recent)
	copy(f.maxAbsBefore, m.maxAbs)
	simd.ShiftAndSum(block, src, stride, origin, f.recent, m.maxAbs)
	if !(simd.MaxAbs(m.maxAbs) <= MaxDeviation) {
		m.sumAroundGaps(block)
	}
	f.rows += block.Rows
	if f.rows%sumRows == 0 {
		f.flush()
	}
	return f.gaps[known:]
}

// sumAroundGaps takes back the sums of the latest block, and sums it again without its gaps.
func (m *moments) sumAroundGaps(block *simd.Matrix) {
	f := m.fit
	known := len(f.gaps)
	for j, maxAbs := range m.maxAbs {
		if maxAbs <= MaxDeviation {
			continue
		}
		for at := j; at < len(block.Data); at += block.Stride {
			if value := block.Data[at]; !(-MaxDeviation <= value && value <= MaxDeviation) {
				block.Data[at] = 0
				f.gaps = append(f.gaps, int32(f.rows*block.Stride+at))
			}
		}
	}
	slices.Sort(f.gaps[known:])
	copy(f.recent, f.sumsBefore)
	copy(m.maxAbs, f.maxAbsBefore)
	simd.ShiftAndSum(block, block.Data, block.Stride, f.zeros, f.recent, m.maxAbs)
}

// sumAll sums the rows of a fit that Gather has not summed.
func (m *moments) sumAll(x *simd.Matrix, run *learn.Run) {
	zeros := simd.NewVector(m.cols)
	for from := 0; from < x.Rows; from += sumRows {
		block := x.Slice(from, min(from+sumRows, x.Rows))
		m.add(block, block.Data, block.Stride, zeros)
		run.AddWork(10 * len(block.Data))
	}
}

// sumAgain starts the sums afresh, after the rows or the list of their gaps have changed.
func (m *moments) sumAgain(x *simd.Matrix, run *learn.Run) {
	gaps := m.fit.gaps
	m.clearGaps(x)
	m.fit = nil
	clear(m.maxAbs)
	m.sumAll(x, run)
	m.fit.gaps = gaps
}

func (m *moments) clearGaps(x *simd.Matrix) {
	for _, at := range m.fit.gaps {
		x.Data[at] = 0
	}
}

// setMeans sets the count and the means from the sums of a fit. It returns the first column without values, or −1.
func (m *moments) setMeans() (empty int) {
	f := m.fit
	m.Count = int64(f.rows)
	absent := make([]int, m.cols)
	stride := simd.Pad(m.cols)
	for _, at := range f.gaps {
		absent[int(at)%stride]++
	}
	for j := range m.cols {
		m.setMean(j, f.sum(j)/float64(max(1, f.rows-absent[j])))
	}
	return slices.Index(absent, f.rows)
}

// fitMeans sets the count and the means from the rows of a fit, and returns the gaps among them. Rows
// that were summed as they arrived are not read again. A column without values is a learn.CellError.
func (m *moments) fitMeans(x *simd.Matrix, run *learn.Run) (gaps []int32, err error) {
	if m.fit == nil {
		m.sumAll(x, run)
	}
	if empty := m.setMeans(); empty >= 0 {
		return nil, learn.CellError{Col: empty}
	}
	gaps = m.fit.gaps
	m.fit = nil
	return gaps, nil
}

// numericVariance is the variance summed over the columns before the indicators.
func (m *moments) numericVariance() float64 {
	if m.numeric == m.cols {
		return m.variance
	}
	variance := 0.0
	for _, std := range m.std[:m.numeric] {
		variance += float64(float64(std) * float64(std))
	}
	return variance
}

// isConstant reports whether every value of column j has been its origin.
func (m *moments) isConstant(j int) bool { return m.mean[j] == 0 && m.std[j] == 0 }

func (m *moments) serialize(a *archive.Archive) {
	a.Count("frame.count", &m.Count)
	a.Float64("frame.variance", &m.variance)
	a.Vector("frame.running_mean", &m.mean, m.cols)
	a.Vector("frame.running_mean_rest", &m.meanRest, m.cols)
	a.Vector("frame.spread", &m.std, m.cols)
	a.Vector("frame.peak", &m.maxAbs, m.cols)
	a.Require(m.Count > 0 && m.variance >= 0, "the running statistics")
}
