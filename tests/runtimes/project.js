// Makes projects outside the checkout that have installed Hebb, with no Go on PATH.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { mixed, root, sample } from "../support/samples.js";
import { onlyPrograms, run, scratch } from "../support/scratch.js";

export const checkout = fileURLToPath(root);
export const tools = fileURLToPath(new URL("node_modules", import.meta.url));

// The last four are for git's own scripts.
const programs = ["node", "npm", "git", "sh", "sed", "basename", "uname"];
export const withoutGo = { PATH: onlyPrograms(programs), npm_config_update_notifier: "false" };

/** Packs what `make package` built. */
export async function pack() {
  const folder = scratch();
  const name = await run(checkout, ["npm", "pack", "--silent", "--ignore-scripts", `--pack-destination=${folder}`]);
  return join(folder, name.trim());
}

/** The URL of a new repository that holds the working tree, so that uncommitted changes are tested too. */
export async function gitURL() {
  const folder = scratch();
  const git = ["git", `--git-dir=${folder}`, "-c", "user.name=test", "-c", "user.email=test@example.com"];
  await run(folder, ["git", "init", "--bare"]);
  await run(checkout, [...git, "--work-tree=.", "add", "."]);
  await run(checkout, [...git, "--work-tree=.", "commit", "--no-gpg-sign", "--no-verify", "--message=Snapshot"]);
  return `git+${pathToFileURL(folder)}`;
}

export async function install(source, options = []) {
  const folder = scratch();
  const flags = [`--prefix=${folder}`, "--prefer-offline", "--no-audit", "--no-fund"];
  await run(folder, ["npm", "install", ...flags, ...options, source], withoutGo);
  return folder;
}

/** A project with the files of app/, the examples and the wine sample. */
export async function application(tarball) {
  const folder = await install(tarball);
  const manifest = join(folder, "package.json");
  writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest)), type: "module" }));
  for (const part of ["tests/runtimes/app", "examples"]) cpSync(join(checkout, part), folder, { recursive: true });
  writeFileSync(join(folder, "wine.js"), `export default ${JSON.stringify(mixed(sample("wine")))};`);
  return folder;
}

/** The hashes that Node gives, which every other runtime must give. */
export async function reference(folder) {
  return JSON.parse(await run(folder, ["node", "print.js", "hebb"]));
}
