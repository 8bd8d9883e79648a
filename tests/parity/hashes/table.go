package main

import (
	"fmt"
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/data"
)

// table holds the rows of a job whose cells are numbers, strings, booleans and nulls.
type table struct {
	Columns     []string
	Cells       [][]any
	Categorical []string
}

// batch returns rows from to to−1. A column holds either numbers or words.
func (t table) batch(from, to int) data.Batch {
	b := data.Batch{Rows: to - from, Cols: len(t.Columns), Columns: t.Columns, Table: true}
	b.Fields = make([]data.Field, b.Cols)
	b.Selection = &data.Selection{Categorical: t.Categorical}
	for _, row := range t.Cells[from:to] {
		for j, cell := range row {
			b.Float64 = append(b.Float64, encode(cell, &b.Fields[j]))
		}
	}
	return b
}

// encode returns the value of a cell, and adds its word to the field if it is new.
func encode(cell any, field *data.Field) float64 {
	switch cell := cell.(type) {
	case nil:
		return math.NaN()
	case float64:
		return cell
	}
	word := fmt.Sprint(cell)
	if !slices.Contains(field.Words, word) {
		field.Words = append(field.Words, word)
	}
	return float64(slices.Index(field.Words, word))
}
