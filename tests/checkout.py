"""Copies of the project, for tests that change or install it."""

import shutil
import subprocess
import sys

from tools.cache import CACHE, files_in
from tools.commands import ROOT

SOURCES = ("freecell", "site", "tools", "*.json", "*.toml", "LICENSE", "README.md", ".gitignore", ".npmrc")


def copy_sources(target):
    for file in (file for pattern in SOURCES for path in ROOT.glob(pattern) for file in files_in(path)):
        copy = target / file.relative_to(ROOT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    return target


def build_with_changes(folder, additions):
    """Appends text to files in a copy of the project and builds it into `folder`/dist. Returns the run."""
    copy_sources(folder)
    (folder / "node_modules").symlink_to(ROOT / "node_modules")
    CACHE.mkdir(exist_ok=True)
    (folder / CACHE.name).symlink_to(CACHE)
    for path, text in additions.items():
        with (folder / path).open("a", encoding="utf-8") as file:
            file.write(text)
    command = [sys.executable, "-m", "tools.site", "dist"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def contents(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files_in(folder)}
