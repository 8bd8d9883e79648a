package host

import (
	"context"
	"math"
	"unsafe"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/internal/abi"
)

// bytesOf views numbers as the module stores them. Open has refused big-endian processors.
func bytesOf[T float32 | float64 | int32](values []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(unsafe.Sizeof(T(0))))
}

func valueBytes(b *Batch) []byte {
	if b.Float64 != nil {
		return bytesOf(b.Float64)
	}
	return bytesOf(b.Float32)
}

func valueSize(b *Batch) int {
	if b.Float64 != nil {
		return 8
	}
	return 4
}

func rowBytes(b *Batch) int { return valueSize(b) * b.Cols }

// cachedRows is the number of rows that stay in the processor's cache.
func cachedRows(b *Batch) int { return max(1, abi.PieceBytes/max(1, rowBytes(b))) }

// pieceRows is the number of rows to send in one call. A signal goes whole, since a recording may span any of its rows.
func (r *replica) pieceRows(b *Batch) (int, error) {
	piece := cachedRows(b)
	if piece >= b.Rows {
		return piece, nil
	}
	t, err := r.readTraits()
	if err == nil && t.signal != nil {
		piece = b.Rows
	}
	return piece, err
}

func errTooManyRows(b *Batch) error {
	return fault.New(fault.Limit, "%d rows of %d values are too many for one call", b.Rows, b.Cols)
}

// describe tells the module the names that go with b, and returns the flags for its rows.
func (r *replica) describe(to *recipient, b *Batch) (flags int, err error) {
	if err := b.Check(); err != nil {
		return 0, err
	}
	// Larger sizes would wrap around in the module's 32-bit arguments.
	if b.Rows > math.MaxInt32 || b.Cols > data.MaxValues/8 {
		return 0, errTooManyRows(b)
	}
	if b.Float64 != nil {
		flags |= abi.Float64
	}
	if b.Table {
		flags |= abi.Table
	}
	if b.Codes != nil {
		flags |= abi.Labelled
	} else if b.Targets != nil {
		flags |= abi.Targets
	}
	if b.Groups != nil {
		flags |= abi.Grouped
	}
	if !needsDeclaration(b) {
		return flags, nil
	}
	return flags | abi.Declared, r.declare(to, b)
}

// sendRows calls an export on each piece of b, and then each, if given. It returns the last call's result.
// An empty batch makes one call, so that the module is the one to judge it.
func (r *replica) sendRows(ctx context.Context, to *recipient, function export, b *Batch, flags, piece int, each func(from, cols int)) (int, error) {
	values := valueBytes(b)
	width := rowBytes(b)
	for from := 0; ; from += piece {
		end := min(from+piece, b.Rows)
		labelsAt := (end - from) * width
		var labels []byte
		if b.Codes != nil {
			labels = bytesOf(b.Codes[from:end])
		} else if b.Targets != nil {
			labels = bytesOf(b.Targets[from:end])
			labelsAt = (labelsAt + 7) &^ 7
		}
		var groups []byte
		if b.Groups != nil {
			groups = bytesOf(b.Groups[from:end])
		}
		groupsAt := labelsAt + len(labels)
		if groupsAt+len(groups) > math.MaxInt32 {
			return 0, errTooManyRows(b)
		}
		area, err := r.in.input(groupsAt + len(groups))
		if err != nil {
			return 0, err
		}
		copy(area, values[from*width:end*width])
		copy(area[labelsAt:], labels)
		copy(area[groupsAt:], groups)
		more := 0
		if function == exportStep && end < b.Rows {
			more = abi.More
		}
		result, err := r.in.call(function, to.handle, end-from, b.Cols, flags|more, b.First+from)
		if err != nil {
			return 0, err
		}
		if each != nil {
			each(from, result)
		}
		if end == b.Rows {
			return result, nil
		}
		if err := ctx.Err(); err != nil {
			return 0, err
		}
	}
}
