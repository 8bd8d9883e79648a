package host

import (
	"encoding/binary"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/internal/abi"
)

// A wasm memory never shrinks, so an instance that has grown past this is closed rather than reused.
const maxIdleBytes = 128 << 20

// instance speaks the module's interface over a boundary. It serves one replica at a time.
type instance struct {
	module boundary
	broken error // why no more calls can be made
	stack  [abi.MaxParams]uint64

	replyAt            uint32
	inputAt, inputSize uint32
}

func newInstance(e instantiator, memoryLimit int) (*instance, error) {
	module, err := e.Instantiate()
	if err != nil {
		return nil, fault.New(fault.Internal, "the module did not start: %v", err)
	}
	in := &instance{module: module}
	if err := in.handshake(memoryLimit); err != nil {
		in.close()
		return nil, err
	}
	return in, nil
}

func (in *instance) handshake(memoryLimit int) error {
	version, err := in.call(exportABI)
	if err != nil {
		return err
	}
	if version != abi.Version {
		return fault.New(fault.Internal, "the module has interface %d, but this host needs %d", version, abi.Version)
	}
	replyAt, err := in.call(exportReply)
	if err != nil {
		return err
	}
	in.replyAt = uint32(replyAt)
	_, err = in.call(exportLimit, memoryLimit)
	return err
}

func (in *instance) close() { _ = in.module.Close() } // it holds nothing but memory

func (in *instance) reusable() bool {
	return in.broken == nil && in.module.Size() <= maxIdleBytes
}

// call is the one way into the module.
func (in *instance) call(function export, args ...int) (int, error) {
	if in.broken != nil {
		return 0, in.broken
	}
	for i, arg := range args {
		in.stack[i] = uint64(uint32(arg))
	}
	if err := in.module.Call(function, in.stack[:]); err != nil {
		in.broken = fault.New(fault.Internal, "the module stopped in %s: %v", exportNames[function], err)
		return 0, in.broken
	}
	result := int(int32(in.stack[0]))
	if result == -1 || result == 0 && function == exportInput {
		return 0, in.failure()
	}
	return result, nil
}

// send calls an export whose last argument is the size of its input.
func (in *instance) send(function export, input []byte, args ...int) (int, error) {
	area, err := in.input(len(input))
	if err != nil {
		return 0, err
	}
	copy(area, input)
	return in.call(function, append(args, len(input))...)
}

// save returns a view of a model's file, valid until the next call.
func (in *instance) save(handle int) ([]byte, error) {
	if _, err := in.call(exportSave, handle); err != nil {
		return nil, err
	}
	file, _ := in.reply()
	return file, nil
}

// dispose frees a model.
func (in *instance) dispose(handle int) { in.free(exportDispose, handle) }

// free calls an export that ends what a handle stands for.
func (in *instance) free(function export, handle int) {
	if _, err := in.call(function, handle); err != nil {
		in.broken = err // so that the pool closes it
	}
}

// input returns a view of the module's input area. Asking again for the same size costs no call.
func (in *instance) input(size int) ([]byte, error) {
	if in.broken != nil {
		return nil, in.broken
	}
	if in.inputAt == 0 || size != int(in.inputSize) {
		in.inputAt = 0
		address, err := in.call(exportInput, size)
		if err != nil {
			return nil, err
		}
		in.inputAt = uint32(address)
		in.inputSize = uint32(size)
	}
	return in.module.View(in.inputAt, in.inputSize), nil
}

// reply returns a view of the last call's reply, valid until the next call, and its number of columns.
func (in *instance) reply() (body []byte, cols int) {
	const descriptionBytes = 16
	order := binary.LittleEndian
	head := in.module.View(in.replyAt, descriptionBytes)
	return in.module.View(order.Uint32(head), order.Uint32(head[4:])), int(order.Uint32(head[12:]))
}

func (in *instance) replyObject() (jsonval.Object, error) {
	body, _ := in.reply()
	object, err := jsonval.ParseObject(body)
	if err != nil {
		return nil, fault.New(fault.Internal, "the module's reply is unreadable: %v", err)
	}
	return object, nil
}

func (in *instance) failure() error {
	object, err := in.replyObject()
	if err != nil {
		return err
	}
	code, _ := object["code"].(string)
	message, _ := object["message"].(string)
	return &Error{Code: fault.Code(code), Message: message}
}
