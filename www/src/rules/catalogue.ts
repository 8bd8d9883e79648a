import type { MCAOptions, PCAOptions } from "hebb";

interface Description {
  name: string;
  formula: string;
  outcome: string;
  units: 1 | 2;
  /** The least and the greatest p that the page offers for the rule. */
  exponents: readonly [number, number];
}

export type Rule = Description &
  ({ kind: "pca"; rule: NonNullable<PCAOptions["rule"]> } | { kind: "mca"; rule: NonNullable<MCAOptions["rule"]> });

const principal = { kind: "pca", units: 1, exponents: [1, 8] } as const;
const pair = { ...principal, units: 2 } as const;
const minor = { kind: "mca", units: 1, exponents: [2, 2] } as const;

export const rules: readonly Rule[] = [
  {
    ...principal,
    rule: "oja",
    name: "Oja",
    formula: "Δw = ηO(v − Ow)",
    outcome: "Turns to the direction of most variance, and settles on the edge of the unit ball.",
  },
  {
    ...principal,
    rule: "hebb",
    name: "Hebb, normalised",
    formula: "w ← unit(w + ηOv)",
    outcome: "Plain Hebbian growth, put back on the edge of the unit ball after every point.",
  },
  {
    ...principal,
    rule: "yuille",
    name: "Yuille",
    formula: "Δw = η(Ov − ‖w‖²w)",
    outcome: "Finds the first component. Its length becomes the spread of the cloud in that direction.",
  },
  {
    ...principal,
    rule: "hassoun",
    name: "Hassoun",
    formula: "Δw = η(Ov − λ(1 − 1/‖w‖)w)",
    outcome: "Finds the first component, at length λ/(λ − λ₁). Here λ is twice the variance λ₁, so that is 2.",
  },
  {
    ...principal,
    rule: "linsker",
    name: "Linsker",
    formula: "Δw = η(Ov + λ(μ − Σwⱼ)), clipped to ±1",
    outcome: "Drives the weights to their bounds while they sum to μ = 1. It does not seek a component.",
  },
  {
    ...pair,
    rule: "sanger",
    name: "Sanger",
    formula: "Δwᵢ = ηOᵢ(v − Σ Oⱼwⱼ), over j ≤ i",
    outcome: "Each unit learns what those before it leave over, so the components come in order.",
  },
  {
    ...pair,
    rule: "subspace",
    name: "Oja’s subspace rule",
    formula: "Δwᵢ = ηOᵢ(v − Σ Oⱼwⱼ), over all j",
    outcome: "The units span the leading subspace in no order. At p = 2, any perpendicular pair will do.",
  },
  {
    ...pair,
    rule: "rubner-tavan",
    name: "Rubner and Tavan",
    formula: "wᵢ ← unit(wᵢ + ηyᵢv),  Δuᵢⱼ = −2ηyᵢyⱼ",
    outcome: "A lateral weight u adds the first unit’s output to the second’s, y, until the two are uncorrelated.",
  },
  {
    ...pair,
    rule: "nonlinear",
    name: "Nonlinear",
    formula: "Δwᵢ = ηyᵢ(v − Σ yⱼwⱼ), over j ≤ i,  y = s·tanh(O/s)",
    outcome: "Sanger’s rule with a response that saturates at the spread s, so far points count for less.",
  },
  {
    ...minor,
    rule: "normalized",
    exponents: [1.1, 8],
    name: "Normalised anti-Hebbian",
    formula: "w ← unit(w − ηO(v − Ow))",
    outcome: "Turns to the direction of least variance, on the edge of the unit ball.",
  },
  {
    ...minor,
    rule: "oja-plus",
    name: "Oja+",
    formula: "Δw = −η(Ov − (O² + 1 − ‖w‖²)w)",
    outcome: "Finds the direction of least variance, and pulls its length to 1. It needs p = 2.",
  },
  {
    ...minor,
    rule: "ojan",
    name: "OJAn",
    formula: "Δw = −ηO(v − Ow/‖w‖²)",
    outcome:
      "Finds the direction of least variance. Its length creeps up, the faster the higher the rate. It needs p = 2.",
  },
  {
    ...minor,
    rule: "oja-xu",
    name: "Oja and Xu",
    formula: "Δw = −ηO(v − Ow)",
    outcome: "Oja’s rule with its sign reversed: it finds the least variance, but its length drifts. It needs p = 2.",
  },
];
