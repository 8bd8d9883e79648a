package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"sync"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// split is rows to learn from, and others to be judged on.
type split struct{ train, test core.Batch }

// folds holds out each fifth of the rows in turn.
func folds(rows core.Batch) []split {
	splits := make([]split, 5)
	for i := range splits {
		splits[i].train, splits[i].test = dataset.Fold(rows, i)
	}
	return splits
}

// draws makes n splits of a simulation. Each learns from some rows of one draw, and is judged on all of another.
func draws(n, rows int, simulate func(seed uint64) core.Batch) []split {
	splits := make([]split, n)
	for i := range splits {
		splits[i] = split{simulate(uint64(1+i)).Slice(0, rows), simulate(uint64(101 + i))}
	}
	return splits
}

// contender is a classifier, and the percentage that L reports for it.
type contender struct {
	name      string
	options   core.Options
	published float64
}

// relevances are the columns of L's tables 5.1 and 5.4, with one prototype a class.
func relevances(set string, shape []int, published [5]float64) (list []contender) {
	for i, name := range []string{"none", "diagonal", "right", "left", "qr"} {
		list = append(list, contender{set + ", `" + name + "`", core.Options{Relevance: name, Shape: shape, Prototypes: 1}, published[i]})
	}
	return list
}

// contest adds each contender's accuracy, and its gain over the first. It runs the module, whose SIMD is
// faster than core's plain Go.
func (r *report) contest(splits []split, contenders []contender) (err error) {
	hebb, err := host.Open(context.Background(), host.Config{})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, hebb.Close()) }()
	var baseline []float64
	for i, c := range contenders {
		right, err := marks(hebb, c.options, splits)
		if err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
		accuracy := stat.Mean(right, nil)
		if i == 0 {
			baseline = right
			r.add(c.name, fmt.Sprintf("%.1f", c.published), noClaim, "%.1f", accuracy)
			continue
		}
		gain, spread := stat.MeanStdDev(floats.SubTo(right, right, baseline), nil)
		claimed := c.published - contenders[0].published
		r.add(c.name, fmt.Sprintf("%.1f (%+.1f)", c.published, claimed), agreesIf(gain >= claimed/2),
			"%.1f (%+.1f ± %.1f)", accuracy, gain, spread/math.Sqrt(float64(len(right))))
	}
	return nil
}

// marks gives 100 for each held-out row that is classified rightly, and 0 for the others.
func marks(hebb *host.Runtime, options core.Options, splits []split) ([]float64, error) {
	all, failures := make([][]float64, len(splits)), make([]error, len(splits))
	var fits sync.WaitGroup
	cores := make(chan struct{}, runtime.NumCPU())
	for i, s := range splits {
		cores <- struct{}{}
		fits.Go(func() {
			all[i], failures[i] = s.marks(hebb, options)
			<-cores
		})
	}
	fits.Wait()
	return slices.Concat(all...), errors.Join(failures...)
}

func (s split) marks(hebb *host.Runtime, options core.Options) ([]float64, error) {
	ctx := context.Background()
	model, err := hebb.New(ctx, host.LVQ, options)
	if err != nil {
		return nil, err
	}
	defer model.Dispose()
	if _, err := model.Train(ctx, s.train); err != nil {
		return nil, err
	}
	labels, err := model.Predict(ctx, dataset.Unlabelled(s.test))
	right := make([]float64, len(labels))
	for i, label := range labels {
		if label == s.test.Classes[s.test.Codes[i]] {
			right[i] = 100
		}
	}
	return right, err
}
