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

// By default a class has at most mostSupported prototypes, and all classes together at most maxPrototypes. Under a
// named rule, a stream gives a class at most maxPerClass.
const mostSupported, maxPerClass, maxPrototypes = 64, 24, 1024

// lossSteepness is the factor on a margin, in a loss that is its hyperbolic tangent.
const lossSteepness = 6

// candidate is one of the models among which Train selects.
type candidate struct {
	*prototype.Optimizer
	perClass int       // prototypes, on average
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
	const perRoot = 1.2
	return min(mostSupported, rows/rowsPerPrototype, int(perRoot*math.Sqrt(float64(rows))), maxPrototypes/classes)
}

// selectCandidate tries up to three candidates. From the simplest on, they are one prototype a class
// on rows with added noise, the same without noise, and many prototypes.
func (f *fit) selectCandidate(few, many int) candidate {
	evenly := slices.Repeat([]int{few}, len(f.data.members))
	best := f.try(few, evenly, nil)
	if few == 1 && f.objective.Rule.DescendsCost() && f.ridge() > minRidge {
		best = better(f.try(few, evenly, f.noise()), best)
	}
	many = min(many, f.neededPrototypes(best))
	if many > few {
		f.warmStart(best)
		best = better(best, f.try(many, f.allot(many, best), nil))
	}
	return best
}

// neededPrototypes bounds the prototypes for each class by the errors of a simpler candidate. A further prototype helps
// only if it corrects several misclassified rows. Fewer are enough where the map has more directions.
func (f *fit) neededPrototypes(simpler candidate) int {
	// With fewer than leastErrors among the validation rows, no candidate could be better by a standard error.
	const leastErrors, leastPerClass = 1.5, 12
	// Up to fewDirections, one prototype is allowed for every errorsEach errors. Beyond that, the allowance grows
	// with the square of the number of directions.
	const errorsEach, fewDirections = 6, 16
	errors := 0.0
	for _, loss := range simpler.losses {
		errors += float64(1+loss) / 2
	}
	if !(errors >= leastErrors) {
		return 1
	}
	errors *= float64(f.data.X.Rows) / float64(len(f.data.validation))
	widthRatio := max(1, float64(simpler.Mapped.Cols)/fewDirections)
	prototypes := errors / errorsEach * widthRatio * widthRatio
	return max(leastPerClass, 1+int(min(prototypes, maxPrototypes))/len(f.data.members))
}

// warmStart moves the first weights of a matrix part of the way to those that a simpler candidate has learned. Going
// all the way would lose the directions that only more prototypes can use. Small tables get no warm start, because it
// would bias the comparison of the two candidates.
func (f *fit) warmStart(simpler candidate) {
	const weight = 0.5
	if f.basis != nil && f.data.hasManyRows() {
		simd.Normalize(f.firstWeights.Data)
		simd.AddScaled(f.firstWeights.Data, float32(weight/simd.Length(simpler.Map.Weights().Data)), simpler.Map.Weights().Data)
	}
}

// allot gives the classes so many prototypes on average. Those that a simpler candidate gets wrong more often have more.
func (f *fit) allot(perClass int, simpler candidate) []int {
	// A few errors say little, so each class starts with some need, and each row adds a little.
	const firstNeed, baseNeed, power = 3, 0.05, 0.75
	needs := slices.Repeat([]float64{firstNeed}, len(f.data.members))
	for i, row := range f.weighted(f.data.validation) {
		needs[f.data.Labels[row]] += baseNeed + float64(1+simpler.losses[i])/2
	}
	total := 0.0
	for class, need := range needs {
		needs[class] = simd.Pow64(need, power)
		total += needs[class]
	}
	counts := make([]int, len(needs))
	due := 0.5 // What rounding takes from one class goes to the next.
	for class, need := range needs {
		due += float64((perClass-1)*len(needs)) * need / total
		counts[class] = 1 + int(due)
		due -= math.Floor(due)
	}
	return counts
}

// try trains a candidate briefly on the training rows, and measures it on the validation rows. The counts are
// those of each class's prototypes.
func (f *fit) try(perClass int, counts []int, noise *simd.Matrix) candidate {
	run := f.data.run
	optimizer := prototype.NewOptimizer(f.options, f.firstCodebook(counts), &f.data.Data, run.AddWork)
	optimizer.Noise = noise
	if f.data.hasManyRows() {
		optimizer.ShortenAverages()
	}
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

// minRidge is the least that is worth a candidate.
const minRidge = 0.03

// ridge is the variance of the noise, as a fraction of that of a column. It grows with the ratio of columns to rows.
func (f *fit) ridge() float64 {
	const most, perColumn = 0.5, 1.5
	return min(most, perColumn*float64(f.data.X.Cols)/float64(f.data.X.Rows))
}

// noise returns rows to add to the data. One part is the same in every direction of the scaled columns, and so acts
// as a ridge penalty. Where no basis has whitened the rows, another part follows the variance within the classes,
// and draws the fit toward a linear discriminant.
func (f *fit) noise() *simd.Matrix {
	const values, withinFraction = 1 << 14, 0.15
	d := f.data
	cols := d.X.Cols
	means := d.means()
	ridge := f.ridge() * f.input.Variance() / float64(f.input.Cols) / float64(f.rms*f.rms)
	amplitudes := simd.NewVector(cols)
	for j := range cols {
		variance := ridge
		if f.basis != nil {
			variance *= float64(f.basis.Scales[j] * f.basis.Scales[j])
		} else {
			variance += withinFraction * d.varianceWithin(means, j)
		}
		// A uniform draw between −1 and 1 has the variance ⅓.
		amplitudes[j] = float32(math.Sqrt(3 * variance))
	}
	noise := linalg.Random(learn.Random(f.options, learn.NoiseStream), min(d.X.Rows, blockRows)+max(16, values/cols), cols)
	simd.MulColumns(noise, noise, amplitudes)
	return noise
}
