package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// activeOrBroken matches what would run or fetch, and the marks of a value that went wrong.
var activeOrBroken = regexp.MustCompile(`<script|<img|<link|href=|url\(|@import|NaN|Inf\b|%!|ZgotmplZ`)

func reportOf(t *testing.T, rows, training, reading string) string {
	t.Helper()
	t.Chdir(t.TempDir())
	hebb(t, 0, rows, "train "+training+" - --label label -o m")
	page, _ := hebb(t, 0, rows, "report m - -o - "+reading)
	if found := activeOrBroken.FindString(page); found != "" {
		t.Errorf("the page of %s holds %q", training, found)
	}
	return page
}

func TestReportOfEveryKind(t *testing.T) {
	for training, parts := range map[string][]string{
		"lvq":                   {"Discriminative direction 2", "Prototype of c2", "<h2>Relevances", "<h2>Prototypes", "Right on these rows"},
		"lvq --rank 1":          {"Row number"},
		"lvq --kernel gaussian": {"<h2>Prototypes"},
		"lvq --shape 2x2":       {"<h2>Relevances"},
		"vq --prototypes 3":     {"Principal component 2", "<h2>Clusters", "<h2>Scores"},
		"vq --rule som":         {"<h2>Map"},
		"pca":                   {"of the variance)", "<h2>Explained variance", "<h2>Components"},
		"pca --components 1":    {"Row number"},
		"pca --kernel gaussian": {"<h2>Explained variance"},
		"mca":                   {"Minor components", "<h2>Explained variance"},
		"ica":                   {"first 2 of 4 axes", "<h2>Variance of the sources"},
		"ica --kernel gaussian": {"Independent components"},
	} {
		t.Run(training, func(t *testing.T) {
			contains(t, reportOf(t, noiseTable(60, 4, 3), training, "--label label"), append(parts, "<bdi>c1</bdi> <small>(20)")...)
		})
	}
}

func TestReportKeepsTextAsText(t *testing.T) {
	rows := strings.NewReplacer("kind", "label", "low", "<img src=x>", ",y,", ",</style><script>,").Replace(points)
	contains(t, reportOf(t, rows, "lvq", ""), "predicted class", "&lt;img src=x&gt;", "&lt;/style&gt;&lt;script&gt;")
}

func TestReportHasABoundedSize(t *testing.T) {
	for part, rows := range map[string]string{
		"other classes":              noiseTable(8000, 2, 200),
		"most relevant of 3000 colu": noiseTable(12, 3000, 2),
	} {
		page := reportOf(t, rows, "lvq --epochs 1", "--label label")
		if contains(t, page, part); len(page) > 250_000 {
			t.Errorf("the page has %d bytes", len(page))
		}
	}
}

func TestReportOfOneRow(t *testing.T) {
	inFolder(t)
	hebb(t, 0, "", "train pca points.csv --ignore id -o m")
	hebb(t, 0, "y,x\n1,2\n", "report m - -o page.html")
	page, err := os.ReadFile("page.html")
	if check(t, err); activeOrBroken.Match(page) {
		t.Errorf("the page is broken:\n%s", page)
	}
}

func TestReportSparesItsInputs(t *testing.T) {
	inFolder(t)
	hebb(t, 0, "", "train pca iris.csv -o m")
	for _, output := range []string{"m", "iris.csv"} {
		_, message := hebb(t, exitUsage, "", "report m iris.csv -o "+output)
		contains(t, message, "would replace")
	}
}
