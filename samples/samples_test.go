package samples

import "testing"

func TestShapes(t *testing.T) {
	for name, want := range map[string][3]int{
		"digits": {1797, 64, 10}, "iris": {150, 4, 3}, "jobs": {4331, 7, 4}, "tecator": {215, 100, 2}, "wdbc": {569, 30, 2}, "wine": {178, 13, 3},
	} {
		b, err := Read(name)
		if got := [3]int{b.Rows, b.Cols, len(b.Classes)}; err != nil || got != want {
			t.Errorf("%s: rows, columns and classes are %v, want %v (error %v)", name, got, want, err)
		}
	}
}
