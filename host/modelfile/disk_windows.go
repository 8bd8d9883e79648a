package modelfile

import (
	"errors"
	"fmt"
	"syscall"
)

const errorSharingViolation = syscall.Errno(32)

func markInUse(err error) error {
	if errors.Is(err, syscall.ERROR_ACCESS_DENIED) || errors.Is(err, errorSharingViolation) {
		return fmt.Errorf("%w: %w", ErrInUse, err)
	}
	return err
}

// syncFolder does nothing, because Windows cannot sync a folder.
func syncFolder(string) error { return nil }
