package pipeline

import (
	"github.com/hebb-ml/hebb/core/alarm"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/monitor"
	"github.com/hebb-ml/hebb/core/simd"
)

// watch is what the pipeline keeps in order to score for a projection. Other learners keep their own.
type watch struct {
	splitter learn.Splitter // the learner, if it is one
	monitor  monitor.Monitor
	scores   alarm.Sketch
}

// unseen returns the scores of rows that the model had not learned, or nil if it gives no scores.
func (p *Pipeline) unseen() *alarm.Sketch {
	if p.splitter != nil {
		return &p.scores
	}
	if alarmer, ok := p.Learner.(learn.Alarmer); ok {
		return alarmer.Unseen()
	}
	return nil
}

// threshold is in the units and the precision of the Values of a score.
func (p *Pipeline) threshold() float32 { return float32(p.unseen().Threshold(p.options.FalseAlarms)) }

// thresholdProperty is the threshold in the user's units, which it takes from the score of a row.
func (p *Pipeline) thresholdProperty() learn.Values {
	unit := p.Unit(p.learnerScore(simd.NewMatrix(1, p.learnerInput.Cols)))
	return learn.Vector([]float64{float64(p.threshold()) * unit})
}

// sampleRows copies the rows from which a projection's threshold is found: enough for a few false alarms, as
// far as that is a small part of the work.
func (p *Pipeline) sampleRows(z *simd.Matrix) *simd.Matrix {
	const minRows, rowsPerSample, alarms = 256, 32, 20
	wanted := max(minRows, int(min(float64(z.Rows/rowsPerSample), alarms/p.options.FalseAlarms)))
	rows := make([]int32, min(z.Rows, wanted))
	random := learn.Random(p.options, learn.OrderStream)
	for i := range rows {
		from, to := simd.MulDiv(i, z.Rows, len(rows)), simd.MulDiv(i+1, z.Rows, len(rows))
		rows[i] = int32(from + random.IntN(to-from))
	}
	return new(simd.Matrix).Gather(z, rows)
}

// train fits the learner and, for a projection, its threshold.
func (p *Pipeline) train(z *simd.Matrix, targets learn.Targets, run *learn.Run) (learn.Status, error) {
	if p.splitter == nil {
		return p.Learner.Train(z, targets, run)
	}
	sample := p.sampleRows(z)
	status, err := p.Learner.Train(z, targets, run)
	if err != nil {
		return "", err
	}
	if tester, ok := p.Learner.(learn.Tester); ok {
		if held := tester.HeldOut(z, run); held != nil {
			p.monitor.Fit(held, 0, &p.scores)
			return status, nil
		}
	}
	p.monitor.Fit(monitor.SplitInPlace(sample, p.splitter.Split), z.Rows, &p.scores)
	return status, nil
}

// scoreAndStep is Step for a row that a projection scores before it learns it.
func (p *Pipeline) scoreAndStep(row *data.Batch, target learn.Target) error {
	z, err := p.Apply(row)
	if err != nil { // too far to score, but perhaps not to learn
		return p.step(row, target)
	}
	count := p.Count()
	score := p.monitor.Hold(p.splitter.Split(z, true))
	if err := p.step(row, target); err != nil {
		return err
	}
	p.monitor.Follow(p.scores.Rows())
	p.scores.Follow(score, count, p.learnerInput.ForgetRate)
	return nil
}

// mergeWatches pools what the parts of a merged projection know of their scores.
func (p *Pipeline) mergeWatches(parts []Part) {
	var monitors []*monitor.Monitor
	var sketches []*alarm.Sketch
	var rows []int64
	for _, part := range parts {
		monitors = append(monitors, &part.monitor)
		sketches = append(sketches, &part.scores)
		rows = append(rows, part.Count())
	}
	p.monitor.Merge(monitors, rows)
	p.scores.Pool(sketches, rows)
}
