package learn

import "github.com/hebb-ml/hebb/core/alarm"

// Merger is a learner that can take in what others of its kind have learned from other rows.
type Merger interface {
	// Merge adds the parts. The learner's own stages already describe all the rows, and its Input counts them.
	// Its state is still in the units that it had before, and the first part is the learner itself.
	// Merge changes no other part. It returns a fault.Usage that gives the reason if it cannot merge them.
	Merge(parts []Part) error
}

// Part is one of the learners of a merge, with the way from its standardised rows to the merged ones.
type Part struct {
	Learner Learner
	// Rows is the number of rows that it has learned.
	Rows int64
	// Column j of a merged row is z[From[j]]·Ratio[j] + Shift[j], for the part's row z. Where From[j] is −1
	// the part lacks that column, which is then Shift[j]. Ratio and Shift are padded.
	From         []int
	Ratio, Shift []float32
	// Classes gives the merged class of each of the part's classes. Those of the first part keep their numbers.
	Classes []int
}

// Editor is a classifier whose classes can be changed. Either method moves the later classes down by one.
type Editor interface {
	// RemoveClass forgets a class, which is not the only one.
	RemoveClass(class int)
	// JoinClasses makes the rows of class from those of class into.
	JoinClasses(into, from int)
}

// PoolUnseen makes the scores of a merged Alarmer, which is the first part, those of all the parts.
func PoolUnseen(parts []Part) {
	var sketches []*alarm.Sketch
	var rows []int64
	for _, part := range parts {
		sketches = append(sketches, part.Learner.(Alarmer).Unseen())
		rows = append(rows, part.Rows)
	}
	sketches[0].Pool(sketches, rows)
}
