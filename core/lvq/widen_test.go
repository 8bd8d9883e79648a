package lvq

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/scale"
	"github.com/hebb-ml/hebb/core/simd"
)

// blank returns a learner for rows that are already standardised.
func blank(t *testing.T, options option.Set, cols int) *learner {
	options, err := options.Resolve(option.LVQ)
	if err != nil {
		t.Fatal(err)
	}
	if err := Check(&options); err != nil {
		t.Fatal(err)
	}
	l, _ := New(learn.Setup{Options: &options, Input: scale.New(cols, &options).Output, Labels: func() []data.Label { return nil }})
	return l.(*learner)
}

func saved(l *learner) []byte {
	var a archive.Archive
	l.Serialize(&a)
	return a.Encode()
}

// Classes 0 and 1 differ in the first column. Class 2 comes later, and only a new column tells it from class 0.
func TestANewColumnIsLearned(t *testing.T) {
	for _, c := range []struct {
		options    option.Set
		cols, rank int
	}{
		{option.Set{Relevance: "none"}, 4, 0},
		{option.Set{Relevance: "diagonal"}, 4, 0},
		{option.Set{}, 1, 2},
		{option.Set{}, 4, 5},
		{option.Set{}, 32, 32},
		{option.Set{}, 40, 32},
		{option.Set{Rank: 2}, 7, 2},
		{option.Set{Relevance: "local"}, 4, 5},
		{option.Set{Relevance: "local"}, 16, 16},
		{option.Set{P: 1}, 3, 4},
		{option.Set{Kernel: "gaussian"}, 4, 5},
		{option.Set{Rule: "lvq1"}, 4, 0},
	} {
		t.Run(fmt.Sprint(c.options.Relevance, c.options.Rule, c.options.Kernel, c.cols), func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, 2))
			l := blank(t, c.options, c.cols)
			draw := func(class int) *simd.Matrix {
				z := simd.NewMatrix(1, l.input.Cols)
				for j := range c.cols {
					z.Data[j] = 0.3 * float32(random.NormFloat64())
				}
				z.Data[0] += float32(class%2*2 - 1)
				if class == 2 {
					z.Data[c.cols] = 2
				}
				return z
			}
			step := func(l *learner, z *simd.Matrix, class int) {
				l.input.Count++
				if err := l.Step(z.Clone().Data, learn.Target{Class: class}); err != nil {
					t.Fatal(err)
				}
			}
			expectAccuracy := func(when string, classes int, least float64) {
				const rows = 300
				right := 0.0
				for i := range rows {
					if int(l.Predict(draw(i%classes)).Values.At(0, 0)) == i%classes {
						right++
					}
				}
				if right/rows < least {
					t.Errorf("%s, the accuracy is %.3f", when, right/rows)
				}
			}
			for i := range 1000 {
				step(l, draw(i%2), i%2)
			}
			l.input.Cols++
			l.AddColumn()
			if l.rank != c.rank {
				t.Errorf("the rank is %d, want %d", l.rank, c.rank)
			}
			expectAccuracy("after widening", 2, 0.98)

			onPrototype := l.W.Slice(0, 1).Clone()
			onPrototype.Data[c.cols] = 2
			if d := l.objective.Distances(onPrototype).At(0, 0); d < 0.01 {
				t.Errorf("the new column alone gives the distance %g", d)
			}

			loaded := blank(t, c.options, c.cols+1)
			loaded.input.Count = l.input.Count
			a, err := archive.Decode(saved(l))
			if err != nil {
				t.Fatal(err)
			}
			loaded.Serialize(a)
			for i := range 600 {
				z := draw(i % 3)
				step(l, z, i%3)
				step(loaded, z, i%3)
			}
			expectAccuracy("after learning on", 3, 0.97)
			if !bytes.Equal(saved(l), saved(loaded)) {
				t.Error("the loaded learner went another way")
			}
		})
	}
}
