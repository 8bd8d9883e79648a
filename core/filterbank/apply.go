package filterbank

import (
	"math"

	"github.com/hebb-ml/hebb/core/simd"
)

// Apply writes the features of a recording, which has at least one sample, to dst. Once warm, it allocates nothing.
func (b *Bank) Apply(dst []float64, r Recording) {
	for channel := range b.Channels {
		mean, size := b.load(r, channel)
		dst[channel] = mean
		for scale := range b.Scales {
			group := scale*b.Channels + channel
			// Every statistic grows with the root of the signal's size.
			simd.Widen(dst[b.Channels+group*scaleWidth:], b.pool(group, dilations[scale], r.Length), math.Sqrt(size))
		}
	}
	b.resample(dst[b.rawStart():], r)
}

// margin is the number of samples that the longest filter reaches past each end of a recording.
func (b *Bank) margin() int { return Span(max(0, b.Scales-1)) / 2 }

// load sets b.signal to one channel, less its mean and divided by its size, which it returns. The margins are 0.
func (b *Bank) load(r Recording, channel int) (mean, size float64) {
	values := r.Values[channel*r.ChannelStride:]
	first, weight := values[0], 1/float64(r.Length)
	for i := range r.Length {
		// Halves cannot overflow.
		deviation := float64(values[i*r.SampleStride]/2) - float64(first/2)
		mean += float64(deviation * weight)
		size += float64(math.Abs(deviation) * weight)
	}
	mean = first + mean + mean
	scale := 0.0
	if size > 1e-300 {
		scale = 1 / size
	}
	margin := b.margin()
	signal := b.signal.Resize(r.Length+2*margin, 4)
	simd.Broadcast(signal.Data[4*margin:4*(margin+r.Length)], values, r.SampleStride, mean, scale)
	clear(signal.Data[:4*margin])
	clear(signal.Data[4*(margin+r.Length):])
	return mean, size
}

// pool returns the statistics of one group of filters on b.signal. For each sign of the response, they are the
// root of its maximum, the root of its root mean square, and the mean of its root.
func (b *Bank) pool(group, dilation, length int) *simd.Matrix {
	// Sums of no more than chunk responses keep their precision.
	const chunk = 4096
	start := b.margin() - Taps/2*dilation
	pools := b.pools.Resize(Filters/4, 4*simd.Pools)
	part := b.part.Resize(1, 4*simd.Pools).Data
	for half := range pools.Rows {
		sums, filters := pools.Row(half), b.weights.Row(group*pools.Rows+half)
		simd.PoolResponses(sums, filters, b.signal.Data[4*start:], dilation, min(chunk, length))
		for from := chunk; from < length; from += chunk {
			simd.PoolResponses(part, filters, b.signal.Data[4*(start+from):], dilation, min(chunk, length-from))
			for j, value := range part[:8] {
				sums[j] = max(sums[j], value)
			}
			simd.AddScaled(sums[8:], 1, part[8:])
		}
		simd.FinishPools(sums, 1/float32(length))
	}
	return pools
}

// resample writes RawLength values of each channel to dst, by linear interpolation.
func (b *Bank) resample(dst []float64, r Recording) {
	for i := range b.RawLength {
		position := float64(i*(r.Length-1)) / float64(max(1, b.RawLength-1))
		before := int(position)
		after := min(before+1, r.Length-1)
		fraction := position - float64(before)
		for channel := range b.Channels {
			values := r.Values[channel*r.ChannelStride:]
			dst[channel*b.RawLength+i] = float64((1-fraction)*values[before*r.SampleStride]) + float64(fraction*values[after*r.SampleStride])
		}
	}
}
