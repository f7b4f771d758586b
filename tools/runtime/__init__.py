"""What the worker downloads: Pyodide's interpreter, and one zip of compiled Python."""

import shutil
from pathlib import Path

from tools.cache import cached, sources
from tools.commands import run
from tools.wheels import PYODIDE, engine_wheel, micropip_wheel


def build_runtime() -> Path:
    """A folder with pyodide.js, pyodide.wasm and engine.zip."""

    def runtime(out: Path) -> None:
        run("node", "tools/runtime/pack.mjs", micropip_wheel(), engine_wheel(), out / "engine.zip")
        shutil.copyfile(PYODIDE / "pyodide.asm.js", out / "pyodide.js")
        shutil.copyfile(PYODIDE / "pyodide.asm.wasm", out / "pyodide.wasm")

    inputs = sources("freecell", "tools/runtime", "site/js/worker/python.js")
    return cached(runtime, *inputs, PYODIDE / "package.json")
