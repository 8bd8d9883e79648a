// Package archive holds a model's state as named tensors, and writes them as a safetensors file.
//
// Each part of a model lists its state once, in a Serialize method. The same method saves and loads, so
// the two cannot disagree.
package archive

import (
	"math"
	"slices"
	"strings"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/simd"
)

// Any stands for a size that the archive decides on loading.
const Any = -1

type tensor struct {
	name, dtype string
	shape       []int
	bytes       []byte
}

// Archive is a list of tensors, with text beside them. The zero value is empty and ready to save.
// On loading, a tensor that is absent or of the wrong shape panics with a fault.File.
type Archive struct {
	Metadata map[string]string
	// Prefix goes before each name, so that a model can hold two parts of one type.
	Prefix string

	tensors []tensor
	loading bool
	// An archive that is counting keeps no tensors, and only adds up their bytes.
	counting bool
	counted  int
}

// Size returns the bytes of the tensors that serialize would save.
func Size(serialize func(*Archive)) int {
	a := Archive{counting: true}
	serialize(&a)
	return a.counted
}

// Bytes returns the size of the archive's tensors.
func (a *Archive) Bytes() (size int) {
	for i := range a.tensors {
		size += len(a.tensors[i].bytes)
	}
	return size
}

// Reset empties the archive for another save. It keeps its memory, so a backup allocates nothing.
func (a *Archive) Reset() {
	a.tensors = a.tensors[:0]
	a.loading = false
	a.Prefix = ""
}

// Rewind makes the next Serialize load what the last one saved.
func (a *Archive) Rewind() { a.loading = true }

// Extend adds to a loading archive the tensors that save writes. They replace any of the same name.
func (a *Archive) Extend(save func()) {
	before := len(a.tensors)
	a.loading = false
	save()
	a.loading = true
	a.tensors = slices.Concat(a.tensors[before:], a.tensors[:before])
}

// Loading reports whether Serialize fills the model from the archive.
func (a *Archive) Loading() bool { return a.loading }

// Require refuses loaded state that does not make sense.
func (a *Archive) Require(holds bool, what string) {
	if a.loading && !holds {
		panic(damaged("%s is not valid", what))
	}
}

func damaged(format string, args ...any) error {
	return fault.New(fault.File, "the model file is damaged: "+format, args...)
}

// Matrix saves or loads a matrix of rows × cols, either of which may be Any. Loading replaces its memory.
func (a *Archive) Matrix(name string, m *simd.Matrix, rows, cols int) {
	if !a.loading {
		t := a.add(name, "F32", 4*m.Rows*m.Cols, m.Rows, m.Cols)
		for i := 0; i < m.Rows && !a.counting; i++ {
			copy(t.bytes[4*i*m.Cols:], simd.Bytes(m.Row(i)[:m.Cols]))
		}
		return
	}
	t := a.find(name, "F32", rows, cols)
	*m = *simd.NewMatrix(t.shape[0], t.shape[1])
	for i := range m.Rows {
		copy(simd.Bytes(m.Row(i)[:m.Cols]), t.bytes[4*i*m.Cols:])
	}
	a.Require(simd.Finite(simd.MaxAbs(m.Data)), name)
}

// Vector saves or loads a padded vector of n values.
func (a *Archive) Vector(name string, x *[]float32, n int) {
	if !a.loading {
		copy(a.add(name, "F32", 4*n, n).bytes, simd.Bytes((*x)[:n]))
		return
	}
	t := a.find(name, "F32", n)
	*x = simd.NewVector(n)
	copy(simd.Bytes(*x), t.bytes)
	a.Require(simd.Finite(simd.MaxAbs(*x)), name)
}

// Float64s saves or loads n values, where n may be Any.
func (a *Archive) Float64s(name string, x *[]float64, n int) {
	list(a, name, "F64", x, n)
	a.Require(!a.loading || !slices.ContainsFunc(*x, func(v float64) bool { return !simd.Finite(v) }), name)
}

// Int32s saves or loads n values, where n may be Any.
func (a *Archive) Int32s(name string, x *[]int32, n int) { list(a, name, "I32", x, n) }

// Float64 saves or loads one number.
func (a *Archive) Float64(name string, x *float64) {
	scalar(a, name, "F64", x)
	a.Require(simd.Finite(*x), name)
}

// Int saves or loads a size or another small count.
func (a *Archive) Int(name string, x *int) {
	count := int64(*x)
	a.Count(name, &count)
	a.Require(count <= math.MaxInt32, name)
	*x = int(count)
}

// Bool saves or loads a flag, as 0 or 1.
func (a *Archive) Bool(name string, x *bool) {
	count := int64(0)
	if *x {
		count = 1
	}
	a.Count(name, &count)
	a.Require(count <= 1, name)
	*x = count == 1
}

// Count saves or loads a count.
func (a *Archive) Count(name string, x *int64) {
	scalar(a, name, "I64", x)
	a.Require(*x >= 0, name)
}

func list[T simd.Number](a *Archive, name, dtype string, x *[]T, n int) {
	if !a.loading {
		bytes := simd.Bytes(*x)
		copy(a.add(name, dtype, len(bytes), len(*x)).bytes, bytes)
		return
	}
	t := a.find(name, dtype, n)
	*x = simd.Make[T](t.shape[0])
	copy(simd.Bytes(*x), t.bytes)
}

func scalar[T float64 | int64](a *Archive, name, dtype string, x *T) {
	cell := [1]T{*x}
	if a.loading {
		copy(simd.Bytes(cell[:]), a.find(name, dtype).bytes)
		*x = cell[0]
	} else {
		copy(a.add(name, dtype, 8).bytes, simd.Bytes(cell[:]))
	}
}

// nowhere has no room, so copying to it does nothing.
var nowhere tensor

// add appends a tensor, in the memory of the one that stood there before Reset.
func (a *Archive) add(name, dtype string, size int, shape ...int) *tensor {
	if a.counting {
		a.counted += size
		return &nowhere
	}
	a.tensors = slices.Grow(a.tensors, 1)[:len(a.tensors)+1]
	t := &a.tensors[len(a.tensors)-1]
	if cap(t.bytes) < size {
		room := size
		if t.bytes != nil { // a short list that grows with each row must not make each backup allocate
			room += min(size, 1024)
		}
		t.bytes = simd.Make[byte](room)
	}
	if a.Prefix == "" {
		t.name = name
	} else if rest, ok := strings.CutPrefix(t.name, a.Prefix); !ok || rest != name { // joining allocates
		t.name = a.Prefix + name
	}
	t.dtype = dtype
	t.shape = append(t.shape[:0], shape...)
	t.bytes = t.bytes[:size]
	return t
}

func (a *Archive) find(name, dtype string, shape ...int) *tensor {
	name = a.Prefix + name
	i := slices.IndexFunc(a.tensors, func(t tensor) bool { return t.name == name })
	if i < 0 {
		panic(damaged("it lacks the tensor %s", name))
	}
	t := &a.tensors[i]
	if t.dtype != dtype || !slices.EqualFunc(t.shape, shape, func(got, want int) bool { return want == Any || got == want }) {
		panic(damaged("the tensor %s has the wrong type or shape", name))
	}
	return t
}
