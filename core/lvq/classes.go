package lvq

import (
	"slices"

	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/simd"
)

// RemoveClass is as in learn.Editor. The other classes keep their prototypes.
func (l *learner) RemoveClass(class int) {
	kept := 0
	for p, c := range l.Codebook.Classes {
		if int(c) != class {
			copy(l.W.Row(kept), l.W.Row(p))
			l.Codebook.Classes[kept] = c
			l.wins[kept] = l.wins[p]
			kept++
		}
	}
	l.W = l.W.Slice(0, kept)
	l.Codebook.Classes = l.Codebook.Classes[:kept]
	l.wins = l.wins[:simd.Pad(kept)]
	clear(l.wins[kept:])
	l.closeGap(class)
}

// JoinClasses is as in learn.Editor.
func (l *learner) JoinClasses(into, from int) {
	for p, class := range l.Codebook.Classes {
		if int(class) == from {
			l.Codebook.Classes[p] = int32(into)
		}
	}
	l.classRows[into] += l.classRows[from]
	l.lastSeen[into] = max(l.lastSeen[into], l.lastSeen[from])
	if l.summarizes() {
		groups := l.summaries.Groups
		groups[into].Merge(groups[from], l.capacity(l.Classes()-1), &l.scratch)
	}
	l.closeGap(from)
}

// closeGap drops a class that has no prototypes left, and renumbers those after it.
func (l *learner) closeGap(class int) {
	for p, c := range l.Codebook.Classes {
		if int(c) > class {
			l.Codebook.Classes[p]--
		}
	}
	l.classRows = slices.Delete(l.classRows, class, class+1)
	l.lastSeen = slices.Delete(l.lastSeen, class, class+1)
	l.labelWeights = nil
	if l.Map.RemoveClass(class) {
		l.restartMap()
	}
	l.Remap()
	l.updateProjection(projectionSteps, linalg.Unmetered)
	if !l.summarizes() {
		return
	}
	l.summaries.Groups = slices.Delete(l.summaries.Groups, class, class+1)
	if l.votes() {
		l.refitVotes(false)
		return
	}
	wereFew := l.few
	l.few = l.allowsExemplars() && l.hasFewRows()
	l.stale = l.few
	if wereFew && !l.few {
		l.relearn(thoroughBursts)
	}
}
