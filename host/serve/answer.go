package serve

import (
	"context"
	"net/http"
	"slices"
	"strconv"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/internal/tablewriter"
)

// maxAnswer bounds the numbers in an answer, which can be far wider than the rows that asked for it.
const maxAnswer = 1 << 20

// answer can be cells in either format.
type answer struct {
	rows    int
	members func() []member
	columns func(*tablewriter.Table)
}

// member is part of a JSON object. A map would cost a single row's answer an allocation and a sort.
type member struct {
	name  string
	value any
}

type operation func(context.Context, *loaded, host.Batch) (answer, error)

func predict(ctx context.Context, m *loaded, rows host.Batch) (answer, error) {
	labels, err := m.model.Predict(ctx, rows)
	return answer{
		members: func() []member { return []member{{"labels", jsonval.Array(labels)}} },
		columns: func(s *tablewriter.Table) { s.AddLabels(labels) },
	}, err
}

func probabilities(ctx context.Context, m *loaded, rows host.Batch) (answer, error) {
	classes := m.info.Classes
	out, err := bounded(ctx, m.model.Probabilities, rows)
	return answer{
		members: func() []member {
			return []member{{"classes", jsonval.Array(classes)}, {"probabilities", nested(out)}}
		},
		columns: func(s *tablewriter.Table) { s.AddProbabilities(out, classes) },
	}, err
}

func project(ctx context.Context, m *loaded, rows host.Batch) (answer, error) {
	out, err := bounded(ctx, m.model.Project, rows)
	return answer{
		members: func() []member { return []member{{"projections", nested(out)}} },
		columns: func(s *tablewriter.Table) { s.AddProjections(out) },
	}, err
}

func score(ctx context.Context, m *loaded, rows host.Batch) (answer, error) {
	out, err := m.model.Score(ctx, rows)
	return answer{
		members: func() []member { return []member{{"scores", slices.Concat(nested(out)...)}} },
		columns: func(s *tablewriter.Table) { s.AddScores(out) },
	}, err
}

func learned(rows int) answer {
	return answer{
		rows:    rows,
		members: func() []member { return []member{{"learned", rows}} },
		columns: func(s *tablewriter.Table) {
			s.Rows = 1
			s.AddNumbers("learned", func(int) float64 { return float64(rows) })
		},
	}
}

// bounded asks about the first of many rows alone, to learn the size of the answer before making it.
func bounded(ctx context.Context, infer func(context.Context, host.Batch) (host.Batch, error), rows host.Batch) (host.Batch, error) {
	if rows.Rows > maxAnswer/max(data.MaxClasses, data.MaxComponents) {
		first, err := infer(ctx, rows.Slice(0, 1))
		if err != nil {
			return host.Batch{}, err
		}
		if most := maxAnswer / max(1, first.Cols); rows.Rows > most {
			return host.Batch{}, fault.New(fault.Limit, "an answer holds at most %d numbers: send at most %d rows at a time", maxAnswer, most)
		}
	}
	return infer(ctx, rows)
}

func nested(b host.Batch) [][]float64 {
	rows := make([][]float64, b.Rows)
	for i := range rows {
		rows[i] = make([]float64, b.Cols)
		for j := range b.Cols {
			rows[i][j] = b.At(i, j)
		}
	}
	return rows
}

func (a answer) send(w http.ResponseWriter, q *request) {
	if !q.wantsCSV {
		members := a.members()
		if len(q.notes) > 0 {
			members = append(members, member{"notes", jsonval.Array(q.notes)})
		}
		sendJSON(w, http.StatusOK, members...)
		return
	}
	s := tablewriter.Table{Rows: a.rows}
	a.columns(&s)
	for _, note := range q.notes {
		w.Header().Add("Hebb-Note", strconv.QuoteToASCII(note))
	}
	send(w, http.StatusOK, csvType+"; charset=utf-8", s.AppendCSV(s.AppendHeader(nil)))
}

func sendJSON(w http.ResponseWriter, status int, members ...member) {
	body := make([]byte, 0, 128)
	before := `{"`
	for _, m := range members {
		body = append(append(append(body, before...), m.name...), `":`...)
		body = jsonval.Append(body, m.value)
		before = `,"`
	}
	send(w, status, jsonType, append(body, "}\n"...))
}

func send(w http.ResponseWriter, status int, contentType string, body []byte) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.WriteHeader(status)
	_, _ = w.Write(body) // fails only if the client has gone
}
