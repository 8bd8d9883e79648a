// Package charset finds the decoder of a text encoding by the name that a user gave.
package charset

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"

	"github.com/hebb-ml/hebb/core/fault"
)

// Decoder takes the names that JavaScript's TextDecoder does. It returns nil for UTF-8 and for no name, since
// a decoder would replace the invalid bytes that the table reader refuses.
func Decoder(name string) (*encoding.Decoder, error) {
	if name == "" {
		return nil, nil
	}
	found, err := htmlindex.Get(name)
	switch {
	case err != nil || found == encoding.Replacement:
		return nil, fault.New(fault.Option, "unknown encoding %.40q: use a name such as windows-1252, shift_jis or utf-16le", name)
	case found == unicode.UTF8:
		return nil, nil
	}
	return found.NewDecoder(), nil
}
