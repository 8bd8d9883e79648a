package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/hebb-ml/hebb/host/modelfile"
)

// server is a hebb serve process on a free port of loopback.
type server struct {
	command       *exec.Cmd
	log           *bufio.Scanner
	address, path string
	files         [2][]byte
	epoch         atomic.Int64 // twice the reloads done, and one more during a reload
}

func start(binary, path string, files [2][]byte) (*server, error) {
	if err := modelfile.Save(path, files[0]); err != nil {
		return nil, err
	}
	s := &server{command: exec.Command(binary, "serve", path, "--listen", "127.0.0.1:0"), path: path, files: files}
	s.command.Env = append(os.Environ(), "HEBB_TOKEN=")
	return s.launch()
}

// startLearning has the command train its own model, since a baseline may not read the files of this build.
func startLearning(binary, path string, table []byte) (*server, error) {
	train := exec.Command(binary, "train", "lvq", "-", "--label", "1", "-o", path)
	train.Stdin = bytes.NewReader(table)
	if output, err := train.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w: %s", err, output)
	}
	s := &server{command: exec.Command(binary, "serve", path, "--listen", "127.0.0.1:0", "--learn"), path: path}
	s.command.Env = append(os.Environ(), "HEBB_TOKEN="+token)
	return s.launch()
}

func (s *server) launch() (*server, error) {
	log, err := s.command.StderrPipe()
	if err != nil {
		return nil, err
	}
	if err := s.command.Start(); err != nil {
		return nil, err
	}
	s.log = bufio.NewScanner(log)
	if s.address, err = s.await(" on http://"); err != nil {
		return nil, errors.Join(err, s.stop())
	}
	return s, nil
}

// await reads a line of the log, and returns what follows marker in it.
func (s *server) await(marker string) (string, error) {
	defer s.killIfStuck().Stop()
	s.log.Scan()
	_, rest, found := strings.Cut(s.log.Text(), marker)
	if !found {
		return "", fmt.Errorf("the server said %q, not %q", s.log.Text(), marker)
	}
	return rest, nil
}

func (s *server) killIfStuck() *time.Timer {
	return time.AfterFunc(patience, func() { _ = s.command.Process.Kill() })
}

func (s *server) reloadUntilDone(ctx context.Context) error {
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(reloadEvery):
		}
		next := (s.epoch.Add(1) + 1) / 2
		if err := modelfile.Save(s.path, s.files[next%2]); err != nil {
			return err
		}
		if err := s.command.Process.Signal(syscall.SIGHUP); err != nil {
			return err
		}
		if _, err := s.await("reloaded "); err != nil {
			return err
		}
		s.epoch.Add(1)
	}
}

func (s *server) stop() error {
	defer s.killIfStuck().Stop()
	return errors.Join(s.command.Process.Signal(syscall.SIGTERM), s.command.Wait())
}
