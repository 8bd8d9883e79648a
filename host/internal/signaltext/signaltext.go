// Package signaltext names the parts of a signal model, for the command line and the report.
package signaltext

import (
	"fmt"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/host"
)

// Describe says how a model reads its signal.
func Describe(s *host.Signal) string {
	channels := fmt.Sprint(s.Channels, " channels")
	if s.Channels == 1 {
		channels = "1 channel"
	}
	switch {
	case s.Form == data.Windows:
		return fmt.Sprintf("%s, in windows of %d samples with a hop of %d", channels, s.WindowSize, s.Hop)
	case s.Long:
		return channels + ", in recordings with a row for each sample"
	}
	return channels + ", in recordings of one row each"
}

// Unit names what a model learns from and answers for, which is a row if s is nil.
func Unit(s *host.Signal) string {
	switch {
	case s == nil:
		return "row"
	case s.Form == data.Windows:
		return "window"
	}
	return "recording"
}

// Channel names channel j. It has a column of its own only where a row is a sample.
func Channel(info *host.Info, j int) string {
	if info.Signal.Long && j < len(info.Columns) {
		return info.Columns[j]
	}
	return fmt.Sprint("channel ", j+1)
}

// Scale names entry i of the property scaleRelevances.
func Scale(s *host.Signal, i int) string {
	if i < len(s.Spans) {
		return fmt.Sprint(s.Spans[i], " samples")
	}
	return "level and raw values"
}
