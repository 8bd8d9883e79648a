// Load drives hebb serve from many connections while it reloads, and checks every answer. It then
// measures how fast the server learns.
package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"sync"
	"time"
)

const (
	connections = 64
	reloadEvery = 500 * time.Millisecond
	leastRatio  = 0.5
	// Predictions and health checks take turns, so that other work on the machine slows both alike.
	predictTurn, healthTurn = time.Second, 250 * time.Millisecond
)

func main() {
	binary := flag.String("hebb", "hebb", "the command to run")
	duration := flag.Duration("duration", time.Minute, "how long to ask for predictions")
	baseline := flag.String("baseline", "", "another build of the command, to compare the rate of /step with")
	flag.Parse()
	log.SetFlags(0)
	if err := run(context.Background(), *binary, *baseline, *duration); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, binary, baseline string, duration time.Duration) (err error) {
	folder, err := os.MkdirTemp("", "hebb-load")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	work, err := prepare(ctx)
	if err != nil {
		return err
	}
	return errors.Join(measureAnswers(ctx, work, folder, binary, duration), measureSteps(work, folder, binary, baseline))
}

func measureAnswers(ctx context.Context, work *work, folder, binary string, duration time.Duration) (err error) {
	s, err := start(binary, filepath.Join(folder, "model.safetensors"), work.files)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.stop()) }()
	clients, err := dialAll(s.address)
	if err != nil {
		return err
	}
	defer closeAll(clients)

	ctx, stop := context.WithCancel(ctx)
	reloaded := make(chan error, 1)
	go func() { reloaded <- s.reloadUntilDone(ctx) }()
	var predictions, checks tally
	for predictions.time < duration && err == nil {
		err = errors.Join(checks.drive(clients, healthTurn, checkHealth), predictions.drive(clients, predictTurn, work.checker(s)))
	}
	stop()
	if err = errors.Join(err, <-reloaded); err != nil {
		return err
	}
	ratio := predictions.rate() / checks.rate()
	fmt.Printf("%d connections, %d reloads, %d predictions in %.0f s: no error and no wrong answer\n", connections, s.epoch.Load()/2, predictions.requests, predictions.time.Seconds())
	fmt.Printf("/healthz  %6.0f requests a second\n/predict  %6.0f requests a second, %.2f of that\n", checks.rate(), predictions.rate(), ratio)
	if ratio < leastRatio {
		return fmt.Errorf("the ratio should be at least %.2f", leastRatio)
	}
	return nil
}

// exchange makes the nth request and checks its answer.
type exchange func(c *client, n int) error

func checkHealth(c *client, _ int) error {
	answer, err := c.ask(healthRequest)
	if err == nil && !bytes.Contains(answer, []byte(`"ok"`)) {
		err = fmt.Errorf("the health check said %s", answer)
	}
	return err
}

type tally struct {
	requests int
	time     time.Duration
}

func (t *tally) rate() float64 { return float64(t.requests) / t.time.Seconds() }

// drive keeps every client busy for a turn.
func (t *tally) drive(clients []*client, turn time.Duration, do exchange) error {
	counts, errs := make([]int, len(clients)), make([]error, len(clients))
	began := time.Now()
	var running sync.WaitGroup
	for i, c := range clients {
		running.Go(func() {
			for ; errs[i] == nil && time.Since(began) < turn; counts[i]++ {
				errs[i] = do(c, t.requests+counts[i]*len(clients)+i)
			}
		})
	}
	running.Wait()
	t.time += time.Since(began)
	for _, count := range counts {
		t.requests += count
	}
	return errors.Join(errs...)
}
