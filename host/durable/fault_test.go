package durable

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"github.com/golang/mock/gomock"

	"github.com/hebb-ml/hebb/host/modelfile"
)

// faultyDisk passes calls on to a real folder, fails some of them, and tracks what a power cut would leave.
type faultyDisk struct {
	*MockDisk
	controller *gomock.Controller
	fault      func(call int, name string) error
	calls      int
	// names is the folder as it is now, and syncedNames as it was last synced. Each gives a file's synced content.
	names, syncedNames map[string]*[]byte

	copyPath string // where the remains of a crash are opened
	models   map[[2]string][]byte
}

func newFaultyDisk(t *testing.T, path string, fault func(call int, name string) error) *faultyDisk {
	file, err := os.ReadFile(path)
	check(t, err)
	controller := gomock.NewController(t)
	d := &faultyDisk{MockDisk: NewMockDisk(controller), controller: controller, fault: fault, names: map[string]*[]byte{filepath.Base(path): &file}}
	d.syncedNames = maps.Clone(d.names)
	d.copyPath = filepath.Join(t.TempDir(), "m")
	d.models = map[[2]string][]byte{}
	anything := gomock.Any()
	d.EXPECT().Create(anything, anything).AnyTimes().DoAndReturn(d.create)
	d.EXPECT().Rename(anything, anything).AnyTimes().DoAndReturn(func(from, to string) error {
		return d.call("rename", func() error {
			d.names[filepath.Base(to)] = d.names[filepath.Base(from)]
			delete(d.names, filepath.Base(from))
			return os.Rename(from, to)
		})
	})
	d.EXPECT().Remove(anything).AnyTimes().DoAndReturn(func(path string) error {
		return d.call("remove", func() error {
			delete(d.names, filepath.Base(path))
			return os.Remove(path)
		})
	})
	d.EXPECT().SyncFolder(anything).AnyTimes().DoAndReturn(func(string) error {
		return d.call("sync folder", func() error {
			d.syncedNames = maps.Clone(d.names)
			return nil
		})
	})
	return d
}

func (d *faultyDisk) call(name string, work func() error) error {
	d.calls++
	if err := d.fault(d.calls, name); err != nil {
		return err
	}
	return work()
}

func (d *faultyDisk) create(path string, mode fs.FileMode) (modelfile.File, error) {
	var actual modelfile.File
	err := d.call("create", func() (err error) {
		actual, err = modelfile.System{}.Create(path, mode)
		return err
	})
	if err != nil {
		return nil, err
	}
	synced := new([]byte)
	d.names[filepath.Base(path)] = synced
	file := NewMockFile(d.controller)
	file.EXPECT().Chmod(gomock.Any()).DoAndReturn(actual.Chmod)
	file.EXPECT().Close().DoAndReturn(actual.Close)
	file.EXPECT().Write(gomock.Any()).AnyTimes().DoAndReturn(func(content []byte) (int, error) {
		// A write that fails is cut short.
		half, err := actual.Write(content[:len(content)/2])
		return half, errors.Join(err, d.call("write", func() error {
			_, err := actual.Write(content[half:])
			return err
		}))
	})
	file.EXPECT().Truncate(gomock.Any()).AnyTimes().DoAndReturn(actual.Truncate)
	file.EXPECT().Sync().AnyTimes().DoAndReturn(func() error {
		return d.call("sync", func() (err error) {
			*synced, err = os.ReadFile(path)
			return err
		})
	})
	return file, nil
}

// survivors returns the models that are left by a kill, and by power cuts that lose each mix of the two names' changes.
func (d *faultyDisk) survivors(t *testing.T, path string) [][]byte {
	file, err := os.ReadFile(path)
	check(t, err)
	log, _ := os.ReadFile(logPath(path))
	files := [][]byte{d.recovered(t, file, log)}
	for _, file := range []*[]byte{d.names["m"], d.syncedNames["m"]} {
		for _, log := range []*[]byte{d.names["m.wal"], d.syncedNames["m.wal"]} {
			files = append(files, d.recovered(t, *file, *cmp.Or(log, new([]byte))))
		}
	}
	return files
}

// recovered returns what a reader makes of a file and a log. Most crashes leave a pair that was seen before.
func (d *faultyDisk) recovered(t *testing.T, file, log []byte) []byte {
	pair := [2]string{string(file), string(log)}
	if d.models[pair] == nil {
		check(t, errors.Join(os.WriteFile(d.copyPath, file, 0o600), os.WriteFile(logPath(d.copyPath), log, 0o600)))
		d.models[pair] = loaded(t, d.copyPath, t.Logf)
	}
	return d.models[pair]
}

