// Runs solver_slices.py in Pyodide, from the checkout named by the first argument, and prints JSON.
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/checkout", process.argv[2]);
// A WebAssembly memory never shrinks, so its last size is its peak.
const memory = () => pyodide._module.HEAPU8.length;

pyodide.runPython(`
import json, sys, time
sys.dont_write_bytecode = True
sys.path.insert(0, "/checkout")
from tests.bench.solver_slices import measure
`);
const before = memory();
const searches = JSON.parse(pyodide.runPython("json.dumps(measure(time.perf_counter))"));
console.log(JSON.stringify({ searches, memory: [before, memory()] }));
