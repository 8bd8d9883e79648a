package export

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/program"
)

// The drivers print a line of JSON for each output of each subject. They fail if a label or a name has changed.

const headC = `#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static const char *separator = "";
static void print(double value) { printf("%s%.17g", separator, value); separator = ","; }
static void same(const char *got, const char *want) { if (strcmp(got, want)) { printf("%s is not %s", got, want); exit(1); } }
`

func mainC(subjects []*subject) string {
	var functions, calls strings.Builder
	for i, s := range subjects {
		prefix := fmt.Sprint("m", i)
		body := strings.NewReplacer("model_", prefix+"_", "MODEL_", strings.ToUpper(prefix)+"_").Replace(s.bodyC())
		fmt.Fprintf(&functions, "#include \"%s.h\"\nstatic void %[1]s(void) {\n%s}\n", prefix, body)
		fmt.Fprintf(&calls, "%s();\n", prefix)
	}
	return headC + functions.String() + "int main(void) {\n" + calls.String() + "return 0;\n}\n"
}

func stringC(text string) (literal string) {
	for _, b := range []byte(text) {
		literal += fmt.Sprintf(`\x%02x`, b)
	}
	return `"` + literal + `"`
}

func (s *subject) bodyC() string {
	var body strings.Builder
	p, cols := s.program, s.rows.Cols
	for k, label := range p.Labels {
		fmt.Fprintf(&body, "same(model_label(%d), %s);\n", k, stringC(label.String()))
	}
	for j, name := range s.rows.Columns {
		fmt.Fprintf(&body, "same(model_column(%d), %s);\n", j, stringC(name))
	}
	body.WriteString("const model_input rows[] = {")
	for i := range s.rows.Rows {
		for j := range cols {
			body.WriteString("(model_input)" + s.cellC(i, j) + ",")
		}
		body.WriteString("\n")
	}
	body.WriteString("};\n")
	arguments, condition := "row", "1"
	if s.hasWindows() {
		body.WriteString("model_stream stream;\n")
		arguments, condition = "stream.samples, MODEL_WINDOW_SIZE", "model_push(&stream, row)"
	} else if p.Signal != nil {
		arguments = fmt.Sprint("row, ", cols/len(p.Columns))
	}
	for _, output := range p.Outputs {
		call := fmt.Sprintf("print(model_%s(%s));", output.Name, arguments)
		if output.Form == program.Vector {
			size := "MODEL_" + strings.ToUpper(output.Name) + "_SIZE"
			call = fmt.Sprintf("model_input out[%s]; model_%s(%s, out); for (int k = 0; k < %[1]s; k++) print(out[k]);", size, output.Name, arguments)
		}
		if s.hasWindows() {
			body.WriteString("memset(&stream, 0, sizeof stream);\n")
		}
		fmt.Fprintf(&body, "separator = \"[\";\nfor (int i = 0; i < %d; i++) {\nconst model_input *row = rows + i * %d;\n", s.rows.Rows, cols)
		fmt.Fprintf(&body, "if (%s) { %s }\n}\nputs(\"]\");\n", condition, call)
	}
	return body.String()
}

func (s *subject) cellC(i, j int) string {
	if channels := len(s.program.Columns); s.program.Signal != nil {
		j = j%channels*(s.rows.Cols/channels) + j/channels // C takes one sample after another
	}
	value := s.rows.At(i, j)
	if s.cells != nil {
		switch text, column := s.cells[i][j], s.program.Columns[j]; {
		case cell.IsMissing(text):
			value = math.NaN()
		case column.Date:
			value, _ = cell.ParseDate(text)
		case column.Value == program.None:
			if usual, found := respelt[text]; found {
				text = usual
			}
			return fmt.Sprintf("model_category(%d, %s)", j, stringC(text))
		}
	}
	if math.IsNaN(value) {
		return "NAN"
	}
	return fmt.Sprintf("%.17e", value)
}

const checkJS = `import assert from "node:assert/strict";
for (const [i, { rows, outputs, classes, columns }] of subjects.entries()) {
  const model = await import("./m" + i + ".mjs");
  assert.deepEqual(model.classes ?? null, classes);
  if (columns) assert.deepEqual(model.columns, columns);
  assert.throws(() => model.score([...model.columns, 1].map(() => [1])), RangeError);
  if (columns) assert.throws(() => model.score(columns.map(() => "0x10")), TypeError);
  for (const output of outputs) {
    let answers;
    if (model.stream) {
      const stream = model.stream((window) => [model[output](window)]);
      answers = [...new Set(rows.map(stream.push))].filter(Boolean).flat();
    } else {
      answers = rows.map((row) => model[output](columns ? Object.fromEntries(columns.map((name, j) => [name, row[j]])) : row));
    }
    if (classes && output === "predict") answers = answers.map((label) => classes.indexOf(label));
    console.log(JSON.stringify(answers.flat()));
  }
}
`

func mainJS(subjects []*subject) string {
	var described []any
	for _, s := range subjects {
		var rows, outputs, classes []any
		for i := range s.rows.Rows {
			rows = append(rows, s.rowJS(i))
		}
		for _, output := range s.program.Outputs {
			outputs = append(outputs, output.Name)
		}
		for _, label := range s.program.Labels {
			classes = append(classes, label.JSONValue())
		}
		described = append(described, map[string]any{"rows": rows, "outputs": outputs, "classes": classes, "columns": s.rows.Columns})
	}
	text, err := json.Marshal(described)
	if err != nil {
		panic(err)
	}
	return "const subjects = " + string(text) + ";\n" + checkJS
}

func (s *subject) rowJS(i int) any {
	if s.cells != nil {
		return s.cells[i]
	}
	row := s.rows.Float64[i*s.rows.Cols:][:s.rows.Cols]
	if s.program.Signal != nil && !s.hasWindows() {
		return slices.Collect(slices.Chunk(row, len(row)/len(s.program.Columns)))
	}
	return row
}
