package main

import (
	"fmt"
	"os"
	"testing"
)

func TestExportWritesEachFormatAndReplacesOnlyItsOwn(t *testing.T) {
	inFolder(t)
	hebb(t, 0, "", "train lvq points.csv --label kind --ignore id -o m")
	header, notes := hebb(t, 0, "", "export m points.csv --format c --weights int8 --prefix spot -o -")
	contains(t, header, "int spot_predict(", "int8_t")
	contains(t, notes, plural(len(header), "byte"), "6 of 6 answers (100.00%)")
	for format, name := range map[string]string{"c": "m.h", "js": "m.MJS", "onnx": "m.onnx"} {
		hebb(t, 0, "", "export m -o "+name)
		out, _ := hebb(t, 0, points, "export m - --json -o "+name)
		file, err := os.ReadFile(name)
		check(t, err)
		contains(t, out, fmt.Sprintf(`"bytes":%d,"format":%q`, len(file), format), `"agreement":1,`, `"rows":6`)
	}
	const own = "int main(void);\n"
	check(t, os.WriteFile("own.h", []byte(own), 0o600))
	for _, c := range []struct {
		line, message string
		exitCode      int
	}{
		{"export m", "needs -o", exitUsage},
		{"export m -o m.txt", "needs --format", exitUsage},
		{"export m --format rust -o m.h", `not "rust"`, exitUsage},
		{"export m --weights int4 -o m.h", "int4", exitUsage},
		{"export m --format c --json -o -", "cannot share", exitUsage},
		{"export m --format c -o m", "would replace", exitUsage},
		{"export m points.csv --format c -o points.csv", "would replace", exitUsage},
		{"export m -o own.h", "would replace", exitUsage},
		{"export m iris.csv -o new.h", "iris.csv: ", exitFailure},
	} {
		_, message := hebb(t, c.exitCode, "", c.line)
		contains(t, message, c.message)
	}
	if after, _ := os.ReadFile("own.h"); string(after) != own {
		t.Error("a refused run changed the output")
	}
	if _, err := os.Stat("new.h"); err == nil {
		t.Error("a failed run left a file")
	}
}

func TestExportComparesASignalByItsWindows(t *testing.T) {
	inFolder(t)
	hebb(t, 0, "", "train pca iris.csv --label label --window-size 16 --hop 2 -o m")
	_, notes := hebb(t, 0, "", "export m iris.csv -o m.h")
	contains(t, notes, "68 of 68 answers")
	_, notes = hebb(t, 0, "sepal_length,sepal_width,petal_length,petal_width\n1,2,3,4\n", "export m - -o m.h")
	contains(t, notes, "no whole window")
}
