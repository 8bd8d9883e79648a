package serve

import (
	"bytes"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/durable"
	"github.com/hebb-ml/hebb/host/modelfile"
)

const oneRow = `{"rows":[[0,0]],"labels":["low"]}`

var learning = Config{Token: token, Learn: true, SaveEvery: time.Hour}

func rowsIn(t testing.TB, path string) int64 {
	t.Helper()
	file, err := os.ReadFile(path)
	check(t, err)
	model, err := hebb.Load(t.Context(), file)
	check(t, err)
	defer model.Dispose()
	info, err := model.Info(t.Context())
	check(t, err)
	return info.Rows
}

func (f *fixture) wantSaved(path string, rows int64) {
	f.t.Helper()
	if got := rowsIn(f.t, path); got != rows {
		f.t.Errorf("%s has learned %d rows, want %d", path, got, rows)
	}
}

func eventually(t *testing.T, holds func() bool) {
	t.Helper()
	for began := time.Now(); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Since(began) > 20*time.Second {
			t.Fatal("waited in vain")
		}
	}
}

func TestInfoAndClassesFollowLearning(t *testing.T) {
	f := start(t, classifier(t, "low"), learning)
	before := rowsIn(t, f.config.Path)
	f.expect("POST /step", oneRow, 200, `"learned":1`)
	f.expect("GET /info", "", 200, fmt.Sprintf(`"rows":%d,`, before+1))
	f.expect("POST /step", `{"rows":[[-9,-9]],"labels":["new"]}`, 200, `"learned":1`)
	f.expect("POST /probabilities", "[0,0]", 200, `"low","new"]`)
}

func TestReload(t *testing.T) {
	f := start(t, classifier(t, "low"), Config{})
	next := classifier(t, "next")
	f.replace(next[:len(next)-1])
	if f.Reload(t.Context()) == nil {
		t.Error("a cut file was loaded")
	}
	f.expect("POST /predict", `[0,0]`, 200, "low")
	f.expect("GET /metrics", "", 200, "hebb_reload_failures_total 1")
	f.replace(next)
	check(t, f.Reload(t.Context()))
	f.expect("POST /predict", `[0,0]`, 200, "next")
}

func TestStepMatchesTheLibrary(t *testing.T) {
	model, file := trained(t, host.LVQ, points, host.Options{})
	f := start(t, file, learning)
	f.expect("POST /step", `{"rows":[[1,1]],"labels":["low"]}`, 200, `{"learned":1}`)
	f.expect("POST /step?label=kind", `[{"kind":"new","y":9,"x":-9}]`, 200, `{"learned":1,"notes":[{"code":"class",`)
	f.expect("POST /step?label=kind", "kind,y,x\nlow,1,2\n", 200, "learned\n1\n", asCSV...)
	f.expect("POST /step", `[1,1]`, 400, `"code":"label"`)
	f.expect("POST /step", "x,y\n1,1\n", 400, `"code":"label"`, asCSV...)
	f.expect("POST /step", `{"rows":[[1,1]],"labels":[null]}`, 400, `"code":"label"`)
	f.expect("POST /step", `{"rows":[[1,1],[1,"one"]],"labels":["low","low"]}`, 400, "row 2")
	f.expect("POST /probabilities", `[0,0]`, 200, `"new"`)
	check(t, f.stop())

	rows := host.Batch{Float64: []float64{1, 1, -9, 9, 2, 1}, Rows: 3, Cols: 2}
	check(t, model.Step(t.Context(), rows.WithLabels([]host.Label{host.Text("low"), host.Text("new"), host.Text("low")})))
	want, err := model.Save(t.Context())
	check(t, err)
	if got, err := os.ReadFile(f.config.Path); !bytes.Equal(got, want) {
		t.Errorf("the saved model is not that of the same steps in the library (%v)", err)
	}
}

func TestPeriodicSave(t *testing.T) {
	_, file := trained(t, host.PCA, points, host.Options{})
	f := start(t, file, Config{Token: token, Learn: true, SaveEvery: 10 * time.Millisecond})
	f.expect("POST /step", `[[0,0],[1,2]]`, 200, `{"learned":2}`)
	f.expect("POST /predict", `[0,0]`, 400, `"code":"usage"`)
	eventually(t, func() bool { return rowsIn(t, f.config.Path) == 8 })
}

