package migrate

import (
	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/option"
)

func classifierFromFormat1(a *archive.Archive, reported *option.Set) {
	a.Extend(func() {
		a.Int("lvq.rank", &reported.Rank)
		a.Int("lvq.prototypes_per_class", &reported.Prototypes)
		a.Float64("lvq.gamma", &reported.Gamma)
		a.Bool("lvq.literal", new(bool))
	})
}
