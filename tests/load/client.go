package main

import (
	"bufio"
	"bytes"
	"fmt"
	"net"
	"net/http"
	"time"
)

// patience is how long any one step may take before the run fails.
const patience = 30 * time.Second

var healthRequest = []byte("GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")

func predictRequest(body []byte) []byte {
	return fmt.Appendf(nil, "POST /predict HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s", len(body), body)
}

// token lets the test teach its own server.
const token = "0123456789abcdef"

func stepRequest(body []byte) []byte {
	return fmt.Appendf(nil, "POST /step HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s", token, len(body), body)
}

// client is one connection. An http.Client would hide failures behind retries, and its own cost would
// flatter the ratio of the two rates.
type client struct {
	conn   net.Conn
	reader *bufio.Reader
	body   bytes.Buffer
}

func dialAll(address string) (clients []*client, err error) {
	for range connections {
		conn, err := net.DialTimeout("tcp", address, patience)
		if err != nil {
			closeAll(clients)
			return nil, err
		}
		clients = append(clients, &client{conn: conn, reader: bufio.NewReader(conn)})
	}
	return clients, nil
}

func closeAll(clients []*client) {
	for _, c := range clients {
		_ = c.conn.Close()
	}
}

// ask returns the body of the answer, which is valid until the next.
func (c *client) ask(request []byte) ([]byte, error) {
	if err := c.conn.SetDeadline(time.Now().Add(patience)); err != nil {
		return nil, err
	}
	if _, err := c.conn.Write(request); err != nil {
		return nil, err
	}
	response, err := http.ReadResponse(c.reader, nil)
	if err != nil {
		return nil, err
	}
	c.body.Reset()
	if _, err = c.body.ReadFrom(response.Body); err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s", response.Status, &c.body)
	}
	return c.body.Bytes(), err
}
