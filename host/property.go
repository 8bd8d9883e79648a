package host

import (
	"context"
	"slices"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/option"
)

// Info describes a model.
type Info struct {
	Kind       string
	Operations []string // the names of those that this model offers, or will once it is trained
	Supervised bool     // whether it learns from labels or from targets
	Predicts   string   // what Predict answers with: "class", "cluster", "number" or nothing
	Trained    bool
	Cols       int      // the number of columns that the model uses
	Rows       int64    // learned so far
	Columns    []string // nil if the data had no names
	// Categories lists the words of each categorical column, and has nil for a column of numbers. It is nil
	// if all the columns hold numbers.
	Categories [][]string
	// Features names the encoded columns, such as "sex = female". It is nil if they are the columns themselves.
	Features   []string
	Classes    []Label
	Options    Options  // with the defaults filled in
	Properties []string // the names that Property takes
	Signal     *Signal  // nil unless the model has the option Series or WindowSize
}

// Offers reports whether the model has an operation, such as "predict".
func (i Info) Offers(operation string) bool { return slices.Contains(i.Operations, operation) }

// PredictsJSON returns Predicts for package jsonval, with null for nothing.
func (i Info) PredictsJSON() any {
	if i.Predicts == "" {
		return nil
	}
	return i.Predicts
}

// SignalJSON returns Signal for package jsonval, with null for none.
func (i Info) SignalJSON() any {
	if i.Signal == nil {
		return nil
	}
	return i.Signal
}

// CategoriesJSON returns Categories for package jsonval, with null for a column of numbers.
func (i Info) CategoriesJSON() any {
	var lists []any
	for _, words := range i.Categories {
		lists = append(lists, jsonval.Array(words))
	}
	return jsonval.Array(lists)
}

// Info describes the model as it is now.
func (m *Model) Info(ctx context.Context) (Info, error) {
	r, err := m.replicas.acquirePrimary(ctx)
	if err != nil {
		return Info{}, err
	}
	defer m.release(r)
	return r.info()
}

func (r *replica) info() (info Info, err error) {
	if _, err := r.in.call(exportInfo, r.handle); err != nil {
		return Info{}, err
	}
	object, err := r.in.replyObject()
	if err != nil {
		return Info{}, err
	}
	cols, _ := object["cols"].(float64)
	rows, _ := object["rows"].(float64)
	info.Cols = int(cols)
	info.Rows = int64(rows)
	info.Kind, _ = object["kind"].(string)
	info.Operations, _ = jsonval.List[string](object["operations"])
	info.Supervised, _ = object["supervised"].(bool)
	info.Predicts, _ = object["predicts"].(string)
	info.Trained, _ = object["trained"].(bool)
	info.Columns, _ = jsonval.List[string](object["columns"])
	info.Features, _ = jsonval.List[string](object["features"])
	categories, _ := object["categories"].([]any)
	for _, list := range categories {
		words, _ := jsonval.List[string](list)
		info.Categories = append(info.Categories, words)
	}
	info.Properties, _ = jsonval.List[string](object["properties"])
	if info.Classes, err = data.ParseLabels(object["classes"]); err != nil {
		return Info{}, err
	}
	if signal, ok := object["signal"].(jsonval.Object); ok {
		info.Signal = parseSignal(signal)
	}
	options, _ := object["options"].(jsonval.Object)
	info.Options, err = option.Parse(info.Kind, options)
	return info, err
}

func parseSignal(object jsonval.Object) *Signal {
	whole := func(value any) int {
		number, _ := value.(float64)
		return int(number)
	}
	s := &Signal{Channels: whole(object["channels"]), WindowSize: whole(object["windowSize"]), Hop: whole(object["hop"])}
	s.Form, _ = object["form"].(string)
	s.Groups, _ = object["groups"].(string)
	s.Clock, _ = object["clock"].(string)
	s.Long, _ = object["long"].(bool)
	spans, _ := object["spans"].([]any)
	for _, span := range spans {
		s.Spans = append(s.Spans, whole(span))
	}
	return s
}

