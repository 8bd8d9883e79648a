package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/host/internal/sensor"
)

const (
	header       = sensor.Header + "\n"
	trainWindows = "train lvq walk.csv run.csv --label-from-name --windowSize 32 --hop 8 -o m"
)

func inFolderOfActivities(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "walk.csv", header+sensor.Lines(400, sensor.Walk, 1, ""))
	write(t, "run.csv", header+sensor.Lines(400, sensor.Run, 2, ""))
}

func expectOutput(t *testing.T, stdin, line, want string) {
	t.Helper()
	if got, _ := hebb(t, 0, stdin, line); got != want {
		t.Errorf("hebb %s: got\n%.2000s\nwant\n%.2000s", line, got, want)
	}
}

func TestWindowsAnswerEachRow(t *testing.T) {
	inFolderOfActivities(t)
	hebb(t, 0, "", trainWindows)
	none := strings.Repeat("\"\"\n", 31)
	expectOutput(t, "", "predict m walk.csv run.csv", "label\n"+none+strings.Repeat("walk\n", 369)+none+strings.Repeat("run\n", 369))
	const first = header + "0,1,2,3\n"
	expectOutput(t, first, "predict m --probabilities --score --is-anomaly --copy time", "time,label,p_run,p_walk,score,is_anomaly\n0,,,,,\n")
	expectOutput(t, first, "predict m --explain --json",
		`{"label":null,"rival":null,"margin":null,"share_x":null,"share_y":null,"share_z":null,"reason":null}`+"\n")
	paused := header + sensor.Lines(32, sensor.Run, 3, "") + "60,0,0,9.8\n"
	expectOutput(t, paused, "predict m", "label\n"+none+"run\n\"\"\n")

	out, _ := hebb(t, 0, "", "info m")
	contains(t, out, "3 channels, in windows of 32 samples with a hop of 8", "relevances:", " x 0.", "9 samples: ", "level and raw values: ")
	out, _ = hebb(t, 0, "", "info m --json")
	contains(t, out, `"scaleRelevances":[`, `"clock":"time"`)
	out, _ = hebb(t, 0, "", "report m run.csv --label-from-name -o -")
	contains(t, out, "Relevances by channel", "Relevances by time scale", "All 47 windows", "47 of 47")
	out, _ = hebb(t, 0, "", "eval lvq walk.csv run.csv --label-from-name --window-size 32 --json")
	contains(t, out, `"accuracy":1,`)
	for name, period := range map[string]float64{"walk.csv": sensor.Walk, "run.csv": sensor.Run} {
		write(t, name, sensor.Header+",who\n"+sensor.Lines(200, period, 1, ",ann")+sensor.Lines(200, period, 2, ",bob"))
	}
	const bySubject = "eval lvq walk.csv run.csv --label-from-name --window-size 32 --groups who --json --folds "
	out, _ = hebb(t, 0, "", bySubject+"2")
	contains(t, out, `"accuracy":1,`)
	_, said := hebb(t, exitUsage, "", bySubject+"3") // a subject is one group, in however many files
	contains(t, said, "groups, 2")
}

func TestAClassDoesNotDependOnWhereItsWindowStarts(t *testing.T) {
	t.Chdir(t.TempDir())
	// Both periods divide the hop, so all the windows of a file start in the same phase.
	write(t, "slow.csv", header+sensor.Lines(1600, 16, 1, ""))
	write(t, "fast.csv", header+sensor.Lines(1600, 8, 2, ""))
	write(t, "still.csv", header+sensor.Lines(1600, 1, 3, ""))
	hebb(t, 0, "", "train lvq slow.csv fast.csv still.csv --label-from-name --window-size 32 -o m")
	lines := strings.SplitAfter(sensor.Lines(48, 16, 4, ""), "\n")
	for start := range 16 {
		expectOutput(t, header+strings.Join(lines[start:start+32], ""), "predict m", "label\n"+strings.Repeat("\"\"\n", 31)+"slow\n")
	}
}

func TestEveryKindTakesWindows(t *testing.T) {
	inFolderOfActivities(t)
	write(t, "pace.csv", sensor.Header+",pace\n"+sensor.Lines(300, sensor.Walk, 1, ",1.5")+sensor.Lines(300, sensor.Run, 2, ",4.5"))
	for kind, command := range map[string]string{"vq": "predict", "regressor": "predict", "pca": "project"} {
		hebb(t, 0, "", "train "+kind+" pace.csv --label pace --window-size 32 -o m")
		out, _ := hebb(t, 0, "", command+" m walk.csv --json --score")
		if lines := strings.Split(out, "\n"); strings.Count(lines[30], ":") != strings.Count(lines[30], ":null") || strings.Contains(lines[31], "null") {
			t.Errorf("%s answers %s and then %s", kind, lines[30], lines[31])
		}
		out, _ = hebb(t, 0, "", "report m pace.csv --label pace -o -")
		contains(t, out, "All 34 windows")
		_, said := hebb(t, 0, "", "merge m m -o merged")
		contains(t, said, "windows of 3 channels")
	}
}

