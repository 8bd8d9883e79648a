// Package option declares every option once. The checks, the TypeScript types, the command's flags
// and the reference page all derive from the tags of Set.
package option

// The kinds of model.
const (
	PCA       = "pca"
	MCA       = "mca"
	ICA       = "ica"
	LVQ       = "lvq"
	VQ        = "vq"
	Regressor = "regressor"
)

// Kinds lists the kinds of model.
var Kinds = []string{PCA, MCA, ICA, LVQ, VQ, Regressor}

// Set holds a model's options. A field left at its zero value takes its default.
//
// Tags: for lists the kinds that take the option (all, if absent); is gives the default as a value,
// and auto describes one that is not a fixed value; one lists the choices; in is the interval of a
// number. Choices or a default written kind,kind:value|value hold for those kinds alone.
type Set struct {
	Seed    *int   `is:"1" in:"[0,9007199254740991]" help:"The seed for every random choice. The same data, options and seed give the same model."`
	Scale   string `one:"none standard common" is:"pca,mca,ica:none" auto:"set from the data" help:"How the centred columns are scaled: not at all (none), each to variance 1 (standard), or all by one factor (common)."`
	Missing string `one:"error mean" auto:"error; mean for the empty cells of a table" help:"Whether NaN in a row is an error, or is replaced by the mean of its column."`
	Rule    string `for:"pca mca ica lvq vq" one:"auto pca:hebb|oja|yuille|hassoun|linsker|subspace|sanger|rubner-tavan|nonlinear mca:oja-xu|ojan|oja-plus|normalized ica:kurtosis|general lvq:glvq|lvq1|lvq2.1|lvq3 vq:kmeans|neural-gas|som" is:"auto" help:"The learning rule. A named rule runs exactly as its formula says, and auto uses the fastest method that has the same solutions."`

	Rate    float64     `for:"pca mca ica lvq vq" in:"(0,inf)" auto:"set from the data" help:"The learning rate, which sets the size of each update."`
	Epochs  int         `for:"pca mca ica lvq vq" in:"[1,1000000]" auto:"set from the data" help:"The maximum number of passes that train makes over the rows."`
	Batch   int         `for:"pca mca ica lvq" in:"[1,1000000000]" auto:"set from the data" help:"The number of rows that train uses for each update."`
	Initial [][]float64 `for:"pca mca ica lvq vq" auto:"set from the data" help:"The weights or prototypes to start from, one in each row of a matrix."`
	Forget  float64     `in:"[2,inf)" auto:"never" help:"Makes step follow drifting data, by mostly forgetting what came before this many rows."`

	Series     bool `for:"pca lvq vq regressor" auto:"false" help:"Whether a row, or a group of rows, is one recording of a signal. The model then learns filters for it, and the recordings may differ in length."`
	WindowSize int  `for:"pca lvq vq regressor" in:"[4,1048576]" auto:"none" help:"Makes each row one sample of a signal, with a column for each channel. The model learns from windows of this many samples."`
	Hop        int  `for:"pca lvq vq regressor" in:"[1,1048576]" auto:"half of windowSize" help:"The number of samples from one window to the next."`

	Components float64 `for:"pca mca ica" is:"pca,mca:2" auto:"all" in:"(0,2048]" help:"The number of components. For pca, a value below 1 is instead the fraction of the variance to keep."`

	Lambda float64  `for:"pca" in:"(0,inf)" auto:"set from the data" help:"The strength of the constraint on the weights, in the rules hassoun and linsker."`
	Mu     *float64 `for:"pca" auto:"1" help:"The value toward which the rule linsker drives the sum of the weights."`

	Nonlinearity string `for:"ica" one:"tanh cube gauss" auto:"tanh; cube for rule kurtosis" help:"The odd function that is applied to each component's output during learning."`
	Sign         string `for:"ica" one:"estimated positive negative" is:"estimated" help:"The sign of the Hebbian term in a named rule. It is either estimated for each component, or fixed."`

	Norm    string  `for:"pca mca lvq vq" one:"lp sobolev schatten pca,mca:qr|weighted lvq,vq:lts" auto:"lp, or what metric implies" help:"The norm in which lengths and distances are measured."`
	P       float64 `for:"pca mca ica lvq vq" is:"2" in:"(0,inf]" help:"The exponent of the norm, or of the lp kernel."`
	Order   int     `for:"pca mca lvq vq" is:"1" in:"[1,8]" help:"The highest derivative in the Sobolev norm."`
	Spacing float64 `for:"pca mca lvq vq" is:"1" in:"[0.000001,1000000]" help:"The distance between neighbouring columns along a curve, for the norms sobolev and lts. Unless it is given, train sets it from the data for sobolev, except in lvq."`
	Shape   []int   `for:"pca mca ica lvq vq regressor" auto:"a row is a vector" help:"The number of rows and columns in one sample, when each sample is a matrix stored row after row. With series, it is the number of channels and of samples in a recording."`
	Metric  *Metric `for:"pca mca ica" auto:"none" help:"The matrices that define a quadratic norm. Give M, or Q and R, or omega where M = omegaᵀ·omega."`

	Kernel      string  `for:"pca ica lvq" one:"gaussian laplacian exponential lp adaptive pca,ica:polynomial|semi-inner" auto:"none" help:"The kernel function, which measures the similarity of two rows nonlinearly."`
	Gamma       float64 `for:"pca ica lvq" in:"(0,inf)" auto:"set from the data" help:"The scale of the kernel. For example, the gaussian kernel is exp(−gamma·‖v − w‖²)."`
	KernelSpace string  `for:"pca ica" one:"feature data" is:"feature" help:"Whether the weights are learned in the kernel's feature space or in the space of the data."`
	Landmarks   int     `for:"pca ica" in:"[2,4096]" auto:"512" help:"The number of rows that are kept to approximate the kernel's feature space."`
	Degree      int     `for:"pca ica" in:"[1,8]" auto:"1; 3 for the polynomial kernel" help:"The degree of the polynomial kernel. Without a kernel, a degree of 2 adds the products of pairs of columns to each row."`

	Prototypes int    `for:"lvq vq regressor" in:"[1,1024]" auto:"set from the data" help:"The number of prototypes. For lvq, it is the number for each class."`
	Grid       []int  `for:"vq" auto:"nearly square" help:"The rows and columns of the grid on which rule som arranges its prototypes."`
	Decision   string `for:"lvq" one:"nearest vote" auto:"set from the data" help:"Whether a row takes the class of its nearest prototype, or the class that wins a weighted vote of all the prototypes."`
	Relevance  string `for:"lvq" one:"none diagonal matrix local left right qr tensor kronecker" auto:"matrix; qr with a shape; none for rules lvq1, lvq2.1 and lvq3" help:"The form of the linear map that is learned and applied before distances are measured."`
	Rank       int    `for:"lvq regressor" in:"[1,2048]" auto:"set from the data" help:"The number of rows in the relevance matrix. For left, right, qr and tensor, it limits the rows and columns of a mapped sample."`

	Transfer  string  `for:"lvq" one:"sigmoid identity" is:"sigmoid" help:"The function that glvq applies to each row's margin to get the cost that it minimises."`
	Smoothing string  `for:"lvq" one:"quasi soft" is:"quasi" help:"The smooth approximation of abs and max that learning uses when p is at most 1 or infinite."`
	Alpha     float64 `for:"lvq" is:"20" in:"(0,1000000]" help:"How closely the smoothing follows abs and max, relative to the size of the mapped values. Larger is closer."`
	Window    float64 `for:"lvq" in:"(0,1)" auto:"0.3" help:"The width of the zone around a class border in which the rules lvq2.1 and lvq3 learn."`
	Epsilon   float64 `for:"lvq" in:"(0,1]" auto:"0.2" help:"The fraction of the learning rate that lvq3 uses when both nearest prototypes have the correct class."`

	FalseAlarms float64 `is:"0.01" in:"(0,1)" help:"The fraction of new, ordinary rows whose score should pass the threshold, so that isAnomaly flags them."`

	Reject       float64  `for:"lvq" in:"[0,1]" auto:"off" help:"The classifier gives no answer for a row whose highest probability is below this value."`
	ClassWeights *Weights `for:"lvq" auto:"1 each" help:"How much a row of each class counts. Give balanced to make all classes count equally, or an object of weights by label."`
}

// Literal reports whether an option is stated in the units of the data, so that a learner must see
// the data at its true size. In linear ica, the one kind with a sign, a rate applies to white rows.
func (s *Set) Literal() bool { return s.Rate > 0 && (s.Sign == "" || s.Kernel != "") || s.Lambda > 0 }

// Signal reports whether the rows are recordings or samples, which reach the learner through a bank of filters.
func (s *Set) Signal() bool { return s.Series || s.WindowSize > 0 }

// ForgetRate is the least weight of a new row in a running mean, or 0 without option forget. What
// came before the last Forget rows then weighs e⁻³, a twentieth.
func (s *Set) ForgetRate() float64 {
	if s.Forget == 0 {
		return 0
	}
	return 3 / (s.Forget + 3)
}
