package vote

import "github.com/hebb-ml/hebb/core/program"

// Lower adds to a program what Evaluate and Distances give for a row.
func (n *Network) Lower(p *program.Program, row program.Value) (outputs, distances program.Value) {
	distances = p.Distances(program.NewMatrix(&n.mapped), p.Linear(program.NewMatrix(&n.Omega), row), 2)
	responses := p.Each(program.Div, p.Number(1), p.With(program.Add, distances, 1))
	outputs = p.Each(program.Add, p.Linear(program.NewMatrix(&n.Votes), responses), p.Linear(program.NewMatrix(&n.Linear), row))
	return p.Each(program.Add, outputs, p.Constant(n.Intercepts[:n.Votes.Rows])), distances
}
