/** How much memory an instance may use. */
import { describe, HebbError } from "./errors.js";

export interface MemoryOptions {
  /** The most memory for all the models of the instance, from 32 to 4096 MiB. Work that needs more is refused. */
  memoryLimit?: number;
}

const LEAST = 32;
const MOST = 4096;
/** A Cloudflare Worker has 128 MB for JavaScript and the module together, and is ended if it takes more. */
const ON_CLOUDFLARE = 96;
const PAGES_PER_MIB = 16;

/** The most MiB that the engine has granted so far. */
let granted = LEAST;

/** The engine only sets addresses aside for a memory that nothing writes to. */
function canReserve(pages: number, shared: boolean): boolean {
  try {
    new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
    return true;
  } catch {
    return false;
  }
}

/** Tries a shared memory first, because V8 answers a large ordinary one with a full collection of the caller's heap. */
function grants(mebibytes: number): boolean {
  const pages = mebibytes * PAGES_PER_MIB;
  if (mebibytes > granted && (canReserve(pages, true) || canReserve(pages, false))) granted = mebibytes;
  return mebibytes <= granted;
}

/** The limit in MiB: the caller's or the default, lowered to a power of two if the engine grants less. */
export function chooseLimit({ memoryLimit }: MemoryOptions): number {
  const { navigator } = globalThis as { navigator?: Navigator };
  let limit = memoryLimit ?? (navigator?.userAgent === "Cloudflare-Workers" ? ON_CLOUDFLARE : MOST);
  if (!Number.isInteger(limit) || limit < LEAST || limit > MOST) {
    throw new HebbError("option", `memoryLimit must be from ${LEAST} to ${MOST} whole MiB, not ${describe(limit)}`);
  }
  while (!grants(limit)) limit = 2 ** Math.floor(Math.log2(limit - 1));
  return limit;
}
