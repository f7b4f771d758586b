"""What every search is: a generator that pauses often, and returns its result."""

from collections.abc import Generator
from typing import Literal, NamedTuple, TypeVar

from freecell.position import Move

T = TypeVar("T")
Search = Generator[None, None, T]
Verdict = Literal["winnable", "lost", "unknown"]
Difficulty = Literal["easy", "medium", "hard"]


class Answer(NamedTuple):
    """`moves` is empty unless the position is winnable. Its length is the score."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()


def finish(search: Search[T]) -> T:
    """Runs `search` to its end."""
    try:
        while True:
            next(search)
    except StopIteration as end:
        result: T = end.value
        return result
