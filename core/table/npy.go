package table

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
)

const npyMagic = "\x93NUMPY"

// array is the header of a NumPy file. Each entry along the first axis is a row.
type array struct {
	kind        byte // f, i, u, b or U, as NumPy spells them
	size        int  // bytes in a value
	bigEndian   bool
	byColumn    bool // Fortran's order
	rows, width int
	start       int // offset of the first value
}

func isArray(text []byte) bool { return bytes.HasPrefix(text, []byte(npyMagic)) }

var errCutArray = tableError("the .npy file is cut short")

// parseArray gives errIncomplete until the whole header has arrived. It advises saving what it cannot read as
// the Python type wanted.
func parseArray(text []byte, wanted string) (*array, error) {
	if len(text) < 12 {
		return nil, errIncomplete
	}
	from, length := 10, uint32(binary.LittleEndian.Uint16(text[8:]))
	if text[6] > 1 {
		from, length = 12, binary.LittleEndian.Uint32(text[8:])
	}
	if uint64(length) > uint64(len(text)-from) {
		return nil, errIncomplete
	}
	a := &array{start: from + int(length), width: 1}
	header := strings.ReplaceAll(string(text[from:a.start]), " ", "")
	field := func(before, after string) string {
		_, rest, _ := strings.Cut(header, before)
		value, _, _ := strings.Cut(rest, after)
		return value
	}
	if !a.setType(field("'descr':'", "'")) {
		return nil, tableError("the .npy file holds %.40s, not plain numbers: save it with astype(%s)", field("'descr':", ","), wanted)
	}
	axes := strings.Split(strings.TrimSuffix(field("'shape':(", ")"), ","), ",")
	for i, axis := range axes {
		n, err := strconv.Atoi(axis)
		switch {
		case err != nil || n < 1:
			return nil, errNoRows
		case i == 0:
			a.rows = n
		case n > data.MaxColumns/a.width:
			return nil, fault.New(fault.Limit, "the .npy file has more than the %d columns that a row may have", data.MaxColumns)
		default:
			a.width *= n
		}
	}
	a.byColumn = field("'fortran_order':", ",") == "True"
	if a.byColumn && len(axes) > 2 {
		return nil, tableError("the .npy file has matrices in Fortran order: save it with ascontiguousarray")
	}
	return a, nil
}

func (a *array) setType(descr string) bool {
	if len(descr) < 3 {
		return false
	}
	a.bigEndian = descr[0] == '>'
	a.kind = descr[1]
	a.size, _ = strconv.Atoi(descr[2:])
	if a.kind == 'U' && a.size > 0 && a.size < 1<<16 {
		a.size *= 4
		return true
	}
	return slices.Contains(strings.Fields("f2 f4 f8 i1 i2 i4 i8 u1 u2 u4 u8 b1"), descr[1:])
}

// fitsIn divides, since the product of a damaged header's sizes could overflow.
func (a *array) fitsIn(text []byte) bool { return a.rows <= (len(text)-a.start)/a.size/a.width }

func (a *array) bits(value []byte) (bits uint64) {
	if len(value) == 8 && !a.bigEndian {
		return binary.LittleEndian.Uint64(value)
	}
	for i, c := range value {
		if a.bigEndian {
			bits = bits<<8 | uint64(c)
		} else {
			bits |= uint64(c) << (8 * i)
		}
	}
	return bits
}

func (a *array) number(value []byte) float64 {
	bits := a.bits(value)
	unused := 64 - 8*a.size
	switch {
	case a.kind == 'i':
		return float64(int64(bits<<unused) >> unused)
	case a.kind != 'f':
		return float64(bits)
	case a.size == 8:
		return math.Float64frombits(bits)
	case a.size == 4:
		return float64(math.Float32frombits(uint32(bits)))
	case bits&0x7c00 == 0x7c00: // a half-precision infinity or NaN
		return math.Float64frombits(bits>>15<<63 | 0x7ff<<52 | bits&0x3ff<<42)
	default: // half precision fits the same fields of a float64, but for the exponent's bias
		return math.Float64frombits(bits>>15<<63|bits&0x7fff<<42) * 0x1p1008
	}
}

// spelling is a value as a label would be written in a table.
func (a *array) spelling(value []byte) (text []byte) {
	switch {
	case a.kind == 'i' && a.size == 8: // a float would round it
		return strconv.AppendInt(nil, int64(a.bits(value)), 10)
	case a.kind == 'u':
		return strconv.AppendUint(nil, a.bits(value), 10)
	case a.kind != 'U':
		return strconv.AppendFloat(nil, a.number(value), 'f', -1, 64)
	}
	for char := range slices.Chunk(value, 4) {
		text = append(text, string(rune(a.bits(char)))...)
	}
	return trim(text)
}

// arrayLayout treats an array as a table of numbers without a header.
func arrayLayout(s scanner, options *Options) (*layout, scanner, error) {
	a, err := parseArray(s.text, "float")
	switch {
	case err != nil && (!errors.Is(err, errIncomplete) || !s.final):
		return nil, s, err
	case err != nil || s.final && !a.fitsIn(s.text):
		return nil, s, errCutArray
	case a.kind == 'U':
		return nil, s, tableError("the .npy file holds text, not numbers")
	case a.byColumn && !a.fitsIn(s.text): // its first row ends in its last column
		return nil, s, errIncomplete
	}
	l := &layout{array: a, byRow: true, notation: cell.Plain}
	s.at = a.start
	return l, s, l.assignRoles(slices.Repeat(columnCounts{{numbers: 1}}, a.width), options)
}

// arrayCells is cells for an array, where line counts the rows.
func (p *parser) arrayCells(values []float64) (info rowInfo, err error) {
	a := p.array
	stride, advance := a.size, a.size*a.width
	if a.byColumn {
		stride, advance = a.size*a.rows, a.size
	}
	if p.line > a.rows {
		return info, io.EOF
	} else if len(p.text)-p.at < advance {
		if p.final {
			p.line = a.rows + 1
			return info, errCutArray
		}
		return info, errIncomplete
	}
	for j, r := range p.roles {
		value := p.text[p.at+j*stride:][:a.size]
		if r == labelRole || r == wordRole || p.copied != nil && slices.Contains(p.copied, j) {
			p.held[j] = a.spelling(value)
		}
		if r.isRead() {
			values[0] = a.number(value)
			values = values[1:]
		}
	}
	p.at += advance
	p.line++
	info.cells = a.width
	info.filled = true
	return info, nil
}
