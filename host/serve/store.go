package serve

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/modelfile"
)

// loaded is a model that came from the file.
type loaded struct {
	model *host.Model
	info  host.Info // for its columns and classes, which are kept current

	digest       [sha256.Size]byte // of the file as it was last read or written
	learned      bool              // it has learned since it was first loaded
	conflictPath string            // where it is saved now that the file holds another model
}

// store keeps the model in use and its file in step. A store that learns holds the file's lock all its
// life. A plain mv takes no lock, so it also looks at the file before each save.
type store struct {
	hebb    *host.Runtime
	path    string
	log     *log.Logger
	release func()
	unsaved atomic.Int64 // rows

	writeMutex sync.Mutex // held for the whole of a step, a save or a reload
	closed     bool

	modelMutex sync.RWMutex // shared by inference requests, so that each sees one model and its own classes
	current    *loaded      // replaced under both locks
}

func openStore(ctx context.Context, hebb *host.Runtime, path string, learn bool, log *log.Logger) (s *store, err error) {
	s = &store{hebb: hebb, path: path, log: log, release: func() {}}
	if learn {
		if s.release, err = modelfile.Lock(path); err != nil {
			return nil, err
		}
	}
	if s.current, err = s.load(ctx); err != nil {
		s.release()
		return nil, err
	}
	return s, nil
}

func (s *store) load(ctx context.Context) (*loaded, error) {
	file, err := modelfile.Read(s.path)
	if err != nil {
		return nil, err
	}
	m := &loaded{digest: sha256.Sum256(file)}
	if m.model, err = s.hebb.Load(ctx, file); err != nil {
		return nil, fmt.Errorf("%s: %w", s.path, err)
	}
	if m.info, err = m.model.Info(ctx); err == nil && m.info.Cols == 0 {
		err = fault.New(fault.Untrained, "%s holds a model that has seen no rows", s.path)
	}
	if err != nil {
		m.model.Dispose()
		return nil, err
	}
	return m, nil
}

func (s *store) use(work func(*loaded) error) error {
	s.modelMutex.RLock()
	defer s.modelMutex.RUnlock()
	return work(s.current)
}

var errStopped = fault.New(fault.Disposed, "the server has stopped")

// step learns all the rows that read gives, or none. It returns their number, and the model's notes on them.
func (s *store) step(ctx context.Context, read func(*host.Info) (host.Batch, error)) (int, []host.Note, error) {
	s.writeMutex.Lock()
	defer s.writeMutex.Unlock()
	if s.closed {
		return 0, nil, errStopped
	}
	m := s.current
	rows, err := read(&m.info)
	if err != nil {
		return 0, nil, err
	}
	s.modelMutex.Lock()
	defer s.modelMutex.Unlock()
	if err := m.model.Step(ctx, rows); err != nil {
		return 0, nil, err
	}
	learned := rows.Rows
	for _, code := range rows.Codes {
		if code < 0 {
			learned--
		}
	}
	m.learned = true
	s.unsaved.Add(int64(learned))
	notes := m.model.TakeNotes()
	// Info costs far more than learning a row. Only a new class changes it, or a new category, which has a note.
	if notes == nil && !slices.ContainsFunc(rows.Classes, func(label host.Label) bool { return !slices.Contains(m.info.Classes, label) }) {
		return learned, nil, nil
	}
	info, err := m.model.Info(context.WithoutCancel(ctx))
	if err == nil {
		m.info = info
	}
	return learned, notes, err
}

// save writes the model if it has learned since the last time.
func (s *store) save(ctx context.Context) error {
	s.writeMutex.Lock()
	defer s.writeMutex.Unlock()
	if s.unsaved.Load() == 0 {
		return nil
	}
	return s.persist(ctx)
}

// persist makes sure that all the model has learned is on disk: in its file or, if that now holds
// something else, beside it.
func (s *store) persist(ctx context.Context) error {
	m := s.current
	if !m.learned {
		return nil
	}
	onDisk, err := modelfile.Read(s.path)
	missing := errors.Is(err, fs.ErrNotExist)
	replaced := !missing && (err != nil || sha256.Sum256(onDisk) != m.digest)
	if !missing && !replaced && m.conflictPath == "" && s.unsaved.Load() == 0 {
		return nil
	}
	file, err := m.model.Save(ctx)
	if err != nil {
		return err
	}
	if replaced {
		err = s.saveConflictCopy(file)
	} else if err = modelfile.Save(s.path, file); err == nil {
		m.digest = sha256.Sum256(file)
		m.conflictPath = ""
	}
	if err == nil {
		s.unsaved.Store(0)
	}
	return err
}

func (s *store) saveConflictCopy(file []byte) error {
	m := s.current
	if m.conflictPath == "" {
		extension := filepath.Ext(s.path)
		m.conflictPath = fmt.Sprintf("%s.learned-%s-%.4s%s", strings.TrimSuffix(s.path, extension), time.Now().UTC().Format("20060102T150405"), rand.Text(), extension)
		s.log.Printf("%s was replaced, so the model that learned here is saved as %s", s.path, m.conflictPath)
	}
	return modelfile.Save(m.conflictPath, file)
}

func (s *store) reload(ctx context.Context) error {
	s.writeMutex.Lock()
	defer s.writeMutex.Unlock()
	if s.closed {
		return errStopped
	}
	if err := s.persist(ctx); err != nil {
		return err
	}
	next, err := s.load(ctx)
	if err != nil {
		return err
	}
	old := s.current
	next.learned = old.learned && next.digest == old.digest
	s.modelMutex.Lock()
	s.current = next
	s.modelMutex.Unlock()
	old.model.Dispose()
	return nil
}

func (s *store) close(ctx context.Context) error {
	s.writeMutex.Lock()
	defer s.writeMutex.Unlock()
	defer s.release()
	defer s.current.model.Dispose()
	s.closed = true
	if err := s.persist(ctx); err != nil {
		return fmt.Errorf("the last %d rows learned are not saved: %w", s.unsaved.Load(), err)
	}
	return nil
}
