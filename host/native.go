package host

import (
	"fmt"

	"github.com/hebb-ml/hebb/internal/exports"
)

// nativeEngine makes instances that run the code behind the module's exports in this process.
type nativeEngine struct{}

func (nativeEngine) Instantiate() (boundary, error) { return new(nativeInstance), nil }

func (nativeEngine) Close() error { return nil }

type nativeInstance struct{ exports.Instance }

// Call turns a panic that no export caught into a trap, as the module does.
func (n *nativeInstance) Call(function export, stack []uint64) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	stack[0] = uint64(uint32(callNative(&n.Instance, function, stack)))
	return nil
}
