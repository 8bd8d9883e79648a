import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { root } from "./samples.js";

/** Runs a program in the repository's root with JSON on its input, and parses the JSON that it prints. */
export async function exchange(command, args, input, env = process.env) {
  const running = promisify(execFile)(command, args, { cwd: root, env, maxBuffer: 1 << 26 });
  // A program that fails before it reads is reported by its exit, not by the broken pipe.
  running.child.stdin.on("error", () => {}).end(JSON.stringify(input));
  return JSON.parse((await running).stdout);
}
