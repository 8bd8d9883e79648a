package export

import (
	"math"

	"github.com/hebb-ml/hebb/core/program"
)

// features declares the input, and returns the program's first value.
func (w *onnxWriter) features() string {
	features := onnxInput
	shape := []int{len(w.Columns)}
	if s := w.Signal; s != nil {
		shape = append(shape, s.WindowSize)
		features = w.signalFeatures(s)
	} else if !isPlain(w.Program) || len(w.Columns) != len(w.Origin) {
		features = w.tableFeatures()
	}
	w.fields = w.fields.bytes(graphInput, valueInfo(onnxInput, w.element, shape...))
	if w.HasOrigin() {
		features = w.op("Sub", features, w.numbers(w.element, w.Origin...))
	}
	if w.Factor != 1 {
		features = w.op("Mul", features, w.numbers(w.element, w.Factor))
	}
	return w.narrow(features)
}

// tableFeatures encodes all columns at once. Each cell looks up which indicator it sets, and then each feature
// looks at the cell of its own column.
func (w *onnxWriter) tableFeatures() string {
	width := len(w.Origin)
	var indicators, firstWords []int // each column has its Empty, its Other and then its Indicators
	var wordCounts []float64
	owners, positions := make([]int, width), make([]int, width)
	isValue, canBeUnknown := make([]byte, width), make([]byte, width)
	for feature := range positions {
		positions[feature] = feature
	}
	for j, column := range w.Columns {
		first := len(indicators)
		indicators = append(append(indicators, column.Empty, column.Other), column.Indicators...)
		firstWords = append(firstWords, first+2)
		wordCounts = append(wordCounts, float64(len(column.Indicators)))
		if !isCategory(column) {
			indicators[first+1] = program.None
			owners[column.Value], isValue[column.Value] = j, 1
		}
		for _, feature := range indicators[first:] {
			if feature != program.None {
				owners[feature] = j
			}
		}
		for _, feature := range column.Unknown {
			owners[feature], canBeUnknown[feature] = j, 1
		}
	}

	cells := w.narrow(onnxInput)
	isWord := w.op("And", w.op("Equal", cells, w.op("Floor", w.op("Abs", cells))), w.op("Less", cells, w.numbers(onnxFloat, wordCounts...)))
	codes := w.op("Where", isWord, cells, w.op("Where", w.op("IsNaN", cells), w.float(-2), w.float(-1)))
	set := w.op("Gather", w.integers(indicators...), w.op("Add", w.cast(codes, onnxInt64), w.integers(firstWords...)))

	owner := w.integers(owners...)
	set = w.along(1, "Gather", set, owner)
	features := w.cast(w.op("Equal", set, w.integers(positions...)), w.element)
	features = w.op("Where", w.mask(isValue), w.along(1, "Gather", onnxInput, owner), features)
	isUnknown := w.op("And", w.op("Equal", set, w.integers(program.None)), w.mask(canBeUnknown))
	return w.op("Where", isUnknown, w.numbers(w.element, math.NaN()), features)
}

// signalFeatures gives the mean of each channel, the pooled responses at each dilation, and then the raw values.
func (w *onnxWriter) signalFeatures(s *program.Signal) string {
	// Measuring from the first sample keeps a large offset out of the sum.
	first := w.along(2, "Gather", onnxInput, w.integers(0))
	shifted := w.op("Sub", onnxInput, first)
	mean := w.op("ReduceMean", shifted, w.integers(2))
	parts := []string{w.op("Flatten", w.op("Add", first, mean))}
	// The filters see each channel at a size near 1, which floats can hold. Every statistic grows with the root of that size.
	least := 1e-37
	if w.Precise {
		least = 1e-300
	}
	size := w.op("Mul", w.op("ReduceMean", w.op("Abs", shifted), w.integers(2)), w.numbers(w.element, 0.5))
	size = w.op("Max", size, w.numbers(w.element, least))
	centered, root := w.narrow(w.op("Div", w.op("Sub", shifted, mean), size)), w.op("Sqrt", size)
	for scale, dilation := range s.Dilations {
		count := len(s.Filters) / len(s.Dilations)
		pools := w.widen(w.pool(centered, s.Filters[scale*count:][:count], dilation))
		parts = append(parts, w.op("Flatten", w.op("Mul", pools, root)))
	}
	if s.RawLength > 0 {
		parts = append(parts, w.resample(s.RawLength))
	}
	return w.along(1, "Concat", parts...)
}

// pool applies each channel's filters. Every four of them give three statistics of their positive and negative responses.
// The result has a row for each channel.
func (w *onnxWriter) pool(centered string, filters []float32, dilation int) string {
	const taps, together = 9, 4
	count, reach := len(filters)/taps, taps/2*dilation
	attributes := append(attribute("group", len(w.Columns)), listAttribute("dilations", dilation)...)
	attributes = append(attributes, listAttribute("pads", reach, reach)...)
	responses := w.opWith("Conv", attributes, centered, w.floats(filters, count, 1, taps))
	shape := w.along(0, "Concat", w.integers(0, count/together, together), w.size(centered, 2))
	responses = w.op("Reshape", w.op("Add", responses, responses), shape)
	sizes := w.op("Relu", w.along(2, "Concat", responses, w.op("Neg", responses)))
	peaks := w.op("Sqrt", w.reduce(3, "ReduceMax", sizes))
	energies := w.op("Sqrt", w.op("Sqrt", w.reduce(3, "ReduceMean", w.op("Mul", sizes, sizes))))
	roots := w.reduce(3, "ReduceMean", w.op("Sqrt", w.op("Add", sizes, sizes)))
	return w.op("Reshape", w.along(2, "Concat", peaks, energies, roots), w.integers(0, len(w.Columns), 2*3*count/len(w.Columns)))
}

// resample interpolates each channel at so many evenly spaced points. Positions are whole multiples of 1/gaps, so are exact.
func (w *onnxWriter) resample(length int) string {
	gaps := max(1, length-1)
	steps := make([]int, length)
	for i := range steps {
		steps[i] = i
	}
	positions := w.op("Mul", w.integers(steps...), w.op("Sub", w.size(onnxInput, 2), w.integers(1)))
	divisor := w.integers(gaps)
	left := w.along(2, "Gather", onnxInput, w.op("Div", positions, divisor))
	right := w.along(2, "Gather", onnxInput, w.op("Div", w.op("Add", positions, w.integers(gaps-1)), divisor))
	fractions := w.op("Div", w.cast(w.op("Mod", positions, divisor), w.element), w.numbers(w.element, float64(gaps)))
	return w.op("Flatten", w.op("Add", left, w.op("Mul", fractions, w.op("Sub", right, left))))
}
