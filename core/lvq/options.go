package lvq

import (
	"cmp"
	"math"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/option"
)

// The values of the relevance option.
const (
	noRelevance        = "none"
	diagonalRelevance  = "diagonal"
	matrixRelevance    = "matrix"
	localRelevance     = "local"
	leftRelevance      = "left"
	rightRelevance     = "right"
	qrRelevance        = "qr"
	tensorRelevance    = "tensor"
	kroneckerRelevance = "kronecker"
)

// Check settles the relevance and the norm, and refuses options that do not combine.
func Check(o *option.Set) error {
	switch {
	case o.Relevance != "":
	case isClassic(o) && o.Kernel != "adaptive":
		o.Relevance = noRelevance
	case o.Shape != nil:
		o.Relevance = qrRelevance
	default:
		o.Relevance = matrixRelevance
	}
	if err := norm.Check(o); err != nil {
		return err
	}
	if why := cmp.Or(mapConflict(o), distanceConflict(o), ruleConflict(o)); why != "" {
		return fault.New(fault.Option, "%s", why)
	}
	if o.Prototypes > 0 && len(o.Initial)%o.Prototypes != 0 {
		return fault.New(fault.Option, "option initial has %d rows, which is no multiple of the %d of option prototypes", len(o.Initial), o.Prototypes)
	}
	return nil
}

func mapConflict(o *option.Set) string {
	switch kind := o.Relevance; {
	case o.Rank > 0 && !isDense(o) && !isSided(o):
		return "option rank needs relevance matrix, local, left, right, qr or tensor, but relevance is " + kind
	case o.Shape == nil && (isSided(o) || kind == tensorRelevance || kind == kroneckerRelevance):
		return "relevance " + kind + " needs option shape, the rows and columns of a sample"
	case o.Norm == "schatten" && (kind == matrixRelevance || kind == localRelevance):
		return "relevance " + kind + " makes a vector of a sample, but norm schatten needs a matrix: use relevance tensor"
	}
	return ""
}

func distanceConflict(o *option.Set) string {
	switch {
	case o.Norm == "lts" && o.Order > 1:
		return "option order belongs to norm sobolev, but norm is lts"
	case o.Norm == "sobolev" && o.P > 16 && !math.IsInf(o.P, 1):
		return "norm sobolev takes p up to 16, or an infinite one"
	case o.P < 0.01:
		return "option p is below 0.01, where float32 cannot tell distances apart"
	case o.Kernel == "adaptive" && !isDense(o) && !isSided(o) && o.Relevance != diagonalRelevance:
		return "kernel adaptive learns its map, so it does not go with relevance " + o.Relevance + ": use kernel gaussian"
	case o.Kernel == "laplacian" && (o.Norm != "lp" || o.P != 1 && o.P != 2),
		o.Kernel == "exponential" && (o.Norm != "lp" || o.P != 2):
		return "kernel " + o.Kernel + " has a norm of its own: use kernel lp with options norm and p"
	}
	return ""
}

func ruleConflict(o *option.Set) string {
	switch {
	case o.Window > 0 && o.Rule != "lvq2.1" && o.Rule != "lvq3":
		return "option window belongs to rules lvq2.1 and lvq3, but rule is " + o.Rule
	case o.Epsilon > 0 && o.Rule != "lvq3":
		return "option epsilon belongs to rule lvq3, but rule is " + o.Rule
	case isClassic(o) && o.Transfer == "identity":
		return "option transfer belongs to rule glvq, but rule is " + o.Rule
	case isClassic(o) && o.Rate > 1:
		return "rule " + o.Rule + " moves a prototype a share of the way to a row, so option rate must be at most 1"
	}
	return ""
}

// isClassic reports one of Kohonen's rules.
func isClassic(o *option.Set) bool { return o.Rule != "auto" && o.Rule != "glvq" }

// isPlain reports a Euclidean distance under a map of vectors, which the kernels make cheap.
func isPlain(o *option.Set) bool { return o.P == 2 && !isCurve(o) && !isSided(o) }

// isDense reports a map that is a matrix with a column for each of the data's.
func isDense(o *option.Set) bool {
	return o.Relevance == matrixRelevance || o.Relevance == localRelevance || o.Relevance == tensorRelevance
}

// isSided reports a map that multiplies a sample from its left or right.
func isSided(o *option.Set) bool {
	return o.Relevance == leftRelevance || o.Relevance == rightRelevance || o.Relevance == qrRelevance
}

// isCurve reports a norm that compares neighbours, so that the map must keep the columns in order.
func isCurve(o *option.Set) bool { return o.Norm == "sobolev" || o.Norm == "lts" }

// usualRank is the rank of a matrix on wide data, unless there are more classes than that.
const usualRank = 32

// chooseRank settles the rank option, where the map has one.
func chooseRank(o *option.Set, cols, classes int) {
	const sideRank, tensorRank, localRank, curveRank = 16, 8, 16, 128
	switch {
	case isSided(o):
		o.Rank = min(cmp.Or(o.Rank, sideRank), max(o.Shape[0], o.Shape[1]))
	case o.Relevance == tensorRelevance:
		o.Rank = min(cmp.Or(o.Rank, tensorRank), max(o.Shape[0], o.Shape[1]))
	case !isDense(o):
	case isCurve(o):
		o.Rank = min(cmp.Or(o.Rank, curveRank), cols)
	case o.Relevance == localRelevance:
		o.Rank = min(cmp.Or(o.Rank, localRank), cols)
	default:
		o.Rank = min(cmp.Or(o.Rank, max(usualRank, min(classes, basisWidth))), cols)
	}
}

// mappedShape is that of A(v), for a row of the given width. A local map gives one for each class.
func mappedShape(o *option.Set, width int) (rows, cols int) {
	switch {
	case o.Relevance == matrixRelevance || o.Relevance == localRelevance:
		return 1, o.Rank
	case o.Shape == nil:
		return 1, width
	}
	rows, cols = o.Shape[0], o.Shape[1]
	if o.Rank > 0 && o.Relevance != rightRelevance {
		rows = min(rows, o.Rank)
	}
	if o.Rank > 0 && o.Relevance != leftRelevance {
		cols = min(cols, o.Rank)
	}
	return rows, cols
}

// denseRank is how many rows a dense map has for one class, and 0 for any other map.
func denseRank(o *option.Set) int {
	if !isDense(o) {
		return 0
	}
	rows, cols := mappedShape(o, 0)
	return rows * cols
}
