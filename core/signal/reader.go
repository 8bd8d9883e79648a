package signal

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// maxSample is the largest size of a sample. It leaves room for sums and differences.
const maxSample = 1e300

// Samples is the signal in some rows.
type Samples struct {
	// Values has Width numbers for each of the Rows, with NaN for an empty cell.
	Values      []float64
	Rows, Width int
	Channels    int
	Long        bool

	first    int // as in data.Batch
	hasEmpty bool
	// groups has a key for each row's group, and times each row's time or NaN. Either is empty if the rows have none.
	groups, times []float64
}

// Reader takes the samples from batches. Once warm, it allocates nothing.
type Reader struct {
	samples Samples
	binding

	// The binding holds for batches that are described like the last.
	layout   *Layout
	names    []string
	cols     int
	channels int
	grouped  bool
	named    string // by the selection, for the groups

	dictionaries []dictionary // by column
}

// dictionary remembers what the words of a column mean.
type dictionary struct {
	words    []string
	meanings []float64 // infinite until the word has been read
}

// Read returns the samples of a checked batch, in memory that is valid until the next call.
func (r *Reader) Read(l *Layout, b *data.Batch, o *option.Set) (*Samples, error) {
	if b.Channels > 0 && !o.Series {
		return nil, errDivided
	}
	if err := r.bind(l, b); err != nil {
		return nil, err
	}
	s := &r.samples
	s.Rows = b.Rows
	s.Width = len(r.sources)
	s.Channels = l.Channels
	s.Long = r.long
	s.first = b.First
	s.hasEmpty = false
	s.Values = resize(s.Values, b.Rows*s.Width)
	if err := r.readValues(b); err != nil {
		return nil, err
	}
	if s.hasEmpty && o.Missing == "error" {
		if err := s.checkFilled(); err != nil {
			return nil, err
		}
	}
	s.times = s.times[:0]
	if r.clock != none {
		s.times = resize(s.times, b.Rows)
		for i := range s.times {
			s.times[i] = r.time(b, i, r.clock)
		}
	}
	return s, r.readGroups(b)
}

// Release drops the memory of a large batch, which a model should not hold on to.
func (r *Reader) Release() {
	const mostKept = 1 << 18
	if cap(r.samples.Values) > mostKept {
		r.samples = Samples{}
	}
}

func resize(values []float64, n int) []float64 {
	if n > cap(values) {
		return simd.Make[float64](n)
	}
	return values[:n]
}

func (r *Reader) bind(l *Layout, b *data.Batch) (err error) {
	named := ""
	if b.Selection != nil {
		named = b.Selection.Groups
	}
	if r.layout == l && r.cols == b.Cols && r.channels == b.Channels && r.grouped == (b.Groups != nil) && r.named == named && slices.Equal(r.names, b.Columns) {
		return nil
	}
	r.layout = nil
	if r.binding, err = l.bind(b); err != nil {
		return err
	}
	r.layout = l
	r.names = slices.Clone(b.Columns)
	r.cols = b.Cols
	r.channels = b.Channels
	r.grouped = b.Groups != nil
	r.named = named
	r.dictionaries = nil
	return nil
}

func (r *Reader) readValues(b *data.Batch) error {
	s := &r.samples
	var size float64
	if b.Float64 != nil {
		size = copyColumns(s.Values, b.Float64, b.Cols, r.sources)
	} else {
		size = copyColumns(s.Values, b.Float32, b.Cols, r.sources)
	}
	for k, j := range r.sources {
		if size <= maxSample && b.Field(j).Words == nil {
			continue
		}
		for i := range b.Rows {
			value := r.cell(b, i, j, cell.ParseNumber)
			if math.Abs(value) > maxSample {
				return badSample(b, i, j)
			}
			s.Values[i*s.Width+k] = value
			s.hasEmpty = s.hasEmpty || value != value
		}
	}
	return nil
}

