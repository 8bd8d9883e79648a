// Package option declares every option once. The checks, the TypeScript types, the command's flags
// and the reference page all derive from the tags of Set.
package option

// The kinds of model.
const (
	PCA = "pca"
	MCA = "mca"
	ICA = "ica"
	LVQ = "lvq"
)

// Kinds lists the kinds of model.
var Kinds = []string{PCA, MCA, ICA, LVQ}

// Set holds a model's options. A field left at its zero value takes its default.
//
// Tags: for lists the kinds that take the option (all, if absent); is gives the default as a value,
// and auto describes one that is not a fixed value; one lists the choices; in is the interval of a
// number. Choices or a default written kind,kind:value|value hold for those kinds alone.
type Set struct {
	Seed    *int   `is:"1" in:"[0,9007199254740991]" help:"Seed of every random choice."`
	Scale   string `one:"none standard common" is:"pca,mca,ica:none" auto:"set from the data" help:"Scaling of the centred data: each column to unit variance (standard), or all by one factor (common)."`
	Missing string `one:"error mean" auto:"error; mean for the empty cells of a table" help:"What NaN means: an error, or the column's mean."`
	Rule    string `one:"auto pca:hebb|oja|yuille|hassoun|linsker|subspace|sanger|rubner-tavan|nonlinear mca:oja-xu|ojan|oja-plus|normalized ica:kurtosis|general lvq:glvq|lvq1|lvq2.1|lvq3" is:"auto" help:"The learning rule. A named rule runs as written; auto is the fastest method with the same fixed points."`

	Rate    float64     `in:"(0,inf)" auto:"set from the data" help:"Learning rate."`
	Epochs  int         `in:"[1,1000000]" auto:"set from the data" help:"Most passes that train makes over the rows."`
	Batch   int         `in:"[1,1000000000]" auto:"set from the data" help:"Rows behind each update in train."`
	Initial [][]float64 `auto:"set from the data" help:"Starting weights or prototypes, one a row."`
	Forget  float64     `in:"[2,inf)" auto:"never" help:"Rows after which step has mostly forgotten, to follow drift."`

	Components float64 `for:"pca mca ica" is:"pca,mca:2" auto:"all" in:"(0,2048]" help:"How many components: a count, or for pca a fraction of the variance below 1."`

	Lambda float64  `for:"pca" in:"(0,inf)" auto:"set from the data" help:"Strength of the constraint in rules hassoun and linsker."`
	Mu     *float64 `for:"pca" auto:"1" help:"The sum of weights that rule linsker seeks."`

	Nonlinearity string `for:"ica" one:"tanh cube gauss" auto:"tanh; cube for rule kurtosis" help:"The odd function of a unit's response."`
	Sign         string `for:"ica" one:"estimated positive negative" is:"estimated" help:"Sign of the Hebbian term in a named rule: estimated for each unit, or fixed."`

	Norm    string  `for:"pca mca lvq" one:"lp sobolev schatten pca,mca:qr|weighted lvq:lts" auto:"lp, or what metric implies" help:"The norm of the space."`
	P       float64 `is:"2" in:"(0,inf]" help:"The exponent of the norm, or of the lp kernel."`
	Order   int     `for:"pca mca lvq" is:"1" in:"[1,8]" help:"The highest derivative in the Sobolev norm."`
	Spacing float64 `for:"pca mca lvq" is:"1" in:"[0.000001,1000000]" help:"The distance between neighbouring columns, in the Sobolev and LTS norms."`
	Shape   []int   `auto:"a row is a vector" help:"Rows and columns of one sample, for samples that are matrices stored row after row."`
	Metric  *Metric `for:"pca mca ica" auto:"none" help:"The matrices of a quadratic norm: M, or Q and R, or omega for M = omegaᵀ·omega."`

	Kernel      string  `for:"pca ica lvq" one:"gaussian laplacian exponential lp adaptive pca,ica:polynomial|semi-inner" auto:"none" help:"The kernel."`
	Gamma       float64 `for:"pca ica lvq" in:"(0,inf)" auto:"set from the data" help:"The kernel's scale: gaussian is exp(−gamma·‖v − w‖²)."`
	KernelSpace string  `for:"pca ica" one:"feature data" is:"feature" help:"Where the weights live: among the kernel's features, or in the space of the data."`
	Landmarks   int     `for:"pca ica" in:"[2,4096]" auto:"512" help:"Rows that stand for all in feature space."`
	Degree      int     `for:"pca ica" in:"[1,8]" auto:"1; 3 for the polynomial kernel" help:"Degree of the polynomial kernel. Without a kernel, 2 adds the products of columns to each row."`

	Prototypes int    `for:"lvq" in:"[1,1024]" auto:"set from the data" help:"Prototypes for each class."`
	Relevance  string `for:"lvq" one:"none diagonal matrix local left right qr tensor kronecker" auto:"matrix; qr with a shape; none for rules lvq1, lvq2.1 and lvq3" help:"The learned map under which distances are measured."`
	Rank       int    `for:"lvq" in:"[1,2048]" auto:"set from the data" help:"Rows of the relevance matrix. For left, right, qr and tensor, the most rows and columns of a mapped sample."`

	Transfer  string  `for:"lvq" one:"sigmoid identity" is:"sigmoid" help:"The function of the margin that glvq minimises."`
	Smoothing string  `for:"lvq" one:"quasi soft" is:"quasi" help:"The smooth forms of abs and max, for p up to 1 and for infinite p."`
	Alpha     float64 `for:"lvq" is:"20" in:"(0,1000000]" help:"Sharpness of the smoothing, relative to the size of the mapped values."`
	Window    float64 `for:"lvq" in:"(0,1)" auto:"0.3" help:"Width of the window of rules lvq2.1 and lvq3."`
	Epsilon   float64 `for:"lvq" in:"(0,1]" auto:"0.2" help:"Share of the rate at which lvq3 attracts two prototypes of the right class."`

	Reject       float64  `for:"lvq" in:"[0,1]" auto:"off" help:"The least probability that counts as an answer."`
	ClassWeights *Weights `for:"lvq" auto:"1 each" help:"How much a row of each class counts: balanced, or an object of weights by label."`
}

// Literal reports whether an option is stated in the units of the data, so that a learner must see
// the data at its true size. In linear ica, the one kind with a sign, a rate applies to white rows.
func (s *Set) Literal() bool { return s.Rate > 0 && (s.Sign == "" || s.Kernel != "") || s.Lambda > 0 }

// ForgetRate is the least weight of a new row in a running mean, or 0 without option forget. What
// came before the last Forget rows then weighs e⁻³, a twentieth.
func (s *Set) ForgetRate() float64 {
	if s.Forget == 0 {
		return 0
	}
	return 3 / (s.Forget + 3)
}
