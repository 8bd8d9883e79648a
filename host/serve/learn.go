package serve

import (
	"context"
	"slices"

	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/durable"
)

// A copy of a model costs about as much as learning largeBatchRows, so answers wait for fewer rows than that.
const largeBatchRows = 256

// stepResult is what a request has taught the model.
type stepResult struct {
	rows  int
	notes []host.Note
	group *group
}

// step learns all the rows that read gives, or none, and returns once they are on the disk.
func (s *store) step(ctx context.Context, read func(*host.Info) (host.Batch, error)) (stepResult, error) {
	// Reading before the turn overlaps with the steps ahead, and with their wait for the disk.
	info := s.latestInfo.Load()
	rows, err := read(info)
	if err != nil {
		return stepResult{}, err
	}
	result, err := s.joinGroup(ctx, func() (host.Batch, error) {
		if latest := s.latestInfo.Load(); latest != info {
			return read(latest)
		}
		return rows, nil
	})
	if err != nil {
		return result, err
	}
	<-result.group.done
	return result, result.group.err
}

// joinGroup learns rows in their turn. The last step in the queue seals the group for all before it.
func (s *store) joinGroup(ctx context.Context, read func() (host.Batch, error)) (stepResult, error) {
	s.queued.Add(1)
	s.writeMutex.Lock()
	defer s.writeMutex.Unlock()
	s.queued.Add(-1)
	defer s.sealIfDue()
	if s.closed {
		return stepResult{}, errStopped
	}
	rows, err := read()
	if err != nil {
		return stepResult{}, err
	}
	learn := s.learnInPlace
	if rows.Rows >= largeBatchRows {
		learn = s.learnBehindCopy
		s.commit()
	}
	if s.group == nil {
		if err := s.begin(context.WithoutCancel(ctx)); err != nil {
			return stepResult{}, err
		}
	}
	result := stepResult{rows: durable.LearnedRows(&rows), group: s.group}
	result.notes, err = learn(ctx, rows)
	return result, err
}

// learnInPlace has answers wait for the rows.
func (s *store) learnInPlace(ctx context.Context, rows host.Batch) ([]host.Note, error) {
	s.modelMutex.Lock()
	defer s.modelMutex.Unlock()
	return s.learn(ctx, s.current, rows)
}

// learnBehindCopy has a copy of the model answer until the rows are learned.
func (s *store) learnBehindCopy(ctx context.Context, rows host.Batch) ([]host.Note, error) {
	m := s.current
	file, err := m.model.Save(ctx)
	if err != nil {
		return nil, err
	}
	model, err := s.hebb.Load(ctx, file)
	if err != nil {
		return nil, err
	}
	defer model.Dispose()
	s.copyMutex.Lock()
	defer s.copyMutex.Unlock()
	s.answerWith(&loaded{model: model, info: m.info})
	defer s.answerWith(m)
	return s.learn(ctx, m, rows)
}

// learn steps the model, and brings its description up to date.
func (s *store) learn(ctx context.Context, m *loaded, rows host.Batch) ([]host.Note, error) {
	if err := s.writer.Step(ctx, rows); err != nil {
		return nil, err
	}
	notes := m.model.TakeNotes()
	// Info costs far more than learning a row. Only a new class changes it, or a new category, which has a note.
	if notes == nil && !slices.ContainsFunc(rows.Classes, func(label host.Label) bool { return !slices.Contains(m.info.Classes, label) }) {
		return nil, nil
	}
	if info, err := m.model.Info(context.WithoutCancel(ctx)); err == nil {
		m.info = info
		s.latestInfo.Store(&info)
	} else { // the rows are learned, so the client must not be told to send them again
		s.log.Printf("cannot describe the model after a step: %v", err)
	}
	return notes, nil
}
