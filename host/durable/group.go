package durable

import (
	"context"
	"math"
	"time"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/host"
)

// Ready reports whether the log can take another group as it is, so that Begin has nothing to do.
func (s *Store) Ready() bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.ready()
}

func (s *Store) ready() bool { return !s.mustSave && !s.logIsFull() && !s.fileChanged() }

// Begin makes the log ready for a group of rows. Where that takes a save, all that was learned is saved.
func (s *Store) Begin(ctx context.Context) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.begin(ctx)
}

func (s *Store) begin(ctx context.Context) error {
	if s.ready() {
		return nil
	}
	s.mustSave = true
	return s.save(ctx)
}

// Step learns all the rows or none. They are on the disk after the next commit or save.
func (s *Store) Step(ctx context.Context, b host.Batch) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	began := time.Now()
	if err := s.model.Step(ctx, b); err != nil {
		return err
	}
	s.replayTime += time.Since(began)
	if !s.mustSave {
		s.log.add(kindRows, func(dst []byte) []byte { return appendBatch(dst, &b) })
	}
	rows := int64(LearnedRows(&b))
	s.learned = true
	s.pendingRows += rows
	s.unsaved.Add(rows)
	return nil
}

// Seal ends a group, and returns the function that puts its rows on the disk with one write and one sync.
// Until that has returned, the store may only learn the next group, if it is Ready.
func (s *Store) Seal() (commit func() error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	rows := s.pendingRows
	if rows == 0 {
		return func() error { return nil }
	}
	if s.mustSave {
		err := fault.New(fault.Internal, "rows were committed to %s without a Begin that succeeded", s.path)
		return func() error { return err }
	}
	log := s.log
	content := log.content
	return func() error {
		err := log.commit(content)
		s.mutex.Lock()
		defer s.mutex.Unlock()
		return s.endCommit(rows, err)
	}
}

func (s *Store) endCommit(rows int64, err error) error {
	if err != nil {
		s.mustSave = true
		return s.fail(err)
	}
	s.pendingRows -= rows
	return nil
}

// Flush puts the rows so far on the disk, for a caller that makes no groups. If it fails, the model keeps
// them for the next save. Once the log has failed, only a save tries the disk again.
func (s *Store) Flush(ctx context.Context) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.pendingRows == 0 {
		return nil
	}
	if err := s.Err(); err != nil && s.mustSave {
		return err
	}
	if !s.ready() {
		return s.begin(ctx)
	}
	return s.endCommit(s.pendingRows, s.log.commit(s.log.content))
}

// Rollback takes the rows of a group whose commit failed out of the model, and all that it has learned since.
// If it fails, the next save tries again.
func (s *Store) Rollback(ctx context.Context) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.unsaved.Add(-s.pendingRows)
	s.pendingRows = 0
	s.mustRestore = true
	return s.restore(ctx)
}

// restore rebuilds the committed model from memory, since the disk is failing.
func (s *Store) restore(ctx context.Context) error {
	log, err := parseLog(s.log.content[:s.log.committed], s.digest)
	if err != nil {
		return err
	}
	model, err := rebuild(ctx, s.hebb, s.path, s.file, log.batches)
	if err == nil {
		err = s.adopt(model)
	}
	s.mustRestore = err != nil
	return err
}

// LearnedRows counts the rows of a batch, without those that are left out for want of a label.
func LearnedRows(b *host.Batch) int {
	rows := b.Rows
	for _, code := range b.Codes {
		if code < 0 {
			rows--
		}
	}
	for _, target := range b.Targets {
		if math.IsNaN(target) {
			rows--
		}
	}
	return rows
}
