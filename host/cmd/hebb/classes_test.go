package main

import (
	"bytes"
	"os"
	"testing"

	"github.com/hebb-ml/hebb/host/modelfile"
)

func wantClasses(t *testing.T, path, want string) {
	t.Helper()
	if got, _ := hebb(t, 0, "", "classes "+path); got != want {
		t.Errorf("%s has the classes %q, want %q", path, got, want)
	}
}

func TestClassesListsRemovesAndRenames(t *testing.T) {
	inFolder(t)
	hebb(t, 0, points, "train lvq - --label kind --ignore id -o m")
	_, notes := hebb(t, 0, "x,y,kind\n0,1,loww\n-9,9,stray\n", "step m")
	contains(t, notes, `"loww" is a new class; if you meant "low"`)

	out, _ := hebb(t, 0, "", "classes m --rename low=a --rename a=b -o copy --json")
	contains(t, out, `{"classes":["=1+1","b","loww","stray"]}`)
	wantClasses(t, "copy", "=1+1\nb\nloww\nstray\n")
	wantClasses(t, "m", "=1+1\nlow\nloww\nstray\n")

	_, notes = hebb(t, 0, "", "classes m --remove stray --rename loww=low --rename =1+1=>=5")
	contains(t, notes, `removed "stray"`, `joined "loww" into "low"`, `renamed "=1+1" to ">=5"`)
	wantClasses(t, "m", ">=5\nlow\n")
	if out, _ = hebb(t, 0, "x,y\n0,1\n9,5\n", "predict m"); out != "label\nlow\n>=5\n" {
		t.Errorf("got %q", out)
	}
}

func TestClassesSavesNothingAfterAMistake(t *testing.T) {
	inFolder(t)
	hebb(t, 0, points, "train lvq - --label kind --ignore id -o m")
	hebb(t, 0, "", "train pca iris.csv -o pca")
	before, _ := os.ReadFile("m")
	for _, c := range []struct {
		line, message string
		exitCode      int
	}{
		{"classes m --rename low=high --remove low", `its classes are ["=1+1","high"]`, exitFailure},
		{"classes m --rename low=a --remove a --remove =1+1", "only class", exitFailure},
		{"classes m --rename low", "OLD=NEW", exitUsage},
		{"classes m --rename low=", "OLD=NEW", exitUsage},
		{"classes m --rename =1+1=low=x --rename low=x=y", "more than one class", exitUsage},
		{"classes m -o copy", "needs a change", exitUsage},
		{"classes - --remove low", "needs -o", exitUsage},
		{"classes pca", "not a classifier", exitFailure},
	} {
		_, message := hebb(t, c.exitCode, "", c.line)
		contains(t, message, c.message)
	}
	release, err := modelfile.Lock("m")
	check(t, err)
	defer release()
	_, message := hebb(t, exitFailure, "", "classes m --rename low=high")
	contains(t, message, "another process")
	if after, _ := os.ReadFile("m"); !bytes.Equal(before, after) {
		t.Error("a refused run changed the model")
	}
}
