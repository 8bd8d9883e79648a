package table

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func npy(descr, fortran, shape string, values any) []byte {
	header := fmt.Sprintf("{'descr': '%s', 'fortran_order': %s, 'shape': (%s), }  \n", descr, fortran, shape)
	file := append(binary.LittleEndian.AppendUint16([]byte(npyMagic+"\x01\x00"), uint16(len(header))), header...)
	var order binary.ByteOrder = binary.LittleEndian
	if descr[0] == '>' {
		order = binary.BigEndian
	}
	file, _ = binary.Append(file, order, values)
	return file
}

func TestArrays(t *testing.T) {
	for name, file := range map[string][]byte{
		"float64":  npy("<f8", "False", "2, 3", []float64{1, -2, 0, 3, 4, 1}),
		"float32":  npy(">f4", "False", "2, 3", []float32{1, -2, 0, 3, 4, 1}),
		"float16":  npy("<f2", "False", "2, 3", []uint16{0x3c00, 0xc000, 0, 0x4200, 0x4400, 0x3c00}),
		"matrices": npy("|i1", "False", "2, 1, 3", []int8{1, -2, 0, 3, 4, 1}),
		"Fortran":  npy("<i8", "True", "2, 3", []int64{1, 3, -2, 4, 0, 1}),
	} {
		const want = "[1 -2 3 4] [0 1]"
		if got, err := Parse(file, label("3")); err != nil || fmt.Sprint(got.Float64, got.Classes) != want {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
		if got, err := stream(iotest.OneByteReader(bytes.NewReader(file)), label("3")); err != nil || fmt.Sprint(got.Float64, got.Classes) != want {
			t.Errorf("%s, streamed: got %+v, %v", name, got, err)
		}
		for cut := len(npyMagic); cut < len(file); cut++ {
			_, whole := Parse(file[:cut], Options{})
			_, streamed := stream(bytes.NewReader(file[:cut]), Options{})
			if !strings.Contains(fmt.Sprint(whole), "cut short") || !strings.Contains(fmt.Sprint(streamed), "cut short") {
				t.Errorf("%s, cut at %d: %v and %v", name, cut, whole, streamed)
			}
		}
	}
}

func TestLabelFiles(t *testing.T) {
	for file, want := range map[string]string{
		"a\nb\na\n":                "[1 2 3] [0 1 0] [a b]",
		"kind\r\na\r\nNA\r\nb\r\n": "[1 3] [0 1] [a b]",
		"a\nb\na\nb\n":             "4 labels for 3 rows",
		string(npy("<U2", "False", "3,", []rune("a\x00béa\x00"))):               "[1 2 3] [0 1 0] [a bé]",
		string(npy("|u1", "False", "3,", []byte{7, 7, 9})):                      "[1 2 3] [0 0 1] [7 9]",
		string(npy("|O", "False", "3,", []byte{1})):                             "astype(str)",
		string(npy("<i8", "False", "3,", []int64{1 << 53, 1<<53 + 1, 1 << 53})): "[0 1 0] [9007199254740992 9007199254740993]",
	} {
		got, err := Parse([]byte("x\n1\n2\n3\n"), Options{Labels: []byte(file)})
		if text := fmt.Sprint(got.Float64, got.Codes, got.Classes, err); !strings.Contains(text, want) {
			t.Errorf("%q: got %s, want %s", file, text, want)
		}
	}
}

// slowLines stalls after each line.
type slowLines struct{ lines []string }

func (s *slowLines) Stalled() bool { return true }

func (s *slowLines) Read(into []byte) (int, error) {
	if len(s.lines) == 0 {
		return 0, io.EOF
	}
	line := s.lines[0]
	s.lines = s.lines[1:]
	return copy(into, line+"\n"), nil
}

func TestLiveSourceIsAnsweredAfterOneRow(t *testing.T) {
	for text, columns := range map[string][]string{
		"b,a\n2,1":             {"a", "b"},
		"My title\n\na;b\n1;2": {"a", "b"},
		"400,410\n1,2":         {"400", "410"},
		"1,2":                  nil,
	} {
		source := &slowLines{strings.Split(text+"\nunread", "\n")}
		r, err := NewReader(source, Options{Columns: columns, Width: 2})
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		if b, err := r.Read(); fmt.Sprint(b.Float64, source.lines, err) != "[1 2] [unread] <nil>" {
			t.Errorf("%q: got %v, %v", text, b.Float64, err)
		}
	}
}
