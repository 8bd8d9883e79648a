package files

import (
	"bytes"
	"testing"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// The file leaves out option initial, so whatever follows from it must be saved in another way.
func TestAModelWithInitialLearnsOnAlikeAfterLoading(t *testing.T) {
	iris := dataset.Load(t, "iris")
	initial := [][]float64{{5, 3.4, 1.5, 0.2}, {6, 2.8, 4.3, 1.3}, {6.6, 3, 5.5, 2}}
	for _, c := range []struct{ kind, rule string }{
		{"lvq", "lvq1"}, {"lvq", "lvq2.1"}, {"lvq", "lvq3"}, {"lvq", "glvq"}, {"pca", "sanger"}, {"mca", "auto"}, {"ica", "auto"},
	} {
		options := core.Options{Rule: c.rule, Initial: initial}
		if c.kind == "lvq" {
			options.Rate = 0.01
			options.Forget = 10 // Only a rule that is not literal replaces a forgotten prototype.
		} else {
			options.Components = 3
		}
		m := must(core.New(c.kind, options))
		must(m.Train(iris))
		loaded := must(core.Load(must(m.Save())))
		for _, model := range []*core.Model{m, loaded} {
			if err := model.Step(iris); err != nil {
				t.Fatal(err)
			}
		}
		if !bytes.Equal(must(m.Save()), must(loaded.Save())) {
			t.Errorf("%v learns differently after loading", c)
		}
	}
}
