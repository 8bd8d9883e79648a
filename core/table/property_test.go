package table

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"testing/iotest"

	"github.com/hebb-ml/hebb/core/data"
)

// randomTable writes numbers of many lengths, and returns what strconv reads from each.
func randomTable(random *rand.Rand, rows, cols int, separator, decimal, lineEnd string) (text []byte, want []float64) {
	for i := range rows * cols {
		x := random.NormFloat64() * math.Pow(10, float64(random.IntN(14)-3))
		cell := strconv.AppendFloat(nil, x, "fffe"[random.IntN(4)], random.IntN(12)-1, 64)
		if i%50 < 11 && i > 2*cols {
			cell = []byte("0")
		}
		x, _ = strconv.ParseFloat(string(cell), 64)
		want = append(want, x)
		text = append(text, bytes.Replace(cell, []byte("."), []byte(decimal), 1)...)
		if (i+1)%cols == 0 {
			text = append(text, lineEnd...)
		} else {
			text = append(text, separator...)
		}
	}
	return text, want
}

func sameBits(a, b []float64) bool {
	return slices.EqualFunc(a, b, func(x, y float64) bool { return math.Float64bits(x) == math.Float64bits(y) })
}

func TestNumbersMatchStrconvInAnyPieces(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, style := range [][3]string{{",", ".", "\n"}, {";", ",", "\r\n"}, {"\t", ".", "\r"}, {" ", ".", " \n"}, {"  ", ",", "\n"}, {", ", ".", "\n"}} {
		for cols := 2; cols < 40; cols += 9 {
			text, want := randomTable(random, 300, cols, style[0], style[1], style[2])
			if got, err := Parse(text, Options{}); err != nil || got.Cols != cols || !sameBits(got.Float64, want) {
				t.Fatalf("%q, %d columns: Parse differs (error %v)", style, cols, err)
			}
			if got, err := stream(iotest.OneByteReader(bytes.NewReader(text)), Options{}); err != nil || !sameBits(got.Float64, want) {
				t.Fatalf("%q, %d columns: Reader differs (error %v)", style, cols, err)
			}
		}
	}
}

// Digits in full must round as strconv rounds them, even next to a tie between two floats.
func TestLongDecimalsMatchStrconv(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 20000 {
		x := random.Float64() * math.Pow(10, float64(random.IntN(12)-4))
		tie := new(big.Float).SetPrec(64).Add(big.NewFloat(x), big.NewFloat(math.Nextafter(x, math.Inf(1))))
		for _, cell := range []string{strconv.FormatFloat(x, 'f', -1, 64), tie.SetMantExp(tie, -1).Text('f', 9+random.IntN(14)), "0.0000000000"} {
			want, _ := strconv.ParseFloat(cell, 64)
			got := []float64{0}
			n, _, _ := plainNumbers(got, []byte(cell+",000000000000000000000000"), 0, ',', '.')
			if n == 1 && got[0] != want || n == 0 && len(cell) < 20 && x < 1e7 {
				t.Fatalf("%s: read %d numbers, %v", cell, n, got)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"a,b,c\n1.5,-2,x\n3,\"4\",y\n", "T\n\n;a;b\r\n1;2,5;NA\r\n", "# a b\n1 2 \n3\t4", "0,1,2\n.5,1,1\n1,1,1\n1,1,1\nTotal,3,3"} {
		f.Add([]byte(seed), 2)
	}
	f.Add([]byte(`[{"a":1,"b":"x"},{"b":null,"c":true}]`), 1)
	f.Add([]byte("a,b,c\n1.5,2,xy\n3,4,xy\nc,d,B,a\nxy,0,1,2.25\na,b,c\n1,2,x"), 3)
	f.Add([]byte("a b c\nr 1 2 x\ns 3 4 y\nc b a\nt x 5 6.5\nu y 7 8"), 0)
	f.Add([]byte("[1,\"x\"]\n[2,\"y\"]\n"), 0)
	f.Add(npy("<f4", "False", "2, 2", []float32{1, 2, 3, 4}), 0)
	f.Fuzz(func(t *testing.T, text []byte, labelNumber int) {
		options := Options{Label: Column{Number: labelNumber % 4}, EmptyRows: labelNumber%3 == 0}
		checkStream(t, text, options)
		if got, err := Parse(text, options); err == nil {
			checkSound(t, got.Batch)
		}
	})
}

func FuzzParseJSON(f *testing.F) {
	for _, seed := range []string{
		`[{"a":1,"b":"x"},{"B":null,"c":true}]`, `{"a":1e3,"b":"\u00e9"}` + "\n" + `{"a":[1],"b":{}}`,
		`[["a","b"],[1,"x"],["b","a"],["y",2]]`, "[1,2]\n[3,\"4\"]\n[5",
	} {
		f.Add([]byte(seed), uint8(2))
	}
	f.Fuzz(func(t *testing.T, text []byte, choice uint8) {
		options := Options{Label: Column{Number: int(choice % 4)}, EmptyRows: choice&4 != 0, Header: new(choice&8 != 0)}
		if choice&16 != 0 {
			options.Columns = []string{"b", "a"}
		}
		checkStream(t, text, options)
		if got, err := ParseJSON(text, options); err == nil {
			checkSound(t, got.Batch)
		}
	})
}

func checkSound(t *testing.T, b data.Batch) {
	if err := b.Check(); err != nil || b.Rows == 0 || slices.ContainsFunc(b.Codes, func(c int32) bool { return int(c) >= len(b.Classes) }) {
		t.Errorf("an unsound batch: %+v, %v", b, err)
	}
}

// checkStream reads on past bad rows, as a learner does. Each must take up some of the text.
func checkStream(t *testing.T, text []byte, options Options) {
	r, err := NewReader(iotest.OneByteReader(bytes.NewReader(text)), options)
	if err != nil {
		return
	}
	r.SkipCutLine(func(string, bool) []string { return nil })
	for range len(text) + 2 {
		if b, err := r.Read(); err == nil {
			checkSound(t, b)
		} else if !errors.As(err, new(RowError)) {
			return
		}
	}
	t.Error("the stream does not end")
}

func BenchmarkParse(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	var pixels []byte
	for i := range 10000 * 784 {
		pixels = strconv.AppendInt(pixels, int64(max(0, random.IntN(1280)-1024)), 10)
		pixels = append(pixels, ",\n"[i%784/783])
	}
	mixed, _ := randomTable(random, 50000, 20, ",", ".", "\n")
	var categories, ids []byte
	for i := range 1_000_000 {
		for j := range 10 {
			categories = fmt.Appendf(categories, "%.3f,level%d%c", random.NormFloat64(), random.IntN(3+5*j), ",\n"[j/9])
		}
		ids = fmt.Appendf(ids, "user%d,1.5\n", i)
	}
	for name, text := range map[string][]byte{"pixels": pixels, "mixed": mixed, "categories": categories, "ids": ids} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				if _, err := Parse(text, Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
