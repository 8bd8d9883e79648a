//go:build unix

package main

import (
	"bufio"
	"errors"
	"io"
	"net/http"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/hebb-ml/hebb/host/modelfile"
)

func TestServeLearnsReloadsAndStops(t *testing.T) {
	const token = "0123456789abcdef"
	inFolder(t)
	hebb(t, 0, "", "train lvq iris.csv --label label -o m")
	check(t, os.WriteFile("token", []byte(token+"\n"), 0o600))
	logged, stderr := io.Pipe()
	exitCode := make(chan int, 1)
	go func() {
		a := &app{stdout: io.Discard, stderr: stderr}
		exitCode <- a.run(t.Context(), strings.Fields("serve m --listen 127.0.0.1:0 --learn --token-file token"))
		discard(stderr)
	}()
	lines := bufio.NewScanner(logged)
	lines.Scan()
	url, started := strings.CutPrefix(lines.Text(), "serving m on ")
	if !started {
		t.Fatal(lines.Text())
	}
	step := func() {
		request, err := http.NewRequest("POST", url+"/step", strings.NewReader(`{"rows":[5,3,1,0],"labels":["setosa"]}`))
		check(t, err)
		request.Header = http.Header{"Content-Type": {"application/json"}, "Authorization": {"Bearer " + token}}
		response, err := http.DefaultClient.Do(request)
		check(t, err)
		discard(response.Body)
		contains(t, response.Status, "200")
	}
	step()
	check(t, syscall.Kill(os.Getpid(), syscall.SIGHUP))
	lines.Scan()
	contains(t, lines.Text(), "reloaded m")
	step()
	if _, err := modelfile.Lock("m"); !errors.Is(err, modelfile.ErrBusy) {
		t.Errorf("a second writer got %v", err)
	}
	check(t, syscall.Kill(os.Getpid(), syscall.SIGTERM))
	if lines.Scan() || <-exitCode != 0 {
		t.Fatalf("the stop failed: %s", lines.Text())
	}
	out, _ := hebb(t, 0, "", "info m")
	contains(t, out, " 152\n")
}

func TestServeRefusesToStart(t *testing.T) {
	inFolder(t)
	t.Setenv("HEBB_TOKEN", "")
	check(t, os.WriteFile("empty", nil, 0o600))
	for arguments, cause := range map[string]string{"m --learn": "needs a token", "m --token-file empty": "is empty", "-": "model file"} {
		_, message := hebb(t, 2, "", "serve --listen 127.0.0.1:0 "+arguments)
		contains(t, message, cause)
	}
	t.Setenv("HEBB_TOKEN", "0123456789abcdef")
	_, message := hebb(t, 1, "", "serve iris.csv --listen 127.0.0.1:0 --learn")
	contains(t, message, "iris.csv")
}
