package columns

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
)

// gapped starts with empty cells, so that a stream cannot tell at once what its columns hold.
func gapped() core.Batch {
	return read(csv("size,colour,weight,kind", 400, func(i int, r *rand.Rand) string {
		if i < 2 {
			return fmt.Sprintf("%.2f,,,k%d", r.NormFloat64(), i%2)
		}
		return fmt.Sprintf("%.2f,%s,%.1f,k%d", r.NormFloat64(), colours[i%4], 1000+r.NormFloat64(), i%2)
	}), "kind")
}

func TestAStreamLearnsCategoriesFromEmpty(t *testing.T) {
	for _, b := range []core.Batch{read(fruit(400), "kind"), gapped()} {
		batched, single := must(core.New("lvq", core.Options{})), must(core.New("lvq", core.Options{}))
		must(0, batched.Step(b))
		for i := range b.Rows {
			if must(0, single.Step(b.Slice(i, i+1))); i < 12 {
				single = must(core.Load(must(single.Save())))
			}
		}
		if got := accuracy(batched, b); got < 0.98 || len(batched.Info().Categories[1]) != 4 {
			t.Errorf("the accuracy is %g, with the categories %v", got, batched.Info().Categories)
		}
		if !bytes.Equal(must(batched.Save()), must(single.Save())) {
			t.Error("a batch differs from its rows one by one, with pauses to save and load")
		}
	}
}

func TestAStreamMeetsANewCategoryAfterTrain(t *testing.T) {
	m, _ := trained("lvq", read(fruit(200), "kind"))
	later := read(strings.NewReplacer("red", "mauve", "green", "teal").Replace(fruit(400)), "kind")
	must(0, m.Step(later))
	if notes := m.TakeNotes(); accuracy(m, later) < 0.98 || !noted(notes, data.NoteCategory, "colour") || !slices.Contains(m.Info().Features, "colour = teal") {
		t.Errorf("the accuracy is %g, the features are %v, and the notes %v", accuracy(m, later), m.Info().Features, notes)
	}
}

func TestAFailedStepForgetsItsNewCategory(t *testing.T) {
	m, _ := trained("lvq", read(fruit(40), "kind"))
	before := must(m.Save())
	row := read("size,colour,ripe,kind\n1,mauve,true,k0\n", "kind")
	row.Float64[0] = 1e300
	wantError(t, m.Step(row), "too far")
	if !bytes.Equal(before, must(m.Save())) || m.WaitingNotes() > 0 {
		t.Errorf("the model has changed: %v, %v", m.Info().Features, m.TakeNotes())
	}
}
