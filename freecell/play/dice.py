"""Random choices from a seed that is passed in. The `random` module would cost start-up time."""

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


class Dice:
    def __init__(self, seed: int) -> None:
        self._state = seed

    def roll(self) -> int:
        """48 random bits: the top of a 64-bit linear congruential generator (Knuth's constants)."""
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) % 2**64
        return self._state >> 16

    def identity(self) -> str:
        return base36(self.roll() % 36**8)


def base36(number: int) -> str:
    """The inverse of `int(text, 36)`."""
    rest, digit = divmod(number, 36)
    return (base36(rest) if rest else "") + _DIGITS[digit]
