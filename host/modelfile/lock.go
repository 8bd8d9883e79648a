package modelfile

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

// ErrBusy says that another writer holds a model's lock.
var ErrBusy = errors.New("another process is writing this model; stop it, or use a copy")

// A short job gets time to finish. One that is left running would never give way.
const (
	lockTimeout = 3 * time.Second
	retry       = 20 * time.Millisecond
)

// Lock makes the caller the only writer of a model, which need not exist yet. It waits a few seconds
// for another writer, then fails with ErrBusy. The lock ends with release, or with the process.
func Lock(path string) (release func(), err error) {
	if IsSpecial(path) {
		return func() {}, nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockTimeout)
	defer cancel()
	target := Resolve(path)
	lock := flock.New(beside(target, ".lock"), flock.SetPermissions(0o644))
	for {
		if _, err := lock.TryLockContext(ctx, retry); errors.Is(err, context.DeadlineExceeded) {
			return nil, fmt.Errorf("%s: %w", path, ErrBusy)
		} else if err != nil {
			return nil, fmt.Errorf("cannot save to %s: %w", path, err)
		}
		if isCurrent(lock) {
			_ = os.Remove(beside(target, ".draft")) // a killed writer's
			return sync.OnceFunc(func() { unlock(lock) }), nil
		}
		_ = lock.Unlock()
	}
}

// isCurrent is false for a lock file that its last holder removed after we had opened it.
func isCurrent(lock *flock.Flock) bool {
	held, heldErr := lock.Stat()
	named, namedErr := os.Stat(lock.Path())
	return heldErr == nil && namedErr == nil && os.SameFile(held, named)
}

func unlock(lock *flock.Flock) {
	err := os.Remove(lock.Path())
	_ = lock.Unlock()
	if err != nil {
		_ = os.Remove(lock.Path()) // Windows removes a file only when nobody has it open
	}
}
