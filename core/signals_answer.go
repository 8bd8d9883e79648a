package core

import (
	"math"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/signal"
	"github.com/hebb-ml/hebb/internal/abi"
)

var errStream = fault.New(fault.Usage, "a stream only answers: use the model that it came from")

// owner returns the model that has the state: m, or the one that a stream came from.
func (m *Model) owner() *Model {
	if m.source != nil {
		return m.source
	}
	return m
}

// latestWindow is the latest whole window of some samples, with its answer.
type latestWindow struct {
	cutter signal.Cutter
	answer buffer // one row
	// asked is what the answer is to. The zero value is no question.
	asked question
}

type question struct {
	op                 Operation
	revision           int
	double, ofNoWindow bool
}

// inferSignal is Infer for a model of a signal, for a stream, and for any model that is untrained.
func (m *Model) inferSignal(op Operation, b *Batch) (*Batch, error) {
	s := m.learned()
	if s == nil {
		return nil, m.errUntrained()
	}
	if abi.Operations[op].TakesProjections {
		return nil, m.lacks(op)
	}
	if err := b.Check(); err != nil {
		return nil, err
	}
	if b.Rows == 0 {
		return m.answer.shape(0, 0, b), nil
	}
	m.owner().beginMemo(op)
	reader := &m.memory().reader
	samples, err := reader.Read(s.signal.Layout, b, &m.options)
	if err == nil && m.options.Series {
		err = m.inferSeries(op, b, samples)
	} else if err == nil {
		err = m.inferWindows(op, b, samples)
	}
	reader.Release()
	return &m.answer.Batch, err
}

func (m *Model) beginMemo(op Operation) { m.memory().memo.Begin(int(op), m.revision) }

func (m *Model) inferSeries(op Operation, b *Batch, samples *signal.Samples) error {
	memory, bank := m.signalMemory, m.state.signal.Bank
	recordings := &memory.recordings
	if err := recordings.CutSeries(samples, b, signal.Unlabelled); err != nil {
		return err
	}
	like := Batch{Float64: b.Float64, Rows: recordings.Count()}
	width := bank.Width()
	for from := 0; from < like.Rows; from += rowsPerPiece(width) {
		features := memory.blankFeatures(min(rowsPerPiece(width), like.Rows-from), width, from)
		for i := range features.Rows {
			memory.memo.Apply(bank, features.Float64[i*width:], recordings.At(from+i))
		}
		if err := m.inferPiece(&m.answer, op, &like, features, from); err != nil {
			return placeError(err, func(i int) int { return b.First + recordings.Row(i) })
		}
	}
	return nil
}

// inferWindows gives each row the answer of its latest whole window. After an error, a stream has still had all the rows.
func (m *Model) inferWindows(op Operation, b *Batch, samples *signal.Samples) (failure error) {
	owner, latest := m.owner(), &m.signalMemory.latest
	stage, cutter := owner.state.signal, &latest.cutter
	if m.source == nil || cutter.Channels() != stage.Channels {
		cutter.Restart(m.options.WindowSize, m.options.Hop, stage.Channels)
	}
	wanted := question{op: op, revision: owner.revision + 1, double: b.Float64 != nil}
	out, answer := &m.answer.Batch, &latest.answer.Batch
	for i := range b.Rows {
		if cutter.Push(samples, i, &stage.Timing) {
			latest.asked = question{}
		}
		if failure != nil {
			continue
		}
		wanted.ofNoWindow = !cutter.HasWindow()
		if latest.asked != wanted {
			latest.asked = question{}
			if failure = m.answerLatest(op, b, i); failure != nil {
				continue
			}
			latest.asked = wanted
		}
		if i == 0 {
			m.answer.shape(b.Rows, answer.Cols, b)
		}
		if wanted.double {
			copy(out.Float64[i*out.Cols:], answer.Float64)
		} else {
			copy(out.Float32[i*out.Cols:], answer.Float32)
		}
	}
	return placeError(failure, sameRow)
}

// answerLatest works out the answer of the latest window, which row i of b has asked for.
func (m *Model) answerLatest(op Operation, b *Batch, i int) error {
	owner, memory := m.owner(), m.signalMemory
	latest, bank := &memory.latest, owner.state.signal.Bank
	like := Batch{Float64: b.Float64, Rows: 1}
	features := memory.blankFeatures(1, bank.Width(), b.First+i)
	if latest.cutter.HasWindow() {
		owner.signalMemory.memo.Apply(bank, features.Float64, latest.cutter.Window())
		return owner.inferPiece(&latest.answer, op, &like, features, 0)
	}
	// An ordinary row shows how wide the answer is.
	owner.state.MeanInto(features.Float64)
	if err := owner.inferPiece(&latest.answer, op, &like, features, 0); err != nil {
		return err
	}
	answer := &latest.answer.Batch
	for j := range answer.Cols {
		value := math.NaN()
		if m.answersIndex(op, j) {
			value = -1
		}
		if answer.Float64 != nil {
			answer.Float64[j] = value
		} else {
			answer.Float32[j] = float32(value)
		}
	}
	return nil
}

// answersIndex reports whether column j of an answer holds the number of a class, a cluster or a prototype.
func (m *Model) answersIndex(op Operation, j int) bool {
	if op == Explain && j < abi.ExplainMargin {
		return j%(abi.ExplainRival-abi.ExplainWinner) != abi.ContenderDistance
	}
	return op == Predict && !m.regresses
}
