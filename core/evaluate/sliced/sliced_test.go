package sliced

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/evaluate"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/packet"
)

// table has a column of ids, one of words and two of numbers, and three classes that overlap.
func table(rows int) core.Batch {
	random := rand.New(rand.NewPCG(1, 2))
	b := core.Batch{Rows: rows, Cols: 4, Table: true, Columns: []string{"id", "colour", "x", "y"}}
	b.Fields = []data.Field{{}, {Words: []string{"red", "green"}}, {}, {}}
	b.Classes = []core.Label{data.Number(3), data.Number(17), data.Number(-1)}
	for i := range rows {
		class := i / 40 % 3
		b.Codes = append(b.Codes, int32(class))
		b.Float64 = append(b.Float64, float64(i+1), float64(random.IntN(2)), float64(class)+2*random.Float64(), random.Float64())
	}
	return b
}

// A borrower decides at each pause whether to borrow a fold, given the share of the job that is done. It may spoil the result.
type borrower struct {
	wants func(done float64) bool
	spoil func(result []byte) []byte
}

// crossValidate returns each result only once the job waits for it, and the last first.
func crossValidate(t *testing.T, kind string, options core.Options, b core.Batch, host borrower) (_ *evaluate.Result, loans int, _ error) {
	model, err := core.New(kind, options)
	if err != nil {
		t.Fatal(err)
	}
	job, err := New(model, evaluate.Plan{Folds: 4}, b.Rows)
	if err != nil {
		t.Fatal(err)
	}
	defer job.Stop()
	if err := job.Feed(&b); err != nil {
		t.Fatal(err)
	}
	var results [][]byte
	for run := job.Run(); ; {
		if result, err := job.Advance(); result != nil || err != nil {
			return result, loans, err
		}
		if last := len(results); run.Waiting() {
			run.Return(int32(last), host.spoil(results[last-1]))
			results = results[:last-1]
		} else if host.wants(run.Done) {
			if task := packet.Reader(run.Lend(int32(last + 1))); task != nil {
				task.Bytes()
				result, err := RunFold(&task, new(learn.Run))
				if err != nil {
					result = nil
				}
				results = append(results, result)
				loans++
			}
		}
	}
}

func TestLentFoldsChangeNoResultAndNoError(t *testing.T) {
	always := func(float64) bool { return true }
	intact := func(result []byte) []byte { return result }
	borrowers := map[string]borrower{
		"every fold":            {always, intact},
		"after a fold in place": {func(done float64) bool { return done > 0.45 }, intact},
		"lost results":          {always, func([]byte) []byte { return nil }},
		"cut results":           {always, func(result []byte) []byte { return result[:len(result)/2] }},
	}
	samples := table(480)
	samples.Fields = nil
	for _, c := range []struct {
		name, kind string
		options    core.Options
		rows       core.Batch
		fails      bool
	}{
		{"classes", "lvq", core.Options{}, table(240), false},
		{"numbers", "regressor", core.Options{}, table(240), false},
		{"windows", "lvq", core.Options{WindowSize: 8}, samples, false},
		{"a fold that fails", "lvq", core.Options{Initial: [][]float64{{0, 0}, {1, 1}, {2, 2}}}, plain(), true},
	} {
		want, _, wantErr := crossValidate(t, c.kind, c.options, c.rows, borrower{wants: func(float64) bool { return false }})
		if (wantErr != nil) != c.fails {
			t.Fatalf("%s: the error is %v", c.name, wantErr)
		}
		for name, host := range borrowers {
			got, loans, err := crossValidate(t, c.kind, c.options, c.rows, host)
			if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(err, wantErr) {
				t.Errorf("%s, %s: the outcome differs, with the error %v", c.name, name, err)
			}
			if loans == 0 && !c.fails {
				t.Errorf("%s, %s: nothing was lent", c.name, name)
			}
		}
	}
}

// plain has a class of one row, so one fold learns from fewer classes than the others.
func plain() core.Batch {
	b := core.Batch{Rows: 41, Cols: 2, Classes: []core.Label{data.Text("a"), data.Text("b"), data.Text("c")}}
	for i := range b.Rows {
		b.Float32 = append(b.Float32, float32(i), float32(i%7))
		b.Codes = append(b.Codes, int32(i/20))
	}
	return b
}
