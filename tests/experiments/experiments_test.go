package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/tests/dataset"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestOjaAndYuilleReachTheirLimits(t *testing.T) {
	r, err := convergence(core.Batch{})
	check(t, err)
	if len(r.findings) != 4 {
		t.Fatalf("got %d findings, want two rules on two sets", len(r.findings))
	}
	for _, f := range r.findings {
		if f.verdict != agrees {
			t.Errorf("%s: got %s, want %s", f.what, f.ours, f.published)
		}
	}
}

func TestEllipseUnitMatchesItsClosedForm(t *testing.T) {
	for _, radius := range []float64{1.2, 1.6, 2.5} {
		w, err := new(report).firstUnit("", ellipsePoints(radius), 1)
		check(t, err)
		if x := 1 / (1 + radius*radius); math.Hypot(w.X-x, w.Y-(1-x)) > 1e-3 {
			t.Errorf("r = %g: got %v, want (%g, %g)", radius, w, x, 1-x)
		}
	}
}

// The separations are those of Sanger's mean field, followed to its end in NumPy.
func TestTecatorSeparatesOnceTheDerivativeCounts(t *testing.T) {
	r, err := tecator(dataset.Load(t, "tecator"))
	check(t, err)
	for i, want := range []float64{1.001, 1.001, 2.015, 0.933, 0.933, 2.646} {
		got, err := strconv.ParseFloat(r.findings[i].ours, 64)
		if check(t, err); !(math.Abs(got-want) < 0.02) {
			t.Errorf("%s: got %g, want %g", r.findings[i].what, got, want)
		}
	}
}

func TestEveryFormOfICAReachesThePublishedCorrelations(t *testing.T) {
	r, err := mixture(core.Batch{})
	check(t, err)
	for i := range forms {
		var sine, sawtooth float64
		_, err = fmt.Sscanf(r.findings[i].ours, "%f, %f", &sine, &sawtooth)
		if check(t, err); !(sine >= 0.88 && sawtooth >= 0.84) {
			t.Errorf("%s: got %s", r.findings[i].what, r.findings[i].ours)
		}
	}
}

func TestContestJudgesHeldOutRows(t *testing.T) {
	iris := dataset.Load(t, "iris").Slice(0, 100) // two classes that a line divides
	swapped := iris
	swapped.Classes = []core.Label{iris.Classes[1], iris.Classes[0]}
	var r report
	check(t, r.contest([]split{{iris, iris}, {iris, swapped.Slice(0, 25)}}, []contender{{"a", core.Options{}, 70}, {"b", core.Options{}, 72}}))
	if want := (finding{"b", "72.0 (+2.0)", "80.0 (+0.0 ± 0.0)", differs}); r.findings[1] != want {
		t.Errorf("got %v, want %v", r.findings[1], want)
	}
}

func TestMatricesDifferFromVectorsExceptAtTwo(t *testing.T) {
	digits := dataset.Load(t, "digits").Slice(0, 300)
	for p, same := range map[float64]bool{1: false, 2: true} {
		vector, matrix, err := new(report).bothWays(digits, p)
		check(t, err)
		if cos := cosine(vector.components.RawRowView(0), matrix.components.RawRowView(0)); cos > 0.999 != same {
			t.Errorf("p = %g: the first components have cosine %g", p, cos)
		}
	}
}

func TestSeparationIgnoresLinearMaps(t *testing.T) {
	// The corners of two squares, 3 apart, have a pooled variance of 8/7 on each axis.
	corners := core.Batch{Rows: 8, Cols: 2, Float64: []float64{-1, -1, -1, 1, 1, -1, 1, 1, 2, -1, 2, 1, 4, -1, 4, 1}}
	sheared := dataset.Generate(8, 2, func(i, j int) float64 { return 5*corners.At(i, j) + corners.At(i, 0) })
	for _, scores := range []core.Batch{corners, sheared} {
		if got, want := separation(scores, []int32{0, 0, 0, 0, 1, 1, 1, 1}), 3/math.Sqrt(8.0/7); !(math.Abs(got-want) < 1e-9) {
			t.Errorf("got %g, want %g", got, want)
		}
	}
}

func TestPublishKeepsWhatItCannotRun(t *testing.T) {
	docs, old := t.TempDir(), ""
	for _, name := range []string{"absent", "broken", "fine"} {
		old += fmt.Sprintf("prose\n<!-- %s -->old<!-- /%[1]s -->\n", name)
	}
	path := filepath.Join(docs, "experiments.md")
	check(t, os.WriteFile(path, []byte(old), 0o644))
	fine := func(core.Batch) (r report, _ error) {
		r.add("what", "1", differs, "%d", 2)
		return r, nil
	}
	failure := errors.New("diverged")
	broken := func(core.Batch) (report, error) { return report{}, failure }
	var log strings.Builder
	err := publish([]experiment{{"absent", "nowhere", fine}, {"broken", "", broken}, {"fine", "", fine}}, regexp.MustCompile(""), docs, &log)
	if !errors.Is(err, failure) || !strings.Contains(log.String(), "absent: skipped") {
		t.Errorf("got the error %v and the log %q", err, &log)
	}
	page, err := os.ReadFile(path)
	check(t, err)
	table := "\n\n| | Published | Hebb | Agrees |\n| --- | --- | --- | --- |\n| what | 1 | 2 | **no** |\n\n"
	if want := strings.Replace(old, "old<!-- /fine", table+"<!-- /fine", 1); string(page) != want {
		t.Errorf("got the page\n%s\nwant\n%s", page, want)
	}
}

func TestFiguresAreSmall(t *testing.T) {
	figures, err := filepath.Glob("../../docs/figures/*.png")
	if err != nil || len(figures) == 0 {
		t.Fatal("found no figures", err)
	}
	for _, path := range figures {
		info, err := os.Stat(path)
		if check(t, err); info.Size() > 60_000 {
			t.Errorf("%s has %d bytes", path, info.Size())
		}
	}
}
