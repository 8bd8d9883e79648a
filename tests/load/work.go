package main

import (
	"bytes"
	"context"
	"fmt"

	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/samples"
)

// work is a request for each row of wdbc, which has 30 features, and two models that name their
// classes differently, so that every answer shows which model gave it.
type work struct {
	requests [][]byte
	files    [2][]byte
	answers  [2][]string

	table []byte   // the rows as CSV, with the label first
	steps [][]byte // a request to learn each row
}

func prepare(ctx context.Context) (*work, error) {
	rows, err := samples.Read("wdbc")
	if err != nil {
		return nil, err
	}
	hebb, err := host.Open(ctx, host.Config{})
	if err != nil {
		return nil, err
	}
	defer func() { _ = hebb.Close() }()
	w := &work{}
	for i := range rows.Rows {
		row := make([]float64, rows.Cols)
		for j := range row {
			row[j] = rows.At(i, j)
		}
		values := jsonval.Append(nil, row)
		label := fmt.Sprint("class ", rows.Codes[i])
		w.requests = append(w.requests, predictRequest(values))
		w.steps = append(w.steps, stepRequest(fmt.Appendf(nil, `{"rows":[%s],"labels":[%q]}`, values, label)))
		w.table = fmt.Appendf(w.table, "%s,%s\n", label, bytes.Trim(values, "[]"))
	}
	for version := range w.files {
		for i := range rows.Classes {
			rows.Classes[i] = host.Text(fmt.Sprintf("model %d, class %d", version, i))
		}
		if w.files[version], w.answers[version], err = train(ctx, hebb, rows); err != nil {
			return nil, err
		}
	}
	return w, nil
}

func train(ctx context.Context, hebb *host.Runtime, rows host.Batch) (file []byte, answers []string, err error) {
	model, err := hebb.New(ctx, host.LVQ, host.Options{})
	if err != nil {
		return nil, nil, err
	}
	if _, err := model.Train(ctx, rows); err != nil {
		return nil, nil, err
	}
	labels, err := model.Predict(ctx, rows)
	if err != nil {
		return nil, nil, err
	}
	for _, label := range labels {
		answers = append(answers, fmt.Sprintf("{\"labels\":[%q]}\n", label))
	}
	file, err = model.Save(ctx)
	return file, answers, err
}

func (w *work) step(c *client, n int) error {
	answer, err := c.ask(w.steps[n%len(w.steps)])
	if err == nil && !bytes.Contains(answer, []byte(`"learned":1`)) {
		err = fmt.Errorf("a step said %s", answer)
	}
	return err
}

// checker accepts only the answer of the model in use, or of either if a reload overlaps the request.
func (w *work) checker(s *server) exchange {
	return func(c *client, n int) error {
		row, before := n%len(w.requests), s.epoch.Load()
		answer, err := c.ask(w.requests[row])
		if err != nil {
			return err
		}
		for version := before / 2; version <= (s.epoch.Load()+1)/2; version++ {
			if string(answer) == w.answers[version%2][row] {
				return nil
			}
		}
		return fmt.Errorf("row %d got %q, not %q", row+1, answer, w.answers[before/2%2][row])
	}
}