// copyColumns returns the sum of the sizes of the values, which shows at once whether they are all ordinary numbers.
func copyColumns[T float32 | float64](dst []float64, src []T, cols int, sources []int) (size float64) {
	for ; len(src) > 0; src, dst = src[cols:], dst[len(sources):] {
		for k, j := range sources {
			value := float64(src[j])
			dst[k] = value
			size += math.Abs(value)
		}
	}
	return size
}

func badSample(b *data.Batch, i, j int) error {
	row, column := b.First+i+1, describe(columnName(b, j))
	if words := b.Field(j).Words; words != nil {
		return fault.New(fault.Input, "row %d, %s is %.40q, which is not a number: correct it, or empty it", row, column, words[int(b.At(i, j))])
	}
	return fault.New(fault.Input, "row %d, %s is %g, too large to compute with", row, column, b.At(i, j))
}

// cell returns a number, NaN for an empty cell, or infinity for a word that parse declines.
func (r *Reader) cell(b *data.Batch, i, j int, parse func(string) (float64, bool)) float64 {
	value, words := b.At(i, j), b.Field(j).Words
	if words == nil {
		return value
	}
	if !(value >= 0 && value < float64(len(words))) {
		return math.NaN()
	}
	if r.dictionaries == nil {
		r.dictionaries = make([]dictionary, b.Cols)
	}
	d := &r.dictionaries[j]
	if len(words) != len(d.words) || &words[0] != &d.words[0] {
		d.words = words
		d.meanings = slices.Repeat([]float64{math.Inf(1)}, len(words))
	}
	meaning := &d.meanings[int(value)]
	if math.IsInf(*meaning, 1) {
		if word := words[int(value)]; cell.IsMissing(word) {
			*meaning = math.NaN()
		} else if number, ok := parse(word); ok {
			*meaning = number
		}
	}
	return *meaning
}

// time returns the reading of a clock, or NaN where it has none that can be read.
func (r *Reader) time(b *data.Batch, i, j int) float64 {
	if time := r.cell(b, i, j, parseTime); math.Abs(time) <= maxSample {
		return time
	}
	return math.NaN()
}

func parseTime(word string) (float64, bool) {
	if time, ok := cell.ParseDate(word); ok {
		return time, true
	}
	return cell.ParseNumber(word)
}

func (r *Reader) readGroups(b *data.Batch) error {
	s := &r.samples
	s.groups = s.groups[:0]
	if !s.Long || b.Groups == nil && r.groups == none {
		return nil
	}
	s.groups = resize(s.groups, b.Rows)
	for i := range s.groups {
		if b.Groups != nil {
			s.groups[i] = float64(b.Groups[i])
			continue
		}
		s.groups[i] = r.cell(b, i, r.groups, parseGroup)
		if !simd.Finite(s.groups[i]) {
			return fault.New(fault.Label, "row %d has no group", b.First+i+1)
		}
	}
	return nil
}

func parseGroup(word string) (float64, bool) {
	word = strings.TrimSpace(word)
	if number, err := strconv.ParseInt(word, 10, 64); err == nil && math.Abs(float64(number)) < 1<<53 {
		return float64(number), true
	}
	return hash(word), true
}

// hash is FNV-1a, cut to the digits of a float64. It stands for a word from one batch to the next.
func hash(word string) float64 {
	sum := uint64(14695981039346656037)
	for i := range len(word) {
		sum = (sum ^ uint64(word[i])) * 1099511628211
	}
	return float64((sum ^ sum>>53) & (1<<53 - 1))
}

// checkFilled refuses the first empty cell, but for those that only make a wide row shorter.
func (s *Samples) checkFilled() error {
	length := s.Width / s.Channels
	for at, value := range s.Values {
		if value == value {
			continue
		}
		if s.Long || (at+1)%length != 0 && !math.IsNaN(s.Values[at+1]) {
			return fault.New(fault.Input, "row %d has an empty cell in channel %d, and option missing is error", s.first+at/s.Width+1, s.channelAt(at)+1)
		}
	}
	return nil
}

// channelAt is the channel of one of the Values.
func (s *Samples) channelAt(at int) int { return at % s.Width / (s.Width / s.Channels) }
