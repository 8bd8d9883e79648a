package lvq

import (
	"math"

	"github.com/hebb-ml/hebb/core/summary"
)

// summarize makes the summaries of the rows of a fit. Adding the rows one by one would take longer than
// the fit, so a sample of each class is divided among some of its rows.
func (l *learner) summarize(d *examples, counts []int) {
	const leastPerMean, mostPerMean, leastMeans, allFlops = 6, 32, 32, 1 << 24
	classes := len(d.members)
	capacity := l.capacity(classes)
	pairs := allFlops / (classes * d.X.Cols) // of a row and a seed, that one class can afford
	seeds := min(capacity, max(leastMeans, int(math.Sqrt(float64(pairs/leastPerMean)))))
	perMean := max(leastPerMean, min(mostPerMean, pairs/(seeds*seeds)))
	for class, rows := range d.members {
		sample := rows[:min(len(rows), perMean*seeds)]
		means := min(seeds, len(rows))
		if len(rows) <= summary.ExactRows && d.X.Rows <= maxFewRows {
			means = len(rows)
		}
		l.summaries.Groups = append(l.summaries.Groups, summary.OfSample(d.X, sample, means, counts[class], capacity, d.run.AddWork))
	}
}
