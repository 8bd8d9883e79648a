// For Node, Deno and Bun: prints the fingerprint of the entry point that is named.
import process from "node:process";
import { fingerprint } from "./fingerprint.js";

const { init } = await import(process.argv[2]);
const hebb = await init();
console.log(JSON.stringify(await fingerprint(hebb)));
hebb.terminate?.();
