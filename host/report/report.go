// Package report draws a model and a table as one HTML page, with no script and no outside request.
// The page has a bounded size, however many rows, columns and classes there are.
package report

import (
	"bytes"
	"context"
	_ "embed" // for the page and its style
	"fmt"
	"html/template"
	"slices"
	"strconv"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/evaluate"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/internal/modeltable"
	"github.com/hebb-ml/hebb/host/internal/signaltext"
	"github.com/hebb-ml/hebb/internal/abi"
)

var (
	//go:embed page.gohtml
	pageSource string
	//go:embed style.css
	style template.CSS
)

// About holds the words that the model and the rows cannot supply.
type About struct {
	Title string // such as the name of the model's file
	Data  string // where the rows came from
	// Options spells the model's options.
	Options string
	// Notes says what was left out or assumed in reading the rows, or in training on them.
	Notes []host.Note
}

const mostNotes = 20

// drawn names the properties that a page shows, as far as the model has them.
var drawn = []string{
	"prototypes", "prototypeClasses", "prototypeTargets", "relevances", "components", "explainedVarianceRatio", "mixing", "threshold",
	"scaleRelevances",
}

type fact struct{ Name, Value string }

type page struct {
	About
	Style     template.CSS
	Kind      string
	Facts     []fact
	MoreNotes int // beyond those that are listed
	Plots     []*scatter
	Map       *lattice
	Shares    []*bars
	Weights   *weights
	Table     *grid
}

// summary is the model, and what it has learned.
type summary struct {
	host.Info
	model      *host.Model
	learned    map[string][][]float64
	prototypes int
}

// Page describes a trained model on some rows. Points are coloured by the rows' labels or targets
// or, without any, by the model's predictions.
func Page(ctx context.Context, model *host.Model, rows host.Batch, about About) ([]byte, error) {
	if rows.Rows == 0 {
		return nil, fault.New(fault.Input, "a report needs at least one row")
	}
	s, err := summarize(ctx, model)
	if err != nil {
		return nil, err
	}
	modeltable.FindGroups(&rows, &s.Info)
	if rows.Groups == nil && modeltable.HoldsRecordings(&rows, &s.Info) && !modeltable.HasGroups(&rows) {
		rows.Groups = make([]int32, rows.Rows) // one recording
	}
	cloud, err := s.observe(ctx, rows)
	if err != nil {
		return nil, err
	}
	p := page{About: about, Style: style, Kind: kindName(s.Kind), Facts: s.facts(cloud), Map: s.lattice(cloud)}
	if len(p.Notes) > mostNotes {
		p.MoreNotes = len(p.Notes) - mostNotes
		p.Notes = p.Notes[:mostNotes]
	}
	switch {
	case s.Predicts == abi.Cluster:
		p.Shares = []*bars{s.clusterShares(cloud)}
	case s.Predicts == "":
		p.Shares = []*bars{s.variances()}
	case s.Signal == nil:
		p.Shares = []*bars{s.relevances()}
	}
	var curves *scatter
	switch {
	case s.Signal != nil:
		p.Shares = append(p.Shares, s.signalShares()...)
	case s.Predicts == "":
		curves, p.Weights = s.components()
	default:
		p.Table = s.prototypeTable()
	}
	plots := []*scatter{s.predictedAgainstTrue(cloud), s.projection(cloud), curves, s.scores(cloud)}
	p.Plots = slices.DeleteFunc(plots, func(plot *scatter) bool { return plot == nil })
	p.Shares = slices.DeleteFunc(p.Shares, func(b *bars) bool { return b == nil })
	// Parsing here costs the programs that draw no page nothing at their start.
	layout, err := template.New("page").Funcs(template.FuncMap{"truncate": truncate}).Parse(pageSource)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = layout.Execute(&out, p)
	return out.Bytes(), err
}

func summarize(ctx context.Context, model *host.Model) (*summary, error) {
	info, err := model.Info(ctx)
	s := &summary{Info: info, model: model, learned: map[string][][]float64{}}
	for _, name := range drawn {
		if err == nil && slices.Contains(info.Properties, name) {
			s.learned[name], err = model.Property(ctx, name)
		}
	}
	s.prototypes = len(s.learned["prototypes"])
	if s.Signal != nil { // they are features of filters, which a page cannot show
		delete(s.learned, "prototypes")
	}
	return s, err
}

func (s *summary) vector(name string) []float64 { return slices.Concat(s.learned[name]...) }

func (s *summary) column(j int) string {
	if j < len(s.Columns) {
		return s.Columns[j]
	}
	return "column " + strconv.Itoa(j+1)
}

// words is nil for a column of numbers.
func (s *summary) words(j int) []string {
	if s.Categories == nil {
		return nil
	}
	return s.Categories[j]
}

// prototypeRows returns the prototypes as rows that the model takes, with words in the categorical columns.
func (s *summary) prototypeRows() (host.Batch, error) {
	rows, err := host.FromRows(s.learned["prototypes"])
	rows.Columns = s.Columns
	for _, words := range s.Categories {
		rows.Fields = append(rows.Fields, data.Field{Words: words})
	}
	return rows, err
}

// prototypeNames gives the class, the target or the number of each prototype.
func (s *summary) prototypeNames() (names []string) {
	classes, targets := s.vector("prototypeClasses"), s.vector("prototypeTargets")
	among := extentOf(targets)
	for p := range s.learned["prototypes"] {
		switch s.Predicts {
		case abi.Class:
			names = append(names, s.Classes[int(classes[p])].String())
		case abi.Number:
			names = append(names, among.format(targets[p]))
		default:
			names = append(names, strconv.Itoa(p))
		}
	}
	return names
}

func (s *summary) facts(c *cloud) []fact {
	facts := []fact{{"Rows learned", fmt.Sprint(s.Rows)}, {"Columns", fmt.Sprint(s.Cols)}}
	if s.Signal != nil {
		facts = []fact{{"Learned", fmt.Sprint(s.Rows, " ", s.unit())}, {"Signal", signaltext.Describe(s.Signal)}}
	}
	if s.Predicts == abi.Class {
		facts = append(facts, fact{"Classes", fmt.Sprint(len(s.Classes))})
	}
	if s.Predicts == "" {
		facts = append(facts, fact{"Components", fmt.Sprint(c.rows.Cols)})
	} else if s.prototypes > 0 {
		facts = append(facts, fact{"Prototypes", fmt.Sprint(s.prototypes)})
	}
	if s.Predicts == abi.Class && c.labelled {
		facts = append(facts, fact{"Right on these " + s.unit(), fmt.Sprintf("%d of %d", c.right, c.rows.Rows-c.unlabelled)})
	}
	if rows := s.targeted(c); len(rows) > 0 {
		errors := evaluate.Measure(pick(c.values, rows), pick(c.predicted, rows))
		facts = append(facts, fact{"RMS error on these " + s.unit(), brief(errors.RMSE)}, fact{"R²", fmt.Sprintf("%.3f", errors.R2)})
	}
	if c.anomalies != nil {
		flagged := slices.DeleteFunc(slices.Clone(c.anomalies), func(anomaly bool) bool { return !anomaly })
		facts = append(facts, fact{"Anomalies", fmt.Sprintf("%d of %d", len(flagged), c.rows.Rows)})
	}
	return facts
}

func kindName(kind string) string {
	return map[string]string{
		host.PCA: "Principal components", host.MCA: "Minor components",
		host.ICA: "Independent components", host.LVQ: "Prototype classifier",
		host.VQ: "Vector quantiser", host.Regressor: "Prototype regressor",
	}[kind]
}
