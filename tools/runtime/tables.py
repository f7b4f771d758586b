"""Zeroes the character tables in Pyodide's interpreter that the game never reads.

They are a fifth of the download, and zeroes compress to nothing. No code and no address changes.
pack.py refuses an engine that imports one of the modules they belong to.
"""

import hashlib

# The offsets hold for this one file. To find them in another, list the data addresses that each function
# uses; a table's range must lie between addresses that only its own module's functions use.
SHA256 = "54309a5a2cfd757b1f0fdbc9093c92503f7b341500110329d932487183912718"
DATA_START = 5_174_466
UNREAD_TABLES = {
    "the East Asian codecs, then unicodedata": range(606_000, 1_810_000),
    "the C library's iconv": range(2_470_000, 2_589_000),
}


def without_unread_tables(wasm: bytes) -> bytes:
    if hashlib.sha256(wasm).hexdigest() != SHA256:
        raise SystemExit("tools/runtime/tables.py is written for another build of Pyodide.")
    blanked = bytearray(wasm)
    for table in UNREAD_TABLES.values():
        blanked[DATA_START + table.start : DATA_START + table.stop] = bytes(len(table))
    return bytes(blanked)
