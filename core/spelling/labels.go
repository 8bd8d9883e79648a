package spelling

import (
	"slices"

	"github.com/hebb-ml/hebb/core/data"
)

// JoinLabels returns the label that each of the distinct labels stands for, given the rows of each.
func JoinLabels(distinct []data.Label, counts []int, notes *data.Notes) []data.Label {
	var words []string
	var places, wordCounts []int
	for place, label := range distinct {
		if _, isNumber := label.Number(); !isNumber && label != data.Rejected {
			words = append(words, label.String())
			places = append(places, place)
			wordCounts = append(wordCounts, counts[place])
		}
	}
	meant := slices.Clone(distinct)
	for i, usual := range JoinStrays(words, wordCounts) {
		if usual != i {
			meant[places[i]] = distinct[places[usual]]
			notes.Add(data.NoteLabel, "", "read the label %.40q as %.40q, its usual spelling, in %d of the rows", words[i], words[usual], wordCounts[i])
		}
	}
	return meant
}
