// Package filterbank turns a recording of any length into a row of features, by filters that it learns.
//
// Each channel has a few filters at each of several dilations. They are blends of the principal components of
// the channel's short patches. A filter gives a few statistics of its response, which do not depend on where in
// the recording a pattern lies. The recording's own values may follow, for data such as spectra where that matters.
package filterbank

import (
	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/simd"
)

const (
	// Taps is the length of a filter.
	Taps = simd.Taps
	// Filters is their number for one channel and one dilation.
	Filters = 8
	// scaleWidth is the number of features that those give.
	scaleWidth = Filters * simd.Pools
	// maxRawLength bounds the values of one channel that join the features.
	maxRawLength = 512
)

// dilations lists the distances between taps. A bank uses the first few.
var dilations = [...]int{1, 2, 3, 5, 8, 13, 21, 34, 55, 89}

// Recording is some finite samples. Sample i of channel c is Values[i·SampleStride + c·ChannelStride].
type Recording struct {
	Values                              []float64
	Length, SampleStride, ChannelStride int
}

// Bank is the filters of one model. Its features are the mean of each channel, then the statistics of the responses
// by dilation and channel, and then any raw values by channel.
type Bank struct {
	Channels int
	// Scales is the number of dilations in use. It is 0 if the raw values do better alone.
	Scales int
	// RawLength is the number of values to which each channel is resampled, or 0 if they are not used.
	RawLength int

	// weights has a row for each four filters, in the layout of simd.PoolResponses.
	weights simd.Matrix

	signal, pools, part simd.Matrix
}

// New returns a bank for recordings of about the given length. Until Fit, its filters are those of white noise.
func New(channels, length int) *Bank {
	b := newBlank(channels, scalesFor(length))
	for scale := range b.Scales {
		filters := simd.Mul(new(simd.Matrix), blends(scale), cosines())
		for channel := range channels {
			b.setFilters(scale, channel, filters)
		}
	}
	return b
}

func newBlank(channels, scales int) *Bank {
	return &Bank{Channels: channels, Scales: scales, weights: *simd.NewMatrix(scales*channels*Filters/4, 4*Taps)}
}

// scalesFor is the number of dilations whose filters fit in so many samples, and at least one.
func scalesFor(length int) int {
	scales := 1
	for scales < len(dilations) && Span(scales) <= length {
		scales++
	}
	return scales
}

// Width is the number of features.
func (b *Bank) Width() int { return b.rawStart() + b.Channels*b.RawLength }

func (b *Bank) rawStart() int { return b.Channels * (1 + b.Scales*scaleWidth) }

// Span is the number of samples that the filters of a scale cover.
func Span(scale int) int { return (Taps-1)*dilations[scale] + 1 }

// Source gives the channel of a feature, and its scale. That is −1 for the mean and for a raw value.
func (b *Bank) Source(feature int) (channel, scale int) {
	switch {
	case feature < b.Channels:
		return feature, -1
	case feature >= b.rawStart():
		return (feature - b.rawStart()) / b.RawLength, -1
	}
	group := (feature - b.Channels) / scaleWidth
	return group % b.Channels, group / b.Channels
}

// Weights returns the filters, one a row, by scale and then by channel.
func (b *Bank) Weights() *simd.Matrix {
	filters := simd.NewMatrix(4*b.weights.Rows, Taps)
	for f := range filters.Rows {
		for tap := range Taps {
			filters.Set(f, tap, b.weights.At(f/4, 4*tap+f%4))
		}
	}
	return filters
}

func (b *Bank) setFilters(scale, channel int, filters *simd.Matrix) {
	first := (scale*b.Channels + channel) * Filters
	for f := range Filters {
		for tap := range Taps {
			b.weights.Set((first+f)/4, 4*tap+f%4, filters.At(f, tap))
		}
	}
}

// Serialize saves or loads all but Channels, which the caller must have set.
func (b *Bank) Serialize(a *archive.Archive) {
	a.Int("filters.scales", &b.Scales)
	a.Int("filters.raw_length", &b.RawLength)
	a.Require(0 <= b.Scales && b.Scales <= len(dilations) && 0 <= b.RawLength && b.RawLength <= maxRawLength, "the filter bank")
	a.Matrix("filters.weights", &b.weights, b.Scales*b.Channels*Filters/4, 4*Taps)
	a.Require(simd.MaxAbs(b.weights.Data) <= 2, "filters.weights")
}
