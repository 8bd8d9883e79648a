package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/hebb-ml/hebb/host"
)

// mostConfused is the most classes whose confusion matrix a terminal can show.
const mostConfused = 26

func scoresText(r *host.Evaluation) string {
	if r.Regression != nil {
		return errorsText(r.Regression)
	}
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
	fmt.Fprintf(&text, "balanced accuracy: %s, precision: %s, AUC: %.3f, log loss: %.3f\n",
		percentText(r.BalancedAccuracy), percentText(r.Precision), r.AUC, r.LogLoss)
	title, lines := confusionMatrix(r)
	text.WriteString("\n" + title + "\n")
	aligned := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	for _, cells := range lines {
		_, _ = fmt.Fprintln(aligned, strings.Join(cells, "\t")+"\t") // a Builder takes everything
	}
	_ = aligned.Flush()
	return text.String()
}

func errorsText(r *host.Regression) string {
	var text strings.Builder
	fmt.Fprintf(&text, "RMS error: %.4g ± %.2g (%d rows; ± is the standard deviation of %d folds)\n", r.RMSE, r.Spread, r.Rows, len(r.ByFold))
	var folds []string
	for _, fold := range r.ByFold {
		folds = append(folds, fmt.Sprintf("%.4g", fold.RMSE))
	}
	fmt.Fprintf(&text, "folds:     %s\n", listed(folds))
	fmt.Fprintf(&text, "R²: %.4f, mean absolute error: %.4g\n", r.R2, r.MAE)
	return text.String()
}

func confusionMatrix(r *host.Evaluation) (title string, lines [][]string) {
	if len(r.Classes) > mostConfused {
		return commonestMistakes(r)
	}
	line := func(name string, counts []string, rejected, recall, precision string) {
		cells := append([]string{name}, counts...)
		if r.Rejected > 0 {
			cells = append(cells, rejected)
		}
		lines = append(lines, append(cells, recall, precision))
	}
	var names []string
	for _, class := range r.Classes {
		names = append(names, classText(class))
	}
	line("", names, "(rejected)", "(recall)", "(precision)")
	for i, class := range r.ByClass {
		var counts []string
		for _, count := range r.Confusion[i] {
			counts = append(counts, strconv.Itoa(count))
		}
		line(names[i], counts, strconv.Itoa(class.Rejected), percentText(class.Accuracy()), percentText(class.Precision))
	}
	return "confusion matrix, true classes down and predicted classes across:", lines
}

func commonestMistakes(r *host.Evaluation) (title string, lines [][]string) {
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

func shareText(part, whole int) string { return percentText(float64(part) / float64(whole)) }

func percentText(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

func classText(class host.Label) string { return listed([]string{class.String()}) }
