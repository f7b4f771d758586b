"""Installs what the build and the tests need. Each function returns at once if nothing is missing."""

import json
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

from tools.commands import ROOT, run

VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")

OLDEST_NODE = 20
CHROMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
# Each program, and the Debian package that holds it.
OTHER_BROWSERS = {"firefox-esr": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}


def node_packages() -> None:
    if not (shutil.which("node") and shutil.which("npm")) or _node_version() < OLDEST_NODE:
        sys.exit(f"Building FreeCell needs Node {OLDEST_NODE} or newer, with npm: see https://nodejs.org.")
    pinned = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]
    if any(installed_version(name) != version for name, version in pinned.items()):
        print("Installing npm packages…", flush=True)
        run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")


def installed_version(npm_package: str) -> str | None:
    manifest = ROOT / "node_modules" / npm_package / "package.json"
    return json.loads(manifest.read_bytes())["version"] if manifest.exists() else None


def python_packages(extra: str) -> None:
    """Makes `.venv`, with the project and one of its extras."""
    wanted = (ROOT / "pyproject.toml").read_bytes()
    stamp = VENV / f"installed-{extra}.toml"
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Installing Python packages into .venv…", flush=True)
    if not shutil.which("pip", path=SCRIPTS):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", f".[{extra}]")
    stamp.write_bytes(wanted)


def find_chrome() -> str | None:
    return next(filter(None, map(shutil.which, CHROMES)), None)


def test_programs(all_browsers: bool) -> None:
    """Installs a browser and, where Debian's packages can be installed, the reference solver."""
    wanted = {"fc-solve": "freecell-solver-bin"} | (OTHER_BROWSERS if all_browsers else {})
    packages = [package for program, package in wanted.items() if not shutil.which(program)]
    if not find_chrome():
        packages.append("chromium")
    if packages and Path("/etc/debian_version").exists() and os.geteuid() == 0:
        print(f"Installing {', '.join(packages)}…", flush=True)
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-qq", "-y", *packages, DEBIAN_FRONTEND="noninteractive")
    if all_browsers:
        python_packages("browsers")
    if not find_chrome():
        run(PYTHON, "-m", "playwright", "install", "chromium")


def _node_version() -> int:
    return int(subprocess.check_output(["node", "--version"], text=True).lstrip("v").split(".")[0])
