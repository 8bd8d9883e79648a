// Package learn is the contract between a model and the stages and the learner inside it.
//
// The model checks input, names classes and undoes a failed step. Its stages standardise the rows. A
// learner sees only finite, centred rows of moderate size, and holds nothing but the mathematics.
package learn

import (
	"github.com/hebb-ml/hebb/core/alarm"
	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/monitor"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// Setup is what a learner is made from.
type Setup struct {
	// Options has its fixed defaults filled in, and must not be changed. See Reporter.
	Options *option.Set
	// Input describes the rows that the learner sees.
	Input *Input
	// Labels returns the label of each class so far.
	Labels func() []data.Label
}

// Maker makes a learner that has seen no rows.
type Maker = func(Setup) (Learner, error)

// Learner is a model's mathematics. A new one receives Train, Step or a loading Serialize first, and
// never a second Train. Matrices that it returns are its own, valid until its next call.
type Learner interface {
	// Train fits the rows of x, which it may overwrite but must not keep.
	Train(x *simd.Matrix, targets Targets, run *Run) (Status, error)
	// Step learns from one padded row, which it may overwrite. The scaler has already counted the
	// row. Once warm, Step allocates nothing.
	Step(z []float32, target Target) error
	// CannotFail reports that Step cannot fail, which spares the model a backup before each row.
	CannotFail() bool
	// Project maps rows, which it may overwrite. A row's answer must not depend on its neighbours.
	Project(z *simd.Matrix) Answer
	// Properties lists what the model shows of its state.
	Properties() []Property
	// Serialize saves or loads all the state, so that Step after a load gives the same bytes.
	Serialize(a *archive.Archive)
}

// Targets is what a supervised learner is to predict for each row of a fit.
type Targets struct {
	// Classes is for a classifier. They are numbered from 0, and every class has a row.
	Classes []int32
	// Values is for a regressor. They are finite, and in the user's units.
	Values []float64
}

// Target is Targets for one row of a stream. A class one past the last is a new one.
type Target struct {
	Class int
	Value float64
}

// Answer is a row of results for each row asked about. The user receives Values times Unit, with the
// internal scale taken out, plus Offset.
type Answer struct {
	Values       *simd.Matrix
	Unit, Offset float64
	// Degree is the power of the rows' size to which the answer is proportional: 1 for a
	// projection, 2 for a squared distance. The pipeline takes the internal scale out by it.
	Degree int
}

// SquaredLengths answers, in dst, with the squared length of each row.
func SquaredLengths(dst, rows *simd.Matrix) Answer {
	dst.Resize(rows.Rows, 1)
	for i := range rows.Rows {
		dst.Set(i, 0, simd.Dot(rows.Row(i), rows.Row(i)))
	}
	return Answer{Values: dst, Unit: 1, Degree: 2}
}

// Property is a named vector or matrix, in the user's units.
type Property struct {
	Name string
	Get  func() Values
	// Degree is as in Answer.
	Degree int
}

// Values is a matrix without padding. A vector has no Rows.
type Values struct {
	Rows, Cols int
	Data       []float64
}

// Vector wraps a list of numbers.
func Vector(data []float64) Values { return Values{Cols: len(data), Data: data} }

// Table copies a matrix, times a factor.
func Table(m *simd.Matrix, factor float64) Values {
	values := Values{Rows: m.Rows, Cols: m.Cols, Data: simd.Make[float64](m.Rows * m.Cols)}
	simd.Widen(values.Data, m, factor)
	return values
}

// Reconstructor is a learner whose projection can be undone.
type Reconstructor interface {
	// Projection gives the width and the Degree of Project's answer.
	Projection() (cols, degree int)
	// Reconstruct maps the Values of such an answer back to standardised rows.
	Reconstruct(y *simd.Matrix) (*simd.Matrix, error)
}

// Widener is a learner whose rows can gain columns in a stream.
type Widener interface {
	// AddColumn is called once Input.Cols has grown by one. The new column is the last, and was 0 in
	// every row so far.
	AddColumn()
}

// Settler is a learner that puts off work until its state is asked for.
type Settler interface {
	// Settle does that work. It changes nothing that later calls will give.
	Settle()
}

// Scorer is a learner that says, in one column, how unusual each row is.
type Scorer interface {
	Score(z *simd.Matrix) Answer
}

// Alarmer is a Scorer that keeps, in its own state, the scores of rows that it had not learned.
type Alarmer interface {
	// Unseen returns those scores, in the units of the Values of Score. The threshold follows from them.
	Unseen() *alarm.Sketch
}

// Splitter is a projection that can score. The pipeline makes its score and its threshold from its splits.
type Splitter interface {
	// Split divides rows, and leaves those of a linear learner as they are. A rough split is for one row
	// of a stream. It may be approximate, costs about as much as a Step, and allocates nothing once warm.
	Split(z *simd.Matrix, rough bool) *monitor.Split
	// Residual answers with each row's squared reconstruction error.
	Residual(z *simd.Matrix) Answer
}

// Tester is a Splitter whose Train leaves its rows as they are, and fits them too closely for a formula to correct.
type Tester interface {
	// HeldOut splits some of those rows by a fit to the others, and may overwrite them all.
	// It returns nil where that is not needed.
	HeldOut(x *simd.Matrix, run *Run) *monitor.Split
}

// Predictor is a learner that gives each row a class, a cluster or a number.
type Predictor interface {
	// Predict answers in one column. A classifier gives −1 to reject a row.
	Predict(z *simd.Matrix) Answer
}

// TargetScreener is a regressor whose Train leaves out the rows with a wild target.
type TargetScreener interface {
	// WildTargets lists those rows, in ascending order.
	WildTargets() []int
}

// Explainer is a learner that divides an answer among the columns.
type Explainer interface {
	// Explain answers with the columns that data.Explanations reads.
	Explain(z *simd.Matrix) Answer
}

// Classifier is a learner of labelled rows.
type Classifier interface {
	Follower
	Predictor
	// Classes is the number of classes seen.
	Classes() int
	// Probabilities answers with a column for each class.
	Probabilities(z *simd.Matrix) Answer
	// Metric returns the learned distance in the user's units, if that is quadratic.
	Metric() (*option.Metric, error)
}
