// Package signal cuts rows into recordings and windows, for a bank of filters to turn into features.
//
// Rows are wide, where each is a recording, or long, where each is a sample with a column for each channel. A Layout
// says which columns hold what, and a Reader takes them from a batch as Samples. Those are cut into the recordings
// of a series, or into windows: all at once for a fit, and by a Cutter for rows that come one after another.
package signal

import (
	"slices"
	"strconv"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/filterbank"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/schema"
)

// none is the position of a column that the rows lack.
const none = -1

// Layout says which columns of the rows hold a signal. It never changes.
type Layout struct {
	Long     bool
	Channels int
	// Names names the columns of samples, or is nil.
	Names []string
	// Groups and Clock are the names of those columns, or else their numbers from 1, or are empty.
	Groups, Clock string

	// Columns without names are found where they stood in the first rows, which had sourceCols cells.
	positions  []int
	sourceCols int
}

// Cols is the number of columns that held samples in the first rows.
func (l *Layout) Cols() int { return len(l.positions) }

// CheckOptions refuses the options that do not go with a signal, or that need one.
func CheckOptions(kind string, o *option.Set) error {
	problem := ""
	switch {
	case o.Series && o.WindowSize > 0:
		problem = "give series where each recording has one answer, or windowSize where a row is a sample, but not both"
	case o.Hop > 0 && o.WindowSize == 0:
		problem = "option hop needs windowSize"
	case o.Shape != nil && o.WindowSize > 0:
		problem = "option shape does not go with windowSize, where each column is a channel"
	case o.Shape != nil && !o.Series && kind == option.Regressor:
		problem = "a regressor takes option shape only with series"
	case o.Signal() && (o.Initial != nil || o.Metric != nil || o.Norm != "" && o.Norm != "lp"):
		problem = "options initial, metric and norm describe plain rows, and do not go with series or windowSize"
	default:
		return nil
	}
	return fault.New(fault.Option, "%s", problem)
}

// NewLayout judges the columns of b. For a stream, only the first row counts.
func NewLayout(b *data.Batch, o *option.Set, streaming bool) (*Layout, data.Notes, error) {
	groups, err := selectedGroups(b)
	if err != nil {
		return nil, nil, err
	}
	l := &Layout{Long: b.Channels == 0 && IsLong(o, b.Cols, groups != none || b.Groups != nil), Channels: 1, sourceCols: b.Cols}
	found, err := schema.ForSignal(b, groups, l.Long, streaming)
	if err != nil {
		return nil, nil, err
	}
	l.positions = found.Samples
	if b.Columns != nil {
		for _, j := range l.positions {
			l.Names = append(l.Names, b.Columns[j])
		}
	}
	if groups != none {
		l.Groups = columnName(b, groups)
	}
	if o.WindowSize > 0 && found.Clocks != nil {
		l.Clock = columnName(b, finestClock(b, found.Clocks, streaming))
		for i := range found.Notes {
			if note := &found.Notes[i]; note.Column == l.Clock {
				note.Text = "read " + describe(l.Clock) + " as the clock, so no window spans a gap in it: name it in keep to make it a channel"
			}
		}
	}
	if l.Long {
		l.Channels = l.Cols()
	} else if b.Channels > 0 {
		l.Channels = b.Channels
	} else if o.Shape != nil {
		l.Channels = o.Shape[0]
	}
	switch {
	case b.Channels > 0 && (!o.Series || l.Cols() != b.Cols):
		return nil, nil, errDivided
	case b.Channels > 0 && !l.fits(o):
		return nil, nil, errChannels(b.Channels, o.Shape[0])
	case !l.fits(o) || b.Channels == 0 && !l.Long && l.Channels > 1 && l.Cols() != l.Channels*o.Shape[1]:
		return nil, nil, fault.New(fault.Shape, "option shape is %d channels × %d samples, but the rows have %d values", o.Shape[0], o.Shape[1], l.Cols())
	}
	if err := filterbank.CheckChannels(l.Channels); err != nil {
		return nil, nil, fault.New(fault.Limit, "%v: where each row is a whole recording, give options series and shape", err)
	}
	return l, found.Notes, nil
}

