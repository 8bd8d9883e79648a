package lvq

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/calibration"
	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/prototype"
	"github.com/hebb-ml/hebb/core/simd"
)

// A recipe says how examples become a model.
type recipe struct {
	ridge  float32 // added to the variances within the classes, as a multiple of their mean
	shrink float32 // the fraction of the way from an example to the mean of its class
}

var (
	ridges  = [...]float32{1, 0.1, 10, 0.01}
	shrinks = [...]float32{0.5, 0, 1}
)

// A prior is the recipe that is kept unless another is better by a handicap for each part in which it differs.
type prior struct {
	recipe
	handicap float32
}

// priorFor returns the prior for so many examples. Where the columns far outnumber them, their scatter spans a small part
// of the space and a slight ridge will often do. Held-out rows then say less, since each fold spans another part.
func priorFor(rows, cols int) prior {
	if cols > 2*rows {
		return prior{recipe{ridge: 0.1, shrink: 0.5}, 3}
	}
	return prior{recipe{ridge: 1, shrink: 0.5}, 0.5}
}

// A split is the rows of one fold of a cross-validation.
type split struct {
	training, held *exemplars
	scatter        []float64
}

// splits holds each row out once, unless it is the only one of its class. The rows of a class lie together.
func (e *exemplars) splits() (splits []split) {
	const folds = 4
	counts := make([]int, e.classes)
	for _, class := range e.labels {
		counts[class]++
	}
	for fold := range folds {
		var training, held []int32
		for i, class := range e.labels {
			if i%folds == fold && counts[class] > 1 {
				held = append(held, int32(i))
			} else {
				training = append(training, int32(i))
			}
		}
		if len(held) > 0 {
			s := split{training: e.pick(training), held: e.pick(held)}
			s.scatter = s.training.scatter()
			splits = append(splits, s)
		}
	}
	return splits
}

// mapped returns the split under a linear map.
func (s split) mapped(omega *simd.Matrix) split {
	training, held := *s.training, *s.held
	training.x = simd.MulT(new(simd.Matrix), training.x, omega)
	held.x = simd.MulT(new(simd.Matrix), held.x, omega)
	training.addWork(2 * (training.x.Rows + held.x.Rows) * len(omega.Data))
	return split{training: &training, held: &held}
}

// classDistances appends to dst, for each held row, its squared distance to the nearest prototype of each class.
func (s split) classDistances(dst [][]float32, shrink float32) [][]float32 {
	w, classes := s.training.prototypes(shrink)
	euclidean := distance.New(norm.Euclidean, w.Cols)
	var table simd.Matrix
	for from := 0; from < s.held.x.Rows; from += blockRows {
		block := s.held.x.Slice(from, min(from+blockRows, s.held.x.Rows))
		euclidean.Table(&table, block, w)
		for i := range block.Rows {
			least := slices.Repeat([]float32{distance.Max}, s.held.classes)
			for p, class := range classes {
				if d := table.At(p, i); d < least[class] {
					least[class] = max(d, 0)
				}
			}
			dst = append(dst, least)
		}
		s.held.addWork(block.Rows * w.Rows * (2*w.Cols + 100))
	}
	return dst
}

// margins returns that of each held row of the splits, given its distances to the classes.
func margins(splits []split, distances [][]float32) []float32 {
	margins := simd.NewVector(len(distances))
	for i, label := range heldLabels(splits) {
		incorrect := float32(distance.Max)
		for class, d := range distances[i] {
			if class != int(label) && d < incorrect {
				incorrect = d
			}
		}
		margins[i] = prototype.Margin(distances[i][label], incorrect)
	}
	return margins
}

func heldLabels(splits []split) (labels []int32) {
	for _, s := range splits {
		labels = append(labels, s.held.labels...)
	}
	return labels
}

// chooseRecipe returns the one with the least loss on held rows. Margins are taken relative to their typical
// size, which differs between recipes.
func chooseRecipe(splits []split, usual prior) (best recipe) {
	const steepness = 2
	best = usual.recipe
	if len(splits) == 0 || splits[0].held.classes == 1 {
		return best
	}
	least := float32(math.MaxFloat32)
	for _, ridge := range ridges {
		var distances [len(shrinks)][][]float32
		for _, s := range splits {
			whitened := s.mapped(s.training.whitening(s.scatter, ridge))
			for k, shrink := range shrinks {
				distances[k] = whitened.classDistances(distances[k], shrink)
			}
		}
		for k, shrink := range shrinks {
			losses := margins(splits, distances[k])
			simd.Normalize(losses)
			simd.Tanh(losses, float32(steepness*math.Sqrt(float64(len(distances[k])))), losses)
			loss := simd.Sum(losses)
			if ridge != usual.ridge {
				loss += usual.handicap
			}
			if shrink != usual.shrink {
				loss += usual.handicap
			}
			if loss < least {
				least = loss
				best = recipe{ridge, shrink}
			}
		}
	}
	return best
}

// calibrateExemplars fits the probabilities and the novelty score to the held rows, and returns their mean cost.
func (l *learner) calibrateExemplars(splits []split, r recipe) (cost float64) {
	// Without a second example of any class, nothing says how far a class reaches.
	const untestedBeta = 1
	l.softmax = calibration.Softmax{Beta: untestedBeta}
	var distances, plain [][]float32
	for _, s := range splits {
		omega := s.training.reduced(s.training.whitening(s.scatter, r.ridge), l)
		distances = s.mapped(omega).classDistances(distances, r.shrink)
		plain = s.classDistances(plain, r.shrink)
	}
	l.fitExemplarNovelty(distances, plain)
	if len(distances) == 0 {
		return 0
	}
	classes := l.Classes()
	if classes == 1 {
		return 0
	}
	var table simd.Matrix
	tableOf := func(from, to int) *simd.Matrix {
		table.Resize(classes, to-from)
		for i, row := range distances[from:to] {
			for class, d := range row {
				table.Set(class, i, d)
			}
		}
		return &table
	}
	identity := make([]int32, classes)
	for class := range identity {
		identity[class] = int32(class)
	}
	l.softmax.Fit(heldLabels(splits), identity, classes, tableOf, splits[0].held.addWork)
	losses := margins(splits, distances)
	simd.Tanh(losses, lossSteepness, losses)
	return (1 + float64(simd.Sum(losses))/float64(len(distances))) / 2
}
