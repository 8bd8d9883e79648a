import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

// "hebb" is this checkout's build, through the same entry points that an installed package has.
const { exports } = JSON.parse(readFileSync(here("../package.json"), "utf8"));
const alias = Object.entries(exports).map(([entry, target]) => ({
  find: new RegExp(`^hebb${entry.slice(1)}(?=$|\\?)`),
  replacement: here(`../${target.default ?? target}`),
}));

const pages = readdirSync(here(".")).filter((name) => name.endsWith(".html"));

export default defineConfig({
  root: here("."),
  base: "./",
  resolve: { alias },
  worker: { format: "es" },
  preview: { host: "127.0.0.1" },
  build: {
    outDir: here("../build/www"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: { input: pages.map(here) },
  },
});
