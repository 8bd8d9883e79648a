// Package samples embeds the sample tables. Each has a header, and all but concrete.csv have a class in
// the column named label.
package samples

import (
	"embed"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/table"
)

// Files holds concrete.csv, digits.csv, iris.csv, jobs.csv, tecator.csv, wdbc.csv and wine.csv.
//
//go:embed *.csv
var Files embed.FS

// Read returns the labelled rows of a sample with classes, such as "iris".
func Read(name string) (data.Batch, error) {
	text, err := Files.ReadFile(name + ".csv")
	if err != nil {
		return data.Batch{}, err
	}
	t, err := table.Parse(text, table.Options{Label: table.Column{Name: "label"}})
	return t.Batch, err
}
