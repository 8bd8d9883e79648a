package main

import (
	"context"
	"hash/crc32"
	"slices"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/signal"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/internal/modeltable"
)

// fileLearner learns the rows of one file, in the units that the model takes.
type fileLearner struct {
	*learner
	recordings recorder
	// isLong says whether the rows are the samples of recordings. The first of them settle it.
	isLong, settled bool
	// apart is set if the file's windows must not go on from the samples that the model holds. Its rows then get
	// groups, which seed makes unlike the last group before them.
	apart bool
	seed  uint32
}

func (l *learner) newFileLearner(ctx context.Context) (*fileLearner, error) {
	f := &fileLearner{learner: l}
	f.recordings = recorder{live: l.isLive(l.input), use: func(r *recording) error { return l.learnRecording(ctx, r) }}
	resumes := l.input == standard && len(l.run.inputs) == 1
	f.apart = l.info.Signal != nil && l.info.Signal.Form == data.Windows && l.info.Cols > 0 && !resumes
	if !f.apart {
		return f, nil
	}
	// The model's file holds that last group, so its checksum changes from one file of rows to the next.
	file, err := l.model.Save(ctx)
	f.seed = crc32.ChecksumIEEE(file)
	return f, err
}

// add learns the next rows, or keeps them until their recording is whole.
func (f *fileLearner) add(ctx context.Context, b host.Batch) error {
	modeltable.FindGroups(&b, &f.info)
	if !f.settled {
		f.isLong = f.holdsRecordings(&b)
		f.settled = true
	}
	if !f.isLong && !f.apart {
		return f.learn(ctx, b)
	}
	runs, err := modeltable.Runs(&b)
	if err != nil && fault.From(err).Code == fault.Input { // the row after the runs has no group
		return f.addAround(ctx, b, runs, err)
	} else if err != nil {
		return inFile(f.input, err)
	}
	if f.isLong {
		return f.recordings.add(b, nil)
	}
	for _, run := range runs {
		code := int32(crc32.Update(f.seed, crc32.IEEETable, []byte(run.Group)))
		b.Groups = append(b.Groups, slices.Repeat([]int32{code}, run.To-run.From)...)
	}
	return f.learn(ctx, b)
}

// addAround skips the row that follows some runs, and adds the others.
func (f *fileLearner) addAround(ctx context.Context, b host.Batch, runs []modeltable.Run, cause error) error {
	bad := 0
	if len(runs) > 0 {
		bad = runs[len(runs)-1].To
		if err := f.add(ctx, b.Slice(0, bad)); err != nil {
			return err
		}
	}
	f.skip(cause)
	if bad+1 == b.Rows {
		return nil
	}
	return f.add(ctx, b.Slice(bad+1, b.Rows))
}

func (f *fileLearner) holdsRecordings(b *host.Batch) bool {
	options := &f.info.Options
	switch {
	case !options.Series || f.info.Cols > 0:
		return modeltable.HoldsRecordings(b, &f.info)
	case modeltable.HasGroups(b):
		return signal.IsLong(options, b.Cols, true)
	case !holdsSamples(b, options, len(f.run.inputs)) || !hasOneLabelEach(b, []int{b.Rows}):
		return false
	}
	f.sayNotes([]host.Note{fileIsRecording})
	return true
}

// learnRecording learns or skips all the rows of a recording, since a part of one is no recording.
func (l *learner) learnRecording(ctx context.Context, r *recording) error {
	err := l.learnAtOnce(ctx, r.Batch)
	if err == nil {
		return nil
	}
	err = inFile(l.input, r.named(err))
	// A recording that is too short has the wrong shape.
	if code := fault.From(err).Code; code != fault.Shape && !slices.Contains(rowFaults, code) {
		return err
	}
	l.skip(err)
	l.skipped += int64(r.Rows - 1)
	return nil
}
