"""Runs inside Pyodide: zips the bytecode of the installed engine and of the standard modules it uses."""

import ast
import importlib
import importlib.util
import marshal
import sys
import sysconfig
import zipfile
from collections.abc import Iterator
from pathlib import Path

INSTALLED = Path(sysconfig.get_path("purelib"))
STANDARD_LIBRARY = next(entry for entry in sys.path if entry.endswith(".zip"))
NOT_FOR_THE_PAGE = {"freecell.__main__", "freecell.cli", "freecell.hosting"}
# Python looks these up by name when it starts, or when text is decoded.
CODECS = ("encodings.utf_8", "encodings.utf_8_sig")
# tables.py blanks the tables of these built-in modules.
BLANKED = ("unicodedata", "_multibytecodec")
# The flags of a .pyc that is never checked against its source, then the unused hash.
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)


def pack(target: str) -> None:
    engine = dict(_engine_sources())
    sources = engine | dict(_standard_sources(engine))
    with zipfile.ZipFile(target, "w") as archive:
        for name, source in sorted(sources.items()):
            code = compile(source, name, "exec", dont_inherit=True, optimize=2)
            compiled = importlib.util.MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(f"{name}c"), compiled, zipfile.ZIP_DEFLATED, 9)


def _engine_sources() -> Iterator[tuple[str, bytes]]:
    for file in INSTALLED.glob("freecell/**/*.py"):
        name = file.relative_to(INSTALLED).as_posix()
        if _is_shipped(_module_name(name)):
            yield name, file.read_bytes()


def _standard_sources(engine: dict[str, bytes]) -> Iterator[tuple[str, bytes]]:
    """Forgets the standard library, imports all that the engine names anywhere, and sees what came back."""
    wanted = {*CODECS, *map(_module_name, engine)}
    for source in engine.values():
        wanted.update(filter(_is_shipped, _imports(source)))
    with zipfile.ZipFile(STANDARD_LIBRARY) as library:
        for name in _loaded_standard_files():
            sys.modules.pop(_module_name(name), None)
        sys.modules.update(dict.fromkeys(BLANKED))  # type: ignore[arg-type]  # None makes an import fail.
        for name in sorted(wanted):
            importlib.import_module(name)
        for name in _loaded_standard_files():
            yield name, library.read(name)


def _imports(source: bytes) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def _loaded_standard_files() -> list[str]:
    origins = (
        getattr(getattr(module, "__spec__", None), "origin", None) or ""
        for name, module in sys.modules.items()
        if name == getattr(module, "__name__", None)
    )
    prefix = f"{STANDARD_LIBRARY}/"
    return [origin.removeprefix(prefix) for origin in origins if origin.startswith(prefix)]


def _is_shipped(module: str) -> bool:
    return ".".join(module.split(".")[:2]) not in NOT_FOR_THE_PAGE


def _module_name(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