var errDivided = fault.New(fault.Shape, "rows that are divided into channels need option series, and must hold samples alone")

func errChannels(given, wanted int) error {
	return fault.New(fault.Shape, "the model takes %d channels, but the recordings have %d", wanted, given)
}

// IsLong reports whether a model that starts with rows of so many cells takes each for one sample.
func IsLong(o *option.Set, cols int, grouped bool) bool {
	return o.WindowSize > 0 || grouped && (o.Shape == nil || cols < o.Shape[0]*o.Shape[1])
}

// fits reports whether the layout agrees with the options.
func (l *Layout) fits(o *option.Set) bool {
	if o.Shape != nil && o.Shape[0] != l.Channels {
		return false
	}
	if l.Long {
		return l.Channels == l.Cols()
	}
	return o.Series && l.Cols()%l.Channels == 0
}

// selectedGroups finds the column that b names for its groups.
func selectedGroups(b *data.Batch) (int, error) {
	if b.Selection == nil || b.Selection.Groups == "" {
		return none, nil
	}
	j, err := findColumn(b, b.Selection.Groups, true)
	if j == none && err == nil {
		err = fault.New(fault.Option, "groups names %.40q, which is not one of the columns", b.Selection.Groups)
	}
	return j, err
}

// findColumn looks for a column by its name and then, if allowed, by its number from 1.
func findColumn(b *data.Batch, name string, byNumber bool) (int, error) {
	if name == "" {
		return none, nil
	}
	j, err := (&data.ColumnFinder{Names: b.Columns}).Find(name)
	if number, _ := strconv.Atoi(name); j < 0 && byNumber && number >= 1 && number <= b.Cols {
		j = number - 1
	}
	return j, err
}

func columnName(b *data.Batch, j int) string {
	if b.Columns == nil {
		return strconv.Itoa(j + 1)
	}
	return b.Columns[j]
}

// describe is how a message refers to the column of that name or number.
func describe(name string) string {
	if _, err := strconv.Atoi(name); err == nil {
		return "column " + name
	}
	return "column " + strconv.Quote(name)
}

// Matches gives the reason, if any, why a model of this layout cannot be merged with one of the first.
func (l *Layout) Matches(first *Layout) error {
	switch {
	case l.Channels != first.Channels:
		return fault.New(fault.Shape, "it has %d channels, and the first has %d", l.Channels, first.Channels)
	case l.Long && first.Long && l.Names != nil && first.Names != nil && !slices.Equal(l.Names, first.Names):
		return fault.New(fault.Shape, "its channels are %.40q, and those of the first are %.40q", l.Names, first.Names)
	}
	return nil
}

// JSONValue returns all that a model file needs of the layout besides its names.
func (l *Layout) JSONValue() any {
	return jsonval.Object{
		"long": l.Long, "channels": l.Channels, "groups": l.Groups, "clock": l.Clock, "positions": l.positions, "source_width": l.sourceCols,
	}
}

// ParseLayout is the reverse of JSONValue. It reports false if the parts do not make a layout of cols columns.
func ParseLayout(value any, cols int, names []string, o *option.Set) (*Layout, bool) {
	object, _ := value.(jsonval.Object)
	l := &Layout{Names: names}
	l.Long, _ = object["long"].(bool)
	l.Groups, _ = object["groups"].(string)
	l.Clock, _ = object["clock"].(string)
	channels, _ := object["channels"].(float64)
	width, _ := object["source_width"].(float64)
	if !(channels >= 1 && channels <= width && width <= data.MaxColumns) {
		return nil, false
	}
	l.Channels = int(channels)
	l.sourceCols = int(width)
	positions, _ := jsonval.List[float64](object["positions"])
	for i, position := range positions {
		if !(position >= 0 && position < float64(l.sourceCols)) || i > 0 && position < positions[i-1]+1 {
			return nil, false
		}
		l.positions = append(l.positions, int(position))
	}
	return l, l.Cols() == cols && l.fits(o) && filterbank.CheckChannels(l.Channels) == nil
}
