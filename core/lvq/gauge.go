package lvq

import (
	"math"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/simd"
)

// gauge follows the size of the mapped rows, for the two parts of a cost that depend on it: the
// smoothing, whose alpha is relative to that size, and a kernel whose gamma was left open.
type gauge struct {
	square  float64 // the mean square of a mapped value
	typical float64 // the mean of d⁺ + d⁻, while gamma follows it; otherwise 0
	gamma   float64 // in the units of the mapped rows; 0 without a kernel, or before the first row
}

func (g *gauge) serialize(a *archive.Archive) {
	a.Float64("lvq.mapped_square", &g.square)
	a.Float64("lvq.typical", &g.typical)
	a.Require(g.square >= 0 && g.typical >= 0, "the size of the mapped rows")
}

// observe takes in a share of the mapped rows y, which have just been played.
func (c *contest) observe(y *simd.Matrix, share float64) {
	if c.smoothed {
		c.square += share * (min(float64(simd.Dot(y.Data, y.Data)), farthest)/float64(y.Rows*y.Cols) - c.square)
	}
	if c.options.Kernel != "" && (c.gamma == 0 || c.typical > 0) {
		sum := 0.0
		for i := range y.Rows {
			sum += float64(c.own.distance[i]) + float64(c.rival.distance[i])
		}
		if c.typical == 0 {
			share = 1
		}
		if c.typical += share * (sum/float64(y.Rows) - c.typical); c.typical > 0 {
			c.gamma = 1 / c.typical
		}
	}
}

// sharpen sets the smoothing for the present size of the rows.
func (c *contest) sharpen() {
	if c.smoothing.Alpha = float32(c.options.Alpha); c.square > nearZero {
		c.smoothing.Alpha = float32(c.options.Alpha / math.Sqrt(c.square))
	}
}

// unit is the factor on the distances, when the rows grow by the given one.
func (c *contest) unit(factor float64) float64 { return simd.Pow64(factor, c.power) }

// readGamma and writeGamma keep the option, which is in the user's units, and the contest in step.
func (l *learner) readGamma() {
	if gamma := l.options.Gamma; gamma > 0 {
		l.contest.gamma = gamma / l.contest.unit(l.input.InternalScale())
	}
}

func (l *learner) writeGamma() {
	if gamma := l.contest.gamma * l.contest.unit(l.input.InternalScale()); simd.Finite(gamma) {
		l.options.Gamma = gamma
	}
}

// gaugeRow follows a row of a stream. An open gamma is fixed once the stream is no longer young.
func (l *learner) gaugeRow() {
	c := l.contest
	c.observe(&l.y, max(1/float64(l.clock), 4.0/youngRows))
	if c.typical > 0 {
		if l.writeGamma(); l.age >= youngRows {
			c.typical = 0
		}
	}
}
