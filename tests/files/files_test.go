// Package files tests the model file: that old ones open, and that damaged ones do not.
package files

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/tests/dataset"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// format1 is what the release that wrote format 1 reported of each of its files: the options, and the
// answers for rows 0, 70 and 120 of iris. The files hold a model of iris for each layout of tensors.
var format1 = func() (saved map[string]struct {
	Options map[string]any
	Answers map[string][]float64
}) {
	must(0, json.Unmarshal(must(os.ReadFile("testdata/format1/answers.json")), &saved))
	return saved
}()

func TestFilesOfFormat1Open(t *testing.T) {
	iris := dataset.Load(t, "iris")
	if len(format1) != len(keptFiles()) {
		t.Fatalf("answers.json lists %d of the %d files", len(format1), len(keptFiles()))
	}
	for name, saved := range format1 {
		path := filepath.Join("testdata", "format1", name)
		var projections []float64
		must(0, json.Unmarshal(must(os.ReadFile(path+".json")), &projections))
		opened := must(core.Load(must(os.ReadFile(path + ".safetensors"))))
		for how, m := range map[string]*core.Model{"opened": opened, "saved again": must(core.Load(must(opened.Save())))} {
			t.Run(name+"/"+how, func(t *testing.T) {
				rows := dataset.Pick(iris, []int{0, 120})
				if got := must(m.Project(rows)).Float64; !floats.EqualApprox(got, projections, 1e-4) {
					t.Errorf("it projects to %v, want %v", got, projections)
				}
				asked := dataset.Pick(iris, []int{0, 70, 120})
				for _, op := range []core.Operation{core.Score, core.Predict, core.Probabilities} {
					want, offered := saved.Answers[op.String()]
					if op == core.Score && slices.Contains(m.Info().Operations, "residual") {
						op = core.Residual // which is what that release called the score
					}
					if offered && !floats.EqualApprox(must(m.Infer(op, &asked)).Float64, want, 1e-4) {
						t.Errorf("%v gives %v, want %v", op, must(m.Infer(op, &asked)).Float64, want)
					}
				}
				if slices.Contains(m.Info().Operations, "isAnomaly") {
					if flags := must(m.IsAnomaly(iris)); len(slices.DeleteFunc(flags, func(flag bool) bool { return !flag })) > iris.Rows/10 {
						t.Error("it flags more than a tenth of the rows that it learned")
					}
					far := dataset.Map(rows, func(value float64, _ int) float64 { return 20 * value })
					if slices.Contains(must(m.IsAnomaly(far)), false) {
						t.Error("it passes a row of twenty times the size")
					}
				}
				reported := m.Info().Options
				// That release had neither of these options.
				reported.FalseAlarms = 0
				reported.Decision = ""
				if got := must(jsonval.Parse(jsonval.Append(nil, reported))); !reflect.DeepEqual(got, saved.Options) {
					t.Errorf("it reports the options %v, want %v", got, saved.Options)
				}
				if err := m.Step(rows); err != nil || m.Info().Rows != 152 {
					t.Errorf("learning on gave %d rows and %v", m.Info().Rows, err)
				}
			})
		}
	}
}

func TestASavedModelWithRefusedOptionsCannotStartAFreshFit(t *testing.T) {
	m := must(core.Load(must(os.ReadFile("testdata/format1/ica-data-space-laplacian.safetensors"))))
	if _, err := m.Train(dataset.Load(t, "iris")); !strings.Contains(fmt.Sprint(err), "use kernelSpace feature") {
		t.Errorf("got %v", err)
	}
}

func keptFiles() (files [][]byte) {
	for _, path := range must(filepath.Glob("testdata/format1/*.safetensors")) {
		files = append(files, must(os.ReadFile(path)))
	}
	return files
}

