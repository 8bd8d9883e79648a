import { byId } from "../shell.js";
import { resampler } from "./resample.js";
import type { Source, SourceEvents } from "./source.js";

const PATIENCE_MS = 2000;
const NO_SENSOR = "this device has none, or the browser blocks it. Use the pointer instead.";

function listen(events: SourceEvents): void {
  const resample = resampler((sample) => {
    events.onSample(sample);
  });
  const silence = setTimeout(() => {
    events.onUnavailable(NO_SENSOR);
  }, PATIENCE_MS);
  addEventListener("devicemotion", ({ accelerationIncludingGravity: acceleration, timeStamp }) => {
    const reading = [acceleration?.x, acceleration?.y, acceleration?.z];
    if (!reading.every((value) => typeof value === "number")) return;
    clearTimeout(silence);
    resample(timeStamp, reading);
  });
}

/** iOS shows its prompt only in answer to a tap. */
function askOnTap(requestPermission: () => Promise<string>, events: SourceEvents): void {
  const allow = byId("allow", HTMLButtonElement);
  allow.hidden = false;
  allow.onclick = async () => {
    const answer = await requestPermission().catch(() => "denied");
    if (answer === "granted") {
      allow.hidden = true;
      listen(events);
    } else {
      events.onUnavailable("permission was refused. To be asked again, close the browser and open this page anew.");
    }
  };
}

export const motion: Source = {
  name: "motion",
  channels: ["x", "y", "z"],
  units:
    "the acceleration in m/s², with gravity, along the phone's x (across), y (along) and z (out of the screen). " +
    "Phones differ in sign, so match your sensor to the readings on the page",
  instruction: "Move the phone",
  fullScale: 20,
  tremor: 0.3,
  gravity: 9.81,
  start(events) {
    if (!isSecureContext) {
      events.onUnavailable("browsers give it only to secure pages. Open this page over https, or use the pointer.");
      return;
    }
    if (typeof DeviceMotionEvent === "undefined") {
      events.onUnavailable(NO_SENSOR);
      return;
    }
    const { requestPermission } = DeviceMotionEvent as { requestPermission?: () => Promise<string> };
    if (requestPermission) askOnTap(requestPermission.bind(DeviceMotionEvent), events);
    else listen(events);
  },
};
