package serve

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"
)

// These call the guard itself, so that a mistake could not open a port to the network.
func TestWhatNeedsAToken(t *testing.T) {
	loopback := net.IPv4(127, 0, 0, 1)
	for _, c := range []struct {
		config  Config
		ip      net.IP
		allowed bool
	}{
		{Config{}, loopback, true},
		{Config{}, net.IPv6loopback, true},
		{Config{}, nil, false}, // as in :8080
		{Config{}, net.IPv4zero, false},
		{Config{Learn: true}, loopback, false},
		{Config{Token: "short"}, loopback, false},
		{Config{Token: token, Learn: true}, net.IPv4zero, true},
	} {
		if _, err := newGuard(c.config, c.ip); (err == nil) != c.allowed {
			t.Errorf("%+v on %v: %v", c.config, c.ip, err)
		}
	}
}

func TestToken(t *testing.T) {
	f := start(t, classifier(t, "low"), Config{Token: token, Learn: true})
	for _, wrong := range []string{"", token, "Bearer", "Bearer " + token[1:], "Bearer " + token + "0"} {
		for _, line := range []string{"POST /predict", "POST /step", "GET /info", "GET /metrics"} {
			f.expect(line, `[0,0]`, 401, `"code":"unauthorized"`, "Authorization", wrong)
		}
	}
	f.expect("GET /healthz", "", 200, "ok", "Authorization", "")
	f.expect("POST /predict", `[0,0]`, 200, "low", "Host", "models.example")
}

func TestWebPagesAreKeptOut(t *testing.T) {
	f := start(t, classifier(t, "low"), Config{})
	for _, header := range [][]string{
		{"Host", "page.example:8080"}, {"Host", "localhost.page.example"},
		{"Origin", "https://page.example"}, {"Origin", "null"}, {"Sec-Fetch-Site", "cross-site"},
	} {
		f.expect("GET /info", "", 403, `"code":"forbidden"`, header...)
	}
	for _, header := range [][]string{{"Host", "LocalHost:1"}, {"Host", "[::1]:8080"}, {"Sec-Fetch-Site", "none"}} {
		f.expect("GET /info", "", 200, "lvq", header...)
	}
}

// begin sends a request's header, and returns once the server is waiting for its body.
func (f *fixture) begin(path string, length int) (finish func(body string) int) {
	conn, err := net.Dial("tcp", f.listener.Addr().String())
	check(f.t, err)
	f.t.Cleanup(func() { _ = conn.Close() })
	fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\nContent-Type: %s\r\nContent-Length: %d\r\nExpect: 100-continue\r\n\r\n", path, token, jsonType, length)
	reader := bufio.NewReader(conn)
	finish = func(body string) int {
		_, err := io.WriteString(conn, body)
		check(f.t, err)
		response, err := http.ReadResponse(reader, nil)
		check(f.t, err)
		return response.StatusCode
	}
	if status := finish(""); status != http.StatusContinue {
		f.t.Fatalf("status %d before the body", status)
	}
	return finish
}

func TestBounds(t *testing.T) {
	f := start(t, classifier(t, "low"), Config{MaxBody: 100, MaxRequests: 1, Timeout: 500 * time.Millisecond})
	long := "[0,0]" + strings.Repeat(" ", 100)
	f.expect("POST /predict", long, 413, "at most 100 bytes")
	chunked, err := f.client.Post(f.URL()+"/predict", jsonType, io.MultiReader(strings.NewReader(long)))
	check(t, err)
	if check(t, chunked.Body.Close()); chunked.StatusCode != 413 {
		t.Errorf("a long body of unstated length got %s", chunked.Status)
	}
	if status := f.begin("/predict", 5)("[0,"); status != 408 {
		t.Errorf("a stalled body got %d", status)
	}
	f.answerSlots <- struct{}{}
	f.expect("GET /healthz", "", 200, "ok")
	f.expect("POST /predict", `[0,0]`, 503, `"code":"unavailable"`)
	<-f.answerSlots
	f.expect("POST /predict", `[0,0]`, 200, "low")
}
