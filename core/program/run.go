package program

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/simd"
)

// Run computes an output from the features of one row, before their origin is subtracted. It defines what every
// printed program must give, and measures what quantising has changed.
func (p *Program) Run(output Output, features []float64) []float64 {
	results := make([][]float64, len(p.Nodes))
	for j, origin := range p.Origin {
		results[Input] = append(results[Input], (features[j]-origin)*p.Factor)
	}
	for i, needed := range p.Needs(output.Node) {
		if needed && Value(i) != Input {
			results[i] = p.Nodes[i].run(results)
		}
	}
	answer := results[output.Node]
	for k, value := range answer {
		answer[k] = float64(value*output.Unit) + output.Offset
	}
	return answer
}

func (n *Node) run(results [][]float64) []float64 {
	out := make([]float64, n.Width)
	entry := func(input, j int) float64 {
		values := results[n.In[input]]
		return values[min(j, len(values)-1)]
	}
	switch n.Op {
	case Linear, Distances:
		for j := range n.Matrix.Cols {
			for k := range out {
				out[k] = n.accumulate(out[k], entry(0, j), float64(n.Matrix.At(k, j)))
			}
		}
	case Sum:
		for _, value := range results[n.In[0]] {
			out[0] += value
		}
	case Least:
		out[0] = slices.Min(results[n.In[0]])
	case ArgMin:
		out[0] = float64(max(0, slices.Index(results[n.In[0]], slices.Min(results[n.In[0]]))))
	case GroupMin:
		out = slices.Repeat([]float64{math.MaxFloat32}, n.Width)
		for j, group := range n.Values {
			out[int(group)] = min(out[int(group)], entry(0, j))
		}
	case Concat:
		out = nil
		for _, in := range n.In {
			out = append(out, results[in]...)
		}
	default:
		for j := range out {
			var in [4]float64
			for input := range n.In {
				in[input] = entry(input, j)
			}
			out[j] = n.each(j, in[0], in[1], in[2], in[3])
		}
	}
	return out
}

func (n *Node) accumulate(total, value, weight float64) float64 {
	switch {
	case n.Op == Linear:
		return total + float64(value*weight)
	case math.IsInf(n.Power, 1):
		return max(total, math.Abs(value-weight))
	case n.Power == 2:
		return total + float64((value-weight)*(value-weight))
	}
	return total + simd.Pow64(math.Abs(value-weight), n.Power)
}

// each gives entry j of an elementwise operation.
func (n *Node) each(j int, a, b, c, d float64) float64 {
	switch n.Op {
	case Constant:
		return float64(n.Values[j])
	case Add:
		return a + b
	case Sub:
		return a - b
	case Mul:
		return a * b
	case Div:
		return a / b
	case Min:
		return min(a, b)
	case Max:
		return max(a, b)
	case Abs:
		return math.Abs(a)
	case Sqrt:
		return math.Sqrt(a)
	case Exp:
		return simd.Exp64(a)
	case Log:
		return simd.Log64(a)
	case Pow:
		return simd.Pow64(a, n.Power)
	case LogLines:
		fraction, exponent := math.Frexp(a)
		return float64(exponent-2) + float64(2*fraction)
	case FillNaN:
		if a != a {
			return b
		}
		return a
	case IfLess:
		if a < b {
			return c
		}
		return d
	}
	return float64(n.Matrix.At(int(a), j))
}
