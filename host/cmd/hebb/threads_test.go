package main

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/host/internal/sensor"
)

// manyPoints returns rows like those of points, with some empty cells and some ids of two lines.
func manyPoints(rows int) string {
	random := rand.New(rand.NewPCG(1, 2))
	var text strings.Builder
	for i := range rows {
		id := fmt.Sprint("row ", i)
		if i%7 == 0 {
			id = "\"two\nlines\""
		}
		x := fmt.Sprintf("%.3f", 9*random.Float64())
		if i%5000 == 4999 {
			x = ""
		}
		fmt.Fprintf(&text, "%s,%s,%.3f,%s\n", id, x, 5*random.Float64(), []string{"low", "high"}[i%2])
	}
	return text.String()
}

func TestThreadsChangeNoOutput(t *testing.T) {
	inFolder(t)
	const header = "id,x,y,kind\n"
	rows := manyPoints(30000)
	for name, text := range map[string]string{
		"good.csv":    header + rows + "id,y,x,kind\n" + rows + "Source: a survey\n",
		"word.csv":    header + rows + "1,oops,2,low\n" + rows,
		"refused.csv": header + rows + "1,1e300,2,low\n" + manyPoints(12000) + "id,y,x,kind\n" + rows,
		"few.csv":     sensor.Activities(300, 1),
		"samples.csv": sensor.Activities(8000, 2),
	} {
		check(t, os.WriteFile(name, []byte(text), 0o600))
	}
	hebb(t, 0, "", "train lvq points.csv --label kind --ignore id -o m")
	hebb(t, 0, "", "train lvq few.csv --label kind --window-size 32 --hop 24 -o windows")
	for _, c := range []struct {
		line, stdin string
		exitCode    int
	}{
		{"predict m good.csv points.csv --copy id --probabilities", "", 0},
		{"predict m --json", header + rows, 0},
		{"predict m word.csv", "", exitFailure},
		{"predict m refused.csv", "", exitFailure},
		{"predict windows samples.csv few.csv --probabilities", "", 0},
		{"train pca good.csv points.csv good.csv --label kind -o -", "", 0},
		{"train pca points.csv word.csv missing.csv --label kind --components 1 -o -", "", exitFailure},
	} {
		want, wantSaid := hebb(t, c.exitCode, c.stdin, c.line+" --threads 1")
		for _, flag := range []string{" --threads 2", " --threads 3"} {
			if got, said := hebb(t, c.exitCode, c.stdin, c.line+flag); got != want || said != wantSaid {
				t.Errorf("%s: %d bytes and\n%s\nwant %d bytes and\n%s", c.line+flag, len(got), said, len(want), wantSaid)
			}
		}
	}
	_, said := hebb(t, exitUsage, "", "info m --threads 0")
	contains(t, said, "--threads must be from 1")
}

func TestABusyPipeStillAnswersEachRowAndStopsAtABadOne(t *testing.T) {
	inFolder(t)
	hebb(t, 0, "", "train lvq points.csv --label kind --ignore id -o m")
	stdin, rows := io.Pipe()
	answers, stdout := io.Pipe()
	defer discard(rows)
	exitCode := make(chan int)
	go func() {
		a := &app{stdin: stdin, stdout: stdout, stderr: io.Discard}
		exitCode <- a.run(t.Context(), strings.Fields("predict m --explain --threads 3"))
	}()
	lines := bufio.NewScanner(answers)
	send := func(text string, answers int) {
		go func() { _, _ = io.WriteString(rows, text) }() // a failure shows as a missing answer
		for range answers {
			lines.Scan()
		}
	}
	send("id,x,y,kind\n"+manyPoints(30000), 30001)
	send("1,0,0,low\n", 1)
	contains(t, lines.Text(), "low,")
	send("1,1e300,0,low\n", 0)
	if got := <-exitCode; got != exitFailure {
		t.Errorf("exit code %d", got)
	}
}
