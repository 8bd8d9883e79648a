package quality

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// rings has three classes that lie around one another in the first two of its columns, and overlap.
func rings(rows int, seed uint64) core.Batch {
	random := rand.New(rand.NewPCG(seed, 3))
	b := dataset.Generate(rows, 5, func(int, int) float64 { return random.NormFloat64() })
	labels := make([]core.Label, rows)
	for i := range labels {
		radius := math.Hypot(b.At(i, 0), b.At(i, 1)) + 0.15*random.NormFloat64()
		labels[i] = data.Text([]string{"inner", "middle", "outer"}[max(0, min(2, int(radius/0.75)))])
	}
	return b.WithLabels(labels)
}

func TestCurvedBordersAreDecidedByVote(t *testing.T) {
	t.Parallel()
	train, test := rings(500, 1), rings(2000, 2)
	m := fitted(t, "lvq", core.Options{}, train)
	if decision := m.Info().Options.Decision; decision != "vote" {
		t.Fatalf("the decision is %s", decision)
	}
	right := accuracy(t, m, test)
	atLeast(t, "the lead over the nearest prototype", right-accuracy(t, fitted(t, "lvq", core.Options{Decision: "nearest"}, train), test), 1)
	atLeast(t, "the relevance of the two columns", floats.Sum(property(t, m, "relevances").RawRowView(0)[:2]), 0.9)
	if named := fitted(t, "lvq", core.Options{Rule: "glvq"}, train); named.Info().Options.Decision != "nearest" {
		t.Error("a named rule votes")
	}

	rows := dataset.Unlabelled(test)
	classes := m.Info().Classes
	probabilities := answered(t, m.Probabilities, rows)
	explanations, err := m.Explain(rows)
	if err != nil {
		t.Fatal(err)
	}
	var confidence, usefulShare float64
	for i, label := range predicted(t, m, test) {
		p, e := slices.Clone(probabilities.RawRowView(i)), explanations[i]
		ranks := make([]int, len(p))
		floats.Argsort(p, ranks)
		if classes[ranks[2]] != label || e.Winner.Label != label || e.Rival.Label != classes[ranks[1]] && p[0] != p[1] {
			t.Fatalf("row %d is %v, with the probabilities %.3f and the explanation %+v", i, label, probabilities.RawRowView(i), e)
		}
		if math.Abs(e.Margin-(p[2]-p[1])/(p[2]+p[1])) > 1e-5 || math.Abs(floats.Sum(e.Shares)-1) > 1e-3 {
			t.Fatalf("row %d has the sorted probabilities %.3f and the explanation %+v", i, p, e)
		}
		confidence += 100 * p[2] / float64(test.Rows)
		usefulShare += (e.Shares[0] + e.Shares[1]) / float64(test.Rows)
	}
	atMost(t, "the gap between confidence and accuracy", math.Abs(confidence-right), 4)
	atLeast(t, "the share of the two columns", usefulShare, 0.9)
}

func TestAVotingClassifierLearnsOn(t *testing.T) {
	t.Parallel()
	train, test := rings(900, 1), rings(2000, 2)
	m := fitted(t, "lvq", core.Options{}, train.Slice(0, 400))
	before := accuracy(t, m, test)
	file, err := m.Save()
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := core.Load(file)
	if err != nil {
		t.Fatal(err)
	}
	var files [][]byte
	for _, model := range []*core.Model{m, loaded} {
		step(t, model, dataset.ByClass(train.Slice(400, 900)))
		if file, err = model.Save(); err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	if !bytes.Equal(files[0], files[1]) {
		t.Error("a pause has changed the model")
	}
	atLeast(t, "the accuracy after more rows", accuracy(t, m, test), before-1)

	merged, err := core.Merge([]*core.Model{m, fitted(t, "lvq", core.Options{}, rings(400, 3))})
	if err != nil {
		t.Fatal(err)
	}
	atLeast(t, "the accuracy after a merge", accuracy(t, merged, test), before-1)

	stranger := core.Batch{Rows: 1, Cols: 5, Float64: []float64{4, 4, 0, 0, 0}}.WithLabels([]core.Label{data.Text("far")})
	step(t, m, stranger)
	atLeast(t, "the accuracy on the one row of a new class", accuracy(t, m, stranger), 100)
	if err := m.RemoveClass(data.Text("far")); err != nil {
		t.Fatal(err)
	}
	atLeast(t, "the accuracy without that class", accuracy(t, m, test), before-1)
}
