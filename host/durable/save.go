package durable

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/host/modelfile"
)

// Every reader learns the rows of the log again, so it is folded in once it is long or slow to replay. Both
// bounds grow with the model, which keeps the cost of saving small beside that of learning.
const (
	minLogBytes     = 4 << 20
	maxLogBytes     = data.MaxFileBytes / 4
	minReplayTime   = time.Second
	replayTimeRatio = 10 // to the time of a save
)

func (s *Store) logIsFull() bool {
	return len(s.log.content) > min(max(minLogBytes, len(s.file)), maxLogBytes) ||
		s.replayTime > max(minReplayTime, replayTimeRatio*s.saveTime)
}

// fileChanged is a quick look for the work of a program that takes no lock, such as mv.
func (s *Store) fileChanged() bool {
	now, err := os.Stat(s.path)
	return err != nil || s.stat == nil || !os.SameFile(now, s.stat) || now.Size() != s.stat.Size() || !now.ModTime().Equal(s.stat.ModTime())
}

// fileReplaced reports whether a save would overwrite something that this store has not seen.
func (s *Store) fileReplaced() bool {
	if !s.fileChanged() {
		return false
	}
	file, err := modelfile.Read(s.path)
	return !errors.Is(err, fs.ErrNotExist) && (err != nil || sha256.Sum256(file) != s.digest)
}

func (s *Store) saveChanges(ctx context.Context) error {
	if s.unsaved.Load() == 0 && s.Err() == nil && !(s.learned && s.fileChanged()) {
		return nil
	}
	return s.save(ctx)
}

// save writes the model file and starts an empty log.
func (s *Store) save(ctx context.Context) error {
	began := time.Now()
	oldLog := logPath(s.path)
	if s.log != nil {
		oldLog = s.log.modelPath + logSuffix
	}
	if err := s.keepStray(); err != nil {
		return s.fail(err)
	}
	if err := s.replaceFile(ctx); err != nil {
		return s.fail(err)
	}
	// The old log may go only when no power cut can bring back the old file.
	path := modelfile.Resolve(s.path)
	if err := s.config.Disk.SyncFolder(filepath.Dir(path)); err != nil {
		return s.fail(err)
	}
	if err := modelfile.Remove(s.config.Disk, oldLog); err != nil {
		return s.fail(err)
	}
	s.log = newLogWriter(s.config.Disk, path, s.digest)
	s.mustSave = false
	s.pendingRows = 0
	s.replayTime = 0
	s.saveTime = time.Since(began)
	s.unsaved.Store(0)
	s.failure.Store(nil)
	return nil
}

// replaceFile puts the model in its file or, if that now holds something else, beside it.
func (s *Store) replaceFile(ctx context.Context) (err error) {
	if s.mustRestore {
		if err := s.restore(ctx); err != nil {
			return err
		}
	}
	file := s.file
	if s.learned || file == nil {
		if file, err = s.model.Save(ctx); err != nil {
			return err
		}
	}
	path := modelfile.Resolve(s.path)
	draft, err := modelfile.WriteDraft(s.config.Disk, path, file)
	if err != nil {
		return err
	}
	saved := sha256.Sum256(file)
	s.markSaved(saved)
	replaced := s.fileReplaced() // as late as can be
	if replaced {
		path = asideName(modelfile.Resolve(s.config.Path), "learned")
	}
	if err := draft.Rename(path); err != nil {
		return err
	}
	if replaced {
		s.config.Warn("%s was replaced, so the model that learned here is saved as %s", s.path, path)
		s.path = path
	}
	s.closeLog()
	s.mustSave = true
	s.file = file
	s.digest = saved
	s.stat = draft.Stat
	return nil
}

// markSaved names the next file in the log. If a crash leaves the two side by side, the log is then known
// to be spent. Without the mark it is taken for that of another model, which costs a warning but no row.
func (s *Store) markSaved(file digest) {
	if s.mustSave || s.log.committed == 0 {
		return
	}
	s.log.add(kindSaved, func(dst []byte) []byte { return append(dst, file[:]...) })
	s.mustSave = s.log.commit(s.log.content) != nil
}

// keepStray copies a log whose rows the model lacks, before a save removes it.
func (s *Store) keepStray() error {
	if len(s.stray) == 0 {
		return nil
	}
	draft, err := modelfile.WriteDraft(s.config.Disk, modelfile.Resolve(s.path), s.stray)
	if err != nil {
		return err
	}
	path := asideName(logPath(s.path), "unused")
	if err := draft.Rename(path); err != nil {
		return err
	}
	s.config.Warn("%s is kept as %s", logPath(s.path), path)
	s.stray = nil
	return nil
}

// asideName makes a new name beside a file, with the same extension.
func asideName(path, reason string) string {
	extension := filepath.Ext(path)
	now := time.Now().UTC().Format("20060102T150405")
	return fmt.Sprintf("%s.%s-%s-%.4s%s", strings.TrimSuffix(path, extension), reason, now, rand.Text(), extension)
}
