package durable

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/modelfile"
)

// Config sets up a Store.
type Config struct {
	Path string
	Warn Warn
	// Create, if set, makes the model when its file does not exist.
	Create func() (*host.Model, error)
	// Adopt, if set, is shown each model before the store takes it in place of the last, which it then
	// disposes of. An error keeps the last.
	Adopt func(*host.Model) error
	// Disk defaults to that of the operating system.
	Disk modelfile.Disk
}

// Store is the one writer of a model. A caller that can refuse rows learns them in groups: Begin, any number
// of calls of Step, and the commit that Seal returns, with Rollback if that fails. One that cannot calls Step,
// and now and then Flush. A Store is safe for concurrent use, within the limits that Seal states.
type Store struct {
	config  Config
	hebb    *host.Runtime
	release func()
	unsaved atomic.Int64 // rows that are not in the model file
	failure atomic.Pointer[error]

	mutex sync.Mutex
	state
}

// state is what a Store knows of one model.
type state struct {
	model   *host.Model
	learned bool // it has rows that only this store has saved

	path   string      // of its file, which differs from Config.Path once another program has replaced that
	file   []byte      // as it was last read or written
	digest digest      // of that
	stat   fs.FileInfo // of that, once it was written
	stray  []byte      // a log that could not be used in full, until a copy of it is saved

	log         *logWriter
	mustSave    bool  // the log cannot be continued
	mustRestore bool  // the model has rows that were refused
	pendingRows int64 // since the last commit
	replayTime  time.Duration
	saveTime    time.Duration
}

// Open takes a model's lock, loads it with the rows of its log, and saves them into its file. If only that
// save fails, the store opens all the same, and Err gives the cause.
func Open(ctx context.Context, hebb *host.Runtime, config Config) (s *Store, err error) {
	if modelfile.IsSpecial(config.Path) {
		return nil, fault.New(fault.Option, "a model that learns is saved to its file, but %s is not a regular file", config.Path)
	}
	config.Disk = cmp.Or[modelfile.Disk](config.Disk, modelfile.System{})
	s = &Store{config: config, hebb: hebb}
	if s.release, err = modelfile.Lock(config.Path); err != nil {
		return nil, err
	}
	if err := s.load(ctx); err != nil {
		s.release()
		return nil, err
	}
	return s, nil
}

func (s *Store) load(ctx context.Context) error {
	path := s.config.Path
	found, err := read(path, s.config.Warn)
	// The first group starts with a save, because whoever wrote the file may not have synced it.
	next := state{path: path, file: found.file, digest: found.digest, mustSave: true}
	next.learned = len(found.batches) > 0 || s.learned && s.digest == found.digest
	if found.problem != "" || found.file == nil {
		next.stray = found.log
	}
	if err == nil {
		next.model, err = rebuild(ctx, s.hebb, path, found.file, found.batches)
	} else if errors.Is(err, fs.ErrNotExist) && s.config.Create != nil {
		next.model, err = s.config.Create()
	}
	if err == nil {
		err = s.adopt(next.model)
	}
	if err != nil {
		return err
	}
	s.closeLog()
	s.state = next
	s.unsaved.Store(countRows(found.batches))
	if found.file != nil && found.log != nil {
		if err := s.save(ctx); err != nil {
			s.config.Warn("%v", err)
		}
	}
	return nil
}

func (s *Store) adopt(model *host.Model) error {
	if s.config.Adopt != nil {
		if err := s.config.Adopt(model); err != nil {
			model.Dispose()
			return err
		}
	}
	if s.model != nil {
		s.model.Dispose()
	}
	s.model = model
	return nil
}

func countRows(batches [][]byte) (rows int64) {
	for _, record := range batches {
		b, _ := decodeBatch(record) // they have all been learned
		rows += int64(LearnedRows(&b))
	}
	return rows
}

// Model returns the model, which must learn only through Step. Rollback and Reload replace it.
func (s *Store) Model() *host.Model {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.model
}

// Unsaved counts the rows that the model file lacks. It never waits.
func (s *Store) Unsaved() int64 { return s.unsaved.Load() }

// Err returns the last failure to write, until a save has succeeded. It never waits.
func (s *Store) Err() error {
	if failure := s.failure.Load(); failure != nil {
		return *failure
	}
	return nil
}

// Save folds the log into the model file, if there is anything to save or to repair.
func (s *Store) Save(ctx context.Context) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.saveChanges(ctx)
}

// Reload saves, and then loads whatever Config.Path now holds. A failure leaves the old model in use.
func (s *Store) Reload(ctx context.Context) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if err := s.saveChanges(ctx); err != nil {
		return err
	}
	return s.load(ctx)
}

// Close saves, disposes of the model and gives up the lock.
func (s *Store) Close(ctx context.Context) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	defer s.release()
	err := s.saveChanges(ctx)
	s.closeLog()
	s.model.Dispose()
	if err != nil && s.pendingRows > 0 {
		return fmt.Errorf("the last %d rows learned are not saved: %w", s.pendingRows, err)
	}
	if err != nil && s.unsaved.Load() > 0 {
		return fmt.Errorf("the last %d rows learned are only in the log: %w", s.unsaved.Load(), err)
	}
	return err
}

func (s *Store) closeLog() {
	if s.log != nil {
		s.log.close()
	}
}

func (s *Store) fail(cause error) error {
	err := fmt.Errorf("cannot save to %s: %w", s.path, cause)
	s.failure.Store(&err)
	return err
}
