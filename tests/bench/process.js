// Runs whole processes, and makes the files that they need.
import { execFileSync } from "node:child_process";
import { closeSync, openSync, writeFileSync } from "node:fs";
import { root } from "../support/samples.js";
import { scratch } from "./data.js";
import { best } from "./measure.js";
import { env } from "./scikit.js";

export function run(program, args, { variables, input, capture } = {}) {
  const stdin = input ? openSync(input) : "ignore";
  const stdio = [stdin, capture ? "pipe" : "ignore", "pipe"];
  const output = execFileSync(program, args, { cwd: root, env: { ...env, ...variables }, stdio, encoding: "utf8" });
  if (input) closeSync(stdin);
  return output;
}

export const time = (program, args, options) => best(() => run(program, args, options));

const made = new Map();

/** Returns the path of a scratch file, which `make` writes the first time that it is wanted. */
export function once(name, make) {
  if (!made.has(name)) made.set(name, make(scratch(name)));
  return scratch(name);
}

export const write = (name, content) => once(name, (path) => writeFileSync(path, content()));

export const build = (name, args, variables) =>
  once(name, (path) => run("go", ["build", "-o", path, ...args], { variables: { CGO_ENABLED: "0", ...variables } }));

export const hebb = () => build("hebb", ["./host/cmd/hebb"]);
