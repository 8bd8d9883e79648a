package core

import (
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/signal"
	"github.com/hebb-ml/hebb/internal/abi"
)

// Stream returns a model that shares what m has learned and will learn, and whose answers go on from call to call: rows
// get the answers that they would get in one batch with all those before them. Every operation moves the stream on.
// A stream and its model must not be used at the same time.
func (m *Model) Stream() (*Model, error) {
	if m.options.WindowSize == 0 {
		return nil, fault.New(fault.Usage, "only a model with option windowSize has streams")
	}
	stream := m.Untrained()
	stream.source = m.owner()
	return stream, nil
}

// Skip moves a stream on by some rows without answering them, which takes a small part of the time.
func (m *Model) Skip(b *Batch) (err error) {
	defer fault.Catch(&err)
	cutter, err := m.streamCutter()
	if err == nil {
		err = b.Check()
	}
	if err != nil || b.Rows == 0 {
		return err
	}
	memory, stage := m.signalMemory, m.source.state.signal
	defer memory.reader.Release()
	samples, err := memory.reader.Read(stage.Layout, b, &m.options)
	if err != nil {
		return err
	}
	for i := range b.Rows {
		if cutter.Push(samples, i, &stage.Timing) {
			memory.latest.asked = question{}
		}
	}
	return nil
}

// streamCutter returns the cutter of a stream whose model has learned.
func (m *Model) streamCutter() (*signal.Cutter, error) {
	switch {
	case m.source == nil:
		return nil, fault.New(fault.Usage, "only a stream has a latest window")
	case m.learned() == nil:
		return nil, m.errUntrained()
	}
	cutter := &m.memory().latest.cutter
	if channels := m.source.state.signal.Channels; cutter.Channels() != channels {
		cutter.Restart(m.options.WindowSize, m.options.Hop, channels)
	}
	return cutter, nil
}

// Latest gives a stream's answer for its latest whole window as one row of float64, and does not move the stream on.
// The answer is valid until the next call.
func (m *Model) Latest(op Operation) (_ *Batch, err error) {
	defer fault.Catch(&err)
	if _, err := m.streamCutter(); err != nil {
		return nil, err
	}
	if abi.Operations[op].TakesProjections {
		return nil, m.lacks(op)
	}
	latest := &m.signalMemory.latest
	latest.asked = question{}
	m.source.beginMemo(op)
	err = m.answerLatest(op, &Batch{Float64: []float64{}}, 0)
	return &latest.answer.Batch, placeError(err, sameRow)
}
