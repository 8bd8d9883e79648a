package learn

import (
	"math/rand/v2"

	"github.com/hebb-ml/hebb/core/option"
)

// Stream identifies an independent sequence of random numbers. Each purpose within a model has its
// own, so that drawing more numbers for one purpose does not change the others. Kinds of model that
// never run together may use the same value. Changing a value changes the result for every seed.
type Stream uint64

// The streams of the projections: pca, mca and ica.
const (
	WeightStream    Stream = 0 // the initial weights
	ShuffleStream   Stream = 1 // the order of the rows for a Hebbian rule
	WhiteningStream Stream = 1 // the initial vectors of ica's whitening
	SampleStream    Stream = 2 // ica's samples and batches
	LandmarkStream  Stream = 7 // the choice of a kernel's landmarks
	AnchorStream    Stream = 8 // the direction of kernel ica's reference points
)

// The streams of the models of prototypes.
const (
	OrderStream     Stream = 0 // the order of the rows
	BasisStream     Stream = 1 // the initial axes of subspace iteration
	PrototypeStream Stream = 2 // the initial prototypes
	BatchStream     Stream = 3 // the rows of each batch
	NoiseStream     Stream = 4 // the noise that is added to rows
	DrawStream      Stream = 5 // the rows that are drawn from a summary, with the row count above its lowest byte
	TableStream     Stream = 6 // the sample of a very large table
)

// Random returns the generator of one stream, for the seed in the options. Avoid its NormFloat64 and
// ExpFloat64, which differ between platforms.
func Random(options *option.Set, stream Stream) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(*options.Seed), uint64(stream)))
}

// Order returns the numbers below n, shuffled.
func Order(random *rand.Rand, n int) []int32 {
	return Shuffled(make([]int32, n), random)
}

// Shuffled is Order in the given memory.
func Shuffled(order []int32, random *rand.Rand) []int32 {
	for i := range order {
		j := random.IntN(i + 1)
		order[i] = order[j]
		order[j] = int32(i)
	}
	return order
}
