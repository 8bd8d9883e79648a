package main

import (
	"bytes"
	"os"
	"testing"
)

func TestMergeCombinesFilesAndKeepsThem(t *testing.T) {
	inFolder(t)
	hebb(t, 0, "x,y,kind\n0,0,low\n1,0,low\n0,1,low\n", "step lvq a --label kind")
	hebb(t, 0, "x,y,kind\n9,5,high\n8,5,high\n9,4,high\n", "step lvq b --label kind")
	hebb(t, 0, "", "train pca iris.csv -o pca")
	out, _ := hebb(t, 0, "", "merge a b -o fleet --json")
	contains(t, out, `"rows":6`, `"low"`, `"high"`)
	if out, _ = hebb(t, 0, "x,y\n0,1\n9,5\n", "predict fleet"); out != "label\nlow\nhigh\n" {
		t.Errorf("got %q", out)
	}
	before, _ := os.ReadFile("fleet")
	for _, c := range []struct {
		line, message string
		exitCode      int
	}{
		{"merge a b", "needs -o", exitUsage},
		{"merge a fleet -o ./fleet", "would replace", exitUsage},
		{"merge a iris.csv -o fleet", "iris.csv: ", exitFailure},
		{"merge a pca -o fleet", "pca", exitFailure},
	} {
		_, message := hebb(t, c.exitCode, "", c.line)
		contains(t, message, c.message)
	}
	if after, _ := os.ReadFile("fleet"); !bytes.Equal(before, after) {
		t.Error("a refused run changed the output")
	}
}
