package core

import (
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
)

func (m *Model) describeSignal() *data.Signal {
	switch o := &m.options; {
	case o.Series:
		return &data.Signal{Form: data.Series}
	case o.WindowSize > 0:
		return &data.Signal{Form: data.Windows, WindowSize: o.WindowSize, Hop: o.Hop, Long: true}
	}
	return nil
}

// Stream returns a model that shares what m has learned and will learn, and whose answers go on from call to call.
func (m *Model) Stream() (*Model, error) {
	if m.options.WindowSize == 0 {
		return nil, fault.New(fault.Usage, "only a model with option windowSize has streams")
	}
	return m, nil
}
