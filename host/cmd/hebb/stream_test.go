package main

import (
	"bytes"
	"os"
	"strings"
	"testing"
)

func read(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	check(t, err)
	return content
}

// stepped returns the model m after it has learned from rows, piped or in a file, and what the command said.
func stepped(t *testing.T, exitCode int, rows string, piped bool) (model []byte, said string) {
	t.Helper()
	check(t, os.RemoveAll("copy"))
	check(t, os.WriteFile("copy", read(t, "m"), 0o600))
	check(t, os.WriteFile("rows.csv", []byte(rows), 0o600))
	line := "step copy rows.csv"
	if piped {
		line = "step copy"
	}
	_, said = hebb(t, exitCode, rows, line)
	return read(t, "copy"), said
}

func TestAFlawedStreamTeachesWhatItsCleanRowsDo(t *testing.T) {
	inFolder(t)
	hebb(t, 0, strings.ReplaceAll(points, "=1+1", "\u00e9lev\u00e9"), "train lvq - --label kind --ignore id -o m")
	clean := "x,y,kind\n" + strings.Repeat("0.25,1.50,low\n", 40)
	const high = "9.00,5.00,\u00e9lev\u00e9\n"
	want, _ := stepped(t, 0, clean+high, false)
	for name, c := range map[string]struct {
		rows, message string
		exitCode      int
	}{
		"no last line end":   {clean + strings.TrimSpace(high), "skipped 0", 0},
		"cut label":          {clean + high + "1,1,lo", "line 43 seems cut short", 0},
		"cut character":      {clean + high + "1,1,\xc3", "seems cut short", 0},
		"cut number":         {"kind,x,y\n" + strings.Repeat("low,0.25,1.50\n", 40) + "\u00e9lev\u00e9,9,5.00\nlow,1,1.2", "seems cut short", 0},
		"second header":      {clean + "kind,y,x\n\u00e9lev\u00e9,5,9\n", "new header", 0},
		"header lacks x":     {clean + high + "kind,y,z\nlow,5,9\n", `has no column "x"`, exitFailure},
		"spaces, Unicode":    {clean + "9,5, e\u0301leve\u0301 \n", "skipped 0", 0},
		"a few bad rows":     {clean + strings.Repeat("1,oops,low\n", 4) + high, "skipped 4", 0},
		"half are words":     {strings.ReplaceAll(clean, "low\n", "low\n1,oops,low\n") + high, "skipped 40 of 81 rows", exitFailure},
		"a short footer":     {clean + high + strings.Repeat("Source: a survey\n", 6), "skipped 0", 0},
		"source breaks":      {clean + high + strings.Repeat("sensor error\n", 20), "skipped 20 of 61 rows", exitFailure},
		"empty first file":   {"y,x,kind\n" + clean + high, "skipped 0", 0},
		"empty, label moved": {"kind,y,x\n" + clean + high, "skipped 0", 0},
		"many are short":     {clean + strings.Repeat("1,2\n", 9) + high, "skipped 9 of 50 rows", exitFailure},
	} {
		for _, piped := range []bool{false, true} {
			t.Run(name, func(t *testing.T) {
				got, said := stepped(t, c.exitCode, c.rows, piped)
				contains(t, said, c.message)
				if !bytes.Equal(got, want) {
					t.Errorf("the model differs from that of the clean rows:\n%s", said)
				}
			})
		}
	}
	_, said := stepped(t, exitFailure, "x,y,kind\n9,5,\u00e9l", false)
	contains(t, said, "seems cut short")
	_, said = stepped(t, 0, "x,y,kind\n0,0,LOW\n9,5,E\u0301leve\u0301\n", true)
	contains(t, said, `"LOW" is a new class; if you meant "low"`, "if you meant \"\u00e9lev\u00e9\"")
}

func TestOutputReplacesOnlyItsOwnKind(t *testing.T) {
	inFolder(t)
	const train = "train lvq points.csv --label kind --ignore id -o "
	check(t, os.WriteFile("empty", nil, 0o600))
	for _, line := range []string{train + "m", train + "m", train + "empty", "report m points.csv -o page", "report m points.csv -o page", "train pca points.csv -o p"} {
		hebb(t, 0, "", line)
	}
	check(t, os.Link("m", "link"))
	for _, line := range []string{
		"train pca points.csv --ignore id,kind --metric m -o m", "train pca points.csv --ignore id,kind --metric m -o link",
		train + "points.csv", train + "iris.csv", train + "page",
		"merge p p -o iris.csv", "merge p p -o p",
		"classes m --remove low -o iris.csv", "classes m --remove low -o m",
		"report m points.csv -o iris.csv", "report m points.csv -o p", "report m points.csv -o m",
	} {
		path := line[strings.LastIndexByte(line, ' ')+1:]
		before := read(t, path)
		_, message := hebb(t, exitUsage, "", line)
		contains(t, message, "would replace")
		if !bytes.Equal(before, read(t, path)) {
			t.Errorf("%s changed the file", line)
		}
	}
}
