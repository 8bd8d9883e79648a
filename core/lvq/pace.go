package lvq

import (
	"math"

	"github.com/hebb-ml/hebb/core/calibration"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/simd"
)

const (
	// A model that is learned anew gets firstBursts within a step, and earlyBursts over the next few rows.
	// Outside a step it gets thoroughBursts.
	firstBursts, earlyBursts, thoroughBursts = 1, 6, 48
	// newsPerBasis is the change in the summaries after which the basis is found again.
	newsPerBasis = 0.7
)

// pace runs a burst if the row that has just joined a class makes one due. The fewer rows the class has, the
// more the row has changed its summary.
func (l *learner) pace(class int, isNew bool) {
	const (
		// A new class earns a burst and a new basis, until there are more than so many classes.
		fewClasses = 16
		// It also takes the map this fraction of the way back to its start.
		restart = 0.3
		// The rate is a fraction of Train's that falls with the root of the change, down to the least.
		ratePerRoot, leastRate = 10, 0.15
		// priorRows are added to those of a class, so that its first few do not each count as a large change.
		priorRows = 8
	)
	r := &l.refiner
	classes := float64(l.Classes())
	if classes == 1 {
		l.summaries.Groups[0].Mean(l.W.Row(0))
		l.Remap()
		return
	}
	change := 1 / (classes * (l.summaries.Groups[class].Weight() + priorRows))
	r.news += change
	r.owed += burstsFor(change)
	if isNew {
		r.news += min(1, fewClasses/classes) * newsPerBasis
		r.owed += min(1, fewClasses/classes)
	}
	if r.owed < 1 {
		return
	}
	r.owed--
	known := l.knownShare(class)
	if known == 0 {
		return
	}
	l.reseed()
	switch {
	case r.news >= newsPerBasis && isNew:
		l.renewBasis(float32(known * restart))
	case r.news >= newsPerBasis || r.basis == nil:
		l.renewBasis(0)
	}
	l.burst(known * max(leastRate, min(1, ratePerRoot*math.Sqrt(change))))
	l.updateProjection(1, linalg.Unmetered)
}

// knownShare says how far the summaries can be trusted in a burst for a row of a class, from 0 to 1. The model
// knows more than a summary that is mostly a guess, and keeps that until every class has had real rows. Only a new
// class is worth some of it, and option forget all of it.
func (l *learner) knownShare(class int) float64 {
	const enoughRows, forNewClass = 10, 0.25
	if l.options.Forget > 0 {
		return 1
	}
	share := 1.0
	for _, s := range l.summaries.Groups {
		if s.Guessed > 0 {
			share = min(share, max(0, float64(s.Rows-s.Guessed-enoughRows))/float64(s.Rows))
		}
	}
	if l.summaries.Groups[class].Guessed == 0 {
		return max(share, forNewClass)
	}
	return share
}

// burstsFor returns the bursts that a row earns by changing the summaries by a fraction. They follow the change,
// but for a plateau of some thousand rows, in which the prototypes are many and still being added.
func burstsFor(change float64) float64 {
	const most, plateau, least = 1.0 / 8, 1.0 / 48, 1.0 / 256
	const earlyFactor, lateFactor = 18, 250
	return max(min(most, earlyFactor*change), min(plateau, lateFactor*change), least)
}

// relearn makes the model anew from the summaries, in so many bursts. The rest of a whole fit is owed.
func (l *learner) relearn(bursts int) {
	const scoredDraws = 48
	wereFew := l.few
	l.few = false
	l.stale = false
	l.softmax = calibration.New()
	l.startFromMeans()
	l.reseed()
	l.renewBasis(1)
	l.consolidate(bursts)
	if wereFew { // their scores are of another model, and were last worked out whenever that was asked for
		l.drawRows(scoredDraws)
		l.testNovelty(l.refiner.draws.X)
	}
	l.refiner.owed = float64(max(0, earlyBursts-bursts))
}

// startFromMeans gives the learner an untrained map, and a prototype at the mean of each class.
func (l *learner) startFromMeans() {
	classes := l.Classes()
	l.W = simd.NewMatrix(classes, l.input.Cols)
	l.Codebook.Classes = nil
	l.wins = simd.NewVector(classes)
	for class, s := range l.summaries.Groups {
		s.Mean(l.W.Row(class))
		l.Codebook.Classes = append(l.Codebook.Classes, int32(class))
		l.wins[class] = float32(s.Weight())
	}
	l.allocate(classes)
	l.restartMap()
}

// consolidate runs so many bursts at a falling rate, and then fits all that depends on the codebook.
func (l *learner) consolidate(bursts int) {
	const sampleRows = 3 * blockRows
	d := &l.refiner.draws
	if l.Classes() > 1 {
		for i := range bursts {
			l.burst(max(0.1, min(1, 2*float64(thoroughBursts-i)/thoroughBursts)))
		}
		rows := d.order[:min(len(d.order), sampleRows)]
		l.calibrateOn(l.refiner.optimizer, &d.Data, rows, linalg.Unmetered)
	}
	l.drawRows(sampleRows)
	l.fitNovelty(d.X, linalg.Unmetered)
	l.updateProjection(projectionSteps*bursts/thoroughBursts+2, linalg.Unmetered)
}
