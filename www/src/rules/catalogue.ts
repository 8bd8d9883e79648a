import type { MCAOptions, PCAOptions } from "hebb";

interface Description {
  name: string;
  formula: string;
  /** Where the rule comes to rest at p = 2. */
  outcome: string;
  /** The same at any other p, if that differs. */
  elsewhere?: string;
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
    elsewhere:
      "Turns to this norm’s first component, which is not the direction of most variance, and settles on the edge of the unit ball.",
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
    elsewhere: "Finds this norm’s first component. Its length becomes the spread of O/‖w‖, which changes with p.",
  },
  {
    ...principal,
    rule: "hassoun",
    name: "Hassoun",
    formula: "Δw = η(Ov − λ(1 − 1/‖w‖)w)",
    outcome: "Finds the first component, at length λ/(λ − λ₁). Here λ is twice the variance λ₁, so that is 2.",
    elsewhere:
      "Finds this norm’s first component. Here λ is twice the variance of O/‖w‖, so its length in this norm is 2.",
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
    elsewhere:
      "The first unit finds this norm’s first component. The second learns what is left over, but is neither perpendicular to it nor of length 1.",
  },
  {
    ...pair,
    rule: "subspace",
    name: "Oja’s subspace rule",
    formula: "Δwᵢ = ηOᵢ(v − Σ Oⱼwⱼ), over all j",
    outcome: "The units span the leading subspace in no order. Any perpendicular pair will do.",
    elsewhere:
      "The units span the plane in no order, and drift toward the diagonals if p is below 2, or toward the axes if it is above. Neither seeks a component.",
  },
  {
    ...pair,
    rule: "rubner-tavan",
    name: "Rubner and Tavan",
    formula: "wᵢ ← unit(wᵢ + ηyᵢv),  Δuᵢⱼ = −2ηyᵢyⱼ",
    outcome: "A lateral weight u adds the first unit’s output to the second’s, y, until the two are uncorrelated.",
    elsewhere:
      "A lateral weight u makes the outputs y uncorrelated. In this norm, the library also removes the second unit’s part along the first after each point. The two do not end perpendicular.",
  },
  {
    ...pair,
    rule: "nonlinear",
    name: "Nonlinear",
    formula: "Δwᵢ = ηyᵢ(v − Σ yⱼwⱼ), over j ≤ i,  y\u00a0=\u00a0s·tanh(O/s)",
    outcome:
      "Sanger’s rule with a response that saturates at s, so far points count for less and the first unit grows past the unit ball. Here s is the spread of the cloud, or 1 at a constant rate.",
    elsewhere:
      "Sanger’s rule with a response that saturates at s, the spread of the cloud, or 1 at a constant rate. In this norm, the library also removes the second unit’s part along the first, which it would otherwise copy.",
  },
  {
    ...minor,
    rule: "normalized",
    exponents: [1.1, 8],
    name: "Normalised anti-Hebbian",
    formula: "w ← unit(w − ηO(v − Ow))",
    outcome: "Turns to the direction of least variance, on the edge of the unit ball.",
    elsewhere:
      "Turns to this norm’s minor component, which is not the direction of least variance, on the edge of the unit ball.",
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
      "Finds the direction of least variance. Nothing holds its length, which creeps up, the faster the higher the rate. It needs p = 2.",
  },
  {
    ...minor,
    rule: "oja-xu",
    name: "Oja and Xu",
    formula: "Δw = −ηO(v − Ow)",
    outcome:
      "Oja’s rule with its sign reversed: it finds the least variance, but its length drifts away from 1. Here it shrinks toward 0, and at a high rate the run fails. It needs p = 2.",
  },
];

/** What the rule does at this p, at a constant rate or at one that falls. */
export function outcomeOf({ outcome, elsewhere = outcome }: Rule, p: number, constantRate: boolean): string {
  const text = p === 2 ? outcome : elsewhere;
  return constantRate ? `${text} At a constant rate the nudges do not fade, so this holds only roughly.` : text;
}

/** What the formula's symbols mean at this p. */
export function notationAt(p: number): string {
  const response = p === 2 ? "v·w" : "‖w‖²⁻ᵖ Σ vⱼ sgn(wⱼ) |wⱼ|ᵖ⁻¹";
  return (
    `v is a centred point, w a unit’s weights, and O = ${response} its response. ` +
    "The unit ball is a diamond at p = 1 and a circle at 2, and nears a square as p grows."
  );
}
