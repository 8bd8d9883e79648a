package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"time"
)

const (
	stepTurn       = time.Second
	stepTurns      = 8
	leastStepRatio = 0.5
)

// measureSteps drives /step. Given another build as a baseline, it drives the two by turns and compares them.
func measureSteps(work *work, folder, binary, baseline string) (err error) {
	binaries := []string{binary}
	if baseline != "" {
		binaries = append(binaries, baseline)
	}
	clients := make([][]*client, len(binaries))
	for i, binary := range binaries {
		path := filepath.Join(folder, fmt.Sprintf("learning-%d.safetensors", i))
		s, startErr := startLearning(binary, path, work.table)
		if startErr != nil {
			return startErr
		}
		defer func() { err = errors.Join(err, s.stop()) }()
		if clients[i], err = dialAll(s.address); err != nil {
			return err
		}
		defer closeAll(clients[i])
	}
	steps := make([]tally, len(binaries))
	for range stepTurns {
		for i := range steps {
			if err := steps[i].drive(clients[i], stepTurn, work.step); err != nil {
				return err
			}
		}
	}
	fmt.Printf("/step     %6.0f requests a second\n", steps[0].rate())
	if baseline == "" {
		return nil
	}
	ratio := steps[0].rate() / steps[1].rate()
	fmt.Printf("baseline  %6.0f requests a second, of which /step keeps %.2f\n", steps[1].rate(), ratio)
	if ratio < leastStepRatio {
		return fmt.Errorf("/step should keep at least %.2f", leastStepRatio)
	}
	return nil
}
