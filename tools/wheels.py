"""The two wheels that Pyodide installs: micropip, and the engine without the site."""

import json
import sys
from pathlib import Path

from tools.cache import cached, sources
from tools.commands import ROOT, run

PYODIDE = ROOT / "node_modules/pyodide"


def engine_wheel() -> Path:
    def engine(out: Path) -> None:
        run(
            sys.executable,
            "-m",
            "hatchling",
            "build",
            "-t",
            "wheel",
            "--no-hooks",
            "-d",
            out,
            HATCH_QUIET="1",
        )

    return next(cached(engine, *sources("freecell", "pyproject.toml")).glob("*.whl"))


def micropip_wheel() -> Path:
    """The release that this Pyodide names. Left to itself, pip would choose one for our own Python."""
    lock_file = PYODIDE / "pyodide-lock.json"

    def micropip(out: Path) -> None:
        lock = json.loads(lock_file.read_bytes())
        pip = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
        target = ("--python-version", lock["info"]["python"], "--only-binary", ":all:", "--no-deps")
        run(*pip, "download", *target, "--dest", out, f"micropip=={lock['packages']['micropip']['version']}")

    return next(cached(micropip, lock_file).glob("*.whl"))
