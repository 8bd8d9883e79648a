/** The controls: a slider for each sensor and source, and a mute button for each source. */
import { jitter, withMinus } from "../numbers.js";
import { byId, element } from "../shell.js";
import { sources } from "./signals.js";

export interface Mixer {
  /** A row of gains for each sensor. */
  mixture(): number[][];
  isMuted(source: number): boolean;
}

const firstMixture = [
  [1, 0.8, 0.5],
  [0.6, -1, 0.7],
  [-0.7, 0.6, 1],
];

function gainSlider(gain: number, sensor: number, source: number): HTMLInputElement {
  const ariaLabel = `${sources[source]?.name ?? ""} in sensor ${sensor + 1}`;
  return element("input", { type: "range", min: "-1", max: "1", step: "0.05", value: String(gain), ariaLabel });
}

/** Writes a slider's value above it. */
function showGain(slider: HTMLInputElement): void {
  slider.nextElementSibling?.replaceChildren(withMinus(slider.valueAsNumber.toFixed(2)));
}

/** Gains with random sizes and flipped signs. The pattern of signs keeps the sensors from all hearing the same. */
function randomMixture(): number[][] {
  const flips = sources.map(() => Math.sign(jitter(1)));
  const shift = Math.floor(Math.random() * sources.length);
  return sources.map((_, sensor) =>
    flips.map((flip, source) => flip * ((source + shift) % sources.length === sensor ? -1 : 1) * (0.7 + jitter(0.3))),
  );
}

export function mountMixer(onChange: () => void): Mixer {
  const sliders = firstMixture.map((gains, sensor) => gains.map((gain, source) => gainSlider(gain, sensor, source)));
  const gains = byId("gains", HTMLElement);
  gains.append(element("span"), ...sources.map(({ name }) => element("span", {}, name)));
  sliders.forEach((row, sensor) => {
    const cells = row.map((slider) =>
      element("label", {}, slider, element("span", { className: "gain", ariaHidden: "true" })),
    );
    gains.append(element("span", {}, String(sensor + 1)), ...cells);
  });
  sliders.flat().forEach(showGain);
  const remixed = (): void => {
    sliders.flat().forEach(showGain);
    onChange();
  };
  gains.oninput = remixed;
  byId("remix", HTMLButtonElement).onclick = () => {
    const fresh = randomMixture().flat();
    sliders.flat().forEach((slider, i) => (slider.valueAsNumber = fresh[i] ?? 0));
    remixed();
  };

  const mutes = sources.map(({ name }) => {
    const button = element("button", { type: "button", ariaPressed: "false" }, `Mute ${name}`);
    button.onclick = () => {
      button.ariaPressed = String(button.ariaPressed === "false");
      onChange();
    };
    return button;
  });
  byId("mutes", HTMLElement).append(...mutes);

  return {
    mixture: () => sliders.map((row) => row.map((slider) => slider.valueAsNumber)),
    isMuted: (source) => mutes[source]?.ariaPressed === "true",
  };
}
