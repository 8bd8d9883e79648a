//go:build linux || darwin

package engine

import "syscall"

// reserve maps address space, which takes memory only as it is touched. It returns nil if the system refuses.
func reserve(bytes int) []byte {
	space, _ := syscall.Mmap(-1, 0, bytes, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_PRIVATE|syscall.MAP_ANON|syscall.MAP_NORESERVE)
	return space
}

func unreserve(space []byte) error { return syscall.Munmap(space) }
