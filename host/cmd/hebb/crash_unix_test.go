//go:build unix

package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

const crashToken = "0123456789abcdef"

// killable is a learning server in a process of its own.
type killable struct {
	url    string
	kill   func()
	client http.Client
}

func startKillable(t *testing.T, path, saveEvery string) *killable {
	child := prepare(t, "serve "+path+" --listen 127.0.0.1:0 --learn --save-every "+saveEvery)
	child.Env = append(child.Env, "HEBB_TOKEN="+crashToken)
	child.Stderr = nil
	logged, err := child.StderrPipe()
	check(t, err)
	check(t, child.Start())
	lines := bufio.NewScanner(logged)
	lines.Scan()
	url, started := strings.CutPrefix(lines.Text(), "serving "+path+" on ")
	if !started {
		t.Fatalf("the server said %q", lines.Text())
	}
	return &killable{url: url, client: http.Client{Transport: &http.Transport{}}, kill: func() {
		check(t, child.Process.Kill())
		_ = child.Wait()
	}}
}

func (k *killable) ask(method, path, body string) (status int, answer []byte) {
	request, _ := http.NewRequest(method, k.url+path, strings.NewReader(body))
	request.Header = http.Header{"Content-Type": {"application/json"}, "Authorization": {"Bearer " + crashToken}}
	response, err := k.client.Do(request)
	if err != nil {
		return 0, nil
	}
	defer discard(response.Body)
	answer, _ = io.ReadAll(response.Body)
	return response.StatusCode, answer
}

// wantRowsOnce reads the description of a model in which each row has a class of its own. A lost row is
// then a missing class, and a row that was learned twice makes more rows than classes.
func wantRowsOnce(t *testing.T, description []byte, acknowledged *sync.Map) {
	t.Helper()
	var info struct {
		Rows    int
		Classes []string
	}
	check(t, json.Unmarshal(description, &info))
	if info.Rows != len(info.Classes) {
		t.Fatalf("%d distinct rows were learned as %d", len(info.Classes), info.Rows)
	}
	learned := map[any]bool{}
	for _, label := range info.Classes {
		learned[label] = true
	}
	for label := range acknowledged.Range {
		if !learned[label] {
			t.Fatalf("the acknowledged row %s is lost", label)
		}
	}
}

// stepUntilKilled sends rows from several clients. It kills the server a moment after a random number of answers.
func stepUntilKilled(t *testing.T, server *killable, random *rand.Rand, round int, acknowledged *sync.Map) {
	const clients, mostAnswers, longestMoment = 8, 16, 2 * time.Millisecond
	var (
		sent    atomic.Int64
		sending sync.WaitGroup
	)
	answers := make(chan struct{}, mostAnswers)
	for range clients {
		sending.Go(func() {
			for {
				n := sent.Add(1)
				label := fmt.Sprintf("row %d.%d", round, n)
				status, answer := server.ask("POST", "/step", fmt.Sprintf(`{"rows":[[%d,%d]],"labels":[%q]}`, round, n, label))
				if status != http.StatusOK {
					if status != 0 {
						t.Errorf("status %d: %s", status, answer)
					}
					return
				}
				acknowledged.Store(label, true)
				select {
				case answers <- struct{}{}:
				default:
				}
			}
		})
	}
	go func() {
		sending.Wait()
		close(answers)
	}()
	for range random.IntN(mostAnswers) {
		if _, alive := <-answers; !alive {
			t.Fatal("the server stopped learning before it was killed")
		}
	}
	time.Sleep(time.Duration(random.Int64N(int64(longestMoment))))
	server.kill()
	sending.Wait()
}

func TestKillsLoseNoAcknowledgedRow(t *testing.T) {
	const models, killsEach = 20, 10 // many models keep the classes of each few, and overlap their waits for the disk
	inFolder(t)
	hebb(t, 0, "x,y,kind\n0,0,a\n1,1,b\n", "step lvq m --label kind")
	start := read(t, "m")
	var running sync.WaitGroup
	defer running.Wait()
	slots := make(chan struct{}, 2*runtime.GOMAXPROCS(0))
	for model := range uint64(models) {
		path := fmt.Sprint("m", model)
		check(t, os.WriteFile(path, start, 0o600))
		slots <- struct{}{}
		running.Go(func() {
			defer func() { <-slots }()
			t.Run(path, func(t *testing.T) {
				random := rand.New(rand.NewPCG(1, model))
				var acknowledged sync.Map
				for round := range killsEach {
					server := startKillable(t, path, []string{"1ms", "10ms", "1h"}[round%3])
					_, description := server.ask("GET", "/info", "")
					wantRowsOnce(t, description, &acknowledged)
					stepUntilKilled(t, server, random, round, &acknowledged)
				}
				description, _ := hebb(t, 0, "", "info --json "+path)
				wantRowsOnce(t, []byte(description), &acknowledged)
			})
		})
	}
}

func TestStepLogsItsRowsAndSparesAModelThatIsMovedIn(t *testing.T) {
	inFolder(t)
	hebb(t, 0, points, "step pca m --ignore id")
	hebb(t, 0, points, "train lvq - --label kind --ignore id -o next")
	child, rows := process(t, "step m --save-every 1h")
	for _, want := range []string{`"rows":12`, `"rows":18`} {
		_, _ = io.WriteString(rows, points)
		for began, out := time.Now(), ""; !strings.Contains(out, want); out, _ = hebb(t, 0, "", "info m --json") {
			if time.Since(began) > time.Minute {
				t.Fatalf("a reader never saw %s", want)
			}
		}
	}
	check(t, os.Rename("next", "m"))
	discard(rows)
	check(t, child.Wait())
	out, _ := hebb(t, 0, "", "info m --json")
	contains(t, out, `"kind":"lvq"`, `"rows":6`)
	aside, _ := filepath.Glob("m.*")
	if len(aside) != 1 {
		t.Fatalf("saved aside: %v", aside)
	}
	out, _ = hebb(t, 0, "", "info --json "+aside[0])
	contains(t, out, `"rows":18`)
}
