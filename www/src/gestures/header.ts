import { withCommas } from "../numbers.js";
import { byId, download } from "../shell.js";
import type { Recogniser } from "./recogniser.js";

const kilobytes = (bytes: number): string => `${withCommas(Math.round(bytes / 1000))}\u00a0kB`;

/** Offers the model's C header, with its size. */
export async function offerHeader(model: Recogniser | undefined): Promise<void> {
  const button = byId("download-header", HTMLButtonElement);
  const size = byId("header-size", HTMLElement);
  button.disabled = true;
  if (!model) {
    size.textContent = "Record a gesture first.";
    return;
  }
  const { text, weightBytes, agreement } = await model.header(
    byId("int8", HTMLInputElement).checked ? "int8" : "float32",
  );
  const file = new Blob([text]);
  size.textContent =
    `The file has ${kilobytes(file.size)}, and its weights take at most ${kilobytes(weightBytes)} of flash. ` +
    `It gives this page’s answer for ${Math.floor(100 * agreement)}% of the learned windows.`;
  button.onclick = () => {
    download("gesture.h", file);
  };
  button.disabled = false;
}
