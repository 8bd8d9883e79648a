package engine

import (
	"context"
	"runtime"
	"slices"

	"github.com/tetratelabs/wazero"
	"golang.org/x/sys/cpu"
)

// CanCompile reports whether wazero compiles to machine code here. If not, it would interpret without saying so.
func CanCompile() bool { return hasCompiler() && compilerStarts() }

// hasCompiler follows wazero's list of platforms, which is not public.
func hasCompiler() bool {
	systems := []string{"linux", "darwin", "freebsd", "netbsd", "windows"}
	switch runtime.GOARCH {
	case "arm64":
		return slices.Contains(systems, runtime.GOOS)
	case "amd64":
		return cpu.X86.HasSSE41 && slices.Contains(append(systems, "dragonfly", "solaris", "illumos"), runtime.GOOS)
	}
	return false
}

// compilerStarts finds out whether the system grants executable memory. Without it, the compiler panics as it starts.
func compilerStarts() (starts bool) {
	defer func() { starts = recover() == nil }()
	ctx := context.Background()
	_ = wazero.NewRuntimeWithConfig(ctx, wazero.NewRuntimeConfigCompiler()).Close(ctx) // it holds no module
	return true
}
