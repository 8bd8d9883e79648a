package serve

import (
	"context"
	"io"
	"log"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/hebb-ml/hebb/core/table"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/modelfile"
	"github.com/hebb-ml/hebb/internal/abi"
)

const (
	token  = "0123456789abcdef"
	points = "x,y,kind\n0,0,low\n1,0,low\n0,1,low\n9,5,=1+1\n8,5,=1+1\n9,4,=1+1\n"
)

var hebb *host.Runtime

func TestMain(m *testing.M) {
	var err error
	if hebb, err = host.Open(context.Background(), host.Config{}); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// trained returns a model of a table whose label column is kind, and its file.
func trained(t testing.TB, kind, text string, options host.Options) (*host.Model, []byte) {
	t.Helper()
	reading := table.Options{}
	if abi.Supervised(kind) {
		reading.Label.Name = "kind"
		reading.Targets = abi.Predicts(kind) == abi.Number
	}
	rows, err := table.Parse([]byte(text), reading)
	check(t, err)
	model, err := hebb.New(t.Context(), kind, options)
	check(t, err)
	t.Cleanup(model.Dispose)
	_, err = model.Train(t.Context(), rows.Batch)
	check(t, err)
	file, err := model.Save(t.Context())
	check(t, err)
	return model, file
}

// classifier returns the file of a model of points, with another name for the class low.
func classifier(t testing.TB, low string) []byte {
	_, file := trained(t, host.LVQ, strings.ReplaceAll(points, "low", low), host.Options{})
	return file
}

type fixture struct {
	*Server
	t      testing.TB
	client *http.Client
	stop   func() error
}

// start serves a file on a free port of loopback.
func start(t testing.TB, file []byte, config Config) *fixture {
	t.Helper()
	config.Path = filepath.Join(t.TempDir(), "model.safetensors")
	config.Address = "127.0.0.1:0"
	check(t, os.WriteFile(config.Path, file, 0o600))
	server, err := Listen(t.Context(), hebb, config)
	check(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan error, 1)
	go func() { done <- server.Serve(ctx) }()
	f := &fixture{Server: server, t: t, client: &http.Client{Transport: &http.Transport{}}}
	f.stop = sync.OnceValue(func() error {
		f.client.CloseIdleConnections()
		cancel()
		return <-done
	})
	t.Cleanup(func() { _ = f.stop() })
	return f
}

// replace changes the model file as mv would, without the lock.
func (f *fixture) replace(file []byte) { check(f.t, modelfile.Save(f.config.Path, file)) }

// expect makes a request such as "POST /predict", with headers in pairs, and checks the answer.
func (f *fixture) expect(line, body string, status int, part string, headers ...string) string {
	f.t.Helper()
	method, path, _ := strings.Cut(line, " ")
	request, _ := http.NewRequest(method, f.URL()+path, strings.NewReader(body))
	request.Header.Set("Content-Type", jsonType)
	request.Header.Set("Authorization", "Bearer "+f.config.Token)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := f.client.Do(request)
	if err != nil {
		f.t.Errorf("%s: %v", line, err)
		return ""
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != status || !strings.Contains(string(answer), part) {
		f.t.Errorf("%s %.80s %v: got %d %.300s (%v), want %d with %s", line, body, headers, response.StatusCode, answer, err, status, part)
	}
	return string(answer)
}

var asCSV = []string{"Content-Type", "text/csv; charset=utf-8"}
