"""Drops the symbols that Pyodide exports only for extension modules, of which the game loads none.

There are about ten thousand, and each is downloaded, parsed and linked on every start.
"""

import re

BINDING = re.compile(rb'var (\w+)=Module\["\1"\]=(?:wasmExports\["\w+"\]|[\de]+);')
WORD = re.compile(rb"\w+")
HEADER_SIZE = 8
IMPORT_SECTION, EXPORT_SECTION = 2, 7


def without_unused_bindings(script: bytes, caller: bytes) -> bytes:
    """Keeps a binding only if the rest of the script, or the code that calls it, has its name."""
    used = set(WORD.findall(BINDING.sub(b"", script) + caller))
    return BINDING.sub(lambda binding: binding[0] if binding[1] in used else b"", script)


def without_unused_exports(wasm: bytes, script: bytes) -> bytes:
    """Keeps an export only if the script names it, or the module imports it back from the linker."""
    sections = []
    position = HEADER_SIZE
    while position < len(wasm):
        kind = wasm[position]
        content, position = _read_bytes(wasm, position + 1)
        sections.append((kind, content))
    words, imports = set(WORD.findall(script)), dict(sections)[IMPORT_SECTION]

    def used_exports(section: bytes) -> bytes:
        count, start = _read_number(section, 0)
        kept = []
        for _ in range(count):
            name, position = _read_bytes(section, start)
            _, end = _read_number(section, position + 1)  # Its kind, then its index.
            if name in words or _sized(name) in imports:
                kept.append(section[start:end])
            start = end
        return _number(len(kept)) + b"".join(kept)

    return wasm[:HEADER_SIZE] + b"".join(
        bytes([kind]) + _sized(used_exports(content) if kind == EXPORT_SECTION else content)
        for kind, content in sections
    )


def _read_bytes(data: bytes, position: int) -> tuple[bytes, int]:
    size, start = _read_number(data, position)
    return data[start : start + size], start + size


def _read_number(data: bytes, position: int) -> tuple[int, int]:
    """An unsigned LEB128 number, and the position after it."""
    if data[position] < 128:
        return data[position], position + 1
    higher, end = _read_number(data, position + 1)
    return data[position] - 128 + higher * 128, end


def _number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value % 128 + 128]) + _number(value // 128)


def _sized(content: bytes) -> bytes:
    return _number(len(content)) + content
