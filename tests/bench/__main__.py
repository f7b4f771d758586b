"""Usage: python3 build.py bench [NAME [its arguments]]. With no name, runs every benchmark."""

import importlib
import sys
from pathlib import Path


def benchmarks():
    files = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    return [file.stem for file in files if "\ndef main(" in file.read_text("utf-8")]


if __name__ == "__main__":
    for name in sys.argv[1:2] or benchmarks():
        if name not in benchmarks():
            sys.exit(f"There is no benchmark “{name}”. Choose from: {', '.join(benchmarks())}.")
        print(f"\n== {name} ==", flush=True)
        importlib.import_module(f"tests.bench.{name}").main(sys.argv[2:])
