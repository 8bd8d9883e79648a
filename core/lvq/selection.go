package lvq

import (
	"cmp"
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/prototype"
	"github.com/hebb-ml/hebb/core/simd"
)

// By default a class has at most maxPerClass prototypes, and all classes together at most maxPrototypes.
const maxPerClass, maxPrototypes = 24, 1024

// lossSteepness is the factor on a margin, in a loss that is its hyperbolic tangent.
const lossSteepness = 6

// candidate is one of the models among which Train selects.
type candidate struct {
	*prototype.Optimizer
	perClass int       // prototypes
	losses   []float32 // on the validation rows
}

// prototypeCounts returns the least and the greatest number of prototypes for each class that is
// worth trying. It reads option initial, which fixes that number.
func (f *fit) prototypeCounts() (few, many int, err error) {
	o := f.options
	classes := len(f.data.members)
	if rows := len(o.Initial); rows > 0 {
		if rows%classes != 0 || o.Prototypes > 0 && rows != o.Prototypes*classes {
			return 0, 0, fault.New(fault.Option, "option initial has %d rows, but needs %d for each of the %d classes, class after class",
				rows, cmp.Or(o.Prototypes, max(1, rows/classes)), classes)
		}
		f.initial, err = f.input.StandardizeRows("initial", o.Initial)
		return rows / classes, rows / classes, err
	}
	if o.Prototypes > 0 {
		return o.Prototypes, o.Prototypes, nil
	}
	return 1, supportedPrototypes(f.data.X.Rows/classes, classes), nil
}

// supportedPrototypes is the most that are worth having for a class of so many rows. Beyond a few, each
// further prototype gains less and needs more rows.
func supportedPrototypes(rows, classes int) int {
	return min(maxPerClass, rows/rowsPerPrototype, int(0.6*math.Sqrt(float64(rows))), maxPrototypes/classes)
}

// selectCandidate tries up to three candidates. From the simplest on, they are one prototype a class
// on rows with added noise, the same without noise, and many prototypes.
func (f *fit) selectCandidate(few, many int) candidate {
	best := f.try(few, nil)
	if few == 1 && f.objective.Rule.DescendsCost() {
		best = better(f.try(few, f.noise()), best)
	}
	if many > few {
		best = better(best, f.try(many, nil))
	}
	return best
}

// try trains a candidate briefly on the training rows, and measures it on the validation rows.
func (f *fit) try(perClass int, noise *simd.Matrix) candidate {
	run := f.data.run
	optimizer := prototype.NewOptimizer(f.options, f.firstCodebook(perClass), &f.data.Data, run.AddWork)
	optimizer.Noise = noise
	f.current = candidate{Optimizer: optimizer, perClass: perClass}
	run.Show = f.publish
	brief, _ := f.schedules()
	optimizer.Run(brief, run)
	f.current.losses = validationLosses(optimizer, f.weighted(f.data.validation))
	return f.current
}

// validationLosses gives each of rows a loss from −1 to 1. It is the 0-1 loss, smoothed so that it varies less.
func validationLosses(o *prototype.Optimizer, rows []int32) []float32 {
	losses := make([]float32, 0, simd.Pad(len(rows)))
	for block := range slices.Chunk(rows, blockRows) {
		o.Evaluate(block)
		for i := range block {
			losses = append(losses, prototype.Margin(o.Objective.Correct.Distance[i], o.Objective.Incorrect.Distance[i]))
		}
	}
	padded := losses[:cap(losses)]
	simd.Tanh(padded, lossSteepness, padded)
	return losses
}

// errorRate is the share of the validation rows that the candidate misclassified.
func (c candidate) errorRate() (rate float64) {
	for _, loss := range c.losses {
		if loss > 0 {
			rate += 1 / float64(len(c.losses))
		}
	}
	return rate
}

// better applies the one-standard-error rule. The larger model must lower the total loss by the
// standard error of the difference, and by half a misclassified row besides.
func better(simpler, larger candidate) candidate {
	var sum, squares float64
	for i, loss := range simpler.losses {
		improvement := float64(loss - larger.losses[i])
		sum += improvement
		squares += improvement * improvement
	}
	if sum > 1+math.Sqrt(max(0, squares-sum*sum/float64(len(simpler.losses)))) {
		return larger
	}
	return simpler
}

// noise returns rows to add to the data, which are the sum of two parts. One is the same in every
// direction of the scaled columns. It acts as a ridge penalty, and so grows with the ratio of columns
// to rows. The other follows the variance within the classes, and draws the fit toward a linear discriminant.
func (f *fit) noise() *simd.Matrix {
	const values, maxRidge, withinFraction = 1 << 14, 0.5, 0.15
	d := f.data
	means := d.means()
	rows := float64(d.X.Rows)
	cols := d.X.Cols
	ridge := min(maxRidge, 1.5*float64(cols)/rows) * f.input.Variance() / float64(f.input.Cols)
	amplitudes := simd.NewVector(cols)
	for j, std := range d.Std[:cols] {
		scale := 1 / float64(f.rms)
		if f.basis != nil {
			scale *= simd.Length(f.basis.Forward.Row(j))
		}
		within := float64(std * std)
		for class, members := range d.members {
			mean := float64(means.At(class, j))
			within -= mean * mean * float64(len(members)) / rows
		}
		// A uniform draw between −1 and 1 has the variance ⅓.
		amplitudes[j] = float32(math.Sqrt(3 * (ridge*scale*scale + withinFraction*max(0, within))))
	}
	noise := linalg.Random(learn.Random(f.options, learn.NoiseStream), min(d.X.Rows, blockRows)+max(16, values/cols), cols)
	for i := range noise.Rows {
		simd.MulElem(noise.Row(i), noise.Row(i), amplitudes)
	}
	return noise
}
