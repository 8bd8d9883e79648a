//go:build !linux && !darwin

package engine

// reserve returns nil, which leaves an instance's memory on Go's heap.
func reserve(int) []byte { return nil }

func unreserve([]byte) error { return nil }
