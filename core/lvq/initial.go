package lvq

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/prototype"
	"github.com/hebb-ml/hebb/core/relevance"
	"github.com/hebb-ml/hebb/core/simd"
)

// prepare moves the rows to the coordinates of the fit, and chooses the first weights of the map.
func (f *fit) prepare() {
	// Many rows find the directions that separate a few classes, so a smaller matrix does as well, sooner.
	const leastRank, axesPerClass = 12, 4
	d := f.data
	classes := len(d.members)
	f.rank = relevance.Rank(f.options, d.X.Cols, classes)
	if d.hasManyRows() && f.options.Rank == 0 && relevance.IsMatrix(f.options) {
		f.rank = min(f.rank, max(leastRank, axesPerClass*classes))
	}
	f.allocate(classes)
	if axes := f.Map.FreeAxes(); axes > 0 {
		f.changeBasis(axes)
	}
	f.rms = d.normalize()
	f.firstWeights = f.firstMap().Weights()
}

// changeBasis moves the rows, and the user's prototypes, to a basis of at least rank directions.
func (f *fit) changeBasis(rank int) {
	d := f.data
	f.basis = newBasis(d, rank, f.options)
	d.X = linalg.MapInPlace(d.X, f.basis.Forward, d.run.AddWork)
	if f.initial != nil {
		f.residual = f.initial
		f.initial = linalg.MapInPlace(f.initial.Clone(), f.basis.Forward, d.run.AddWork)
		simd.AddScaled(f.residual.Data, -1, simd.Mul(new(simd.Matrix), f.initial, f.basis.Inverse).Data)
	}
}

// firstMap returns the map from which every candidate starts. It is not yet normalised.
func (f *fit) firstMap() relevance.Map {
	const alignSteps, constantWeight = 2, 1e-3
	d := f.data
	m := f.newMap(d.X.Cols, len(d.members))
	if rank := m.FreeAxes(); 0 < rank && rank < d.X.Cols && rank <= basisWidth {
		// The map cannot keep every direction, so those that separate the class means come first.
		means := d.means()
		axes := m.Weights().Slice(0, rank)
		for range alignSteps {
			f.projector.align(axes, means, d.run.AddWork)
		}
		m.ShareAxes()
	}
	if simd.MaxAbs(d.Std) > 0 {
		// No gradient would ever lower the weight of a constant column.
		factors := simd.Ones(d.X.Cols)
		for j, std := range d.Std[:d.X.Cols] {
			if std == 0 {
				factors[j] = constantWeight
			}
		}
		m.ScaleColumns(factors)
	}
	return m
}

// firstCodebook returns the codebook from which a candidate starts.
func (f *fit) firstCodebook(counts []int) *prototype.Codebook {
	b := &prototype.Codebook{Map: f.newMap(f.data.X.Cols, len(f.data.members))}
	copy(b.Map.Weights().Data, f.firstWeights.Data)
	b.Map.Normalize()
	if f.initial == nil {
		f.cluster(b, counts)
		return b
	}
	b.W = f.initial.Clone()
	simd.Scale(b.W.Data, 1/f.rms, b.W.Data)
	for p := range b.W.Rows {
		b.Classes = append(b.Classes, int32(p/counts[0]))
	}
	return b
}

// cluster gives b its prototypes by k-means on a sample of each class. A class with fewer rows than
// its count gets a prototype for each row.
func (f *fit) cluster(b *prototype.Codebook, counts []int) {
	const minRows, rowsPerCentre, maxValues = 256, 16, 1 << 18
	d := f.data
	for class, rows := range d.members {
		for range min(counts[class], len(rows)) {
			b.Classes = append(b.Classes, int32(class))
		}
	}
	b.W = simd.NewMatrix(len(b.Classes), d.X.Cols)
	kmeans := prototype.NewKMeans(b.Map, learn.Random(f.options, learn.PrototypeStream), d.run.AddWork)
	first := 0
	for class, rows := range d.members {
		centres := b.W.Slice(first, first+min(counts[class], len(rows)))
		training := len(rows) - len(rows)/validationEvery
		sample := min(training, max(minRows, rowsPerCentre*counts[class]), maxValues/d.X.Cols)
		kmeans.Cluster(centres, d.Gather(rows[:max(sample, centres.Rows)]))
		first += centres.Rows
	}
}