// runWithFaults learns and saves while calls from first to last fail, and returns the number of calls. With
// crash set, it also looks at what a crash before each call would leave.
func runWithFaults(t *testing.T, first, last int, crash bool) int {
	path := newFile(t)
	var (
		disk              *faultyDisk
		accepted, pending []int
	)
	wantSurvivors := func() {
		allowed := [][]byte{oracle(t, accepted...), oracle(t, slices.Concat(accepted, pending)...)}
		for i, file := range disk.survivors(t, path) {
			if !bytes.Equal(file, allowed[0]) && !bytes.Equal(file, allowed[1]) {
				t.Fatalf("with calls %d to %d failing, crash %d at call %d does not leave the rows %v", first, last, i, disk.calls, accepted)
			}
		}
	}
	disk = newFaultyDisk(t, path, func(call int, _ string) error {
		if crash {
			wantSurvivors()
		}
		if call >= first && call <= last {
			return syscall.ENOSPC
		}
		return nil
	})
	s, err := Open(t.Context(), hebb, Config{Path: path, Warn: t.Errorf, Disk: disk})
	check(t, err)
	for n := range 6 {
		pending = []int{n}
		if learn(t, s, n) == nil {
			accepted = append(accepted, n)
		} else if s.Err() == nil {
			t.Fatalf("the failure of call %d is not reported", first)
		}
		pending = nil
		if !bytes.Equal(fileOf(t, s.Model()), oracle(t, accepted...)) {
			t.Fatalf("with calls %d to %d failing, the model in use does not have the rows %v", first, last, accepted)
		}
		if first == last { // with more failures, the sync that takes back a refused row can fail too
			wantSurvivors()
		}
		if n%2 == 1 {
			_ = s.Save(t.Context())
		}
	}
	calls := disk.calls
	last = 0
	pending = []int{6}
	check(t, learn(t, s, 6))
	accepted = append(accepted, 6)
	pending = nil
	check(t, errors.Join(s.Close(t.Context()), s.Err()))
	wantSurvivors()
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 {
		t.Errorf("with call %d failing, the folder is left with %v", first, entries)
	}
	return calls
}

func TestEachWriteSyncAndRenameFailsInTurn(t *testing.T) {
	calls := runWithFaults(t, 0, 0, true)
	t.Logf("%d calls", calls)
	for call := 1; call <= calls; call++ {
		runWithFaults(t, call, call, false)
		runWithFaults(t, call, call+5, false)
		runWithFaults(t, call, math.MaxInt, false)
	}
}

// The errors are those that Windows would give. This test does not need Windows.
func TestASaveWaitsForAReaderThatHasTheFileOpen(t *testing.T) {
	path := newFile(t)
	tries := map[string]int{}
	disk := newFaultyDisk(t, path, func(_ int, name string) error {
		tries[name]++
		if (name == "rename" || name == "remove") && tries[name]%3 != 0 {
			return modelfile.ErrInUse
		}
		return nil
	})
	s, err := Open(t.Context(), hebb, Config{Path: path, Warn: t.Errorf, Disk: disk})
	check(t, err)
	check(t, errors.Join(learn(t, s, 1), s.Close(t.Context())))
	if file, _ := os.ReadFile(path); !bytes.Equal(file, oracle(t, 1)) {
		t.Error("the row was not saved")
	}
}

func TestAStreamIsLoggedWhileOnlyItsSavesFail(t *testing.T) {
	path := newFile(t)
	var failing string
	disk := newFaultyDisk(t, path, func(_ int, name string) error {
		if name == failing {
			return syscall.ENOSPC
		}
		return nil
	})
	s, err := Open(t.Context(), hebb, Config{Path: path, Warn: t.Errorf, Disk: disk})
	check(t, err)
	stream := func(n int) error { return errors.Join(s.Step(t.Context(), row(n)), s.Flush(t.Context())) }
	check(t, errors.Join(stream(1), stream(2)))
	failing = "create"
	if s.Save(t.Context()) == nil {
		t.Fatal("the save did not fail")
	}
	check(t, stream(3))
	if !bytes.Equal(loaded(t, path, t.Errorf), oracle(t, 1, 2, 3)) {
		t.Error("a row that the log could take is not in it")
	}

	failing = "write"
	first := stream(4)
	calls, logBytes := disk.calls, len(s.log.content)
	if first == nil || stream(5) == nil || disk.calls != calls || len(s.log.content) != logBytes {
		t.Error("a log that has failed must be reported, and neither be tried again nor grow")
	}
	failing = ""
	check(t, s.Close(t.Context()))
	if !bytes.Equal(loaded(t, path, t.Errorf), oracle(t, 1, 2, 3, 4, 5)) {
		t.Error("the save lacks rows that were kept in memory")
	}
}
