import { byId } from "../shell.js";
import { resampler } from "./resample.js";
import type { Source, SourceEvents } from "./source.js";

const PATIENCE_MS = 2000;
const NO_SENSOR = "this device has none, or the browser blocks it. Use the pointer instead.";
const REFUSED =
  "permission was refused. Allow it in the browser’s settings or restart the browser, or use the pointer.";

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

/** iOS shows its prompt only in answer to a tap. Where permission is already given, no tap is needed. */
async function listenWhenAllowed(requestPermission: () => Promise<string>, events: SourceEvents): Promise<void> {
  const isGranted = async (): Promise<boolean> => (await requestPermission().catch(() => "denied")) === "granted";
  if (await isGranted()) {
    listen(events);
    return;
  }
  const allow = byId("allow", HTMLButtonElement);
  allow.hidden = false;
  allow.onclick = async () => {
    allow.hidden = true;
    if (await isGranted()) listen(events);
    else events.onUnavailable(REFUSED);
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
    if (requestPermission) void listenWhenAllowed(requestPermission.bind(DeviceMotionEvent), events);
    else listen(events);
  },
};
