package host

//go:generate go tool mockgen -source boundary.go -destination mock_test.go -package host

// instantiator makes instances of the module, compiled or native.
type instantiator interface {
	Instantiate() (boundary, error)
	Close() error
}

// boundary is all that the host knows of one running instance.
type boundary interface {
	// Call takes the arguments from stack and leaves the result in stack[0]. An error is a trap.
	Call(function export, stack []uint64) error
	// View returns the bytes at an address that an export gave, valid until the next Call.
	View(address, size uint32) []byte
	// Size is the bytes of memory that the instance keeps even without a model.
	Size() int64
	Close() error
}
