package scale

import (
	"math"
	"strconv"

	"github.com/hebb-ml/hebb/core/simd"
)

// A column that varies only by rounding is constant. Scaling it would turn the rounding into a feature,
// and any later change into a huge one. These are the largest errors that count, relative to the value.
const (
	rounding64 = 0x1p-48
	rounding32 = 0x1p-21
)

// isRounding reports whether x, a conditioned value of column j, differs from the origin only by rounding.
// A float64 can hold a real spread that is as small as the rounding of float32, so that counts only between
// values that have been float32.
func (c *Conditioner) isRounding(x float32, j int) bool {
	origin := c.origin[j]
	deviation := float64(x) / c.factor
	size := math.Abs(origin)
	switch {
	case math.Abs(deviation) <= rounding64*size:
		return true
	case !(math.Abs(deviation) <= rounding32*size):
		return false
	case math.Abs(deviation) >= 1 && size <= 1<<24: // float32 holds these whole numbers exactly
		return false
	}
	return wasFloat32(origin) && wasFloat32(origin+deviation)
}

// wasFloat32 reports whether a value is a float32, or a fraction as programs write a float32.
func wasFloat32(value float64) bool {
	const tolerance = 0x1p-43 // for what conditioning has rounded off
	narrow := float64(float32(value))
	if math.Abs(value-narrow) <= tolerance*math.Abs(value) {
		return true
	}
	if value == math.Round(value) {
		return false
	}
	for _, digits := range [...]int{-1, 8, 9} {
		var buffer [32]byte
		written, err := strconv.ParseFloat(string(strconv.AppendFloat(buffer[:0], narrow, 'g', digits, 32)), 64)
		if err == nil && math.Abs(value-written) <= tolerance*math.Abs(value) {
			return true
		}
	}
	return false
}

// clearRounding makes constant the columns of a fit that vary only by rounding, and reports if there are any.
func (s *Standardizer) clearRounding(x *simd.Matrix) (cleared bool) {
	c := s.Conditioner
	for j, maxAbs := range s.Scaler.moments.maxAbs[:c.numeric] {
		if maxAbs == 0 || float64(maxAbs)/c.factor > rounding32*math.Abs(c.origin[j]) || !c.onlyRounding(x, j) {
			continue
		}
		for i := range x.Rows {
			x.Set(i, j, 0)
		}
		cleared = true
	}
	return cleared
}

// onlyRounding reports whether column j varies only by rounding, which gives few distinct values.
func (c *Conditioner) onlyRounding(x *simd.Matrix, j int) bool {
	checked := map[float32]bool{}
	for i := range x.Rows {
		if value := x.At(i, j); !checked[value] {
			if !c.isRounding(value, j) {
				return false
			}
			checked[value] = true
		}
	}
	return true
}

// listConstant lists the columns in which a stream must watch for rounding.
func (s *Scaler) listConstant() {
	s.constant = s.constant[:0]
	if !s.ignoresRounding {
		return
	}
	for j, origin := range s.conditioner.origin[:s.moments.numeric] {
		if origin != 0 && s.moments.isConstant(j) {
			s.constant = append(s.constant, int32(j))
		}
	}
}

// clearRounding takes the rounding out of a stream's row, in the columns that have been constant so far.
func (s *Scaler) clearRounding(row []float32) {
	stillConstant := s.constant[:0]
	for _, j := range s.constant {
		if row[j] == 0 || s.conditioner.isRounding(row[j], int(j)) {
			row[j] = 0
			stillConstant = append(stillConstant, j)
		}
	}
	s.constant = stillConstant
}
