package tablewriter

import (
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/hebb-ml/hebb/core/jsonval"
)

func TestNumbersAreSpeltAsTheLibrariesSpellThem(t *testing.T) {
	check := func(number float64) {
		if got, want := string(appendCSVNumber(nil, number)), strconv.FormatFloat(number, 'g', -1, 64); got != want {
			t.Fatalf("got %s in CSV, want %s", got, want)
		}
		if got, want := string(appendJSONNumber(nil, number)), string(jsonval.Append(nil, number)); got != want {
			t.Fatalf("got %s in JSON, want %s", got, want)
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 50000 {
		number := random.NormFloat64() * math.Pow(10, 13*random.Float64()-6)
		check(number)
		check(float64(float32(number)))
		check(math.Float64frombits(math.Float64bits(number) >> 36 << 36))
		scale := math.Pow10(random.IntN(9))
		check(math.Round(number*scale) / scale)
	}
	for exponent := -20; exponent <= 22; exponent++ {
		for _, edge := range []float64{math.Pow10(exponent), math.Ldexp(1, exponent)} {
			check(math.Nextafter(edge, 0))
			check(edge)
			check(math.Nextafter(edge, 2*edge))
		}
	}
	check(math.NaN())
	check(math.Inf(-1))
}

func BenchmarkNumber(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	text := make([]byte, 0, 32)
	for b.Loop() {
		text = appendCSVNumber(text[:0], float64(random.Float32()-0.5))
	}
}
