package serve

import (
	"bytes"
	"context"
	"encoding/csv"
	"net/http"
	"slices"
	"strconv"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/cell"
)

// maxAnswer bounds the numbers in an answer, which can be far wider than the rows that asked for it.
const maxAnswer = 1 << 20

// answer can be spelled in either format.
type answer struct {
	rows    int
	members func() []member
	records func() [][]string // the header first
}

// member is part of a JSON object. A map would cost a single row's answer an allocation and a sort.
type member struct {
	name  string
	value any
}

type question func(context.Context, *loaded, host.Batch) (answer, error)

func predict(ctx context.Context, m *loaded, rows host.Batch) (answer, error) {
	labels, err := m.model.Predict(ctx, rows)
	return answer{
		members: func() []member { return []member{{"labels", jsonval.Array(labels)}} },
		records: func() [][]string {
			records := [][]string{{"label"}}
			for _, label := range labels {
				records = append(records, []string{cell.Label(label)})
			}
			return records
		},
	}, err
}

func probabilities(ctx context.Context, m *loaded, rows host.Batch) (answer, error) {
	classes := m.info.Classes
	out, err := bounded(ctx, m.model.Probabilities, rows)
	return answer{
		members: func() []member {
			return []member{{"classes", jsonval.Array(classes)}, {"probabilities", nested(out)}}
		},
		records: func() [][]string { return records(out, func(j int) string { return "p_" + classes[j].String() }) },
	}, err
}

func project(ctx context.Context, m *loaded, rows host.Batch) (answer, error) {
	out, err := bounded(ctx, m.model.Project, rows)
	return answer{
		members: func() []member { return []member{{"projections", nested(out)}} },
		records: func() [][]string { return records(out, func(j int) string { return "component_" + strconv.Itoa(j+1) }) },
	}, err
}

func score(ctx context.Context, m *loaded, rows host.Batch) (answer, error) {
	out, err := m.model.Score(ctx, rows)
	return answer{
		members: func() []member { return []member{{"scores", slices.Concat(nested(out)...)}} },
		records: func() [][]string { return records(out, func(int) string { return "score" }) },
	}, err
}

func learned(rows int) answer {
	return answer{
		rows:    rows,
		members: func() []member { return []member{{"learned", rows}} },
		records: func() [][]string { return [][]string{{"learned"}, {strconv.Itoa(rows)}} },
	}
}

// bounded asks about the first of many rows alone, to learn the size of the answer before making it.
func bounded(ctx context.Context, ask func(context.Context, host.Batch) (host.Batch, error), rows host.Batch) (host.Batch, error) {
	if rows.Rows > maxAnswer/max(data.MaxClasses, data.MaxComponents) {
		first, err := ask(ctx, rows.Slice(0, 1))
		if err != nil {
			return host.Batch{}, err
		}
		if most := maxAnswer / max(1, first.Cols); rows.Rows > most {
			return host.Batch{}, fault.New(fault.Limit, "an answer holds at most %d numbers: send at most %d rows at a time", maxAnswer, most)
		}
	}
	return ask(ctx, rows)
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

func records(b host.Batch, name func(j int) string) [][]string {
	records := make([][]string, 1+b.Rows)
	for j := range b.Cols {
		records[0] = append(records[0], cell.Text(name(j)))
		for i := range b.Rows {
			records[1+i] = append(records[1+i], cell.Number(b.At(i, j)))
		}
	}
	return records
}

func (a answer) send(w http.ResponseWriter, q *request) error {
	if !q.wantsCSV {
		members := a.members()
		if len(q.notes) > 0 {
			members = append(members, member{"notes", jsonval.Array(q.notes)})
		}
		sendJSON(w, http.StatusOK, members...)
		return nil
	}
	var body bytes.Buffer
	out := csv.NewWriter(&body)
	for _, record := range a.records() {
		if len(record) == 1 && record[0] == "" { // a rejected row: readers pass over a blank line
			out.Flush()
			body.WriteString(`""`)
		}
		if err := out.Write(record); err != nil {
			return err
		}
	}
	out.Flush()
	for _, note := range q.notes {
		w.Header().Add("Hebb-Note", strconv.QuoteToASCII(note))
	}
	send(w, http.StatusOK, csvType+"; charset=utf-8", body.Bytes())
	return nil
}

func sendJSON(w http.ResponseWriter, status int, members ...member) {
	body, before := make([]byte, 0, 128), `{"`
	for _, m := range members {
		body = append(append(append(body, before...), m.name...), `":`...)
		body, before = jsonval.Append(body, m.value), `,"`
	}
	send(w, status, jsonType, append(body, "}\n"...))
}

func send(w http.ResponseWriter, status int, contentType string, body []byte) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.WriteHeader(status)
	_, _ = w.Write(body) // fails only if the client has gone
}
