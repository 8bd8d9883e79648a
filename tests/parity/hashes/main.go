// Command hashes plays the parity jobs on standard input in the runtime that its argument names,
// native or wazero, and prints the hash of every saved model and output. ../play.js is its twin.
package main

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"log"
	"math"
	"os"
	"strings"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/internal/abi"
	"github.com/hebb-ml/hebb/tests/dataset"
	"github.com/hebb-ml/hebb/tests/job"
)

type script struct {
	job.Model
	table
	Name    string
	Bits    int
	Rows    [][]float64
	Labels  []string
	Targets []float64
	Groups  []int32
	Calls   []call
}

type call struct {
	Name     string
	From, To int      // the rows that it takes
	Classes  []string // the arguments of removeClass and renameClass
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: hashes native|wazero < jobs.json")
	}
	if err := job.Serve(playAll); err != nil {
		log.Fatal(err)
	}
}

func playAll(scripts []script) (map[string][]string, error) {
	var on runtime = &native{}
	if os.Args[1] == "wazero" {
		opened, err := host.Open(context.Background(), host.Config{})
		if err != nil {
			return nil, err
		}
		defer opened.Close()
		on = &hosted{runtime: opened}
	}
	hashes := map[string][]string{}
	for _, s := range scripts {
		p := player{runtime: on, script: s}
		for _, call := range s.Calls {
			bytes, err := p.play(call)
			if err != nil {
				return nil, fmt.Errorf("%s: %s: %w", s.Name, call.Name, err)
			}
			if bytes != nil {
				hashes[s.Name] = append(hashes[s.Name], fmt.Sprintf("%s %x", call.Name, sha256.Sum256(bytes)))
			}
		}
	}
	return hashes, nil
}

type player struct {
	runtime
	script
	projected data.Batch
}

// play makes one call, and returns its output if it has one.
func (p *player) play(c call) ([]byte, error) {
	b, err := p.batch(c.From, c.To)
	if err != nil {
		return nil, err
	}
	switch c.Name {
	case "new":
		options, err := p.ParseOptions()
		if err != nil {
			return nil, err
		}
		return nil, p.create(p.Kind, options)
	case "reload":
		file, err := p.save()
		if err != nil {
			return nil, err
		}
		return nil, p.load(file)
	case "train", "step":
		return nil, p.learn(c.Name, p.labelled(b, c))
	case "merge":
		return nil, p.mergeStreamed(p.labelled(b, c))
	case "removeClass":
		return nil, p.removeClass(data.Text(c.Classes[0]))
	case "renameClass":
		return nil, p.renameClass(data.Text(c.Classes[0]), data.Text(c.Classes[1]))
	case "save":
		return p.save()
	case "reconstruct":
		b = p.projected
	}
	answer, err := p.answer(c.Name, b)
	switch {
	case err != nil:
		return nil, err
	case answer.Labels != nil:
		return spell(p.blanked(answer.Labels)), nil
	case answer.Booleans != nil:
		return spell(answer.Booleans), nil
	}
	out := answer.Values
	if c.Name == "project" {
		p.projected = out
	}
	if out.Float64 != nil {
		return binary.Append(nil, binary.LittleEndian, out.Float64)
	}
	return binary.Append(nil, binary.LittleEndian, out.Float32)
}

// blanked spells the answers before a whole window as JavaScript spells its null.
func (s script) blanked(labels []data.Label) []data.Label {
	for i, label := range labels {
		if value, ok := label.Number(); ok && (math.IsNaN(value) || value < 0 && abi.Predicts(s.Kind) == abi.Cluster) {
			labels[i] = data.Rejected
		}
	}
	return labels
}

// mergeStreamed merges the model with a new one that has learned b by step.
func (p *player) mergeStreamed(b data.Batch) error {
	file, err := p.save()
	if err != nil {
		return err
	}
	if _, err := p.play(call{Name: "new", To: 1}); err != nil {
		return err
	}
	if err := p.learn("step", b); err != nil {
		return err
	}
	return p.mergeInto(file)
}

func (s script) labelled(b data.Batch, c call) data.Batch {
	if s.Targets != nil {
		b.Targets = s.Targets[c.From:c.To]
	}
	if s.Labels == nil {
		return b
	}
	return job.Labelled(b, s.Labels[c.From:c.To])
}

func (s script) batch(from, to int) (data.Batch, error) {
	if s.Cells != nil {
		return s.table.batch(from, to), nil
	}
	b, err := data.FromRows(s.Rows[from:to])
	if s.Bits == 32 {
		b = dataset.Narrow(b)
	}
	if s.Groups != nil {
		b.Groups = s.Groups[from:to]
	}
	return b, err
}

func spell[T any](items []T) []byte {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = fmt.Sprint(item)
	}
	return []byte(strings.Join(texts, "\n"))
}
