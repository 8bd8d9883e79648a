// Command experiments repeats the experiments of Hebb's sources, and writes the results into
// docs/experiments.md and docs/figures.
//
// To add one, give it a file, a line in the list below, and a pair of markers in the page.
// L and H are the two sources that the page names.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// experiment fills the part of the page that is marked with its name.
type experiment struct {
	name string
	data string // the data set that run takes, if it does not make its own
	run  func(core.Batch) (report, error)
}

var experiments = []experiment{
	{"convergence", "", convergence},
	{"ellipse", "", ellipse},
	{"faces", "faces", eigenfaces},
	{"eigendigits", "digits", eigendigits},
	{"tecator", "tecator", tecator},
	{"mixture", "", mixture},
	{"usps", "usps", schattenNumbers},
	{"schatten", "digits", schattenPictures},
	{"pima-accuracy", "pima", pimaAccuracy},
	{"pima", "pima", pima},
	{"spectra", "", spectra},
	{"fluorescence", "", fluorescence},
	{"face-relevance", "faces", faceRelevance},
	{"rings", "", ringRelevance},
}

func main() {
	docs := flag.String("docs", "docs", "the folder of experiments.md")
	only := flag.String("only", "", "run the experiments whose names match this pattern")
	flag.Parse()
	pattern, err := regexp.Compile(*only)
	if err == nil {
		err = publish(experiments, pattern, *docs, os.Stdout)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// publish runs the experiments that match. One that fails or lacks its data keeps its old results.
func publish(list []experiment, only *regexp.Regexp, docs string, log io.Writer) error {
	var failures []error
	matched := false
	for _, e := range list {
		if !only.MatchString(e.name) {
			continue
		}
		matched = true
		rows, err := e.load()
		if errors.Is(err, fs.ErrNotExist) {
			fmt.Fprintf(log, "%s: skipped, since the data set %s is not beside this checkout\n", e.name, e.data)
			continue
		}
		if err == nil {
			err = e.write(rows, docs)
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", e.name, err))
			continue
		}
		fmt.Fprintf(log, "%s: written\n", e.name)
	}
	if !matched {
		return fmt.Errorf("no experiment's name matches %q", only)
	}
	return errors.Join(failures...)
}

func (e experiment) load() (core.Batch, error) {
	if e.data == "" {
		return core.Batch{}, nil
	}
	return dataset.Read(e.data)
}

func (e experiment) write(rows core.Batch, docs string) error {
	r, err := e.run(rows)
	if err != nil {
		return err
	}
	picture := "figures/" + e.name + ".png"
	if r.figure != nil {
		if err := r.figure.save(filepath.Join(docs, picture)); err != nil {
			return err
		}
	}
	return rewrite(filepath.Join(docs, "experiments.md"), e.name, r.markdown(picture))
}
