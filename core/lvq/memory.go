package lvq

import (
	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/summary"
)

// memory is what rule auto keeps of the rows, and the state of the learning that goes on from it.
type memory struct {
	summaries summary.List // one for each class
	scratch   summary.Scratch
	// few says that the model is made of the examples themselves. If stale is set too, that model has
	// yet to be worked out for the latest rows.
	few, stale bool
	// errorRate is the share of the latest rows that were misclassified before they were learned.
	errorRate float64
	refiner   refiner
}

// summarizes reports whether the learner has a memory.
func (l *learner) summarizes() bool { return l.options.Rule == "auto" }

// capacity is the most means that the summary of one class holds.
func (l *learner) capacity(classes int) int {
	const least, most, allVoters, allValues = 8, 64, 1024, 1 << 19
	if l.few {
		return summary.ExactRows + 1
	}
	if l.votes() { // the means stand in for the rows themselves, and not as the centres of draws
		return max(least, min(max(most, allVoters/classes), allValues/(classes*l.input.Cols)))
	}
	return max(least, min(most, allValues/(classes*l.input.Cols)))
}

func (l *learner) serializeMemory(a *archive.Archive) {
	l.summaries.Serialize(a, l.Classes(), l.input.Cols)
	a.Bool("lvq.few", &l.few)
	a.Bool("lvq.stale", &l.stale)
	a.Float64("lvq.error_rate", &l.errorRate)
	a.Require(l.errorRate >= 0, "lvq.error_rate")
	a.Require(!l.few || l.allowsExemplars() && l.hasFewRows(), "lvq.few")
	a.Require(l.few || !l.stale, "lvq.stale")
	l.serializeBallot(a)
	l.refiner.serialize(a, l.input.Cols, l.Map.FreeAxes())
}

// burstsPerForm is what a new form earns, since its prototype may take rows from other classes until the next burst.
const burstsPerForm = 0.25

// stepSummary is Step under rule auto. The row joins the summary of its class, and the model is refined
// on all the summaries whenever they have changed enough.
func (l *learner) stepSummary(z []float32, class int) {
	isNew := class == l.Classes()
	isNovel := false
	switch {
	case isNew:
		l.addClass(z, class)
		l.summaries.Groups = append(l.summaries.Groups, summary.New(l.input.Cols))
	case !l.few:
		margin := l.assess(z, class)
		isNovel = margin > badMargin && l.knownShare(class) > 0 && l.isFarFromMemory(z, class)
		l.countError(class, margin > 0)
		l.countWin()
	}
	s := l.summaries.Groups[class]
	mean := s.Add(z, l.capacity(l.Classes()), isNovel, &l.scratch)
	l.count(class)
	l.forget()

	if l.few {
		l.stale = true
		if !l.hasFewRows() {
			l.relearn(firstBursts)
		}
		return
	}
	if l.votes() || l.options.Decision == decideVote {
		l.paceVotes(class, isNew || isNovel)
		return
	}
	if isNovel {
		l.place(s.Means.Row(mean), class)
		l.refiner.owed += burstsPerForm
	}
	l.pace(class, isNew)
}

// countError updates the error rate, unless the class is so new that its errors say nothing of overlap.
func (l *learner) countError(class int, misclassified bool) {
	const rows = 64
	if l.classRows[class] < rowsPerPrototype {
		return
	}
	l.errorRate *= 1 - 1.0/rows
	if misclassified {
		l.errorRate += 1.0 / rows
	}
}

// forget lowers the weight of the past, once in every few rows.
func (l *learner) forget() {
	const rows = 8
	if l.options.Forget == 0 || l.clock%rows != 0 {
		return
	}
	factor := float32(1)
	for range rows {
		factor *= float32(1 - l.options.ForgetRate())
	}
	for _, s := range l.summaries.Groups {
		s.Forget(factor)
	}
}

// isFarFromMemory reports that a row, which has just been assessed, is unlike the rows of its class and
// those of the nearest other class. It is then a new form, whereas a row with a wrong label is not.
func (l *learner) isFarFromMemory(z []float32, class int) bool {
	const spacings = 2.5
	own := l.summaries.Groups[class]
	rival := l.summaries.Groups[l.classOf(int(l.objective.Incorrect.Index[0]))]
	distance := min(own.Distance(z, &l.scratch), rival.Distance(z, &l.scratch))
	return distance > spacings*own.Spacing(&l.scratch) && distance > spacings*rival.Spacing(&l.scratch)
}