// converse runs a command on a pipe. The function that it returns writes some text, and waits for so many lines.
func converse(t *testing.T, line string) func(text string, lines int) string {
	stdin, send := io.Pipe()
	receive, stdout := io.Pipe()
	done := make(chan int)
	go func() {
		code := (&app{stdin: stdin, stdout: stdout, stderr: io.Discard}).run(t.Context(), strings.Fields(line))
		discard(stdout)
		discard(stdin)
		done <- code
	}()
	answers := bufio.NewReader(receive)
	t.Cleanup(func() {
		discard(send)
		discard(receive)
		<-done
	})
	return func(text string, lines int) (got string) {
		_, err := io.WriteString(send, text)
		check(t, err)
		for range lines {
			answer, err := answers.ReadString('\n')
			check(t, err)
			got += answer
		}
		return got
	}
}

func TestAPipeIsAnsweredLiveWithTheBytesOfTheFile(t *testing.T) {
	inFolderOfActivities(t)
	hebb(t, 0, "", trainWindows)
	const flags = " --probabilities --score"
	want, _ := hebb(t, 0, "", "predict m walk.csv"+flags)
	ask := converse(t, "predict m"+flags)
	got := ask(header, 0)
	for line := range strings.Lines(sensor.Lines(400, sensor.Walk, 1, "")) {
		if got == "" {
			got = ask(line, 2)
		} else {
			got += ask(line, 1)
		}
	}
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestNoWindowSpansTwoFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	// Neither a clock nor a label nor a group shows where one file ends. Each holds one window and most of another.
	for i, name := range []string{"a", "b", "c"} {
		write(t, name, sensor.Header+",who\n"+sensor.Lines(60, sensor.Walk, uint64(i), ",ann"))
	}
	const flags = " --ignore time --window-size 32 --hop 32 --json"
	for _, groups := range []string{" --groups who", " --ignore who"} {
		check(t, os.RemoveAll("s"))
		out, _ := hebb(t, 0, "", "step vq s a b c"+flags+groups)
		contains(t, out, `"rows":3,`)
		for _, rows := range []string{`"rows":4,`, `"rows":5,`} {
			out, _ = hebb(t, 0, "", "step s c"+flags+groups)
			contains(t, out, rows)
		}
	}
	// A fit may take more windows than the hop gives, so files too short for any show what it does.
	for i, name := range []string{"a", "b", "c"} {
		write(t, name, sensor.Header+",who\n"+sensor.Lines(30, sensor.Walk, uint64(i), ",ann"))
	}
	for _, groups := range []string{" --groups who", " --ignore who"} {
		_, said := hebb(t, exitFailure, "", "train vq a b c -o m"+flags+groups)
		contains(t, said, "window")
	}
}

func TestStandardInputGoesOnWhereItStopped(t *testing.T) {
	t.Chdir(t.TempDir())
	rows := sensor.Activities(100, 1)
	lines := strings.SplitAfter(rows, "\n")
	const flags = " --label kind --window-size 32"
	hebb(t, 0, rows, "step lvq whole"+flags)
	hebb(t, 0, strings.Join(lines[:58], ""), "step lvq parts"+flags)
	hebb(t, 0, lines[0]+strings.Join(lines[58:], ""), "step parts")
	if !bytes.Equal(read(t, "whole"), read(t, "parts")) {
		t.Error("the pause changed the model")
	}
}

