package relevance

import (
	"cmp"

	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// The values of the relevance option.
const (
	kindNone      = "none"
	kindDiagonal  = "diagonal"
	kindMatrix    = "matrix"
	kindLocal     = "local"
	kindLeft      = "left"
	kindRight     = "right"
	kindQR        = "qr"
	kindTensor    = "tensor"
	kindKronecker = "kronecker"
)

// The default ranks.
const (
	// A matrix has a row for each class, but no fewer than defaultRank and no more than maxDefaultRank.
	defaultRank    = 32
	maxDefaultRank = 64

	sidedRank  = 16
	tensorRank = 8
	localRank  = 16
	curveRank  = 128
)

// isDense reports a map that is a matrix with a column for each of the data's.
func isDense(kind string) bool { return kind == kindMatrix || kind == kindLocal || kind == kindTensor }

// isSided reports a map that multiplies a sample from its left or right.
func isSided(kind string) bool { return kind == kindLeft || kind == kindRight || kind == kindQR }

// Default returns the default of the relevance option, for a model that should learn a map or not.
func Default(o *option.Set, learned bool) string {
	switch {
	case !learned:
		return kindNone
	case o.Shape != nil:
		return kindQR
	}
	return kindMatrix
}

// Conflict says why the map does not combine with the other options. It is empty if it does.
func Conflict(o *option.Set) string {
	kind := o.Relevance
	hasRank := isDense(kind) || isSided(kind)
	switch {
	case o.Rank > 0 && !hasRank:
		return "option rank needs relevance matrix, local, left, right, qr or tensor, but relevance is " + kind
	case o.Shape == nil && (isSided(kind) || kind == kindTensor || kind == kindKronecker):
		return "relevance " + kind + " needs option shape, the rows and columns of a sample"
	case o.Norm == "schatten" && (kind == kindMatrix || kind == kindLocal):
		return "relevance " + kind + " makes a vector of a sample, but norm schatten needs a matrix: use relevance tensor"
	case o.Kernel == "adaptive" && !hasRank && kind != kindDiagonal:
		return "kernel adaptive learns its map, so it does not go with relevance " + kind + ": use kernel gaussian"
	}
	return ""
}

// Rank returns the rank option or its default, limited to what the data allows. It is 0 for a map
// that has no rank.
func Rank(o *option.Set, cols, classes int) int {
	switch kind := o.Relevance; {
	case isSided(kind):
		return min(cmp.Or(o.Rank, sidedRank), max(o.Shape[0], o.Shape[1]))
	case kind == kindTensor:
		return min(cmp.Or(o.Rank, tensorRank), max(o.Shape[0], o.Shape[1]))
	case !isDense(kind):
		return 0
	case distance.ComparesNeighbours(o):
		return min(cmp.Or(o.Rank, curveRank), cols)
	case kind == kindLocal:
		return min(cmp.Or(o.Rank, localRank), cols)
	}
	return min(cmp.Or(o.Rank, max(defaultRank, min(classes, maxDefaultRank))), cols)
}

// New returns the map that checked options name, for a rank from Rank and at least one class. It
// starts as the identity, or as much of that as the rank allows.
func New(o *option.Set, rank, cols, classes int) Map {
	shape := mappedShape(o, rank, cols)
	if isSided(o.Relevance) {
		return newSided(o, shape)
	}
	if !isDense(o.Relevance) {
		lambda := simd.AsRow(simd.Ones(cols), cols)
		return &diagonal{sampleShape: shape, lambda: &lambda, free: o.Relevance == kindDiagonal}
	}
	m := matrix{sampleShape: shape, ordered: distance.ComparesNeighbours(o)}
	if m.ordered {
		m.omega = pooling(m.Components(), cols)
	} else {
		m.omega = Identity(m.Components(), cols)
	}
	if o.Relevance != kindLocal {
		m.Changed()
		return &m
	}
	l := &local{m}
	l.omega = simd.NewMatrix(rank*classes, cols)
	copy(l.omega.Data, m.omega.Data)
	l.ShareAxes()
	l.Changed()
	return l
}

// mappedShape is the shape of A(v), for a row of the given width.
func mappedShape(o *option.Set, rank, width int) sampleShape {
	switch {
	case o.Relevance == kindMatrix || o.Relevance == kindLocal:
		return sampleShape{1, rank}
	case o.Shape == nil:
		return sampleShape{1, width}
	}
	shape := sampleShape{o.Shape[0], o.Shape[1]}
	if rank > 0 && o.Relevance != kindRight {
		shape.outRows = min(shape.outRows, rank)
	}
	if rank > 0 && o.Relevance != kindLeft {
		shape.outCols = min(shape.outCols, rank)
	}
	return shape
}

// IsMatrix reports that the options name one matrix for all classes, on samples that are vectors.
func IsMatrix(o *option.Set) bool {
	return o.Relevance == kindMatrix && !distance.ComparesNeighbours(o)
}
