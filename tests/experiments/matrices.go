package main

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// fluorescence is L table 5.1. Its 5 folds of 200 matrices leave 160 to learn from.
func fluorescence(core.Batch) (r report, err error) {
	for i, published := range [][5]float64{{74.5, 76.5, 78.0, 79.0, 81.0}, {88.0, 89.0, 93.5, 90.5, 94.5}} {
		splits := draws(5, 160, func(seed uint64) core.Batch { return dataset.Fluorescence(i+1, seed) })
		if err := r.contest(splits, relevances(fmt.Sprint("TRLF", i+1), dataset.FluorescenceShape, published)); err != nil {
			return r, err
		}
	}
	return r, nil
}

// salmonella is L table 5.4, whose images are not public.
var salmonella = [5]float64{87.7, 89.6, 92.7, 92.1, 92.0}

func faceRelevance(faces core.Batch) (r report, err error) {
	err = r.contest(folds(faces), relevances("Faces", []int{32, 32}, salmonella))
	return r, err
}

const ringRows, ringSide = 163, 128

func ringRelevance(core.Batch) (r report, err error) {
	err = r.contest(draws(2, ringRows, rings), relevances("Rings", []int{ringSide, ringSide}, salmonella))
	return r, err
}

// rings simulates the light that a colony scatters: rings whose spacing depends on which of three
// classes it is, in a halo of random place and brightness, under uneven light and white noise.
func rings(seed uint64) core.Batch {
	random := rand.New(rand.NewPCG(seed, 0))
	normal := random.NormFloat64
	b, labels := dataset.Generate(ringRows, ringSide*ringSide, func(_, _ int) float64 { return 0.2 * normal() }), make([]data.Label, ringRows)
	for i := range labels {
		labels[i] = data.Number(float64(i % 3))
		spacing, brightness := (12+float64(i%3))*(1+0.02*normal()), 1+0.2*normal()
		left, top, slopeX, slopeY := ringSide/2+2*normal(), ringSide/2+2*normal(), 0.5*normal(), 0.5*normal()
		for at := range b.Cols {
			x, y := float64(at%ringSide)-left, float64(at/ringSide)-top
			radius := math.Hypot(x, y)
			halo := brightness * math.Exp(-radius*radius/(2*30*30))
			b.Float64[i*b.Cols+at] += halo*(1+0.3*math.Cos(2*math.Pi*radius/spacing)) + (slopeX*x+slopeY*y)/ringSide
		}
	}
	return b.WithLabels(labels)
}
