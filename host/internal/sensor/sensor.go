// Package sensor makes up an accelerometer's samples, for tests.
package sensor

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
)

// Header names the columns of Lines.
const Header = "time,x,y,z"

// The periods of two activities, in samples.
const (
	Walk = 16
	Run  = 5
)

// Lines returns samples as lines of CSV, each of which ends with more. The clock starts at 0, x swings with the
// period, and y and z are noise.
func Lines(samples int, period float64, seed uint64, more string) string {
	random := rand.New(rand.NewPCG(seed, 0))
	phase := 2 * math.Pi * random.Float64()
	var text strings.Builder
	for i := range samples {
		x := math.Sin(phase+2*math.Pi*float64(i)/period) + 0.1*random.NormFloat64()
		fmt.Fprintf(&text, "%.2f,%.3f,%.3f,%.3f%s\n", float64(i)/50, x, 0.1*random.NormFloat64(), 9.8+0.1*random.NormFloat64(), more)
	}
	return text.String()
}

// Takes returns a table of so many recordings of each activity, with the columns take and kind. Their lengths differ.
func Takes(each int, seed uint64) string {
	text := Header + ",take,kind\n"
	for i := range each {
		text += Lines(40+i, Walk, seed+uint64(2*i), fmt.Sprintf(",w%d,walk", i))
		text += Lines(44+i, Run, seed+uint64(2*i+1), fmt.Sprintf(",r%d,run", i))
	}
	return text
}

// Activities returns a table of so many samples of each activity, with the column kind.
func Activities(each int, seed uint64) string {
	return Header + ",kind\n" + Lines(each, Walk, seed, ",walk") + Lines(each, Run, seed+1, ",run")
}
