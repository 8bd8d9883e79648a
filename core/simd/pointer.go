package simd

import (
	"math"
	"unsafe"
)

// at returns the address of x, after checking that it holds n values.
func at(x []float32, n int) unsafe.Pointer {
	return unsafe.Pointer(unsafe.SliceData(x[:n:len(x)]))
}

// rowsAt returns the address of a list, after checking that it starts with n numbers of m's rows.
func rowsAt(list []int32, n int, m *Matrix) unsafe.Pointer {
	// A row that is out of range makes one of the two terms negative.
	last, signs := int32(m.Rows-1), int32(0)
	for _, row := range list[:n:len(list)] {
		signs |= row | (last - row)
	}
	if signs < 0 {
		panic("simd: a listed row is not in the matrix")
	}
	return unsafe.Pointer(unsafe.SliceData(list))
}

// extent is the size in bytes of a padded vector. Without the padding a loop would overrun it.
func extent(x []float32) int {
	if len(x)&3 != 0 {
		panic("simd: a vector is not padded")
	}
	return len(x) * 4
}

func load(p unsafe.Pointer, offset int) vec { return *(*vec)(unsafe.Add(p, offset)) }

func store(p unsafe.Pointer, offset int, v vec) { *(*vec)(unsafe.Add(p, offset)) = v }

func get(p unsafe.Pointer, offset int) float32 { return *(*float32)(unsafe.Add(p, offset)) }

func getInt(p unsafe.Pointer, offset int) int { return int(*(*int32)(unsafe.Add(p, offset))) }

func put(p unsafe.Pointer, offset int, x float32) { *(*float32)(unsafe.Add(p, offset)) = x }

// largest returns the greatest lane of a result of maxBits.
func largest(v vec) float32 {
	var lanes [4]uint32
	store(unsafe.Pointer(&lanes), 0, v)
	return math.Float32frombits(max(lanes[0], lanes[1], lanes[2], lanes[3]))
}
