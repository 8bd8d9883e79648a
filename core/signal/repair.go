package signal

import (
	"math"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/filterbank"
)

// fill draws a straight line through each stretch of empty cells. At the ends of a recording, the nearest value goes on.
func fill(r filterbank.Recording, channels int) {
	for channel := range channels {
		values := r.Values[channel*r.ChannelStride:]
		last, before := none, 0.0
		for i := 0; i <= r.Length; i++ {
			after := before
			if i < r.Length {
				after = values[i*r.SampleStride]
			}
			if after != after {
				continue
			}
			if last == none {
				before = after
			}
			for k := last + 1; k < i; k++ {
				values[k*r.SampleStride] = before + float64((after-before)*(float64(k-last)/float64(i-last)))
			}
			last, before = i, after
		}
	}
}

// fewWild is the most samples on each side of a channel's range that can be wild.
const fewWild = 3

// extremes holds the greatest values so far, in descending order.
type extremes [fewWild + 1]float64

func (e *extremes) add(value float64) {
	for k := range e {
		if value > e[k] {
			e[k], value = value, e[k]
		}
	}
}

// dropWild empties the few samples that lie far beyond all the others of their channel, as a sensor's glitches do.
// Peaks that recur are part of the signal, and stay.
func (s *Samples) dropWild(notes *data.Notes) {
	const leastSamples, farRanges = 64, 30
	length := s.Width / s.Channels
	if s.Rows*length < leastSamples {
		return
	}
	for channel := range s.Channels {
		var high, low extremes // low holds negated values
		for k := range high {
			high[k] = math.Inf(-1)
			low[k] = math.Inf(-1)
		}
		for start := channel * length; start < len(s.Values); start += s.Width {
			for _, value := range s.Values[start:][:length] {
				if value > high[fewWild] || -value > low[fewWild] {
					high.add(value)
					low.add(-value)
				}
			}
		}
		reach := float64(farRanges * (high[fewWild] + low[fewWild]))
		top, bottom := high[fewWild]+reach, -low[fewWild]-reach
		if !(reach > 0) || high[0] <= top && -low[0] >= bottom {
			continue
		}
		for at, value := range s.Values {
			if (value > top || value < bottom) && s.channelAt(at) == channel {
				notes.Add(data.NoteOutlier, "", "row %d has the sample %.6g in channel %d, far from all the others, which was treated as empty",
					s.first+at/s.Width+1, value, channel+1)
				s.Values[at] = math.NaN()
				s.hasEmpty = true
			}
		}
	}
}
