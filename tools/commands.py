"""Running other programs from the project's root."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def run(program: str | Path, *arguments: str | Path, **environment: str) -> None:
    """Runs a program, and exits with its status if it fails: it has already said why."""
    command = [shutil.which(program) or program, *arguments]
    status = subprocess.run(command, cwd=ROOT, env=os.environ | environment).returncode
    if status:
        sys.exit(status)


def hand_over(program: Path, *arguments: str) -> None:
    """Becomes the program where the system allows it, so that signals reach it and none is orphaned."""
    if os.name == "posix":
        os.chdir(ROOT)
        os.execv(program, [str(program), *arguments])
    run(program, *arguments)


def node_tool(path: str) -> tuple[str, Path]:
    return "node", ROOT / "node_modules" / path
