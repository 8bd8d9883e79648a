package prototype

// glvq is the rule of generalised LVQ, which descends marginCost.
type glvq struct{}

func (glvq) DescendsCost() bool                             { return true }
func (glvq) Literal() bool                                  { return false }
func (glvq) DefaultRate(adamRate float64, _, _ int) float64 { return adamRate }

// accumulate has nothing to add, since the optimiser already sums the gradient of the cost.
func (glvq) accumulate(*Optimizer) {}

func (glvq) update(o *Optimizer, rate float64, _ int) (mapRate float64) {
	const mapRateRatio = 0.6
	o.Map.Adjoint(&o.prototypeAdam.Gradient, &o.mappedGradient)
	o.prototypeAdam.updatePrototypes(o.W, rate, o.data.Std)
	return rate * mapRateRatio
}

func (glvq) Step(s Stream, o *Objective, z []float32, weight float32) {
	const (
		maxRepulsion = 0.5
		// inactiveRepulsion is how hard the prototype of an inactive class repels one that comes near it.
		inactiveRepulsion = 1.3
	)
	correct, incorrect := int(o.Correct.Index[0]), int(o.Incorrect.Index[0])
	// A new prototype is the mean of its rows, and the gradient takes over as the rows add up.
	attraction := 1 / s.Wins(correct)
	if s.Classes() > 1 {
		plus, minus := o.Correct.Distance[0], o.Incorrect.Distance[0]
		rate := s.Rate(correct)
		attraction += weight * rate * (plus + minus) * o.Correct.costSlope[0]
		if s.Active(incorrect) {
			s.Move(incorrect, max(-maxRepulsion, weight*s.Rate(incorrect)*(plus+minus)*o.Incorrect.costSlope[0]), z)
		} else if plus < minus {
			// The inactive class has no rows to defend its place, so its prototype repels for them.
			s.Move(correct, max(-maxRepulsion, -inactiveRepulsion*rate*plus/minus), o.book.W.Row(incorrect))
		}
	}
	s.Move(correct, min(1, attraction), z)
}
