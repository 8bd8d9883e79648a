package serve

import (
	"bytes"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/hebb-ml/hebb/core/table"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/durable"
	"github.com/hebb-ml/hebb/host/internal/sensor"
)

const (
	header = sensor.Header + "\n"
	sample = "[0,0,9.8]"
	begins = "starts with an empty window"
)

func windowed(t *testing.T) []byte {
	_, file := trained(t, host.LVQ, sensor.Activities(300, 1), host.Options{WindowSize: 32, Hop: 8})
	return file
}

func TestEachStreamKeepsItsOwnWindow(t *testing.T) {
	f := start(t, windowed(t), Config{})
	var clients sync.WaitGroup
	for name, period := range map[string]float64{"walk": sensor.Walk, "run": sensor.Run} {
		clients.Go(func() {
			lines := sensor.Lines(60, period, 7, "") + sensor.Lines(60, period, 8, "") // the clock goes back
			want := f.expect("POST /probabilities", header+lines, 200, "p_run,p_walk\n,\n", asCSV...)
			got := "p_run,p_walk\n"
			for piece := range slices.Chunk(slices.Collect(strings.Lines(lines)), 7) {
				answer := f.expect("POST /probabilities?stream="+name, header+strings.Join(piece, ""), 200, "", asCSV...)
				got += strings.TrimPrefix(answer, "p_run,p_walk\n")
				f.expect("POST /predict?stream="+name, "[1,2]", 400, "")
			}
			if got != want || strings.Count(want, "\n,") != 2*31 {
				t.Errorf("the stream gives\n%s\nand the batch\n%s", got, want)
			}
			f.expect("POST /predict?stream="+name, `{"z":9.8,"y":0,"x":0}`, 200, `{"labels":["`+name+`"]}`)
		})
	}
	clients.Wait()
	for _, path := range []string{"predict", "probabilities", "project", "score", "isAnomaly"} {
		f.expect("POST /"+path, sample, 200, `":[null]}`)
	}
	f.expect("GET /info", "", 200, `"clock":"time","form":"windows"`)
}

func TestStreamsAreLimitedAndExpire(t *testing.T) {
	var seconds atomic.Int64
	now := func() time.Time { return time.Unix(seconds.Load(), 0) }
	f := start(t, windowed(t), Config{MaxStreams: 2, StreamIdle: 10 * time.Second, now: now})
	fill := func(name string) {
		f.expect("POST /predict?stream="+name, header+sensor.Lines(32, sensor.Walk, 1, ""), 200, "walk", asCSV...)
	}
	f.expect("POST /predict?stream=bad", "[1]", 400, "") // it takes no place
	fill("a")
	fill("b")
	f.expect("POST /predict?stream=c", sample, 429, "limit of 2 streams")
	seconds.Store(9)
	f.expect("POST /predict?stream=a", sample, 200, `{"labels":["walk"]}`)
	seconds.Store(10)
	f.expect("GET /metrics", "", 200, "hebb_streams 1\n")
	f.expect("POST /predict?stream=c", sample, 200, begins)
	f.expect("POST /predict?stream=b", sample, 429, "")
	seconds.Store(19)
	f.expect("POST /predict?stream=a", sample, 200, begins)
	fill("a")
	check(t, f.Reload(t.Context()))
	f.expect("POST /predict?stream=a", sample, 200, begins)
	f.expect("POST /predict?stream=", sample, 400, "from 1 to 128 bytes")

	plain := start(t, classifier(t, "low"), Config{})
	plain.expect("POST /predict?stream=a", "[0,0]", 400, "--window-size")
	plain.expect("POST /predict?groups=x", "[0,0]", 400, "a model of a signal")
}

