"""What every search is: a generator that pauses often, and returns its result."""

import gc
from collections.abc import Callable, Generator, Iterable
from typing import Any, Literal, NamedTuple, TypeVar

from freecell.position import Move

T = TypeVar("T")
Search = Generator[None, None, T]
Verdict = Literal["winnable", "lost", "unknown"]
Difficulty = Literal["easy", "medium", "hard"]
Store = list[Any] | set[Any] | dict[Any, Any]

SMALL_SEARCH = 30  # slices
SMALL_STORES = 1500  # entries
FREED_AT_ONCE = 500


class Answer(NamedTuple):
    """`moves` is empty unless the position is winnable. Its length is the score."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()


class _AbandonedError(Exception):
    pass


def finish(search: Search[T]) -> T:
    """Runs `search` to its end."""
    try:
        while True:
            next(search)
    except StopIteration as end:
        result: T = end.value
        return result


def abandon(search: Generator[Any, None, Any]) -> Search[None]:
    """Stops `search`, or whatever waits on one. Dropping it would do too, but in one long step."""
    try:
        search.throw(_AbandonedError)
        yield from search
    except _AbandonedError:
        return


def sheltered(search: Search[T], stores: Callable[[], Iterable[Store]]) -> Search[T]:
    """`search`, kept from ever making one long step, however large its `stores` grow.

    They are emptied a slice at a time when it ends or is abandoned. Until then they are out of the cycle
    collector's sight: a search makes no cycles, so a collection would only stall a slice. The collector
    stays on for whatever else runs between slices, and gets everything back at the end.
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
        yield from _release(*stores())
        return result
    except _AbandonedError:
        yield from abandon(search)
        yield from _release(*stores())
        raise
    finally:
        search.close()
        if slices > SMALL_SEARCH:
            gc.unfreeze()


def _release(*stores: Store) -> Search[None]:
    if sum(map(len, stores)) < SMALL_STORES:
        return
    freed = 0
    for store in stores:
        take = store.popitem if isinstance(store, dict) else store.pop
        while store:
            take()
            freed += 1
            if freed % FREED_AT_ONCE == 0:
                yield
