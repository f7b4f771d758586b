"""What every search is: a generator that pauses often, and returns its result."""

import gc
from collections.abc import Generator
from typing import Any, Literal, NamedTuple, TypeVar

from freecell.position import Move

T = TypeVar("T")
Search = Generator[None, None, T]
Verdict = Literal["winnable", "lost", "unknown"]
Difficulty = Literal["easy", "medium", "hard"]

SMALL_SEARCH = 30  # slices
FREED_AT_ONCE = 1500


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


def sheltered(search: Search[T]) -> Search[T]:
    """`search`, with its objects out of the cycle collector's sight once it has grown large.

    A search makes no cycles, so a collection would only stall a slice, for longer as the search grows.
    The collector stays on for whatever else runs between slices, and gets everything back at the end.
    """
    slices = 0
    try:
        while True:
            next(search)
            slices += 1
            if slices > SMALL_SEARCH:
                gc.freeze()
            yield
    except StopIteration as end:
        result: T = end.value
        return result
    finally:
        search.close()
        if slices > SMALL_SEARCH:
            gc.unfreeze()


def release(*stores: list[Any] | set[Any] | dict[Any, Any]) -> Search[None]:
    """Empties large `stores` a slice at a time, since freeing them all at once would be one long step."""
    if sum(map(len, stores)) < FREED_AT_ONCE:
        return
    freed = 0
    for store in stores:
        take = store.popitem if isinstance(store, dict) else store.pop
        while store:
            take()
            freed += 1
            if freed % FREED_AT_ONCE == 0:
                yield