// Property returns a copy of something that the model has learned. A vector is one row.
func (m *Model) Property(ctx context.Context, name string) ([][]float64, error) {
	r, err := m.replicas.acquirePrimary(ctx)
	if err != nil {
		return nil, err
	}
	defer m.release(r)
	if _, err := r.in.send(exportProperty, []byte(name), r.handle); err != nil {
		return nil, err
	}
	body, cols := r.in.reply()
	values := make([]float64, len(body)/8)
	copy(bytesOf(values), body)
	return slices.Collect(slices.Chunk(values, max(1, cols))), nil
}

func (m *Model) vector(ctx context.Context, name string) ([]float64, error) {
	rows, err := m.Property(ctx, name)
	return slices.Concat(rows...), err
}

// Components returns the k × d components.
func (m *Model) Components(ctx context.Context) ([][]float64, error) {
	return m.Property(ctx, "components")
}

// Mean returns the mean of each column.
func (m *Model) Mean(ctx context.Context) ([]float64, error) { return m.vector(ctx, "mean") }

// ExplainedVariance returns the variance along each component.
func (m *Model) ExplainedVariance(ctx context.Context) ([]float64, error) {
	return m.vector(ctx, "explainedVariance")
}

// ExplainedVarianceRatio returns each component's share of the total variance.
func (m *Model) ExplainedVarianceRatio(ctx context.Context) ([]float64, error) {
	return m.vector(ctx, "explainedVarianceRatio")
}

// Prototypes returns the prototypes, one a row.
func (m *Model) Prototypes(ctx context.Context) ([][]float64, error) {
	return m.Property(ctx, "prototypes")
}

// PrototypeTargets returns a regressor's answer at each prototype.
func (m *Model) PrototypeTargets(ctx context.Context) ([]float64, error) {
	return m.vector(ctx, "prototypeTargets")
}

// Threshold returns the score above which IsAnomaly flags a row.
func (m *Model) Threshold(ctx context.Context) (float64, error) {
	values, err := m.vector(ctx, "threshold")
	if err != nil {
		return 0, err
	}
	return values[0], nil
}

// Relevances returns the weight of each column in the distance of a classifier or a regressor.
func (m *Model) Relevances(ctx context.Context) ([]float64, error) {
	return m.vector(ctx, "relevances")
}

// ScaleRelevances returns the weight of each time scale of a signal, in the order of Signal.Spans, and then that
// of the level and the raw values.
func (m *Model) ScaleRelevances(ctx context.Context) ([]float64, error) {
	return m.vector(ctx, "scaleRelevances")
}

// Filters returns the taps of the filters that were learned for a signal, by time scale and then by channel.
func (m *Model) Filters(ctx context.Context) ([][]float64, error) { return m.Property(ctx, "filters") }

// Mixing returns the d × k matrix whose columns are what each independent source adds to a row.
func (m *Model) Mixing(ctx context.Context) ([][]float64, error) { return m.Property(ctx, "mixing") }

// Unmixing returns the k × d matrix that takes a centred row to its sources.
func (m *Model) Unmixing(ctx context.Context) ([][]float64, error) {
	return m.Property(ctx, "unmixing")
}

// Metric returns a classifier's learned distance, for the Metric option of a projection.
func (m *Model) Metric(ctx context.Context) (*Metric, error) {
	r, err := m.replicas.acquirePrimary(ctx)
	if err != nil {
		return nil, err
	}
	defer m.release(r)
	if _, err := r.in.call(exportMetric, r.handle); err != nil {
		return nil, err
	}
	object, err := r.in.replyObject()
	if err != nil {
		return nil, err
	}
	var options Options
	err = options.Put(PCA, "metric", object)
	return options.Metric, err
}
