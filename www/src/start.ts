import { init, type WorkerHebb } from "hebb/worker";
import { showError, whileLoading } from "./shell.js";

/** Starts Hebb in a worker and hands it to a page, or says why the page cannot run. */
export function withHebb(page: (hebb: WorkerHebb) => unknown): void {
  whileLoading(init().then(page)).catch((error: unknown) => {
    showError(error, "The page could not start");
  });
}
