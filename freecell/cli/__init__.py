"""The `freecell` command. Its exit status is 0 for yes, 1 for no or unknown, and 2 for bad input."""

import os
import sys
from collections.abc import Sequence

from freecell.cli.parser import parse
from freecell.errors import FreeCellError

_BAD_INPUT = 2
# What a shell reports for a program that SIGINT or SIGPIPE ended.
_INTERRUPTED, _PIPE_CLOSED = 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        options = parse(arguments)
        yes = options.run(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except (FreeCellError, OSError) as error:
        print("freecell:", *_cause(error).splitlines(), file=sys.stderr)
        return _BAD_INPUT
    return 0 if yes else 1


def _cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    return str(error)
