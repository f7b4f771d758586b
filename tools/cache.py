"""Keeps each step's output under .build/, named by a hash of what it was made from."""

import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from tools.commands import ROOT

CACHE = ROOT / ".build"
UNUSED_SECONDS = 3600


def cached(make: Callable[[Path], None], *inputs: Path) -> Path:
    """The folder that `make` fills, made again only when a file of `inputs` has changed.

    A folder appears whole, by a rename, so builds that run at the same time need no lock.
    """
    digest = hashlib.sha256()
    for source in (Path(make.__code__.co_filename), *inputs):
        for file in files_in(source):
            digest.update(f"{file.relative_to(source.parent)}:{file.stat().st_size}:".encode())
            digest.update(file.read_bytes())
    step = make.__name__
    folder = CACHE / f"{step}-{digest.hexdigest()[:16]}"
    if not folder.exists():
        CACHE.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch, step)
            draft.mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.exists():
                    raise
    os.utime(folder)
    for other in CACHE.glob(f"{step}-*"):
        if other.stat().st_mtime < time.time() - UNUSED_SECONDS:
            shutil.rmtree(other, ignore_errors=True)
    return folder


def files_in(source: Path) -> Iterator[Path]:
    for path in sorted(source.rglob("*")) if source.is_dir() else [source]:
        if path.is_file() and "__pycache__" not in path.parts:
            yield path


def sources(*paths: str) -> list[Path]:
    return [ROOT / path for path in paths]
