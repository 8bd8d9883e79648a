// Package option declares every option once. The checks, the TypeScript types, the command's flags
// and the reference page all derive from the tags of Set.
package option

// The kinds of model.
const (
	PCA = "pca"
	LVQ = "lvq"
)

// Kinds lists the kinds of model.
var Kinds = []string{PCA, LVQ}

// Set holds a model's options. A field left at its zero value takes its default.
//
// Tags: for lists the kinds that take the option (all, if absent); is gives the default as a value,
// and auto describes one that is not a fixed value; one lists the choices; in is the interval of a
// number. A choice or default written kind:value holds for that kind alone.
type Set struct {
	Seed    *int   `is:"1" in:"[0,9007199254740991]" help:"Seed of every random choice."`
	Scale   string `one:"none standard common" is:"pca:none" auto:"set from the data" help:"Scaling of the centred data: each column to unit variance (standard), or all by one factor (common)."`
	Missing string `one:"error mean" auto:"error; mean for the empty cells of a table" help:"What NaN means: an error, or the column's mean."`
	Rule    string `one:"auto pca:oja pca:sanger lvq:glvq" is:"auto" help:"The learning rule. A named rule runs as written; auto is the fastest method with the same fixed points."`

	Rate    float64     `in:"(0,inf)" auto:"set from the data" help:"Learning rate."`
	Epochs  int         `in:"[1,1000000]" auto:"set from the data" help:"Most passes that train makes over the rows."`
	Batch   int         `in:"[1,1000000000]" auto:"set from the data" help:"Rows behind each update in train."`
	Initial [][]float64 `auto:"set from the data" help:"Starting weights or prototypes, one a row."`
	Forget  float64     `in:"[2,inf)" auto:"never" help:"Rows after which step has mostly forgotten, to follow drift."`

	Components float64 `for:"pca" is:"2" in:"(0,2048]" help:"How many components: a count, or for pca a fraction of the variance below 1."`

	Prototypes int    `for:"lvq" in:"[1,1024]" auto:"set from the data" help:"Prototypes for each class."`
	Relevance  string `for:"lvq" one:"none diagonal matrix" is:"matrix" help:"The learned map under which distances are measured."`
	Rank       int    `for:"lvq" in:"[1,2048]" auto:"set from the data" help:"Rows of the relevance matrix."`
}

// Literal reports whether an option is stated in the units of the data, so that a learner must see
// the data at its true size.
func (s *Set) Literal() bool { return s.Rate > 0 }
