package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/evaluate"
)

// mostConfused is the most classes whose confusion matrix a terminal can show.
const mostConfused = 26

func scoresText(r *evaluate.Result) string {
	var text strings.Builder
	fmt.Fprintf(&text, "accuracy: %s ± %.1f (%d of %d rows; ± is the standard deviation of %d folds)\n",
		shareText(r.Right, r.Rows), 100*r.Spread(), r.Right, r.Rows, len(r.ByFold))
	var folds []string
	for _, fold := range r.ByFold {
		folds = append(folds, shareText(fold.Right, fold.Rows))
	}
	fmt.Fprintf(&text, "folds:    %s\n", listed(folds))
	if r.Rejected > 0 {
		fmt.Fprintf(&text, "rejected: %s (%d rows)\n", shareText(r.Rejected, r.Rows), r.Rejected)
	}
	if r.Rejected > 0 && r.Rejected < r.Rows {
		fmt.Fprintf(&text, "answered: %s right\n", shareText(r.Right, r.Rows-r.Rejected))
	}
	title, lines := confusionMatrix(r)
	text.WriteString("\n" + title + "\n")
	aligned := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	for _, cells := range lines {
		_, _ = fmt.Fprintln(aligned, strings.Join(cells, "\t")+"\t") // a Builder takes everything
	}
	_ = aligned.Flush()
	return text.String()
}

func confusionMatrix(r *evaluate.Result) (title string, lines [][]string) {
	if len(r.Classes) > mostConfused {
		return commonestMistakes(r)
	}
	line := func(name string, cells []string, rejected, recall string) {
		if cells = append([]string{name}, cells...); r.Rejected > 0 {
			cells = append(cells, rejected)
		}
		lines = append(lines, append(cells, recall))
	}
	var names []string
	for _, class := range r.Classes {
		names = append(names, classText(class))
	}
	line("", names, "(rejected)", "(recall)")
	for i, class := range r.ByClass {
		var counts []string
		for _, count := range r.Confusion[i] {
			counts = append(counts, strconv.Itoa(count))
		}
		line(names[i], counts, strconv.Itoa(class.Rejected), shareText(class.Right, class.Rows))
	}
	return "confusion matrix, true classes down and predicted classes across:", lines
}

func commonestMistakes(r *evaluate.Result) (title string, lines [][]string) {
	type mistake struct{ actual, predicted, rows int }
	var mistakes []mistake
	for i, counts := range r.Confusion {
		for j, rows := range counts {
			if i != j && rows > 0 {
				mistakes = append(mistakes, mistake{i, j, rows})
			}
		}
	}
	slices.SortStableFunc(mistakes, func(a, b mistake) int { return cmp.Compare(b.rows, a.rows) })
	lines = [][]string{{"true", "predicted", "rows"}}
	for _, m := range mistakes[:min(len(mistakes), mostConfused)] {
		lines = append(lines, []string{classText(r.Classes[m.actual]), classText(r.Classes[m.predicted]), strconv.Itoa(m.rows)})
	}
	return fmt.Sprintf("commonest mistakes (--json has the confusion matrix of all %d classes):", len(r.Classes)), lines
}

func shareText(part, whole int) string {
	return fmt.Sprintf("%.1f%%", 100*float64(part)/float64(whole))
}

func classText(class host.Label) string { return listed([]string{class.String()}) }

func rareClassNotes(r *evaluate.Result) (notes []string) {
	var single, few []string
	for i, class := range r.ByClass {
		if class.Rows == 1 {
			single = append(single, r.Classes[i].String())
		} else if class.Rows < len(r.ByFold) {
			few = append(few, r.Classes[i].String())
		}
	}
	if few != nil {
		notes = append(notes, "classes with fewer rows than folds are tested in only some folds: "+listed(few))
	}
	if single != nil {
		notes = append(notes, "classes of one row cannot be both learned and tested, so they count as wrong: "+listed(single))
	}
	return notes
}

func scoresObject(r *evaluate.Result) jsonval.Object {
	tally := func(t evaluate.Tally) jsonval.Object {
		return jsonval.Object{"accuracy": t.Accuracy(), "rows": t.Rows, "right": t.Right, "rejected": t.Rejected}
	}
	object := tally(r.Tally)
	object["spread"] = r.Spread()
	object["classes"] = jsonval.Array(r.Classes)
	object["folds"] = jsonList(r.ByFold, func(t evaluate.Tally) any { return tally(t) })
	object["byClass"] = jsonList(r.ByClass, func(t evaluate.Tally) any { return tally(t) })
	object["confusion"] = jsonList(r.Confusion, func(counts []int) any { return counts })
	return object
}

func jsonList[T any](items []T, convert func(T) any) []any {
	list := make([]any, len(items))
	for i, item := range items {
		list[i] = convert(item)
	}
	return list
}
