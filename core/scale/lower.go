package scale

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/program"
)

// Lower adds the four stages to a program, and leaves out the imputer for rows that cannot have gaps. It also returns
// the sum of Jump over the Idle columns.
//
// The program subtracts the mean first. The bounds and the fillings are then the same in most columns, which keeps it small.
func (s *Standardizer) Lower(p *program.Program, hasGaps bool) (row learn.LoweredRow, jumps program.Value) {
	scaler, limiter := s.Scaler, s.Limiter
	mean := func(j int) float64 { return float64(scaler.mean[j]) }
	p.Precise = s.needsOrigin()
	if p.Precise {
		copy(p.Origin, s.Conditioner.origin)
		p.Factor = s.Conditioner.factor
	}
	centred := p.Each(program.Sub, program.Input, s.constant(p, func(j int) float64 {
		return s.Conditioner.origin[j] - p.Origin[j] + mean(j)
	}))
	if hasGaps {
		centred = p.Each(program.FillNaN, centred, s.constant(p, func(j int) float64 {
			filling := limiter.unlimit(float64(scaler.moments.mean[j]), j) - mean(j)
			if math.Abs(filling) <= rounding32*float64(scaler.moments.std[j]) {
				return 0
			}
			return filling
		}))
	}
	limited := centred
	if limiter.width != nil {
		ifTamed := func(values []float32, means, otherwise float64) program.Value {
			return s.constant(p, func(j int) float64 {
				if limiter.width[j] == 0 {
					return otherwise
				}
				return float64(values[j]) - float64(means*mean(j))
			})
		}
		low, high := ifTamed(limiter.low, 1, -math.MaxFloat32), ifTamed(limiter.high, 1, math.MaxFloat32)
		limited = lowerLimit(p, centred, low, high, ifTamed(limiter.width, 0, 1))
	}
	gain := p.Constant(scaler.gain[:s.Output.Cols])
	row.Z = p.Each(program.Mul, limited, gain)
	row.Expanded = row.Z
	if scaler.bound > 0 {
		bound := p.Number(scaler.bound)
		row.Z = lowerLimit(p, row.Z, p.Number(-scaler.bound), bound, p.Number(1))
		row.Expanded = p.Each(program.IfLess, bound, p.Each(program.Abs, row.Z), p.Each(program.Mul, centred, gain), row.Z)
	}
	return row, s.lowerJumps(p, centred, gain)
}

// constant adds a value for each column.
func (s *Standardizer) constant(p *program.Program, value func(j int) float64) program.Value {
	values := make([]float32, s.Output.Cols)
	for j := range values {
		values[j] = float32(value(j))
	}
	return p.Constant(values)
}

// needsOrigin reports whether float32 would lose the spread of the rows, or a change by 1 in a constant column.
func (s *Standardizer) needsOrigin() bool {
	c, scaler := s.Conditioner, s.Scaler
	squares := 0.0
	for j, origin := range c.origin[:c.numeric] {
		offset := math.Abs(origin + float64(scaler.mean[j]))
		if offset > 1<<24 && scaler.moments.isConstant(j) {
			return true
		}
		offset *= float64(scaler.gain[j])
		squares += float64(offset * offset)
	}
	return c.factor != 1 || squares > program.MaxOffset*program.MaxOffset*scaler.Variance()
}

// lowerLimit is simd.Limit.
func lowerLimit(p *program.Program, x, low, high, width program.Value) program.Value {
	inside := p.Each(program.Min, p.Each(program.Max, x, low), high)
	excess := p.Each(program.Div, p.Each(program.Abs, p.Each(program.Sub, x, inside)), width)
	beyond := p.Each(program.Mul, p.Each(program.LogLines, p.With(program.Add, excess, 1)), width)
	return p.Each(program.IfLess, x, inside, p.Each(program.Sub, inside, beyond), p.Each(program.Add, inside, beyond))
}

// lowerJumps ignores a move that may be the rounding of the program's input.
func (s *Standardizer) lowerJumps(p *program.Program, centred, gain program.Value) program.Value {
	c, idle, zero := s.Conditioner, s.Idle(), p.Number(0)
	rounding := s.constant(p, func(j int) float64 {
		size := math.Abs(c.origin[j])
		switch _, isIdle := slices.BinarySearch(idle, int32(j)); {
		case !isIdle:
			return math.MaxFloat32
		case size <= 1<<24:
			return min(rounding32*size, 0.75) * c.factor
		}
		return rounding64 * size * c.factor
	})
	jump := p.Each(program.IfLess, zero, gain, zero, p.Number(float64(s.idle.count)))
	if s.idle.spread > 0 {
		jump = p.Each(program.Add, p.Pow(p.With(program.Div, centred, s.idle.spread), 2), jump)
	}
	jump = p.With(program.Min, jump, MaxStandard)
	return p.Reduce(program.Sum, p.Each(program.IfLess, rounding, p.Each(program.Abs, centred), jump, zero))
}
