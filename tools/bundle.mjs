// Usage: node bundle.mjs ART_DIR RUNTIME_DIR OUT_DIR
// Writes content-hashed files to OUT_DIR/assets, and what the pages need to know to OUT_DIR/parts.json.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

// The oldest browsers that Pyodide runs in; module workers came with Firefox 114.
const TARGET = ["chrome112", "firefox114", "safari16.4"];

const [art, runtime, out] = process.argv.slice(2);

/** @type {(source: string, options?: import("esbuild").BuildOptions) => Promise<string>} */
async function bundle(source, options) {
  const { outputFiles = [] } = await build({
    entryPoints: [join("site", source)],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    format: "esm",
    target: TARGET,
    ...options,
  }).catch(() => process.exit(1));
  return outputFiles[0].text.trim();
}

/** @type {(name: string, content: string | Uint8Array) => string} Returns the file's address. */
function asset(name, content) {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 10);
  const url = `assets/${parse(name).name}-${hash}${parse(name).ext}`;
  writeFileSync(join(out, url), content);
  return url;
}

/** @type {(source: string, options?: import("esbuild").BuildOptions) => Promise<string>} */
const bundledAsset = async (source, options) => asset(source, await bundle(source, options));

/** @param {string} name */
function runtimeFile(name) {
  const content = readFileSync(join(runtime, name));
  // Rounded, so that another version of zlib does not change the build.
  const transfer = Number(gzipSync(content, { level: 1 }).length.toPrecision(1));
  return { url: asset(name, content), size: content.length, transfer };
}

mkdirSync(join(out, "assets"));
const files = {
  script: runtimeFile("pyodide.js"),
  wasm: runtimeFile("pyodide.wasm"),
  zip: runtimeFile("engine.zip"),
};
const addresses = {
  worker: await bundledAsset("js/worker/worker.js", { define: { RUNTIME: JSON.stringify(files) } }),
  styles: await bundledAsset("styles/main.css"),
  lateArt: asset("late.svg", readFileSync(join(art, "late.svg"))),
};
const define = { BUILD: JSON.stringify(addresses) };
const main = await bundledAsset("js/main.js", { define });

/** @type {import("esbuild").Plugin} */
const mainComesLater = {
  name: "main comes later",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/main\.js$/ }, () => ({ path: `./${main}`, external: true })),
};

const parts = {
  early: await bundle("js/early.js", { define, format: "iife" }),
  script: await bundle("js/first.js", { define, format: "iife", plugins: [mainComesLater] }),
  styles: await bundle("styles/first.css"),
  serviceWorker: await bundle("sw.js", { format: "iife" }),
  helpStyles: await bundledAsset("styles/help.css"),
  embedStyles: await bundledAsset("styles/embed-page.css"),
  embedScript: await bundledAsset("js/embed-page.js", { define }),
};
writeFileSync(join(out, "parts.json"), JSON.stringify(parts));
