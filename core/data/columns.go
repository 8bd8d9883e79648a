package data

import (
	"strings"

	"github.com/hebb-ml/hebb/core/fault"
)

// MatchColumns returns the position in have of each name in want. A name that is not there as
// written may differ in letter case or in the space around it.
func MatchColumns(want, have []string) ([]int, error) {
	fold := func(name string) string { return strings.ToLower(strings.TrimSpace(name)) }
	exact, folded := map[string][]int{}, map[string][]int{}
	for j, name := range have {
		exact[name] = append(exact[name], j)
		folded[fold(name)] = append(folded[fold(name)], j)
	}
	positions, taken := make([]int, len(want)), make([]bool, len(have))
	for i, name := range want {
		found := exact[name]
		if found == nil {
			found = folded[fold(name)]
		}
		if found == nil {
			return nil, fault.New(fault.Shape, "the model needs a column %q, which the data lacks", name)
		}
		if len(found) > 1 || taken[found[0]] {
			return nil, fault.New(fault.Shape, "more than one column is named %q, so it cannot be matched by name", name)
		}
		positions[i], taken[found[0]] = found[0], true
	}
	return positions, nil
}
