"""The engine's copy of the page's storage. It notes what it writes, for the page to store in order."""

from collections.abc import Mapping

Changes = dict[str, str | None]


class Store:
    def __init__(self) -> None:
        self._values: dict[str, str] = {}
        self._writes: Changes = {}

    def get(self, key: str) -> str | None:
        return self._values.get(key)

    def under(self, *prefixes: str) -> dict[str, str]:
        return {key: value for key, value in self._values.items() if key.startswith(prefixes)}

    def put(self, key: str, value: str | None) -> None:
        """`None` deletes."""
        if value != self.get(key):
            self.absorb({key: value})
            self._writes[key] = value

    def absorb(self, changes: Mapping[str, str | None]) -> None:
        """Takes in what the page found stored."""
        for key, value in changes.items():
            if value is None:
                self._values.pop(key, None)
            else:
                self._values[key] = value

    def take_writes(self) -> Changes:
        writes, self._writes = self._writes, {}
        return writes
