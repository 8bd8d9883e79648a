package exports

import (
	"cmp"
	"math"
	"strconv"
	"unsafe"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/core/table"
)

// parsedTable is a table with its columns of words apart from its numbers.
type parsedTable struct {
	table.Table
	wordCodes []int32
}

func (in *Instance) ReadTable(optionBytes, textBytes uint32) (status int32) {
	defer in.guard(&status)
	text, options, err := in.beginTable(optionBytes, textBytes)
	if err != nil {
		return in.fail(err)
	}
	options.OrTargets = true // the model that is to learn from the table is not known yet
	in.parsed.Table, err = table.Parse(text, options)
	if err != nil {
		return in.fail(err)
	}
	if options.Columns != nil { // a model is to use the columns that were picked by name
		in.parsed.Selection = cmp.Or(in.parsed.Selection, new(data.Selection))
		in.parsed.Selection.Keep = append(in.parsed.Selection.Keep, options.Columns...)
	}
	return in.replyBytes(in.tableReply(&in.parsed))
}

func (in *Instance) SurveyTable(optionBytes, textBytes uint32) (status int32) {
	defer in.guard(&status)
	text, options, err := in.beginTable(optionBytes, textBytes)
	if err != nil {
		return in.fail(err)
	}
	survey, err := table.NewSurvey(text, options)
	if err != nil {
		return in.fail(err)
	}
	reply := jsonval.Object{"columns": jsonval.Array(survey.Columns), "label": nil, "targets": survey.Targets}
	if survey.Label != (table.Column{}) {
		reply["label"] = survey.Label.JSONValue()
	}
	return in.replyBytes(jsonval.Append(nil, reply))
}

// beginTable frees the last table, and returns the text and the options of the next.
func (in *Instance) beginTable(optionBytes, textBytes uint32) ([]byte, table.Options, error) {
	in.parsed = parsedTable{}
	options, err := in.tableOptions(optionBytes)
	if err != nil {
		return nil, options, err
	}
	options.MaxValues = in.maxTableValues()
	return in.inputArea[optionBytes:][:textBytes], options, nil
}

// maxTableValues is half of what the text leaves free, since a table can need a second reading.
func (in *Instance) maxTableValues() int { return max(1, (simd.MemoryLimit-len(in.inputArea))/2/8) }

// tableOptions takes no bytes as no options, since parsing even {} costs as much as a small table.
func (in *Instance) tableOptions(bytes uint32) (table.Options, error) {
	if bytes == 0 {
		return table.Options{}, nil
	}
	object, err := in.inputObject(bytes, fault.Option)
	if err != nil {
		return table.Options{}, err
	}
	return table.ParseOptions(object)
}

// tableReply writes its members one by one, which for a small table is several times quicker than by a
// jsonval.Object. It leaves out those that the table lacks.
func (in *Instance) tableReply(t *parsedTable) []byte {
	reply := make([]byte, 0, 256+16*len(t.Columns))
	number := func(key string, value int) { reply = strconv.AppendInt(append(reply, key...), int64(value), 10) }
	list := func(key string, value any) {
		if value != nil {
			reply = jsonval.Append(append(reply, key...), value)
		}
	}
	number(`{"rows":`, t.Rows)
	if t.Fields != nil {
		list(`,"text":`, in.separateWords(t))
	}
	number(`,"cols":`, t.Cols)
	number(`,"data":`, int(in.address(valuesRegion, unsafe.Pointer(unsafe.SliceData(t.Float64)))))
	if t.Codes != nil {
		number(`,"codes":`, int(in.address(codesRegion, unsafe.Pointer(&t.Codes[0]))))
	}
	if t.Targets != nil {
		number(`,"targets":`, int(in.address(targetsRegion, unsafe.Pointer(&t.Targets[0]))))
	}
	if t.Columns != nil {
		list(`,"columns":`, t.Columns)
	}
	if s := t.Selection; s != nil {
		list(`,"declared":`, jsonval.Object{"keep": append([]string{}, s.Keep...), "categorical": append([]string{}, s.Categorical...)})
	}
	if t.Copies != nil {
		var copies []any
		for _, c := range t.Copies {
			copies = append(copies, c.Cells)
		}
		list(`,"copies":`, copies)
	}
	list(`,"classes":`, jsonval.Array(t.Classes))
	list(`,"notes":`, jsonval.Array(t.Notes))
	list(`,"textColumns":`, jsonval.Array(t.TextColumns))
	return append(reply, '}')
}

// separateWords moves the columns of words out of the table's values, and describes them.
func (in *Instance) separateWords(t *parsedTable) jsonval.Object {
	var positions []int
	var words []any
	var textNames []string
	numberNames := []string{}
	for j, field := range t.Fields {
		if field.Words != nil {
			positions = append(positions, j)
			words = append(words, field.Words)
		}
		if t.Columns != nil && field.Words != nil {
			textNames = append(textNames, t.Columns[j])
		} else if t.Columns != nil {
			numberNames = append(numberNames, t.Columns[j])
		}
	}
	numbers := t.Float64[:0]
	codes := simd.Make[int32](t.Rows * len(positions))[:0]
	for i := range t.Rows {
		for j, x := range t.Float64[i*t.Cols:][:t.Cols] {
			switch {
			case t.Fields[j].Words == nil:
				numbers = append(numbers, x)
			case math.IsNaN(x):
				codes = append(codes, -1)
			default:
				codes = append(codes, int32(x))
			}
		}
	}
	t.Float64 = numbers
	t.wordCodes = codes
	t.Cols -= len(positions)
	if t.Columns != nil {
		t.Columns = numberNames
	}
	return jsonval.Object{
		"positions": positions,
		"columns":   jsonval.Array(textNames),
		"words":     words,
		"codes":     int(in.address(wordCodesRegion, unsafe.Pointer(&codes[0]))),
	}
}