// sameAfterACrash checks that the file and the log on the disk hold the model that the server has.
func (f *fixture) sameAfterACrash() {
	f.t.Helper()
	ctx := f.t.Context()
	replayed, err := durable.Load(ctx, hebb, f.config.Path, f.t.Errorf)
	check(f.t, err)
	defer replayed.Dispose()
	got, err := replayed.Save(ctx)
	check(f.t, err)
	want, err := f.store.writer.Model().Save(ctx)
	check(f.t, err)
	if !bytes.Equal(got, want) || f.store.unsaved() == 0 {
		f.t.Errorf("the log of %d rows gives another model", f.store.unsaved())
	}
}

func TestSamplesAreReplayedFromTheLog(t *testing.T) {
	f := start(t, windowed(t), Config{Learn: true, Token: token, SaveEvery: time.Hour})
	f.expect("POST /predict?stream=a", header+sensor.Lines(32, sensor.Walk, 1, ""), 200, "walk", asCSV...)
	for _, lines := range []string{sensor.Lines(300, 9, 2, ",ann,hop"), sensor.Lines(20, 9, 3, ",bob,hop")} {
		f.expect("POST /step?label=kind&groups=who", sensor.Header+",who,kind\n"+lines, 200, "learned", asCSV...)
		f.sameAfterACrash()
	}
	f.expect("POST /probabilities?stream=a", sample, 200, `"hop"],"probabilities":[[`)
	f.expect("POST /step?stream=a", sample, 400, "takes no parameter stream")
}

func TestRecordingsAreAnsweredByGroup(t *testing.T) {
	rows, err := table.Parse([]byte(sensor.Takes(4, 1)), table.Options{Label: table.Column{Name: "kind"}, Groups: table.Column{Name: "take"}})
	check(t, err)
	model, err := hebb.New(t.Context(), host.LVQ, host.Options{Series: true})
	check(t, err)
	defer model.Dispose()
	_, err = model.Train(t.Context(), rows.Batch)
	check(t, err)
	file, err := model.Save(t.Context())
	check(t, err)

	f := start(t, file, Config{Learn: true, Token: token, SaveEvery: time.Hour})
	takes := sensor.Takes(1, 50)
	one := header + sensor.Lines(50, sensor.Run, 9, "")
	f.expect("POST /predict", takes, 200, "take,label\nw0,walk\nr0,run\n", asCSV...)
	f.expect("POST /predict?groups=kind", takes, 200, `{"labels":["walk","run"],"groups":["walk","run"]}`, "Content-Type", csvType, "Accept", jsonType)
	f.expect("POST /predict", one, 200, "label\nrun\n", asCSV...)
	f.expect("POST /step?label=kind", takes, 200, "learned", asCSV...)
	f.expect("POST /step?label=kind", sensor.Header+",kind\n"+sensor.Lines(50, 9, 9, ",hop"), 200, "learned", asCSV...)
	f.sameAfterACrash()
	f.expect("GET /info", "", 200, `"rows":11,`)
}

func BenchmarkStream(b *testing.B) {
	_, file := trained(b, host.LVQ, sensor.Activities(3000, 1), host.Options{WindowSize: 128, Hop: 32})
	f := start(b, file, Config{})
	object := `{"x":0.125,"y":-0.25,"z":9.75}`
	for _, c := range []struct {
		name, body, form string
		samples          int
	}{
		{"one array", sample, jsonType, 1},
		{"one object with a clock", `{"time":1,` + object[1:], jsonType, 1},
		{"32 objects", strings.Repeat(object+"\n", 32), jsonType, 32},
		{"32 lines", header + sensor.Lines(32, sensor.Walk, 3, ""), csvType, 32},
		{"1024 lines", header + sensor.Lines(1024, sensor.Walk, 3, ""), csvType, 1024},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				f.expect("POST /predict?stream=a", c.body, 200, "", "Content-Type", c.form)
			}
			b.ReportMetric(float64(b.N*c.samples)/b.Elapsed().Seconds(), "samples/s")
		})
	}
	b.Run("health check", func(b *testing.B) {
		for b.Loop() {
			f.expect("GET /healthz", "", 200, "")
		}
	})
}
