package modelfile

import (
	"os"
	"path/filepath"
	"sync"
	"testing"
)

func TestWritersLoseNoUpdateAndLeaveNoLitter(t *testing.T) {
	path := filepath.Join(t.TempDir(), "model")
	for _, name := range []string{path, beside(path, ".draft"), beside(path, ".lock")} { // as a kill leaves them
		if err := os.WriteFile(name, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	grow := func() error {
		release, err := Lock(path)
		if err != nil {
			return err
		}
		defer release()
		content, err := Read(path)
		if err != nil {
			return err
		}
		return Save(path, append(content, 'x'))
	}
	var writers sync.WaitGroup
	for range 12 {
		writers.Go(func() {
			if err := grow(); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	content, _ := Read(path)
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(content) != 12 || len(entries) != 1 {
		t.Errorf("%d updates in a folder of %v", len(content), entries)
	}
}
