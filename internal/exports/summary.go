package exports

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/jsonval"
)

const (
	// shownItems is how many items of a list a summary shows.
	shownItems = 6
	// shownWithin is the same for a list within a list.
	shownWithin = 3
)

func (in *Instance) Summary(handle int32) (status int32) {
	defer in.guard(&status)
	v := in.newView(handle)
	title := strings.ToUpper(v.Kind) + ", untrained"
	if v.Trained {
		title = strings.ToUpper(v.Kind) + ", trained on " + v.extent()
	}
	return in.replyBytes(jsonval.Append(nil, jsonval.Object{"title": title, "facts": v.facts()}))
}

func (in *Instance) Captions(handle int32, columns uint32) (status int32) {
	defer in.guard(&status)
	return in.replyBytes(jsonval.Append(nil, in.newView(handle).captions(int(columns))))
}

// view puts what a model has learned in words. Its methods are for exports under guard.
type view struct {
	core.Info
	model *core.Model
}

func (in *Instance) newView(handle int32) *view {
	model := in.mustFind(handle).Model
	v := &view{model.Info(), model}
	if v.Signal != nil && !v.Signal.Long {
		v.Columns = nil // they name samples, and not channels
	}
	return v
}

// extent says how much the model has learned from.
func (v *view) extent() string {
	switch {
	case v.Signal == nil:
		return fmt.Sprintf("%d × %d values", v.Rows, v.Cols)
	case v.Signal.WindowSize > 0:
		return fmt.Sprintf("%d windows of %d samples", v.Rows, v.Signal.WindowSize)
	}
	return fmt.Sprintf("%d recordings", v.Rows)
}

// property returns no values if the model lacks the property.
func (v *view) property(name string) core.Values {
	if !slices.Contains(v.Properties, name) {
		return core.Values{}
	}
	values, err := v.model.Property(name)
	if err != nil {
		panic(err)
	}
	return values
}

// facts lists pairs of a name and a value.
func (v *view) facts() []any {
	facts := []any{}
	add := func(name, value string) {
		if value != "" && value != "0" {
			facts = append(facts, []string{name, value})
		}
	}
	var categorical []int
	for j, words := range v.Categories {
		if words != nil {
			categorical = append(categorical, j)
		}
	}
	add("columns", brief(len(v.Columns), shownItems, v.quotedColumn))
	if signal := v.Signal; signal != nil {
		add("channels", strconv.Itoa(signal.Channels))
		add("time scales", brief(len(signal.Spans), shownItems, func(i int) string { return strconv.Itoa(signal.Spans[i]) }))
	}
	add("categories", brief(len(categorical), shownItems, func(i int) string {
		words := v.Categories[categorical[i]]
		return v.quotedColumn(categorical[i]) + " (" + brief(len(words), shownWithin, func(w int) string { return quote(words[w]) }) + ")"
	}))
	add("classes", brief(len(v.Classes), shownItems, func(i int) string { return quote(v.Classes[i]) }))
	add("components", strconv.Itoa(v.property("components").Rows))
	ratios := v.property("explainedVarianceRatio").Data
	add("explained variance", brief(len(ratios), shownItems, func(i int) string { return percent(ratios[i]) }))
	add("prototypes", strconv.Itoa(v.property("prototypes").Rows))
	relevances := v.property("relevances").Data
	ranked := rank(relevances)
	add("most relevant", brief(len(ranked), shownItems, func(i int) string {
		return v.quotedColumn(ranked[i]) + " " + percent(relevances[ranked[i]])
	}))
	if v.Categories != nil {
		texts := v.captions(shownWithin)
		for i, text := range texts[:min(len(texts), shownItems)] {
			add("prototype "+strconv.Itoa(i+1), quote(text))
		}
	}
	return facts
}

// captions gives each prototype's class, target or index, and its values in the most relevant columns, such as "yes: sex = female, age = 29".
func (v *view) captions(columns int) []string {
	relevances := v.property("relevances").Data
	if relevances == nil {
		relevances = make([]float64, v.Cols)
	}
	ranked := rank(relevances)
	cells := make([]string, min(columns, len(ranked)))
	prototypes := v.property("prototypes")
	classes := v.property("prototypeClasses").Data
	targets := v.property("prototypeTargets").Data
	var texts []string
	for p := range prototypes.Rows {
		answer := strconv.Itoa(p)
		if classes != nil {
			answer = v.Classes[int(classes[p])].String()
		} else if targets != nil {
			answer = quote(rounded(targets[p]))
		}
		for i := range cells {
			cells[i] = v.cell(ranked[i], prototypes.Data[p*prototypes.Cols+ranked[i]])
		}
		texts = append(texts, answer+": "+strings.Join(cells, ", "))
	}
	return texts
}

func (v *view) cell(j int, value float64) string {
	switch {
	case v.Categories == nil || v.Categories[j] == nil:
		return v.column(j) + " = " + quote(rounded(value))
	case value < 0:
		return v.column(j) + " is empty or rare"
	}
	return v.column(j) + " = " + v.Categories[j][int(value)]
}

func (v *view) column(j int) string {
	switch {
	case v.Columns != nil:
		return v.Columns[j]
	case v.Signal != nil:
		return "channel " + strconv.Itoa(j+1)
	}
	return "column " + strconv.Itoa(j+1)
}

func (v *view) quotedColumn(j int) string {
	if v.Columns == nil {
		return v.column(j)
	}
	return quote(v.Columns[j])
}

// rounded keeps three digits, or all those before the point.
func rounded(x float64) float64 {
	if math.Abs(x) >= 1000 {
		return math.Round(x)
	}
	short, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'e', 2, 64), 64)
	return short
}

// rank lists the indices of the shares, from the largest down.
func rank(shares []float64) []int {
	order := make([]int, len(shares))
	for j := range order {
		order[j] = j
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(shares[b], shares[a]), a-b) })
	return order
}

// brief joins the first of so many items, and counts the rest.
func brief(count, most int, item func(i int) string) string {
	shown := make([]string, min(count, most))
	for i := range shown {
		shown[i] = item(i)
	}
	if count > most {
		return fmt.Sprintf("%s and %d more", strings.Join(shown, ", "), count-most)
	}
	return strings.Join(shown, ", ")
}

// quote spells a value as JSON does, which also keeps a name's control characters from a terminal.
func quote(value any) string { return string(jsonval.Append(nil, value)) }

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }
