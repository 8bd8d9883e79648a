package export

import (
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hebb-ml/hebb/core/program"
)

// The fixed parts of a header. Their names start with hebb_ or HEBB_, in place of the user's prefix.
var (
	//go:embed runtime/math.h
	mathC string
	//go:embed runtime/signal.h
	signalC string
	//go:embed runtime/stream.h
	streamC string
)

// c is the language C99, which is also C++.
type c struct {
	prefix   string
	renamer  *strings.Replacer
	tables   strings.Builder
	declared map[string]bool
}

// C prints a program as one header. Every name in it starts with the prefix, which must be an identifier.
func C(p *program.Program, prefix string) string {
	l := &c{prefix: prefix + "_", declared: map[string]bool{}}
	l.renamer = strings.NewReplacer("hebb_", l.prefix, "HEBB_", strings.ToUpper(l.prefix))
	w := &writer{language: l, Program: p}
	l.printNames(w)
	l.printFeatures(w)
	for _, output := range p.Outputs {
		l.printOutput(w, output)
	}
	if p.Signal != nil && p.Signal.WindowSize > 0 {
		w.WriteString(l.renamer.Replace(streamC))
	}
	return l.head(p) + l.renamer.Replace(mathC) + "\n" + l.tables.String() + w.String() + "\n#endif\n"
}

func (l *c) head(p *program.Program) string {
	var head strings.Builder
	head.WriteString("/* A model that Hebb has trained. It needs no allocation and no libm. */\n\n")
	head.WriteString("#ifndef HEBB_MODEL_H\n#define HEBB_MODEL_H\n\n#include <stdint.h>\n#include <string.h>\n\n")
	define := func(name string, value int) { fmt.Fprintf(&head, "#define HEBB_%s %d\n", name, value) }
	define("COLUMNS", len(p.Columns))
	if p.Labels != nil {
		define("CLASSES", len(p.Labels))
	}
	for _, output := range p.Outputs {
		if output.Form == program.Vector {
			define(strings.ToUpper(output.Name)+"_SIZE", p.Width(output.Node))
		}
	}
	if s := p.Signal; s != nil {
		define("SCALES", len(s.Dilations))
		define("RAW_LENGTH", s.RawLength)
		if s.WindowSize > 0 {
			define("WINDOW_SIZE", s.WindowSize)
			define("HOP", s.Hop)
		}
	}
	input := "float"
	if p.Precise {
		input = "double"
	}
	fmt.Fprintf(&head, "\ntypedef %s hebb_input;\n\n", input)
	return l.renamer.Replace(head.String())
}

// printNames prints the functions that give the labels and the columns' names, and that look up a category.
func (l *c) printNames(w *writer) {
	var labels, names []string
	for _, label := range w.Labels {
		labels = append(labels, label.String())
	}
	for _, column := range w.Columns {
		names = append(names, column.Name)
	}
	l.printList(w, "label", labels)
	if slices.Max(names) != "" {
		l.printList(w, "column", names)
	}
	if !slices.ContainsFunc(w.Columns, isCategory) {
		return
	}
	w.line("\n/* Gives the number that stands for a word in a column, or -1 if the word is unknown. */")
	w.line("static inline int %scategory(int column, const char *word) {", l.prefix)
	for j, column := range w.Columns {
		if len(column.Words) > 0 {
			w.line("for (int k = 0; column == %d && k < %d; k++) {", j, len(column.Words))
			w.line("static const char *const words[] = {%s};", quoteC(column.Words))
			w.line("if (strcmp(word, words[k]) == 0) return k;")
			w.line("}")
		}
	}
	w.line("(void)column;")
	w.line("(void)word;")
	w.line("return -1;")
	w.line("}")
}

func isCategory(column program.Column) bool { return column.Value == program.None }

func (l *c) printList(w *writer, name string, texts []string) {
	if texts == nil {
		return
	}
	w.line("\nstatic inline const char *%s%s(int index) {", l.prefix, name)
	w.line("static const char *const texts[] = {%s};", quoteC(texts))
	w.line("return index >= 0 && index < %d ? texts[index] : \"\";", len(texts))
	w.line("}")
}

// quoteC spells texts as a list of string literals. All but the plainest bytes are octal escapes, so none can end a
// literal or form a trigraph.
func quoteC(texts []string) string {
	var list strings.Builder
	for i, text := range texts {
		if i > 0 {
			list.WriteString(", ")
		}
		list.WriteByte('"')
		for _, b := range []byte(text) {
			if b < ' ' || b > '~' || strings.IndexByte(`"\?`, b) >= 0 {
				fmt.Fprintf(&list, "\\%03o", b)
			} else {
				list.WriteByte(b)
			}
		}
		list.WriteByte('"')
	}
	return list.String()
}

// printFeatures prints the function that writes the features of a row or a recording to an array of zeros.
func (l *c) printFeatures(w *writer) {
	value := "value"
	if w.HasOrigin() {
		value = fmt.Sprintf("(value - %s[j])", l.table("origin", w.Origin))
	}
	if w.Factor != 1 {
		value += " * " + literal(w.Factor, 64)
	}
	w.line("\nstatic inline void %sset(float *features, int32_t j, %[1]sinput value) { features[j] = (float)(%s); }", l.prefix, value)
	if s := w.Signal; s != nil {
		// C has no empty arrays.
		l.table("filters", append(slices.Clip(s.Filters), 0))
		l.table("dilations", append(slices.Clip(s.Dilations), 0))
		w.WriteString(l.renamer.Replace(signalC))
		return
	}
	w.line("\nstatic inline void %sfeatures(const %[1]sinput *row, float *features) {", l.prefix)
	if isPlain(w.Program) {
		w.line("for (int32_t j = 0; j < %d; j++) %sset(features, j, row[j]);", len(w.Columns), l.prefix)
	} else {
		for j, column := range w.Columns {
			l.printColumn(w, j, column)
		}
	}
	w.line("}")
}

func (l *c) printColumn(w *writer, j int, column program.Column) {
	isEmpty := fmt.Sprintf("%sis_nan((float)row[%d])", l.prefix, j)
	if !isCategory(column) {
		w.line("%sset(features, %d, row[%d]);", l.prefix, column.Value, j)
		if column.Empty != program.None {
			w.line("if (%s) features[%d] = 1;", isEmpty, column.Empty)
		}
		return
	}
	indicators := l.table(fmt.Sprintf("indicators%d", j), append([]int{column.Empty, column.Other}, column.Indicators...))
	w.line("{")
	w.line("const int32_t indicator = %s[%s ? 0 : row[%d] >= 0 && row[%[3]d] < %d ? 2 + (int)row[%[3]d] : 1];", indicators, isEmpty, j, len(column.Words))
	w.line("if (indicator >= 0) features[indicator] = 1;")
	if len(column.Unknown) > 0 {
		unknown := l.table(fmt.Sprintf("unknown%d", j), column.Unknown)
		w.line("for (int k = 0; indicator < 0 && k < %d; k++) features[%s[k]] = %sfrom_bits(0x7fc00000u);", len(column.Unknown), unknown, l.prefix)
	}
	w.line("}")
}

func (l *c) printOutput(w *writer, output program.Output) {
	parameters, arguments := fmt.Sprintf("const %sinput *row", l.prefix), "row"
	if w.Signal != nil {
		parameters, arguments = fmt.Sprintf("const %sinput *samples, int32_t length", l.prefix), "samples, length"
	}
	number := l.prefix + "input"
	result := [...]string{program.Vector: "void", program.Number: number, program.Index: "int"}[output.Form]
	if output.Form == program.Vector {
		parameters += ", " + number + " *out"
	}
	w.line("\nstatic inline %s %s%s(%s) {", result, l.prefix, output.Name, parameters)
	w.line("%s;", l.array(name(program.Input), w.Width(program.Input)))
	w.line("%sfeatures(%s, %s);", l.prefix, arguments, name(program.Input))
	w.compute(output.Node)
	spell := func(value float64) string { return fmt.Sprintf("(%s)%s", number, literal(value, 64)) }
	if output.Form == program.Vector {
		w.line("out[j] = %s;", inUnits(w.sweep(output.Node, w.Width(output.Node)), output, spell))
		w.line("}")
	} else {
		w.line("return (%s)(%s);", result, inUnits(w.entry(output.Node, "0"), output, spell))
	}
	w.line("}")
}

// literal spells a number of so many bits, in a way that shows it not to be a whole number.
func literal(value float64, bits int) string {
	text := strconv.FormatFloat(value, 'g', -1, bits)
	if !strings.ContainsAny(text, ".e") {
		text += ".0"
	}
	return text
}

func (*c) number(value float32) string        { return literal(float64(value), 32) + "f" }
func (l *c) function(name string) string      { return l.prefix + name }
func (*c) variable(name, value string) string { return "float " + name + " = " + value }
func (*c) counter(name, value string) string  { return "int32_t " + name + " = " + value }
func (*c) array(name string, size int) string { return fmt.Sprintf("float %s[%d] = {0}", name, size) }
func (*c) whole(value string) string          { return "(int32_t)" + value }

func (l *c) table(key string, values any) string {
	const perLine = 12
	name := l.prefix + key
	if l.declared[key] {
		return name
	}
	l.declared[key] = true
	var element string
	var texts []string
	switch values := values.(type) {
	case []float32:
		element = "float"
		for _, value := range values {
			texts = append(texts, l.number(value))
		}
	case []float64:
		element = l.prefix + "input"
		for _, value := range values {
			texts = append(texts, "("+element+")"+literal(value, 64))
		}
	case []int8:
		element = "int8_t"
		for _, value := range values {
			texts = append(texts, strconv.Itoa(int(value)))
		}
	case []int:
		element = "int16_t"
		if slices.Max(values) >= 1<<15 {
			element = "int32_t"
		} else if slices.Min(values) >= 0 && slices.Max(values) < 1<<8 {
			element = "uint8_t"
		}
		for _, value := range values {
			texts = append(texts, strconv.Itoa(value))
		}
	}
	fmt.Fprintf(&l.tables, "static const %s %s[%d] = {\n", element, name, len(texts))
	for from := 0; from < len(texts); from += perLine {
		l.tables.WriteString("  " + strings.Join(texts[from:min(from+perLine, len(texts))], ", ") + ",\n")
	}
	l.tables.WriteString("};\n")
	return name
}
