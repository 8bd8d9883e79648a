package evaluate

import (
	"cmp"
	"slices"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/signal"
	"github.com/hebb-ml/hebb/core/simd"
)

// block is rows of a signal that share a fold: a recording of a series, or a part of a run of samples.
type block struct {
	rows []int
	// tested is a row of the block whose answer counts, or −1 if none does.
	tested int
	fold   int
}

// longSignal is what a validation keeps where each row is a sample. The rows that count are then one for each
// recording, or the last of each window.
type longSignal struct {
	options *option.Set
	blocks  []block
	runOf   []int32 // each row's recording or run
}

// useGroups has the plan and the batch share their groups where only one has any. Only a signal keeps those of the batch.
func (v *Validation) useGroups(plan *Plan) {
	b := &v.Batch
	splits := plan.SplitGroups && plan.options.WindowSize > 0
	if plan.Groups == nil && plan.GroupColumn == "" && !splits {
		for _, code := range b.Groups {
			plan.Groups = append(plan.Groups, data.Number(float64(code)))
		}
		if b.Groups == nil && b.Selection != nil {
			plan.GroupColumn = b.Selection.Groups
		}
	}
	grouped := plan.Groups != nil || plan.GroupColumn != ""
	if o := &plan.options; o.Signal() && b.Channels == 0 && signal.IsLong(o, b.Cols, grouped) {
		v.signal = &longSignal{options: o}
		return
	}
	b.Groups = nil
	if b.Selection != nil && b.Selection.Groups != "" {
		v.ignore(b.Selection.Groups)
		v.Batch.Selection.Groups = ""
	}
}

// cutSignal cuts the samples into blocks, and makes the labelled rows those whose answers count.
func (v *Validation) cutSignal(groups []data.Label, teaching signal.Teaching) error {
	b, s := &v.Batch, v.signal
	if s == nil || len(v.labelled) == 0 {
		return nil
	}
	if groups != nil && b.Groups == nil && (b.Selection == nil || b.Selection.Groups == "") {
		numbers, _, err := numberGroups(groups, rowsFrom(0, b.Rows))
		if err != nil {
			return err
		}
		b.Groups = simd.Make[int32](b.Rows)
		for row, number := range numbers {
			b.Groups[row] = int32(number)
		}
	}
	layout, _, err := signal.NewLayout(b, s.options, false)
	if err != nil {
		return err
	}
	samples, err := new(signal.Reader).Read(layout, b, s.options)
	if err != nil {
		return err
	}
	s.runOf = simd.Make[int32](b.Rows)
	v.labelled = v.labelled[:0]
	if s.options.Series {
		return v.cutRecordings(samples, teaching)
	}
	runs := signal.Runs(samples, b, teaching, s.options.WindowSize, new(signal.Clock))
	for number, run := range runs {
		for from, to := run.From, run.From; from < run.To; from = to {
			for to < run.To && (groups == nil || groups[to] == groups[from] || to == from) {
				s.runOf[to] = int32(number)
				to++
			}
			v.cutRun(from, to, groups == nil, teaching)
		}
	}
	if len(v.labelled) == 0 {
		return signal.ErrNoWindow(runs, s.options.WindowSize)
	}
	return nil
}

func rowsFrom(from, to int) []int {
	rows := simd.Make[int](to - from)
	for i := range rows {
		rows[i] = from + i
	}
	return rows
}

func (v *Validation) cutRecordings(samples *signal.Samples, teaching signal.Teaching) error {
	var recordings signal.Recordings
	if err := recordings.CutSeries(samples, &v.Batch, teaching); err != nil {
		return err
	}
	for i := range recordings.Count() {
		v.signal.blocks = append(v.signal.blocks, block{rows: recordings.Rows(i), tested: recordings.Row(i)})
		v.labelled = append(v.labelled, recordings.Row(i))
		for _, row := range recordings.Rows(i) {
			v.signal.runOf[row] = int32(i)
		}
	}
	slices.Sort(v.labelled)
	return nil
}

// cutRun makes one block of some rows or, with divides set, one for each fold as far as each still holds a window.
// Blocks start at whole hops, so their windows are among those of the run.
func (v *Validation) cutRun(from, to int, divides bool, teaching signal.Teaching) {
	size, hop := v.signal.options.WindowSize, v.signal.options.Hop
	hops, count := (to-from)/hop, 1
	if divides {
		count = max(1, min(v.Folds, hops/((size+hop-1)/hop)))
	}
	for k := range count {
		start, end := from+k*hops/count*hop, from+(k+1)*hops/count*hop
		if k == count-1 {
			end = to
		}
		tested := -1
		for last := start + size - 1; last < end; last += hop {
			if teaching.Teaches(&v.Batch, last) {
				v.labelled = append(v.labelled, last)
				tested = last
			}
		}
		if tested >= 0 {
			v.signal.blocks = append(v.signal.blocks, block{rows: rowsFrom(start, end), tested: tested})
		}
	}
}

func (v *Validation) placeOf(b block) int {
	place, _ := slices.BinarySearch(v.labelled, b.tested)
	return place
}

// dealSignal gives each block a fold. Without groups, the blocks of each class go to the folds in turn.
func (v *Validation) dealSignal(codes []int32, groups []data.Label, seed uint64) error {
	blocks := v.signal.blocks
	if groups != nil {
		err := v.dealGroups(codes, groups, seed)
		for k := 0; k < len(blocks) && err == nil; k++ {
			blocks[k].fold = v.foldOf[v.placeOf(blocks[k])]
		}
		return err
	}
	if v.Folds < 2 || v.Folds > len(blocks) {
		return fault.New(fault.Option, "folds must be from 2 to the number of windows that do not overlap, %d, but is %d", len(blocks), v.Folds)
	}
	order, classes := make([]int32, len(blocks)), make([]int32, len(blocks))
	for k, b := range blocks {
		order[k] = int32(k)
		classes[k] = codes[v.placeOf(b)]
	}
	slices.SortStableFunc(order, func(i, j int32) int { return cmp.Compare(classes[i], classes[j]) })
	for turn, k := range order {
		blocks[k].fold = turn % v.Folds
	}
	v.foldOf = make([]int, len(codes))
	k := 0
	for place, row := range v.labelled {
		if row > blocks[k].tested {
			k++
		}
		v.foldOf[place] = blocks[k].fold
	}
	return nil
}

func (s *longSignal) partition(fold int) (train, test []int) {
	for _, b := range s.blocks {
		if b.fold == fold {
			test = append(test, b.rows...)
		} else {
			train = append(train, b.rows...)
		}
	}
	return train, test
}

// cutsAt reports whether no recording or window may hold both rows[i] and the row before it in the list.
func (s *longSignal) cutsAt(rows []int, i int) bool {
	return s.runOf[rows[i]] != s.runOf[rows[i-1]] || !s.options.Series && rows[i] != rows[i-1]+1
}

// Pick copies some of the rows that Partition has listed. Those of a signal get groups that cut it wherever rows are missing.
func (v *Validation) Pick(rows []int) data.Batch {
	part := Pick(v.Batch, rows)
	if v.signal == nil {
		return part
	}
	part.Groups = simd.Make[int32](len(rows))
	for i := 1; i < len(rows); i++ {
		part.Groups[i] = part.Groups[i-1]
		if v.signal.cutsAt(rows, i) {
			part.Groups[i]++
		}
	}
	return part
}

// MayCut reports whether a fold's test rows from rows[i] on can be answered without those before.
func (v *Validation) MayCut(rows []int, i int) bool {
	return v.signal == nil || v.signal.cutsAt(rows, i)
}
