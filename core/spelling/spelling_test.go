package spelling

import (
	"math/rand/v2"
	"slices"
	"testing"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

func TestCanonicalIsFormD(t *testing.T) {
	if norm.Version != UnicodeVersion {
		t.Skipf("the tables follow Unicode %s, and this toolchain's oracle follows %s", UnicodeVersion, norm.Version)
	}
	var special []rune
	for r := range rune(unicode.MaxRune + 1) {
		s := string(r)
		if got, want := Canonical(s), norm.NFD.String(s); got != want {
			t.Fatalf("%U gives %+q, want %+q", r, got, want)
		}
		if p := norm.NFD.PropertiesString(s); p.CCC() != 0 || p.Decomposition() != nil {
			special = append(special, r)
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 50000 {
		runes := make([]rune, 6)
		for i := range runes {
			runes[i] = special[random.IntN(len(special))]
		}
		s := string(runes)
		if got, want := Canonical(s), norm.NFD.String(s); got != want {
			t.Fatalf("%+q gives %+q, want %+q", s, got, want)
		}
	}
}

func TestCanonicalLeavesASCIIAndInvalidBytes(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() { Canonical("Iris setosa") }); n != 0 {
		t.Errorf("ASCII takes %v allocations", n)
	}
	if got := Canonical("caf\xe9"); got != "caf\xe9" {
		t.Errorf("invalid UTF-8 became %+q", got)
	}
}

func TestFold(t *testing.T) {
	for _, pair := range [][2]string{{" Setosa. ", "setosa"}, {"ＡＢＣ\u3000", "abc"}, {"ｶﾞ", "ガ"}, {"CAFÉ", "cafe\u0301"}, {"ΟΔΟΣ", "οδος"}} {
		if Fold(pair[0]) != Fold(pair[1]) {
			t.Errorf("%q fold apart", pair)
		}
	}
	for _, pair := range [][2]string{{"cafe", "café"}, {"A+", "A-"}, {"1.5", "15"}, {".", ""}, {"\xe9", "\xe8"}} {
		if Fold(pair[0]) == Fold(pair[1]) {
			t.Errorf("%q fold together", pair)
		}
	}
}

func TestJoinStraysInEitherOrder(t *testing.T) {
	for _, c := range []struct {
		words  []string
		counts []int
		want   []string
	}{
		{[]string{"Setosa", "setosa", "other"}, []int{1, 8, 1}, []string{"setosa", "setosa", "other"}},
		{[]string{"Setosa", "setosa"}, []int{4, 8}, []string{"Setosa", "setosa"}},
		{[]string{"No", "no"}, []int{1, 50}, []string{"no", "no"}},
		{[]string{"a", "A", "Aa", "aa", "aa "}, []int{1, 99, 1, 99, 1}, []string{"a", "A", "Aa", "aa", "aa"}},
		{[]string{"é", "e\u0301"}, []int{5, 5}, []string{"e\u0301", "e\u0301"}},
		{[]string{"café", "cafe\u0301", "Café"}, []int{3, 2, 1}, []string{"café", "café", "café"}},
	} {
		for range 2 {
			for i, j := range JoinStrays(c.words, c.counts) {
				if c.words[j] != c.want[i] {
					t.Errorf("in %+q, %+q stands for %+q, want %+q", c.words, c.words[i], c.words[j], c.want[i])
				}
			}
			slices.Reverse(c.words)
			slices.Reverse(c.counts)
			slices.Reverse(c.want)
		}
	}
}
