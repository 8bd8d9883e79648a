import type { Handle } from "./handle.js";
import type { Model } from "./model.js";

/** Gives the plots and the worker a model's handle, which its type hides from users. */
export const handleOf = (model: Model): Handle => (model as unknown as { handle: Handle }).handle;
