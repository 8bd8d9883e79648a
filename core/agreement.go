package core

import (
	"math"

	"github.com/hebb-ml/hebb/core/program"
	"github.com/hebb-ml/hebb/core/signal"
)

// agreement compares the first output of a program with the model, as Export describes.
func (m *Model) agreement(p *program.Program, b *Batch) (rows int, fraction float64, err error) {
	const closeEnough = 0.05
	output, op := p.Outputs[0], Score
	if output.Name == Predict.String() {
		op = Predict
	}
	var misses []float64
	var answer buffer
	size := 0.0
	row := make([]float64, m.state.Cols)
	err = m.eachFeatures(b, func(features *Batch) error {
		if err := m.inferPiece(&answer, op, &Batch{Float64: row, Rows: features.Rows}, features, 0); err != nil {
			return placeError(err, sameRow)
		}
		for i, wanted := range answer.Float64[:features.Rows] {
			for j := range row {
				row[j] = features.At(i, j)
			}
			misses = append(misses, math.Abs(p.Run(output, row)[0]-wanted))
			size = math.Hypot(size, wanted-output.Offset)
		}
		return nil
	})
	if err != nil || misses == nil {
		return 0, 0, err
	}
	tolerance := 0.0
	if output.Form != program.Index {
		tolerance = closeEnough * size / math.Sqrt(float64(len(misses)))
	}
	for _, miss := range misses {
		if miss <= tolerance {
			fraction++
		}
	}
	return len(misses), fraction / float64(len(misses)), nil
}

// eachFeatures visits the features of the rows, recordings or windows of a batch, a few at a time.
func (m *Model) eachFeatures(b *Batch, visit func(features *Batch) error) error {
	s := m.state
	if err := b.Check(); err != nil || b.Rows == 0 {
		return err
	}
	if s.signal != nil {
		return m.eachRecording(b, visit)
	}
	if err := s.encoder.Bind(b); err != nil {
		return err
	}
	for from := 0; from < b.Rows; from += rowsPerPiece(s.Cols) {
		piece := b.Slice(from, min(from+rowsPerPiece(s.Cols), b.Rows))
		features, err := s.encoder.Encode(&piece)
		if err == nil {
			err = visit(features)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (m *Model) eachRecording(b *Batch, visit func(features *Batch) error) error {
	stage, memory := m.state.signal, new(signalMemory)
	samples, err := memory.reader.Read(stage.Layout, b, &m.options)
	if err != nil {
		return err
	}
	if m.options.Series {
		recordings := &memory.recordings
		err = recordings.CutSeries(samples, b, signal.Unlabelled)
		for i := 0; err == nil && i < recordings.Count(); i++ {
			err = visit(memory.featuresOf(stage.Bank, recordings.At(i), b.First+recordings.Row(i)))
		}
		return err
	}
	cutter := &memory.latest.cutter
	cutter.Restart(m.options.WindowSize, m.options.Hop, stage.Channels)
	for i := 0; err == nil && i < b.Rows; i++ {
		if cutter.Push(samples, i, &stage.Timing) && cutter.HasWindow() {
			err = visit(memory.featuresOf(stage.Bank, cutter.Window(), b.First+i))
		}
	}
	return err
}
