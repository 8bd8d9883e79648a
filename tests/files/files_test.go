// Package files tests the model file: that old ones open, and that damaged ones do not.
package files

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/tests/dataset"
)

var add = flag.Bool("add", false, "write the files of format 1 that are missing; never replace one that a release has saved")

// kept has a model for each layout of tensors.
var kept = map[string]struct {
	kind    string
	options core.Options
}{
	"pca":            {"pca", core.Options{}},
	"pca-lateral":    {"pca", core.Options{Rule: "rubner-tavan", Scale: "standard"}},
	"pca-metric":     {"pca", core.Options{Metric: &option.Metric{M: [][]float64{{1, 2, 3, 4}}}}},
	"pca-kernel":     {"pca", core.Options{Kernel: "gaussian", Landmarks: 12}},
	"pca-data-space": {"pca", core.Options{Kernel: "gaussian", KernelSpace: "data"}},
	"pca-degree":     {"pca", core.Options{Degree: 2}},
	"mca":            {"mca", core.Options{}},
	"ica":            {"ica", core.Options{}},
	"ica-kurtosis":   {"ica", core.Options{Rule: "kurtosis", Components: 2}},
	"ica-kernel":     {"ica", core.Options{Kernel: "gaussian", Landmarks: 12, Components: 2}},
	"ica-data-space": {"ica", core.Options{Kernel: "gaussian", KernelSpace: "data", Components: 2}},
	"lvq":            {"lvq", core.Options{}},
	"lvq-local":      {"lvq", core.Options{Relevance: "local", P: 1}},
	"lvq-qr":         {"lvq", core.Options{Shape: []int{2, 2}}},
	"lvq-kernel":     {"lvq", core.Options{Kernel: "adaptive"}},
	"lvq-lvq3":       {"lvq", core.Options{Rule: "lvq3"}},
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Each file holds a model of iris, and beside it is what that model made of two rows when it was saved.
func TestFilesOfFormat1Open(t *testing.T) {
	iris := dataset.Load(t, "iris")
	rows := dataset.Pick(iris, []int{0, 120})
	for name, model := range kept {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join("testdata", "format1", name)
			if _, err := os.Stat(path + ".safetensors"); err != nil && *add {
				m := must(core.New(model.kind, model.options))
				must(m.Train(iris))
				must(0, os.WriteFile(path+".safetensors", must(m.Save()), 0o644))
				must(0, os.WriteFile(path+".json", must(json.Marshal(must(m.Project(rows)).Float64)), 0o644))
			}
			m := must(core.Load(must(os.ReadFile(path + ".safetensors"))))
			var want []float64
			must(0, json.Unmarshal(must(os.ReadFile(path+".json")), &want))
			if got := must(m.Project(rows)).Float64; m.Info().Kind != model.kind || !floats.EqualApprox(got, want, 1e-4) {
				t.Errorf("the %s model projects to %v, want %v", m.Info().Kind, got, want)
			}
			if err := m.Step(rows); err != nil || m.Info().Rows != 152 {
				t.Errorf("learning on gave %d rows and %v", m.Info().Rows, err)
			}
		})
	}
}

func keptFiles() (files [][]byte) {
	for _, path := range must(filepath.Glob("testdata/format1/*.safetensors")) {
		files = append(files, must(os.ReadFile(path)))
	}
	return files
}

func TestEveryCutAndFlippedBitIsRefused(t *testing.T) {
	for _, name := range option.Kinds {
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

// Whatever opens must answer and learn, or say why not, without a fault inside.
func FuzzLoad(f *testing.F) {
	simd.MemoryLimit = 512 << 20
	for _, file := range keptFiles() {
		f.Add(file)
	}
	rows := dataset.Load(f, "iris").Slice(48, 52)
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
		}
		for _, err := range failures {
			if err != nil && fault.From(err).Code == fault.Internal {
				t.Fatal(err)
			}
		}
	})
}
