// Starts Pyodide's interpreter and calls `freecell.bridge` through CPython's C API.
//
// `loadPyodide` would also set up JavaScript proxies, asyncio and a package loader. Only strings cross
// here, so none of that is downloaded or run. This is the one file that knows how pyodide.asm.js is
// called. The build refuses any other version of it, and keeps only the C functions that are named here.

export const PYODIDE_VERSION = "0.29.5";

/**
 * @typedef {object} Bridge
 * @property {(command: string) => string} handle
 * @property {() => string | null} work
 */

/**
 * @param {Promise<Blob>} script pyodide.asm.js
 * @param {Promise<WebAssembly.Module>} wasm
 * @param {Promise<ArrayBuffer>} zip
 * @returns {Promise<Bridge>}
 */
export async function startPython(script, wasm, zip) {
  const [python] = await Promise.all([startInterpreter(script, wasm, zip), wasm, zip]);

  /** @param {number} object A new reference, or 0 if Python raised. */
  function checked(object) {
    if (object) return object;
    python._PyErr_Print();
    throw new Error("Python raised an exception");
  }

  /** @type {(text: string, use: (pointer: number) => number) => number} */
  function withCString(text, use) {
    const pointer = python.stringToNewUTF8(text);
    const result = use(pointer);
    python._free(pointer);
    return checked(result);
  }

  /** @param {number} result */
  function takeString(result) {
    const isNone = python._Py_IsNone(checked(result));
    const text = isNone ? null : python.UTF8ToString(checked(python._PyUnicode_AsUTF8(result)));
    python._Py_DecRef(result);
    return text;
  }

  const bridge = withCString("freecell.bridge", python._PyImport_ImportModule);
  const [handle, work] = ["handle", "work"].map((name) =>
    withCString(name, (pointer) => python._PyObject_GetAttrString(bridge, pointer)),
  );
  return {
    handle(command) {
      const argument = withCString(command, python._PyUnicode_FromString);
      const reply = takeString(python._PyObject_CallOneArg(handle, argument));
      python._Py_DecRef(argument);
      return reply;
    },
    work: () => takeString(python._PyObject_CallNoArgs(work)),
  };
}

/**
 * @param {Promise<Blob>} script
 * @param {Promise<WebAssembly.Module>} wasm
 * @param {Promise<ArrayBuffer>} zip
 * @returns {Promise<any>} Emscripten's module, with the C API as its methods.
 */
async function startInterpreter(script, wasm, zip) {
  await import(URL.createObjectURL(await script));
  const library = new Uint8Array(await zip);

  /** @param {any} module */
  function install({ FS }) {
    FS.mkdirTree("/lib/python3.13");
    FS.writeFile("/lib/python313.zip", library, { canOwn: true });
  }

  return new Promise((resolve, reject) => {
    /** @type {(imports: WebAssembly.Imports, done: Function) => Promise<void>} */
    async function instantiate(imports, done) {
      // Only the proxies use sentinels, but the interpreter does not link without them.
      imports.sentinel = { create_sentinel() {}, is_sentinel() {} };
      done(await WebAssembly.instantiate(await wasm, imports), await wasm);
    }
    Reflect.get(
      globalThis,
      "_createPyodideModule",
    )({
      API: { config: {}, runtimeEnv: { IN_BROWSER_WEB_WORKER: true } },
      arguments: ["-S"],
      preRun: [install],
      /** @type {typeof instantiate} */
      instantiateWasm: (imports, done) => instantiate(imports, done).catch(reject),
    }).then(resolve, reject);
  });
}
