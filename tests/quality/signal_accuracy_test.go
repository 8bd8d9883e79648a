package quality

import (
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/integrate"
	"gonum.org/v1/gonum/stat"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/tests/dataset"
)

var series = core.Options{Series: true}

// signalSets returns the training and the test part of each set, by name.
func signalSets(t *testing.T) map[string][2]core.Batch {
	sets := map[string][2]core.Batch{}
	for _, table := range dataset.Suite(t, "signals", "label") {
		name, part, _ := strings.Cut(table.Name, "_")
		pair := sets[name]
		pair[slices.Index([]string{"train", "test"}, part)] = table.Batch
		sets[name] = pair
	}
	return sets
}

// recordingsOf splits a table into its recordings.
func recordingsOf(b core.Batch) (recordings [][]int) {
	group := slices.Index(b.Columns, "recording")
	for i := range b.Rows {
		if i == 0 || group < 0 || b.At(i, group) != b.At(i-1, group) {
			recordings = append(recordings, nil)
		}
		recordings[len(recordings)-1] = append(recordings[len(recordings)-1], i)
	}
	return recordings
}

// joined returns the listed recordings as one table.
func joined(b core.Batch, recordings [][]int) core.Batch {
	picked := dataset.Pick(b, slices.Concat(recordings...))
	if slices.Contains(b.Columns, "recording") {
		picked.Selection = &data.Selection{Groups: "recording"}
	}
	return picked
}

func whole(b core.Batch) core.Batch { return joined(b, recordingsOf(b)) }

func accuracyByRecording(t *testing.T, m *core.Model, b core.Batch) (accuracy float64) {
	t.Helper()
	labels := predicted(t, m, whole(b))
	for i, rows := range recordingsOf(b) {
		if labels[i] == b.Classes[b.Codes[rows[0]]] {
			accuracy += 100 / float64(len(labels))
		}
	}
	return accuracy
}

func TestSeriesOnRealRecordings(t *testing.T) {
	t.Parallel()
	targets := map[string]float64{"fan": 99.5, "vowels": 98}
	var others []float64
	for name, set := range signalSets(t) {
		got := accuracyByRecording(t, fitted(t, "lvq", series, whole(set[0])), set[1])
		if atLeast(t, name, got, targets[name]); targets[name] == 0 {
			others = append(others, got)
		}
	}
	// This guards the present figure. MiniRocket's is 93.0, and the aim of 93.5 has not been reached.
	atLeast(t, "the mean of the sets of one channel", stat.Mean(others, nil), 92.9)
}

func TestFewRecordingsTeachAsWellByStepAndByMerge(t *testing.T) {
	t.Parallel()
	sets := signalSets(t)
	for _, name := range []string{"fan", "vowels"} {
		train, test := sets[name][0], sets[name][1]
		var few [][]int
		var byDevice [2][][]int
		taken := map[int32]int{}
		for _, rows := range recordingsOf(train) {
			class := train.Codes[rows[0]]
			if taken[class]++; taken[class] <= 5 {
				few = append(few, rows)
				byDevice[class%2] = append(byDevice[class%2], rows)
			}
		}
		trained := accuracyByRecording(t, fitted(t, "lvq", series, joined(train, few)), test)
		taught := create(t, "lvq", series)
		for _, rows := range few {
			step(t, taught, joined(train, [][]int{rows}))
		}
		atLeast(t, name+" by step", accuracyByRecording(t, taught, test), trained-3)

		merged, err := core.Merge([]*core.Model{
			fitted(t, "lvq", series, joined(train, byDevice[0])),
			fitted(t, "lvq", series, joined(train, byDevice[1])),
		})
		if err != nil {
			t.Fatal(err)
		}
		atLeast(t, name+" by a merge of devices that saw different classes", accuracyByRecording(t, merged, test), trained-3.5)
	}
}

func TestAFanWithAWeightIsUnusual(t *testing.T) {
	t.Parallel()
	fan := signalSets(t)["fan"]
	hasWeight := func(b core.Batch, rows []int) bool {
		return strings.Contains(b.Classes[b.Codes[rows[0]]].String(), "weight")
	}
	normal := slices.DeleteFunc(recordingsOf(fan[0]), func(rows []int) bool { return hasWeight(fan[0], rows) })
	m := fitted(t, "vq", series, dataset.Unlabelled(joined(fan[0], normal)))
	scores := asked(t, m.Score, dataset.Unlabelled(whole(fan[1]))).Float64
	var weighted []bool
	for _, rows := range recordingsOf(fan[1]) {
		weighted = append(weighted, hasWeight(fan[1], rows))
	}
	stat.SortWeightedLabeled(scores, weighted, nil)
	hits, falseAlarms, _ := stat.ROC(nil, scores, weighted, nil)
	atLeast(t, "the area under the ROC curve", integrate.Trapezoidal(falseAlarms, hits), 0.98)
}
