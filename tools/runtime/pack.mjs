// Usage: node pack.mjs MICROPIP_WHEEL ENGINE_WHEEL OUT_ZIP
// Installs the engine into a headless Pyodide, which then compiles it for the page.

import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { loadPyodide, version } from "pyodide";
import { PYODIDE_VERSION } from "../../site/js/worker/python.js";

if (version !== PYODIDE_VERSION) {
  console.error(`site/js/worker/python.js is written for Pyodide ${PYODIDE_VERSION}, not ${version}.`);
  process.exit(1);
}

const [micropipWheel, engineWheel, out] = process.argv.slice(2);
// A fixed hash seed keeps the order of sets, and so the compiled bytes, the same in every build.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
try {
  await pyodide.loadPackage(micropipWheel, { messageCallback() {} });
  const wheel = `/tmp/${basename(engineWheel)}`;
  pyodide.FS.writeFile(wheel, readFileSync(engineWheel));
  await pyodide.pyimport("micropip").install(`emfs:${wheel}`);
  pyodide.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
  pyodide.globals.get("pack")("/tmp/engine.zip");
  writeFileSync(out, pyodide.FS.readFile("/tmp/engine.zip"));
} catch (error) {
  // Uncaught, it would come with a megabyte of Pyodide's source line.
  console.error(String(error));
  process.exit(1);
}
