"""Builds the game into dist/, or serves, tests, checks or times it. Installs whatever is missing."""

import argparse
import sys

if sys.version_info < (3, 11):  # noqa: UP036 - this file is the first that an old Python meets
    sys.exit("Building FreeCell needs Python 3.11 or newer.")

from tools import install
from tools.commands import hand_over, node_tool, run

CHECKS = (
    (install.PYTHON, "-m", "ruff", "check"),
    (install.PYTHON, "-m", "ruff", "format", "--check"),
    (install.PYTHON, "-m", "mypy"),
    (install.SCRIPTS / "lint-imports", "--no-cache"),
    (*node_tool("@biomejs/biome/bin/biome"), "ci"),
    *((*node_tool("typescript/bin/tsc"), "-p", project) for project in (".", "site/js/worker", "tools")),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command")
    commands.add_parser("serve", help="build, then serve on loopback").add_argument("--port", type=int)
    test = commands.add_parser("test", allow_abbrev=False, help="run the tests; takes pytest's arguments")
    test.add_argument("--all-browsers", action="store_true", help="also try Firefox and WebKit")
    commands.add_parser("check", help="run the linters, formatters and type checkers")
    commands.add_parser("bench", add_help=False, help="run one benchmark by name, or all")
    options, rest = parser.parse_known_args()
    if rest and options.command not in ("test", "bench"):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")

    install.node_packages()
    install.python_packages("build" if options.command in (None, "serve") else "dev")
    if options.command == "check":
        for check in CHECKS:
            run(*check)
    elif options.command == "test":
        install.test_programs(options.all_browsers)
        workers = ("-n", "2") if set(rest) <= {"-q", "-v", "-x"} else ()
        markers = ("-m", "") if options.all_browsers else ()
        hand_over(install.PYTHON, "-m", "pytest", *workers, *markers, *rest)
    elif options.command == "bench":
        install.test_programs(all_browsers=False)
        hand_over(install.PYTHON, "-m", "tests.bench", *rest)
    else:
        run(install.PYTHON, "-m", "tools.site", "dist")
        if options.command == "serve":
            port = () if options.port is None else ("--port", str(options.port))
            hand_over(install.PYTHON, "-m", "freecell", "serve", *port)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
