"""What the worker downloads: Pyodide's interpreter, and one zip of compiled Python."""

import shutil
from pathlib import Path

from tools.cache import cached, sources
from tools.commands import run
from tools.runtime.wasm import without_unread_tables
from tools.wheels import PYODIDE, engine_wheel, micropip_wheel


def build_runtime() -> Path:
    """A folder with pyodide.js, pyodide.wasm and engine.zip."""

    def runtime(out: Path) -> None:
        run("node", "tools/runtime/pack.mjs", micropip_wheel(), engine_wheel(), out / "engine.zip")
        shutil.copyfile(PYODIDE / "pyodide.asm.js", out / "pyodide.js")
        (out / "pyodide.wasm").write_bytes(without_unread_tables((PYODIDE / "pyodide.asm.wasm").read_bytes()))

    inputs = sources("freecell", "tools/runtime", "site/js/worker/python.js")
    return cached(runtime, *inputs, PYODIDE / "package.json")
