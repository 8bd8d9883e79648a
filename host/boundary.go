package host

//go:generate go tool mockgen -source boundary.go -destination mock_test.go -package host

// instantiator makes instances of the compiled module.
type instantiator interface {
	Instantiate() (boundary, error)
	Close() error
}

// boundary is all that the host knows of one running instance.
type boundary interface {
	// Call takes the arguments from stack and leaves the result in stack[0]. An error is a trap.
	Call(function export, stack []uint64) error
	// Memory is a view of the whole memory, valid until the next Call.
	Memory() []byte
	Close() error
}
