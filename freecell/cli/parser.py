"""The command's arguments and its help."""

import argparse
from collections.abc import Callable, Sequence
from typing import NoReturn

from freecell.cli import commands
from freecell.errors import UnreadableError, excerpt
from freecell.position import MAX_CELLS

_SOURCE = "a deal number, a board file, or - for standard input"
_MOST_JOBS = 1024
_LAST_PORT = 65_535


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UnreadableError(f"{message} (see {self.prog} --help)")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_rest: object) -> None:
        # Slower to import than all the rest of the command.
        from importlib.metadata import version

        print("freecell", version("freecell"))
        parser.exit()


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    """The options, with the command to call on them as `run`."""
    parser = _Parser(
        prog="freecell",
        description="Play FreeCell in a browser, or deal, solve and check games.",
        epilog="Exit status: 0 for yes, 1 for no or unknown, 2 for bad input.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)

    def command(run: Callable[[argparse.Namespace], bool], summary: str) -> argparse.ArgumentParser:
        subparser = subparsers.add_parser(run.__name__, help=summary, description=summary)
        subparser.set_defaults(run=run)
        return subparser

    serve = command(commands.serve, "serve the game on this computer")
    serve.add_argument("--port", metavar="N", type=_whole(0, _LAST_PORT), help="the port to listen on")

    export = command(commands.export, "write the game as a static site")
    export.add_argument("directory", metavar="DIR", help="the folder to write")

    deal = command(commands.deal, "print a board")
    deal.add_argument("source", metavar="SOURCE", help=_SOURCE)

    solve = command(commands.solve, "find solutions, or prove that there are none")
    solve.add_argument("sources", metavar="SOURCE", nargs="+", help=f"a range such as 1-32000, {_SOURCE}")
    _add_cells(solve)
    solve.add_argument("--short", action="store_true", help="search longer, for the line that sets par")
    solve.add_argument("--json", action="store_true", help="print one JSON object a line")
    solve.add_argument(
        "--jobs", metavar="N", type=_whole(1, _MOST_JOBS), default=1, help="processes to use (default: 1)"
    )

    check = command(commands.check, "replay a solution and score it")
    check.add_argument("source", metavar="SOURCE", help=_SOURCE)
    check.add_argument("moves", metavar="MOVES_FILE", help="a solution's file, or - for standard input")
    _add_cells(check)

    options, rest = parser.parse_known_args(arguments)
    # argparse leaves over the sources that follow an option, as in `solve 1 --json 2`.
    if "sources" in options and not any(word.startswith("-") and word != "-" for word in rest):
        options.sources += rest
    elif rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    return options


def _add_cells(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--cells",
        metavar="K",
        type=_whole(0, MAX_CELLS),
        default=MAX_CELLS,
        help=f"free cells, 0 to {MAX_CELLS} (default: {MAX_CELLS})",
    )


def _whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 10 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"{excerpt(text)} is not a whole number from {least} to {most}")
        return int(text)

    return read