func TestReloadsLoseNoRequestAndNoRow(t *testing.T) {
	f := start(t, classifier(t, "low"), learning)
	var clients sync.WaitGroup
	for range 8 {
		clients.Go(func() {
			for range 25 {
				f.expect("POST /step", oneRow, 200, "learned")
				f.expect("POST /predict", `[0,0]`, 200, "low")
			}
		})
	}
	for range 10 {
		check(t, f.Reload(t.Context()))
	}
	clients.Wait()
	check(t, f.stop())
	f.wantSaved(f.config.Path, 6+8*25)
}

func TestReplacedFileLosesNeitherModel(t *testing.T) {
	next := classifier(t, "next")
	for _, c := range []struct{ savedFirst, reload bool }{{false, false}, {false, true}, {true, false}, {true, true}} {
		t.Run(fmt.Sprintf("%+v", c), func(t *testing.T) {
			f := start(t, classifier(t, "low"), learning)
			f.expect("POST /step", oneRow, 200, "learned")
			if c.savedFirst {
				check(t, f.Reload(t.Context()))
			}
			f.replace(next)
			if c.reload {
				check(t, f.Reload(t.Context()))
				f.expect("POST /predict", `[0,0]`, 200, "next")
			}
			check(t, f.stop())
			f.wantSaved(f.config.Path, 6)
			aside, _ := filepath.Glob(filepath.Join(filepath.Dir(f.config.Path), "model.learned-*.safetensors"))
			if len(aside) != 1 {
				t.Fatalf("saved aside: %v", aside)
			}
			f.wantSaved(aside[0], 7)
		})
	}
}

func TestFailedSaveKeepsWhatWasLearned(t *testing.T) {
	f := start(t, classifier(t, "low"), learning)
	f.expect("POST /step", oneRow, 200, "learned")
	folder := filepath.Dir(f.config.Path)
	check(t, os.RemoveAll(folder))
	if f.Reload(t.Context()) == nil {
		t.Error("reloaded without saving")
	}
	f.expect("GET /metrics", "", 200, "hebb_unsaved_rows 1")
	check(t, os.Mkdir(folder, 0o700))
	check(t, f.stop())
	f.wantSaved(f.config.Path, 7)
}

func TestStopFinishesARequest(t *testing.T) {
	f := start(t, classifier(t, "low"), learning)
	finish := f.begin("/step", len(oneRow))
	go func() { _ = f.stop() }()
	eventually(t, func() bool {
		conn, err := net.Dial("tcp", f.listener.Addr().String())
		return err != nil || conn.Close() != nil
	})
	if status := finish(oneRow); status != 200 {
		t.Errorf("status %d", status)
	}
	check(t, f.stop())
	f.wantSaved(f.config.Path, 7)
}

// fillingDisk fails every write while it is full. If gate is set, the next write sends to it and takes its result from it.
type fillingDisk struct {
	modelfile.System
	full atomic.Bool
	gate atomic.Pointer[chan error]
}

type fillingFile struct {
	modelfile.File
	disk *fillingDisk
}

func (d *fillingDisk) Create(path string, mode fs.FileMode) (modelfile.File, error) {
	file, err := d.System.Create(path, mode)
	return fillingFile{file, d}, err
}

func (f fillingFile) Write(content []byte) (int, error) {
	if gate := f.disk.gate.Swap(nil); gate != nil {
		*gate <- nil
		if err := <-*gate; err != nil {
			return 0, err
		}
	}
	if f.disk.full.Load() {
		return 0, syscall.ENOSPC
	}
	return f.File.Write(content)
}

