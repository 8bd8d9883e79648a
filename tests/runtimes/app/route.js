// For a server's bundle.
import { init } from "hebb";
import { fingerprint } from "./fingerprint.js";

console.log(JSON.stringify(await fingerprint(await init())));
