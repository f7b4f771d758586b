"""JSON from outside (a command, a save, an import), read field by field with its types checked."""

import json
from typing import Any, TypeVar

from freecell.errors import UnreadableError, excerpt

T = TypeVar("T")

# JavaScript's largest exact integer.
_LARGEST = 2**53


class Fields:
    def __init__(self, text: str, what: str) -> None:
        """`what` is the subject of any refusal, such as "The save"."""
        self._what = what
        try:
            values = json.loads(text)
        except (ValueError, RecursionError):
            values = None
        if not isinstance(values, dict):
            raise UnreadableError(f"{what} is damaged or cut short.")
        self.values: dict[str, Any] = values

    def need(self, name: str, kind: type[T]) -> T:
        value = self.values.get(name)
        if value is None:
            raise UnreadableError(f"{self._what} has no “{name}”.")
        if type(value) is not kind or (isinstance(value, int) and not 0 <= value <= _LARGEST):
            raise self.refusal(name)
        return value

    def get(self, name: str, kind: type[T]) -> T | None:
        return None if self.values.get(name) is None else self.need(name, kind)

    def flag(self, name: str) -> bool:
        return bool(self.get(name, bool))

    def texts(self, name: str) -> dict[str, str | None]:
        """An object whose values are text or null."""
        texts: dict[str, str | None] = self.get(name, dict) or {}
        if not all(text is None or isinstance(text, str) for text in texts.values()):
            raise self.refusal(name)
        return texts

    def refusal(self, name: str) -> UnreadableError:
        return UnreadableError(f"{self._what} can’t have {excerpt(self.values[name])} as its “{name}”.")


def check_version(version: int, known: int, what: str) -> None:
    if version > known:
        raise UnreadableError(f"{what} comes from a newer version of the game.")
    if version != known:
        raise UnreadableError(f"{what} has an unknown version.")