func TestEveryCutAndFlippedBitIsRefused(t *testing.T) {
	for _, name := range []string{option.PCA, option.MCA, option.ICA, option.LVQ} { // the kinds of format 1
		file := must(os.ReadFile("testdata/format1/" + name + ".safetensors"))
		refused := func(what string, at int, damaged []byte) {
			if _, err := core.Load(damaged); fault.From(err).Code != fault.File {
				t.Fatalf("%s %s %d: got %v", name, what, at, err)
			}
		}
		refused("lengthened by", 1, append(bytes.Clone(file), 0))
		for at := range file {
			refused("cut at byte", at, file[:at])
			for bit := range 8 {
				file[at] ^= 1 << bit
				refused("flipped in byte", at, file)
				file[at] ^= 1 << bit
			}
		}
	}
}

// seal gives a file the checksum that it should have, so that what is behind the checksum is reached.
func seal(file []byte) []byte {
	const at = 8 + len(`{"__metadata__":{"checksum":"`)
	if file = bytes.Clone(file); len(file) >= at+8 {
		copy(file[at:], "00000000")
		copy(file[at:], fmt.Sprintf("%08x", crc32.ChecksumIEEE(file)))
	}
	return file
}

func TestANewerFormatIsNamed(t *testing.T) {
	newer := bytes.Replace(keptFiles()[0], []byte(`"format_version":"1"`), []byte(`"format_version":"9"`), 1)
	if _, err := core.Load(seal(newer)); !strings.Contains(fmt.Sprint(err), "newer release") {
		t.Errorf("got %v", err)
	}
}

// currentFiles returns files of today's format, with the kinds of state that format 1 lacks.
func currentFiles(iris core.Batch) (files [][]byte) {
	withWords := iris
	withWords.Float64 = slices.Clone(iris.Float64)
	withWords.Fields = make([]data.Field, iris.Cols)
	withWords.Fields[0].Words = []string{"red", "green", "blue"}
	for i := range iris.Rows {
		withWords.Float64[i*iris.Cols] = float64(i % 3)
	}
	withTargets := withWords
	withTargets.Classes = nil
	withTargets.Codes = nil
	for i := range iris.Rows {
		withTargets.Targets = append(withTargets.Targets, iris.Float64[i*iris.Cols])
	}
	for _, c := range []struct {
		kind     string
		options  core.Options
		rows     core.Batch
		streamed bool
	}{
		{"lvq", core.Options{}, withWords, false},
		{"lvq", core.Options{}, dataset.Pick(iris, []int{0, 1, 50, 51, 100}), false},
		{"lvq", core.Options{}, iris, true},
		{"lvq", core.Options{Decision: "vote"}, iris, false},
		{"lvq", core.Options{Series: true}, iris, false},
		{"vq", core.Options{WindowSize: 4, Prototypes: 2}, iris.Slice(0, 11), true},
		{"pca", core.Options{}, iris, true},
		{"vq", core.Options{}, withWords, false},
		{"vq", core.Options{}, iris, true},
		{"vq", core.Options{Rule: "som", Grid: []int{2, 3}}, iris, false},
		{"regressor", core.Options{}, withTargets, false},
		{"regressor", core.Options{}, withTargets, true},
	} {
		m := must(core.New(c.kind, c.options))
		if c.streamed {
			must(0, m.Step(c.rows))
		} else {
			must(m.Train(c.rows))
		}
		files = append(files, must(m.Save()))
	}
	return files
}

// Whatever opens must answer and learn, or say why not, without a fault inside.
func FuzzLoad(f *testing.F) {
	simd.MemoryLimit = 512 << 20
	f.Cleanup(func() { simd.MemoryLimit = 0 })
	iris := dataset.Load(f, "iris")
	for _, file := range append(keptFiles(), currentFiles(iris)...) {
		f.Add(file)
	}
	rows := iris.Slice(48, 52)
	f.Fuzz(func(t *testing.T, file []byte) {
		m, err := core.Load(seal(file))
		failures := []error{err}
		if err == nil {
			for q := core.Project; q <= core.Explain; q++ {
				_, err := m.Infer(q, &rows)
				failures = append(failures, err)
			}
			for _, name := range m.Info().Properties {
				_, err := m.Property(name)
				failures = append(failures, err)
			}
			failures = append(failures, m.Step(rows))
			_, err = m.Save()
			failures = append(failures, err)
		}
		for _, err := range failures {
			if err != nil && fault.From(err).Code == fault.Internal {
				t.Fatal(err)
			}
		}
	})
}
