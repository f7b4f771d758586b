"""What the worker downloads: Pyodide's interpreter, and one zip of compiled Python."""

from pathlib import Path

from tools.cache import cached, sources
from tools.commands import ROOT, run
from tools.runtime.symbols import without_unused_bindings, without_unused_exports
from tools.runtime.tables import without_unread_tables
from tools.wheels import PYODIDE, engine_wheel, micropip_wheel

CALLER = ROOT / "site/js/worker/python.js"


def build_runtime() -> Path:
    """A folder with pyodide.js, pyodide.wasm and engine.zip."""

    def runtime(out: Path) -> None:
        run("node", "tools/runtime/pack.mjs", micropip_wheel(), engine_wheel(), out / "engine.zip")
        script = without_unused_bindings((PYODIDE / "pyodide.asm.js").read_bytes(), CALLER.read_bytes())
        wasm = without_unread_tables((PYODIDE / "pyodide.asm.wasm").read_bytes())
        (out / "pyodide.js").write_bytes(script)
        (out / "pyodide.wasm").write_bytes(without_unused_exports(wasm, script))

    return cached(runtime, *sources("freecell", "tools/runtime"), CALLER, PYODIDE / "package.json")
