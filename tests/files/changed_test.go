package files

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/core"
)

func TestARefusedFileIsNamedForWhatItIs(t *testing.T) {
	file := must(os.ReadFile("testdata/format1/lvq.safetensors"))
	end := 8 + binary.LittleEndian.Uint64(file)
	rewritten := func(change func(header map[string]any)) []byte {
		var header map[string]any
		if err := json.Unmarshal(file[8:end], &header); err != nil {
			t.Fatal(err)
		}
		change(header)
		text := must(json.MarshalIndent(header, "", " "))
		return slices.Concat(binary.LittleEndian.AppendUint64(nil, uint64(len(text))), text, file[end:])
	}
	flipped := slices.Clone(file)
	flipped[end] ^= 1
	foreign := rewritten(func(header map[string]any) {
		clear(header)
		header["__metadata__"] = map[string]any{"format": "pt"}
		header["weight"] = map[string]any{"dtype": "F16", "shape": []int{2}, "data_offsets": []int{0, 4}}
	})
	for i, c := range []struct {
		file []byte
		want string
	}{
		{rewritten(func(map[string]any) {}), "was changed"},
		{rewritten(func(header map[string]any) { delete(header, "__metadata__") }), "was changed"},
		{flipped, "was changed"},
		{file[:len(file)-1], "cut short"},
		{file[:end/2], "cut short"},
		{foreign, "safetensors file of another program"},
		{[]byte("a,b,label\n1,2,x\n"), "this is not a Hebb model file"},
	} {
		if _, err := core.Load(c.file); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("file %d gives %v, want %q", i, err, c.want)
		}
	}
}
