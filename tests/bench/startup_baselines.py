"""The two sites that our start-up is measured against."""

import hashlib
import json
import re
import shutil

from tools.wheels import PYODIDE, engine_wheel, micropip_wheel

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip")
STOCK_PAGE = """<!doctype html><html data-engine="loading"><link rel="icon" href="data:,">
<script type="module">
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage("micropip");
await pyodide.pyimport("micropip").install(new URL("%s", location.href).href);
pyodide.pyimport("freecell.bridge");
document.documentElement.dataset.engine = "ready";
</script>"""


def write_stock_recipe(folder):
    """What Pyodide's documentation teaches: loadPyodide, then micropip.install of the engine's wheel."""
    folder.mkdir()
    engine, micropip = engine_wheel(), micropip_wheel()
    for file in (engine, micropip, *(PYODIDE / name for name in PYODIDE_FILES)):
        shutil.copyfile(file, folder / file.name)
    # The published wheel has another hash than the one that Pyodide builds for itself.
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    lock["packages"]["micropip"]["sha256"] = hashlib.sha256(micropip.read_bytes()).hexdigest()
    (folder / "pyodide-lock.json").write_text(json.dumps(lock), "utf-8")
    (folder / "index.html").write_text(STOCK_PAGE % engine.name, "utf-8")


def write_static_page(folder, drawn_page):
    """Our page as it stands once the cards are drawn, with no script and nothing more to fetch."""
    folder.mkdir()
    active = r'<script.*?</script>|<link [^>]*>|<meta http-equiv="Content-Security-Policy"[^>]*>'
    (folder / "index.html").write_text(re.sub(active, "", drawn_page, flags=re.DOTALL), "utf-8")
