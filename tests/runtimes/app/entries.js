// For pages, bundled or not: the fingerprint of each entry point.
import * as main from "hebb";
import * as inline from "hebb/inline";
import * as worker from "hebb/worker";
import { fingerprint } from "./fingerprint.js";

const of = async ({ init }) => fingerprint(await init());

globalThis.outcome = Promise.all([main, inline, worker].map(of));
