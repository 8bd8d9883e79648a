// Folders outside the checkout, for using Hebb as others do.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";

const parent = mkdtempSync(join(tmpdir(), "hebb-"));
process.once("exit", () => rmSync(parent, { recursive: true, force: true, maxRetries: 3 }));

/** An empty folder that lasts as long as the process. */
export function scratch() {
  return mkdtempSync(join(parent, "folder-"));
}

export function link(target, folder, name) {
  mkdirSync(folder, { recursive: true });
  symlinkSync(target, join(folder, name));
}

/** The path of a program on PATH, if it is there. */
export function findProgram(name) {
  const places = process.env.PATH.split(delimiter).map((folder) => join(folder, name));
  return places.find(existsSync);
}

/** A folder for PATH that holds these programs and no others. */
export function onlyPrograms(names) {
  const bin = scratch();
  for (const name of names) {
    const program = findProgram(name);
    if (!program) throw new Error(`there is no ${name} on PATH`);
    link(program, bin, name);
  }
  return bin;
}

/** Gives a program's standard output. `env` adds to this process's own. */
export async function run(cwd, [command, ...args], env = {}) {
  const options = { cwd, env: { ...process.env, ...env }, timeout: 240_000, maxBuffer: 1 << 26 };
  const failed = ({ message, stdout = "" }) => Promise.reject(new Error(message + stdout));
  return (await promisify(execFile)(command, args, options).catch(failed)).stdout;
}
