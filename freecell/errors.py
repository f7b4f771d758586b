"""What the engine raises. Each error's text is a sentence that a player can act on."""


class FreeCellError(ValueError):
    """Input that the engine refuses. Nothing has changed when it is raised."""


class UnreadableError(FreeCellError):
    """Text or a number that names no deal, board, move or stored value."""


class IllegalMoveError(FreeCellError):
    """A well-formed move that the rules forbid."""


def excerpt(text: object, longest: int = 24) -> str:
    """Someone's input, quoted on one line and cut to fit in a message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in str(text)[: longest + 1])
    return f"“{shown[:longest]}…”" if len(shown) > longest else f"“{shown}”"
