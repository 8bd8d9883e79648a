package host

import (
	"errors"

	"github.com/tetratelabs/wazero/api"

	"github.com/hebb-ml/hebb/internal/engine"
)

// wazeroEngine is the instantiator of instances of the compiled module.
type wazeroEngine struct{ *engine.Engine }

func (e wazeroEngine) Instantiate() (boundary, error) {
	in, err := e.Engine.Instantiate()
	if err != nil {
		return nil, err
	}
	return &wazeroInstance{Instance: in}, nil
}

type wazeroInstance struct {
	*engine.Instance
	functions [exportCount]api.Function // looked up on first use, since each carries a stack
}

func (w *wazeroInstance) Call(function export, stack []uint64) error {
	if w.functions[function] == nil {
		w.functions[function] = w.Function(exportNames[function])
		if w.functions[function] == nil {
			return errors.New("no such export")
		}
	}
	return w.Instance.Call(w.functions[function], stack)
}

func (w *wazeroInstance) View(address, size uint32) []byte { return w.Memory()[address:][:size] }

func (w *wazeroInstance) Size() int64 { return int64(len(w.Memory())) }
