package lvq

import (
	"slices"

	"github.com/hebb-ml/hebb/core/prototype"
	"github.com/hebb-ml/hebb/core/simd"
)

// badMargin is the margin above which a row is classified wrongly, or too narrowly.
const badMargin = -0.3

// grow splits prototypes in the optimiser's codebook, for the classes whose rows now support more. Each new one
// starts on the way from an old one to a draw that it classifies badly.
func (l *learner) grow() {
	const sampleRows, fraction = 2 * blockRows, 0.3
	r := &l.refiner
	o := r.optimizer
	if !l.countVacancies() {
		return
	}
	o.Remap()
	for block := range slices.Chunk(r.draws.order[:min(len(r.draws.order), sampleRows)], blockRows) {
		o.Evaluate(block)
		correct, incorrect := &o.Objective.Correct, &o.Objective.Incorrect
		for i, row := range block {
			class := r.draws.Labels[row]
			isWanted := l.options.Prototypes > 0 || prototype.Margin(correct.Distance[i], incorrect.Distance[i]) >= badMargin
			if r.vacancies[class] <= 0 || !isWanted {
				continue
			}
			r.vacancies[class]--
			o.Classes = append(o.Classes, class)
			o.W.Append(o.W.Row(int(correct.Index[i])))
			added := o.W.Row(o.W.Rows - 1)
			simd.Axpby(added, 1-fraction, added, fraction, r.draws.X.Row(int(row)))
		}
		o.Remap()
	}
}

// countVacancies works out how many more prototypes each class may have, and reports whether any may.
func (l *learner) countVacancies() bool {
	r := &l.refiner
	r.vacancies = r.vacancies[:0]
	// Where a few rows stand for many draws, they limit what all classes can learn (Kish's effective sample size).
	squares := 0.0
	for class, share := range r.draws.shares {
		squares += share * share / max(1, l.summaries.Groups[class].Weight())
	}
	effective := 2 / (squares * float64(l.Classes()))
	for _, s := range l.summaries.Groups {
		supported := supportedPrototypes(int(min(s.Weight(), effective)), l.Classes())
		if l.options.Prototypes > 0 {
			supported = min(l.options.Prototypes, 1+int(s.Rows)/rowsPerPrototype)
		}
		r.vacancies = append(r.vacancies, supported)
	}
	for _, class := range l.Codebook.Classes {
		r.vacancies[class]--
	}
	return slices.Max(r.vacancies) > 0
}

// prototypesOf counts those of a class.
func (l *learner) prototypesOf(class int) (count int) {
	for _, c := range l.Codebook.Classes {
		if int(c) == class {
			count++
		}
	}
	return count
}

// place puts a prototype of a class at a point. If the class is full, its least used prototype moves there.
func (l *learner) place(point []float32, class int) {
	const spare = 4 // beyond the most that the rows could support
	limit := min(mostSupported, maxPrototypes/l.Classes()) + spare
	if l.options.Prototypes > 0 {
		limit = l.options.Prototypes
	}
	if l.prototypesOf(class) < limit {
		l.addPrototype(point, class)
		return
	}
	if limit == 1 {
		return
	}
	idle := -1
	for p, c := range l.Codebook.Classes {
		if int(c) == class && (idle < 0 || l.wins[p] < l.wins[idle]) {
			idle = p
		}
	}
	l.wins[idle] = 1
	l.Move(idle, 1, point)
}
