package stubcache

import (
	"bytes"
	"encoding/binary"
)

const (
	wasmHeaderBytes = 8
	codeSection     = 10
)

// trapBody is a function of any type: its size, no locals, unreachable, end.
var trapBody = []byte{3, 0, 0x00, 0x0b}

// stubModule returns a valid module with every function's body replaced by a trap.
func stubModule(wasm []byte) []byte {
	for at := wasmHeaderBytes; at < len(wasm); {
		size, width := binary.Uvarint(wasm[at+1:])
		start := at + 1 + width
		end := start + int(size)
		if wasm[at] == codeSection {
			count, _ := binary.Uvarint(wasm[start:])
			code := append(binary.AppendUvarint(nil, count), bytes.Repeat(trapBody, int(count))...)
			return bytes.Join([][]byte{wasm[:at+1], binary.AppendUvarint(nil, uint64(len(code))), code, wasm[end:]}, nil)
		}
		at = end
	}
	return wasm
}
