package export

import (
	_ "embed"
	"encoding/base64"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/program"
	"github.com/hebb-ml/hebb/core/simd"
)

// The fixed parts of a module.
var (
	//go:embed runtime/common.js
	commonJS string
	//go:embed runtime/table.js
	tableJS string
	//go:embed runtime/cells.js
	cellsJS string
	//go:embed runtime/signal.js
	signalJS string
	//go:embed runtime/stream.js
	streamJS string
)

type javaScript struct {
	tables   strings.Builder
	declared map[string]bool
}

// JavaScript prints a program as an ES module without imports.
func JavaScript(p *program.Program) string {
	l := &javaScript{declared: map[string]bool{}}
	w := &writer{language: l, Program: p}
	l.printDescription(w)
	if s := p.Signal; s == nil {
		w.WriteString(tableJS)
	} else {
		w.WriteString(signalJS)
	}
	for _, output := range p.Outputs {
		l.printOutput(w, output)
	}
	if s := p.Signal; s != nil && s.WindowSize > 0 {
		w.line("\nconst windowSize = %d;\nconst hop = %d;\nconst mainAnswer = %s;", s.WindowSize, s.Hop, p.Outputs[0].Name)
		w.WriteString(streamJS)
	}
	return "// A model that Hebb has trained.\n\n" + commonJS + "\n" + l.tables.String() + w.String()
}

func (l *javaScript) printDescription(w *writer) {
	var names, encoding []any
	for _, column := range w.Columns {
		names = append(names, column.Name)
		object := jsonval.Object{"value": column.Value, "empty": column.Empty}
		if column.Date {
			object["date"] = true
		}
		if isCategory(column) {
			object["words"] = jsonval.Array(append([]string{}, column.Words...))
			object["indicators"] = jsonval.Array(append([]int{}, column.Indicators...))
			object["unknown"] = jsonval.Array(append([]int{}, column.Unknown...))
			object["other"] = column.Other
		}
		encoding = append(encoding, object)
	}
	w.line("\nexport const columns = %s;", quoteJS(names))
	if w.Labels != nil {
		w.line("export const classes = %s;", quoteJS(jsonval.Array(w.Labels)))
	}
	origin := "null"
	if w.HasOrigin() {
		origin = quoteJS(jsonval.Array(w.Origin))
	}
	w.line("const width = %d;\nconst origin = %s;\nconst factor = %g;", len(w.Origin), origin, w.Factor)
	switch s := w.Signal; {
	case s != nil:
		l.table("filters", s.Filters)
		w.line("const dilations = %s;\nconst rawLength = %d;", quoteJS(jsonval.Array(append([]int{}, s.Dilations...))), s.RawLength)
	case isPlain(w.Program) && !slices.ContainsFunc(w.Columns, isDate):
		w.line("const encoding = [];")
	default:
		w.line("const encoding = %s;", quoteJS(encoding))
		w.WriteString(cellsJS)
	}
}

func isDate(column program.Column) bool { return column.Date }

// quoteJS spells a value as JSON that is also safe inside a page's script element.
func quoteJS(value any) string {
	return strings.NewReplacer("<", `\u003c`, "\u2028", `\u2028`, "\u2029", `\u2029`).Replace(string(jsonval.Append(nil, value)))
}

func (l *javaScript) printOutput(w *writer, output program.Output) {
	w.line("\nexport function %s(row) {", output.Name)
	w.line("const %s = featuresOf(row);", name(program.Input))
	w.compute(output.Node)
	spell := func(value float64) string { return strconv.FormatFloat(value, 'g', -1, 64) }
	switch {
	case output.Form == program.Vector:
		w.line("const out = [];")
		w.line("out.push(%s);", inUnits(w.sweep(output.Node, w.Width(output.Node)), output, spell))
		w.line("}")
		w.line("return out;")
	case output.Form == program.Index && w.Labels != nil:
		w.line("return classes[%s] ?? null;", w.entry(output.Node, "0"))
	default:
		w.line("return %s;", inUnits(w.entry(output.Node, "0"), output, spell))
	}
	w.line("}")
}

func (*javaScript) number(value float32) string {
	return strconv.FormatFloat(float64(value), 'g', -1, 32)
}
func (*javaScript) function(name string) string        { return name }
func (*javaScript) variable(name, value string) string { return "let " + name + " = " + value }
func (*javaScript) counter(name, value string) string  { return "let " + name + " = " + value }
func (*javaScript) whole(value string) string          { return value }

func (*javaScript) array(name string, size int) string {
	return fmt.Sprintf("const %s = new Float64Array(%d)", name, size)
}

// table marks its declaration as pure, so that a bundler drops the tables of the answers that a page does not use.
func (l *javaScript) table(key string, values any) string {
	name := key
	if key != "filters" {
		name += "_table"
	}
	if l.declared[key] {
		return name
	}
	l.declared[key] = true
	const binary = "/* @__PURE__ */ new %s(/* @__PURE__ */ decode(%q))"
	var value string
	switch values := values.(type) {
	case []float32:
		value = fmt.Sprintf(binary, "Float32Array", base64.StdEncoding.EncodeToString(simd.Bytes(values)))
	case []int8:
		bytes := make([]byte, len(values))
		for i, code := range values {
			bytes[i] = byte(code)
		}
		value = fmt.Sprintf(binary, "Int8Array", base64.StdEncoding.EncodeToString(bytes))
	case []int:
		value = quoteJS(jsonval.Array(values))
	}
	fmt.Fprintf(&l.tables, "const %s = %s;\n", name, value)
	return name
}
