package core

import (
	"errors"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/filterbank"
	"github.com/hebb-ml/hebb/core/pipeline"
	"github.com/hebb-ml/hebb/core/schema"
	"github.com/hebb-ml/hebb/core/signal"
	"github.com/hebb-ml/hebb/core/simd"
)

// signalMemory is what a model of a signal keeps from call to call, besides its state.
type signalMemory struct {
	reader     signal.Reader
	recordings signal.Recordings
	values     []float64
	features   Batch
	latest     latestWindow
	memo       signal.Memo // in a model, for its streams too
}

func (m *Model) memory() *signalMemory {
	if m.signalMemory == nil {
		m.signalMemory = new(signalMemory)
	}
	return m.signalMemory
}

// blankFeatures returns room for the features of some recordings, the first of which messages place at row first.
func (memory *signalMemory) blankFeatures(rows, cols, first int) *Batch {
	if len(memory.values) < rows*cols {
		memory.values = simd.Make[float64](rows * cols)
	}
	memory.features = Batch{Float64: memory.values[:rows*cols], Rows: rows, Cols: cols, First: first}
	return &memory.features
}

func (memory *signalMemory) featuresOf(bank *filterbank.Bank, recording filterbank.Recording, row int) *Batch {
	features := memory.blankFeatures(1, bank.Width(), row)
	bank.Apply(features.Float64, recording)
	return features
}

// placeError gives an error about features the row of the user's that they stand for.
func placeError(err error, rowOf func(int) int) error {
	if far, ok := errors.AsType[pipeline.FarSignal](err); ok {
		return fault.New(fault.Input, "%v", pipeline.FarSignal(rowOf(int(far))))
	}
	return err
}

func sameRow(row int) int { return row }

// newSignalState puts a pipeline behind a stage, whose features are settled.
func (m *Model) newSignalState(stage *signal.Stage) (*state, error) {
	if err := checkWidth(stage.Bank.Width()); err != nil {
		return nil, err
	}
	s := &state{encoder: schema.NewEncoder(schema.Plain(stage.Cols(), stage.Names), m.policy()), signal: stage}
	options := m.options
	options.Shape = nil
	if err := m.addPipeline(s, stage.Bank.Width(), 0, &options); err != nil {
		return nil, err
	}
	s.OfSignal = true
	return s, nil
}

// checkGroups refuses groups that would mean nothing to the model.
func (m *Model) checkGroups(b *Batch) error {
	if (b.Groups != nil || b.Selection != nil && b.Selection.Groups != "") && !m.options.Signal() {
		return fault.New(fault.Option, "groups part the recordings of a signal, and need option series or windowSize")
	}
	return nil
}

func (m *Model) describeSignal() *data.Signal {
	o := &m.options
	if !o.Signal() {
		return nil
	}
	described := &data.Signal{Form: data.Windows, WindowSize: o.WindowSize, Hop: o.Hop, Long: !o.Series}
	if o.Series {
		described.Form = data.Series
	}
	if m.state == nil {
		return described
	}
	stage := m.state.signal
	described.Channels = stage.Channels
	described.Groups = stage.Groups
	described.Clock = stage.Clock
	described.Long = stage.Long
	for scale := range stage.Bank.Scales {
		described.Spans = append(described.Spans, filterbank.Span(scale))
	}
	return described
}
