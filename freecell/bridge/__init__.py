"""The page's only door: a command goes in as JSON, and a reply comes out as JSON."""

from freecell.bridge.door import Bridge

_bridge = Bridge()
handle = _bridge.handle
work = _bridge.work

__all__ = ["Bridge", "handle", "work"]