func TestAGroupIsARecording(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "takes.csv", sensor.Takes(6, 1))
	_, said := hebb(t, 0, "", "train lvq takes.csv --label kind --series --groups take -o m")
	contains(t, said, "12 recordings of 3 channels")
	hebb(t, 0, sensor.Takes(6, 1), "step lvq s --label kind --series --groups 5")

	walk := strings.SplitAfter(sensor.Lines(40, sensor.Walk, 31, ",007"), "\n")
	run := strings.SplitAfter(sensor.Lines(40, sensor.Run, 32, ",=7"), "\n")
	mixed := sensor.Header + ",take\n"
	for i := range walk {
		mixed += walk[i] + run[i]
	}
	write(t, "mixed.csv", mixed)
	for _, model := range []string{"m", "s"} {
		expectOutput(t, "", "predict "+model+" mixed.csv", "take,label\n007,walk\n'=7,run\n")
	}
	expectOutput(t, "", "predict m mixed.csv mixed.csv", "file,take,label\n"+strings.Repeat("mixed.csv,007,walk\nmixed.csv,'=7,run\n", 2))
	if got := converse(t, "predict m")(sensor.Header+",take\n"+strings.Join(walk, "")+run[0], 2); got != "take,label\n007,walk\n" {
		t.Errorf("a pipe gives %q", got)
	}
	out, _ := hebb(t, 0, "", "eval lvq takes.csv --label kind --series --groups take --folds 3 --json")
	contains(t, out, `"accuracy":1,`)
	out, _ = hebb(t, 0, "", "report m takes.csv --label kind -o -")
	contains(t, out, "All 12 recordings", "12 of 12")

	out, said = hebb(t, 0, sensor.Takes(2, 70)+"0,1,2,3,short,run\n", "step m --label kind --json")
	contains(t, out+said, `group "short"`, `"rows":16,`, `"skipped":1`)
	_, said = hebb(t, exitFailure, sensor.Header+",take\n0,1,2,3,a\n0,1,2,3,\n", "predict m")
	contains(t, said, "row 2 has no group")
	_, said = hebb(t, exitUsage, "", "train lvq takes.csv --label kind --groups take -o m")
	contains(t, said, "--series or --window-size")
}

func TestAFileOfSamplesIsARecording(t *testing.T) {
	t.Chdir(t.TempDir())
	files := ""
	for i := range 5 {
		check(t, os.Mkdir(fmt.Sprint(i), 0o700))
		write(t, fmt.Sprint(i, "/walk.csv"), header+sensor.Lines(50+i, sensor.Walk, uint64(i), ""))
		write(t, fmt.Sprint(i, "/run.csv"), header+sensor.Lines(60+i, sensor.Run, uint64(10+i), ""))
		files += fmt.Sprintf(" %d/walk.csv %[1]d/run.csv", i)
	}
	for _, command := range []string{"train lvq -o m", "step lvq s"} {
		out, said := hebb(t, 0, "", command+" --series --label-from-name --json"+files)
		contains(t, out+said, "took each file as one recording", `"rows":10,`)
	}
	for _, model := range []string{"m", "s"} {
		expectOutput(t, "", "predict "+model+" 0/walk.csv 1/run.csv", "file,label\n0/walk.csv,walk\n1/run.csv,run\n")
	}
	out, _ := hebb(t, 0, "", "eval lvq --series --label-from-name --json"+files)
	contains(t, out, `"accuracy":1,`)
	out, _ = hebb(t, 0, "", "info m")
	contains(t, out, "--series", "recordings learned: 10")
}

func TestARowIsARecording(t *testing.T) {
	t.Chdir(t.TempDir())
	table := func(rows, length int, period float64) (text string) {
		for j := range length {
			text += fmt.Sprint("t", j, ",")
		}
		for i := range rows {
			text = strings.TrimSuffix(text, ",") + "\n"
			for line := range strings.Lines(sensor.Lines(length, period, uint64(i), "")) {
				text += strings.Split(line, ",")[1] + ","
			}
		}
		return strings.TrimSuffix(text, ",") + "\n"
	}
	write(t, "walk.csv", table(8, 48, sensor.Walk))
	write(t, "run.csv", table(8, 48, sensor.Run))
	_, said := hebb(t, 0, "", "train lvq walk.csv run.csv --label-from-name --series -o m")
	contains(t, said, "16 recordings of 1 channel")
	expectOutput(t, table(2, 40, sensor.Run), "predict m", "label\nrun\nrun\n")
	expectOutput(t, table(1, 70, sensor.Walk), "predict m", "label\nwalk\n")
}

func BenchmarkPipeOfSamples(b *testing.B) {
	const samples = 500_000
	model := filepath.Join(b.TempDir(), "m")
	run := func(stdin, line string) {
		a := &app{stdin: strings.NewReader(stdin), stdout: io.Discard, stderr: io.Discard}
		if a.run(b.Context(), append(strings.Fields(line), model)) != 0 {
			b.Fatalf("hebb %s failed", line)
		}
	}
	run(sensor.Activities(3000, 1), "train lvq - --label kind --window-size 128 --hop 32 -o")
	rows := header + sensor.Lines(samples, sensor.Walk, 3, "")
	for _, line := range []string{"predict", "predict --probabilities", "project"} {
		b.Run(line, func(b *testing.B) {
			for b.Loop() {
				run(rows, line)
			}
			b.ReportMetric(float64(b.N*samples)/b.Elapsed().Seconds(), "samples/s")
		})
	}
}
