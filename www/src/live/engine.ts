import { init } from "hebb/worker";
import { showError } from "../shell.js";

export type Engine = Awaited<ReturnType<typeof init>>;

/** Starts Hebb in a worker and hands it to a page, or says why the page cannot run. */
export function withEngine(page: (hebb: Engine) => unknown): void {
  init()
    .then(page)
    .catch((error: unknown) => {
      showError(error, "The page could not start");
    });
}
