package main

import (
	"fmt"
	"os"
	"strings"
)

// report is what an experiment found.
type report struct {
	findings  []finding
	unsettled []string // the fits that ran out of passes
	figure    *figure
}

// finding sets one of our results beside the published one.
type finding struct {
	what, published, ours string
	verdict               verdict
}

// verdict says whether a result bears out the source.
type verdict string

const (
	agrees  verdict = "yes"
	differs verdict = "**no**"
	noClaim verdict = ""
)

func agreesIf(holds bool) verdict {
	if holds {
		return agrees
	}
	return differs
}

func (r *report) add(what, published string, v verdict, format string, values ...any) {
	r.findings = append(r.findings, finding{what, published, fmt.Sprintf(format, values...), v})
}

// markdown renders the report, given the path of its figure from the page.
func (r report) markdown(picture string) string {
	var blocks []string
	if r.findings != nil {
		table := "| | Published | Hebb | Agrees |\n| --- | --- | --- | --- |"
		for _, f := range r.findings {
			table += fmt.Sprintf("\n| %s | %s | %s | %s |", f.what, f.published, f.ours, f.verdict)
		}
		blocks = append(blocks, table)
	}
	if r.unsettled != nil {
		blocks = append(blocks, "Stopped at the work budget, short of convergence: "+strings.Join(r.unsettled, "; ")+".")
	}
	if r.figure != nil {
		blocks = append(blocks, fmt.Sprintf("![%s](%s)", r.figure.caption, picture))
	}
	return strings.Join(blocks, "\n\n")
}

// rewrite replaces what stands between <!-- name --> and <!-- /name --> in a page.
func rewrite(path, name, text string) error {
	page, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	opening, closing := "<!-- "+name+" -->", "<!-- /"+name+" -->"
	before, rest, _ := strings.Cut(string(page), opening)
	_, after, found := strings.Cut(rest, closing)
	if !found {
		return fmt.Errorf("%s lacks the markers %s and %s", path, opening, closing)
	}
	return os.WriteFile(path, []byte(before+opening+"\n\n"+text+"\n\n"+closing+after), 0o644)
}
