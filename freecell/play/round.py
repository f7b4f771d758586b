"""A round: one try at one opening. Its history is a list of turns with a cursor."""

from collections.abc import Iterable
from datetime import date
from typing import Literal, NamedTuple

from freecell import rules
from freecell.errors import IllegalMoveError
from freecell.play.challenge import MAX_SECONDS, Challenge
from freecell.play.opening import Opening
from freecell.position import MAX_LINE, Move, Position

Result = Literal["won", "lost", "abandoned"]
RESULTS: tuple[Result, ...] = ("won", "lost", "abandoned")


class Turn(NamedTuple):
    """A player's move with the auto-play that followed, and where it led."""

    moves: tuple[Move, ...]
    position: Position
    score: int
    # Where its moves end in the round's `text`.
    end: int = 0


class Round:
    def __init__(self, identity: str, opening: Opening) -> None:
        self.id = identity
        self.opening = opening
        # The first entry stands for the deal, so that `turns[cursor]` is always what is on the table.
        self.turns = [Turn((), opening.position, 0)]
        # Every turn, each after a space. Kept, so that a long line is no slower to save.
        self.text = ""
        self.cursor = 0
        self.revision = 0
        self.began: date | None = None
        self.seconds = 0
        self.result: Result | None = "won" if rules.is_won(opening.position) else None
        self.ended_at = 0
        self.aided = False
        self.hints = 0
        self.replay = False
        self.par: int | None = None
        self.challenge: Challenge | None = None

    @property
    def position(self) -> Position:
        return self.turns[self.cursor].position

    @property
    def score(self) -> int:
        return self.turns[self.cursor].score

    @property
    def in_progress(self) -> bool:
        return self.began is not None and self.result is None

    @property
    def last_turn(self) -> int:
        return len(self.turns) - 1

    def played(self) -> list[Turn]:
        """From the deal to the table, without what was undone."""
        return self.turns[: self.cursor + 1]

    def line(self) -> tuple[Move, ...]:
        return tuple(move for turn in self.played() for move in turn.moves)

    def play(self, move: Move, autoplay: bool) -> None:
        self.take_turn([move, *following_moves(rules.play(self.position, move), autoplay)])

    def take_turn(self, moves: Iterable[Move]) -> None:
        """Plays `moves` as one step of undo, in place of whatever could have been redone."""
        self.check_open()
        moves = tuple(moves)
        score = self.score + len(moves)
        if score > MAX_LINE:
            raise IllegalMoveError(f"A round holds at most {MAX_LINE:,} moves. Undo or restart to go on.")
        position = rules.replay(self.position, moves)
        self.text = f"{self.text[: self.turns[self.cursor].end]} {'+'.join(map(str, moves))}"
        self.cursor += 1
        self.turns[self.cursor :] = [Turn(moves, position, score, len(self.text))]

    def go_to(self, cursor: int) -> None:
        """Undo, redo and restart: each only moves the cursor."""
        self.check_open()
        if not 0 <= cursor <= self.last_turn:
            raise IllegalMoveError(f"There is nothing to {'undo' if cursor < 0 else 'redo'}.")
        self.cursor = cursor

    def tick(self, seconds: int) -> None:
        """The page keeps the time. It counts only from the first move to the end, and never runs back."""
        if self.in_progress:
            self.seconds = max(self.seconds, min(seconds, MAX_SECONDS))

    def outcome(self) -> Result:
        """How the round would count if it ended now."""
        if rules.is_won(self.position):
            return "won"
        return "lost" if rules.is_stuck(self.position) else "abandoned"

    def check_open(self) -> None:
        if self.result:
            raise IllegalMoveError("This round is over. Play it again, or start a new deal.")


def following_moves(position: Position, autoplay: bool) -> list[Move]:
    """What the game plays by itself after a player's move led to `position`."""
    return (rules.finishing_moves(position) or rules.safe_moves(position)) if autoplay else []
