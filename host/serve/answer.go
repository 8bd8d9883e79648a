package serve

import (
	"context"
	"net/http"
	"slices"
	"strconv"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/evaluate"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/internal/modeltable"
	"github.com/hebb-ml/hebb/host/internal/tablewriter"
	"github.com/hebb-ml/hebb/internal/abi"
)

// maxAnswer bounds the numbers in an answer, which can be far wider than the rows that asked for it.
const maxAnswer = 1 << 20

// maxNoteHeaders keeps the headers of an answer within what clients and proxies accept.
const maxNoteHeaders = 20

// answer can be written as JSON or as CSV.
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

// infer runs an operation on the rows of a request. The answerer is m's model, or a stream of it.
func infer(ctx context.Context, m *loaded, answerer *host.Model, operation *abi.Operation, rows host.Batch) (_ answer, err error) {
	var groups []string
	count := rows.Rows
	first := func() host.Batch { return rows.Slice(0, 1) }
	if modeltable.HoldsRecordings(&rows, &m.info) {
		var codes []int32
		if groups, codes, err = modeltable.Groups(&rows); err != nil {
			return answer{}, err
		}
		count = len(groups)
		first = func() host.Batch { return firstRecording(rows, codes) }
	}
	if operation.Form == abi.Matrix {
		if err := checkAnswerSize(ctx, m.model, operation, count, first); err != nil {
			return answer{}, err
		}
	}
	// The answer is written after the model is released, when a step may be changing its description.
	classes := m.info.Classes
	operation = operation.For(m.info.Predicts)
	result, err := answerer.Infer(ctx, operation.Name, rows)
	a := answer{
		rows:    rows.Rows,
		members: func() []member { return jsonMembers(operation, result, classes) },
		columns: func(s *tablewriter.Table) {
			s.Rows = result.Rows
			s.Add(operation, result, &host.Info{Classes: classes})
		},
	}
	if groups != nil && modeltable.HasGroups(&rows) {
		a = a.withGroups(rows.Selection.Groups, groups)
	}
	return a, err
}

// withGroups names the recording of each answer.
func (a answer) withGroups(column string, groups []string) answer {
	return answer{
		rows:    a.rows,
		members: func() []member { return append(a.members(), member{"groups", groups}) },
		columns: func(s *tablewriter.Table) {
			a.columns(s)
			s.PrependCopy(column, groups)
		},
	}
}

// firstRecording returns the rows whose code is 0.
func firstRecording(rows host.Batch, codes []int32) host.Batch {
	var picked []int
	for i, code := range codes {
		if code == 0 {
			picked = append(picked, i)
		}
	}
	return evaluate.Pick(rows, picked)
}

func jsonMembers(operation *abi.Operation, result host.Answer, classes []host.Label) []member {
	switch {
	case operation.Form == abi.Labels:
		return []member{{operation.Member, withNulls(result.Labels, result.Unanswered)}}
	case operation.Form == abi.Booleans:
		return []member{{operation.Member, withNulls(result.Booleans, result.Unanswered)}}
	case operation.Form == abi.Numbers:
		return []member{{operation.Member, withNulls(slices.Concat(nested(result.Values)...), result.Unanswered)}}
	case operation.PerClass:
		return []member{{"classes", jsonval.Array(classes)}, {operation.Member, withNulls(nested(result.Values), result.Unanswered)}}
	}
	return []member{{operation.Member, withNulls(nested(result.Values), result.Unanswered)}}
}

// withNulls lists answers for package jsonval, with null for a sample that has none.
func withNulls[T any](answers []T, unanswered []bool) []any {
	list := make([]any, len(answers))
	for i, value := range answers {
		if unanswered == nil || !unanswered[i] {
			list[i] = value
		}
	}
	return list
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

// checkAnswerSize runs an operation on the first of many rows or recordings alone, to learn the size of the
// answer before making it.
func checkAnswerSize(ctx context.Context, model *host.Model, operation *abi.Operation, count int, first func() host.Batch) error {
	if count <= maxAnswer/max(data.MaxClasses, data.MaxComponents) {
		return nil
	}
	one, err := model.Infer(ctx, operation.Name, first())
	if err != nil {
		return err
	}
	if most := maxAnswer / max(1, one.Values.Cols); count > most {
		return fault.New(fault.Limit, "an answer holds at most %d numbers: send at most %d rows at a time", maxAnswer, most)
	}
	return nil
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
	for _, note := range q.notes[:min(len(q.notes), maxNoteHeaders)] {
		w.Header().Add("Hebb-Note", strconv.QuoteToASCII(note.Text))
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
