"""What every reader does first: typed or pasted text becomes lines and words."""

import re

from freecell.errors import UnreadableError

# Byte-order marks, zero-width and direction marks, soft hyphens and emoji selectors.
_INVISIBLE = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\ufe0e\ufe0f"
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"
_CLEAN = dict.fromkeys(map(ord, _INVISIBLE), "") | dict.fromkeys(map(ord, _DASHES), "-")
_COLOUR_CODE = r"\x1b\[[\d;]*m"
# What lists, tables, quoted mail and Markdown put around words.
_SEPARATORS = dict.fromkeys(map(ord, ",;|\"'`“”\u2018’[](){}>"), " ")


def clean(text: str) -> str:
    """`text` without the characters that nobody can see, and with plain dashes."""
    return re.sub(_COLOUR_CODE, "", text).translate(_CLEAN)


def lines_of(text: str, noun: str, limit: int) -> list[str]:
    """The cleaned lines of `text`, which holds a `noun` of at most `limit` bytes."""
    if len(text[: limit + 1].encode(errors="replace")) > limit:
        raise UnreadableError(f"That is too long for a {noun}: the limit is {limit // 1024} KB.")
    if "\0" in text:
        raise UnreadableError(f"That is not plain text. Save the {noun} as UTF-8 text.")
    return clean(text).splitlines()


def words_of(line: str) -> list[str]:
    return line.translate(_SEPARATORS).split()
