package onnx

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/export"
	"github.com/hebb-ml/hebb/core/program"
	"github.com/hebb-ml/hebb/core/simd"
)

func randomRows(rows, cols int, center float64) [][]float64 {
	r := rand.New(rand.NewPCG(uint64(rows), uint64(cols)))
	values := make([][]float64, rows)
	for i := range values {
		for range cols {
			values[i] = append(values[i], float64(float32(center+r.NormFloat64())))
		}
	}
	return values
}

func matrix(rows [][]float64) *program.Matrix { return program.NewMatrix(simd.FromRows(rows)) }

// plain returns a program whose columns are its features.
func plain(width int) *program.Program {
	p := program.New(width)
	for j := range width {
		p.Columns = append(p.Columns, program.Column{Value: j, Empty: program.None, Other: program.None})
	}
	return p
}

func offer(p *program.Program, values ...program.Value) {
	for _, v := range values {
		p.Outputs = append(p.Outputs, program.Output{Name: fmt.Sprint("answer", len(p.Outputs)), Node: v, Unit: 1})
	}
}

// compare runs a program's export on rows, and its reference interpreter on their features.
func (r *runtime) compare(t *testing.T, p *program.Program, rows, features [][]float64) map[string]tensor {
	outputs := r.run(t, must(export.ONNX(p)), newTensor(slices.Concat(rows...), len(rows), len(rows[0])))
	for _, output := range p.Outputs {
		var want []float64
		for _, row := range features {
			want = append(want, p.Run(output, row)...)
		}
		outputs[output.Name].expect(t, output.Name, want)
	}
	return outputs
}

func TestPrograms(t *testing.T) {
	t.Parallel()
	r := start(t)
	const x = program.Input

	t.Run("every operation", func(t *testing.T) {
		p := plain(5)
		m, vector, two := matrix(randomRows(4, 5, 0)), p.Constant([]float32{1, -2, 3, 0.5, -1}), p.Number(2)
		for _, op := range []program.Op{program.Add, program.Sub, program.Mul, program.Div, program.Min, program.Max} {
			offer(p, p.Each(op, x, vector), p.Each(op, two, x))
		}
		size := p.Each(program.Abs, x)
		offer(p, p.Pow(size, 0.5), p.Pow(size, 1.5), p.Each(program.Log, size), p.Each(program.Exp, x))
		offer(p, p.Each(program.LogLines, p.Each(program.Exp, p.Each(program.Mul, size, p.Number(9)))))
		offer(p, p.Each(program.LogLines, p.Constant([]float32{1, 2, 8, 1 << 20, math.MaxFloat32})))
		offer(p, p.Each(program.IfLess, x, vector, two, size), p.Linear(m, x), p.Linear(m, two))
		for _, power := range []float64{0.5, 1, 2, 3, math.Inf(1)} {
			offer(p, p.Distances(m, x, power))
		}
		nearest := p.Reduce(program.ArgMin, p.Distances(m, x, 2))
		offer(p, nearest, p.Row(m, nearest), p.Reduce(program.Sum, x), p.Reduce(program.Least, x))
		offer(p, p.Reduce(program.ArgMin, p.Each(program.Max, x, p.Number(0))))
		offer(p, p.GroupMin(x, []int32{1, 0, 1, 2, 1}), p.Concat(two, x, vector, nearest), two, x)
		rows := randomRows(30, 5, 0)
		r.compare(t, p, rows, rows)
	})

	t.Run("distances far from the origin", func(t *testing.T) {
		p, rows := plain(64), randomRows(20, 64, 100)
		offer(p, p.Pow(p.Distances(matrix(rows[:10]), x, 2), 0.5))
		r.compare(t, p, rows, rows)
	})

	t.Run("doubles", func(t *testing.T) {
		p, rows := plain(2), [][]float64{{1e12 + 0.25, 3}, {1e12 - 7, 5}}
		p.Precise, p.Origin[0], p.Factor = true, 1e12, 0.5
		p.Outputs = []program.Output{{Name: "predict", Form: program.Number, Node: p.Reduce(program.Sum, x), Unit: 2, Offset: 1e9}}
		got := r.compare(t, p, rows, rows)["predict"]
		if !slices.Equal(got.Shape, []int{2}) || !slices.Equal(got.Values, []string{"1000000003.25", "999999998"}) {
			t.Errorf("predict is %v", got)
		}
	})

	t.Run("categories and labels", func(t *testing.T) {
		const none = program.None
		p, nan := program.New(9), math.NaN()
		p.Columns = []program.Column{
			{Name: "size", Value: 1, Empty: 0, Other: none},
			{Name: `"é"`, Value: none, Words: []string{"a", "b", "c"}, Indicators: []int{2, 3, 4}, Empty: 5, Other: 4},
			{Name: "side", Value: none, Words: []string{"l", "r"}, Indicators: []int{7, 6}, Empty: none, Other: none, Unknown: []int{6, 7}},
		}
		p.Labels = []data.Label{data.Text("lo\nw"), data.Text("高")}
		filled := p.Each(program.FillNaN, x, p.Number(0.5))
		offer(p, filled)
		class := p.Each(program.Sub, p.Reduce(program.ArgMin, filled), p.Number(1))
		p.Outputs = append(p.Outputs, program.Output{Name: "predict", Form: program.Index, Node: class, Unit: 1})
		rows := [][]float64{{7, 0, 0}, {nan, 1, nan}, {-1, nan, 1}, {0, -1, -1}, {nan, 3, 2}, {2, 0.5, 1e30}}
		outputs := r.compare(t, p, rows, [][]float64{
			{0, 7, 1, 0, 0, 0, 0, 1, 0}, {1, nan, 0, 1, 0, 0, nan, nan, 0}, {0, -1, 0, 0, 0, 1, 1, 0, 0},
			{0, 0, 0, 0, 1, 0, nan, nan, 0}, {1, nan, 0, 0, 1, 0, nan, nan, 0}, {0, 2, 0, 0, 1, 0, nan, nan, 0},
		})
		if got := outputs["label"].Values; !slices.Equal(got, []string{"", "高", "lo\nw", "", "高", ""}) {
			t.Errorf("the labels are %q", got)
		}
	})

	t.Run("checker", func(t *testing.T) {
		want := map[string]string{
			"columns":    `["size","\"é\"","side"]`,
			"categories": `[null,["a","b","c"],["l","r"]]`,
			"classes":    `["lo\nw","高"]`,
		}
		if got := r.check(t); !slices.ContainsFunc(got, func(metadata map[string]string) bool { return maps.Equal(metadata, want) }) {
			t.Errorf("the metadata is %q", got)
		}
	})
}