func TestAFullDiskRefusesRowsUntilItIsCleared(t *testing.T) {
	disk := &fillingDisk{}
	f := start(t, classifier(t, "low"), Config{Token: token, Learn: true, SaveEvery: 200 * time.Millisecond, disk: disk})
	f.expect("POST /step", oneRow, 200, "learned")
	disk.full.Store(true)
	for range 2 {
		f.expect("POST /step", `{"rows":[[-9,-9]],"labels":["refused"]}`, 503, syscall.ENOSPC.Error())
		f.expect("GET /healthz", "", 503, `"code":"storage"`)
		f.expect("GET /info", "", 200, `"rows":7,`)
		f.expect("POST /probabilities", "[-9,-9]", 200, `"low"],`)
	}
	disk.full.Store(false)
	eventually(t, func() bool { return f.store.failure() == nil })
	f.expect("GET /healthz", "", 200, "ok")
	f.expect("POST /step", oneRow, 200, "learned")
	check(t, f.stop())
	f.wantSaved(f.config.Path, 8)
}

func TestAStepThatIsLearnedDuringACommitSharesItsFate(t *testing.T) {
	for _, c := range []struct {
		result       error
		status, rows int
	}{{nil, 200, 9}, {syscall.EIO, 503, 7}} {
		disk := &fillingDisk{}
		f := start(t, classifier(t, "low"), Config{Token: token, Learn: true, SaveEvery: time.Hour, disk: disk})
		f.expect("POST /step", oneRow, 200, "learned")
		gate := make(chan error)
		disk.gate.Store(&gate)
		var steps sync.WaitGroup
		step := func() { f.expect("POST /step", oneRow, c.status, "learned") }
		steps.Go(step)
		<-gate
		steps.Go(step)
		eventually(t, func() bool { return f.store.unsaved() == 3 })
		gate <- c.result
		steps.Wait()
		f.expect("GET /info", "", 200, fmt.Sprintf(`"rows":%d,`, c.rows))
		logged, err := durable.Load(t.Context(), f.store.hebb, f.config.Path, t.Errorf)
		check(t, err)
		if info, err := logged.Info(t.Context()); err != nil || info.Rows != int64(c.rows) {
			t.Errorf("the disk has %d rows (%v), want %d", info.Rows, err, c.rows)
		}
		f.expect("POST /step", oneRow, 200, "learned")
		check(t, f.stop())
		f.wantSaved(f.config.Path, int64(c.rows)+1)
	}
}

func TestAnswersGoOnDuringALargeStep(t *testing.T) {
	f := start(t, classifier(t, "low"), Config{Token: token, Learn: true, MaxRequests: 1, Timeout: 10 * time.Minute})
	var rows strings.Builder
	rows.WriteString("x,y,kind\n")
	for i := range 3000 {
		fmt.Fprintf(&rows, "%d,%d,c%d\n", i%20, i%300/20, i%300)
	}
	inUse := func() (model *host.Model) {
		check(t, f.store.use(func(m *loaded) error {
			model = m.model
			return nil
		}))
		return model
	}
	learner := inUse()
	var step sync.WaitGroup
	step.Go(func() { f.expect("POST /step?label=kind", rows.String(), 200, "3000", asCSV...) })
	eventually(t, func() bool { return inUse() != learner })
	// Only answers that do not wait for the step can come from the model as it was before.
	f.expect("POST /probabilities", "[0,0]", 200, `"low"],`)
	f.expect("GET /info", "", 200, `"rows":6,`)
	step.Wait()
	f.expect("GET /info", "", 200, `"rows":3006,`)
}

func TestAStepIsReadAgainIfTheModelChangesWhileItWaits(t *testing.T) {
	f := start(t, classifier(t, "low"), learning)
	var classes []int
	_, err := f.store.step(t.Context(), func(info *host.Info) (host.Batch, error) {
		classes = append(classes, len(info.Classes))
		if len(classes) == 1 {
			f.expect("POST /step", `{"rows":[[-9,-9]],"labels":["third"]}`, 200, "learned")
		}
		return (&request{body: []byte(oneRow)}).rows(info, true)
	})
	check(t, err)
	if !slices.Equal(classes, []int{2, 3}) {
		t.Errorf("the rows were read for models of %v classes", classes)
	}
	f.expect("GET /info", "", 200, `"rows":8,`)
}
