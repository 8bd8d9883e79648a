package filterbank

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/packet"
	"github.com/hebb-ml/hebb/core/simd"
)

// FeaturesTask is the first part of a packet for RunFeatures.
const FeaturesTask = "features"

// flops is about the work of Apply on a recording of so many samples.
func (b *Bank) flops(length int) int { return length * b.Channels * (100 + b.Scales*Filters*40) }

// applyAll returns the features of all the recordings, row after row. Each task is a range of them.
func (b *Bank) applyAll(recordings Recordings, run *learn.Run) []float64 {
	width := b.Width()
	features := simd.Make[float64](recordings.Count * width)
	starts := b.divide(recordings)
	_ = run.DoTasks(learn.Tasks{ // no task has an error
		Count: len(starts) - 1,
		Flops: int64(recordings.Count) * int64(b.flops(recordings.Length)),
		Bytes: 8 * starts[1] * (recordings.Length*b.Channels + width),
		Do: func(task int) error {
			for i := starts[task]; i < starts[task+1]; i++ {
				b.applyInRun(features[i*width:], recordings.At(i), run)
			}
			return nil
		},
		Pack: func(task int) []byte { return b.pack(recordings, starts[task], starts[task+1]) },
		Unpack: func(task int, result []byte) {
			rows := features[starts[task]*width : starts[task+1]*width]
			copy(rows, simd.View[float64](result, len(rows)))
		},
	})
	return features
}

func (b *Bank) applyInRun(dst []float64, r Recording, run *learn.Run) {
	b.Apply(dst, r)
	run.AddWork(b.flops(r.Length))
}

// divide returns the first recording of each task, and then their count. The tasks shrink, so that there are
// few of them and yet all threads end at about the same time.
func (b *Bank) divide(recordings Recordings) []int {
	const leastFlops, parts = 40_000_000, 12
	least := 1 + leastFlops/max(1, b.flops(recordings.Length))
	starts := []int{0}
	for at := 0; at < recordings.Count; {
		at = min(recordings.Count, at+max(least, (recordings.Count-at)/parts))
		starts = append(starts, at)
	}
	return starts
}

// shapeWidth is how many numbers describe a packed recording.
const shapeWidth = 4

// pack returns a task with the filters and the recordings from to to−1.
func (b *Bank) pack(recordings Recordings, from, to int) []byte {
	var shapes []int32
	size := 0
	for i := from; i < to; i++ {
		r := recordings.At(i)
		shapes = append(shapes, int32(len(r.Values)), int32(r.Length), int32(r.SampleStride), int32(r.ChannelStride))
		size += 8 * len(r.Values)
	}
	sizes := []int32{int32(b.Channels), int32(b.Scales), int32(b.RawLength)}
	task, values := packet.JoinBlank(size, []byte(FeaturesTask), simd.Bytes(sizes), simd.Bytes(b.weights.Data), simd.Bytes(shapes))
	for i := from; i < to; i++ {
		values = values[copy(values, simd.Bytes(recordings.At(i).Values)):]
	}
	return task
}

// RunFeatures does a task that a fit in another instance has packed, and returns its result.
func RunFeatures(task *packet.Reader, run *learn.Run) []byte {
	sizes := packet.Numbers[int32](task)
	b := newBlank(int(sizes[0]), int(sizes[1]))
	b.RawLength = int(sizes[2])
	copy(simd.Bytes(b.weights.Data), task.Bytes())
	shapes := packet.Numbers[int32](task)
	values := packet.Numbers[float64](task)
	count := len(shapes) / shapeWidth
	features := simd.Make[float64](count * b.Width())
	for i := range count {
		shape := shapes[i*shapeWidth:]
		b.applyInRun(features[i*b.Width():], Recording{values[:shape[0]], int(shape[1]), int(shape[2]), int(shape[3])}, run)
		values = values[shape[0]:]
	}
	return simd.Bytes(features)
}
