package data

import "github.com/hebb-ml/hebb/core/jsonval"

// The forms of a signal.
const (
	Series  = "series"  // a row, or a group of rows, is a recording, and has one answer
	Windows = "windows" // a row is a sample, and has the answer of its latest whole window
)

// Signal describes how a model reads a signal.
type Signal struct {
	Form string `json:"form"`
	// Channels is 0 until the model has learned.
	Channels int `json:"channels"`
	// WindowSize and Hop are 0 for Series.
	WindowSize int `json:"windowSize"`
	Hop        int `json:"hop"`
	// Groups and Clock are the columns that the model looks for beside its channels, or are empty.
	Groups string `json:"groups"`
	Clock  string `json:"clock"`
	// Long says that a row is one sample, with a column for each channel. Under Series, the rows of a group are
	// then one recording.
	Long bool `json:"long"`
	// Spans lists the number of samples that the filters cover at each time scale.
	Spans []int `json:"spans"`
}

// JSONValue returns the description as an object, with null for what does not apply.
func (s *Signal) JSONValue() any {
	object := jsonval.Object{
		"form": s.Form, "channels": s.Channels, "windowSize": s.WindowSize, "hop": s.Hop,
		"groups": s.Groups, "clock": s.Clock, "long": s.Long, "spans": s.Spans,
	}
	for name, value := range object {
		if name != "channels" && (value == "" || value == 0) {
			object[name] = nil
		}
	}
	return object
}
