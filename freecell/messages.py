"""The sentences that players read. A refusal's sentence is written where its error is raised."""

from collections.abc import Sequence
from datetime import date

from freecell import rules
from freecell.deals import UNWINNABLE_CLASSIC
from freecell.play.backup import Merged
from freecell.play.challenge import Challenge
from freecell.play.opening import Opening
from freecell.play.round import Result, Round
from freecell.position import COLUMNS, HOME, MAX_CELLS, Cards, Move, Position, pile_title

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
RESULT_TITLES: dict[Result, str] = {"won": "Won", "lost": "Lost", "abandoned": "Abandoned"}
VERDICTS = {
    "winnable": "This position can still be won.",
    "lost": "This position can’t be won.",
    "unknown": "The coach can’t tell whether this position can be won.",
}
UNWINNABLE = f"Deal #{UNWINNABLE_CLASSIC} can’t be won: it is the only one of the first 32,000."
STUCK = "No moves left."
DEAL_WAS_LOST = "This round could not be won from the start."
NOTHING_TO_RESCUE = "The coach found no earlier position that is sure to win."
NO_COACH = "The coach is switched off on this page."
NEW_DAILY = "Today’s daily deal is waiting."
OTHER_TAB = "This round went on in another tab."
ERASED = "Statistics and saved rounds were erased."


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def day_name(day: date, today: date | None = None) -> str:
    """Leaves out the year where it is that of `today`."""
    year = "" if today and today.year == day.year else f", {day.year}"
    return f"{MONTHS[day.month - 1][:3]} {day.day}{year}"


def title(deal: int | None, daily: date | None, today: date | None = None) -> str:
    if daily:
        return f"Daily, {day_name(daily, today)}"
    return f"Deal #{deal}" if deal else "Pasted board"


def cells_mark(cells: int) -> list[str]:
    """Rounds with fewer cells are marked wherever they are shown."""
    return [] if cells == MAX_CELLS else [counted(cells, "cell") if cells else "No cells"]


def marks(round_: Round, difficulty: str | None) -> list[str]:
    """What the status bar says of a round, beside its title."""
    words = cells_mark(round_.opening.cells)
    if round_.opening.deal == UNWINNABLE_CLASSIC:
        difficulty = "unwinnable"
    if rival := round_.challenge:
        to_beat = f"To beat: {counted(len(rival.moves), 'move')}, {duration(rival.seconds)}"
        words.append(to_beat if rival.solved else "Friend gave up")
    return (
        words
        + ([difficulty.title()] if difficulty else [])
        + ["Replay"] * round_.replay
        + ["Aided"] * round_.aided
    )


def full_title(opening: Opening, today: date | None = None) -> str:
    marks = "".join(f" ({mark.lower()})" for mark in cells_mark(opening.cells))
    return title(opening.deal, opening.daily, today) + marks


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def pile_label(name: str, cards: Cards) -> str:
    if not cards:
        return f"{name}, empty"
    return f"{name}, {counted(len(cards), 'card')}, {'top ' * (len(cards) > 1)}{cards[-1].name}"


def move_phrase(position: Position, move: Move) -> str:
    cards = rules.carried(position, move)
    what = cards[0].name + (f" with {counted(len(cards) - 1, 'more card')}" if len(cards) > 1 else "")
    onto = position.pile(move.target) if move.target in COLUMNS else ()
    where = pile_title(move.target) + (f", on the {onto[-1].name}" if onto else "")
    return f"{what} from {pile_title(move.source)} to {where}"


def turn_sentence(position: Position, moves: Sequence[Move], cards: Sequence[Cards], after: Position) -> str:
    """What moved where, what that uncovered, and what went home. `cards` are those of each move."""
    clauses = [move_phrase(position, moves[0])]
    left = after.pile(moves[0].source)
    if left and moves[0].source in COLUMNS:
        clauses[0] += f", uncovering the {left[-1].name}"
    home = [
        carried[0].name for move, carried in zip(moves[1:], cards[1:], strict=True) if move.target == HOME
    ]
    if home:
        clauses.append(f"{listed(home) if len(home) <= 4 else counted(len(home), 'card')} went home")
    if rules.is_won(after):
        clauses.append("all 52 are home")
    sentence = "; ".join(clauses)
    return f"{sentence[0].upper()}{sentence[1:]}."


def give_up_question(round_: Round, today: date) -> str:
    name, moves = full_title(round_.opening, today), counted(round_.score, "move")
    counts = f", and it counts as {round_.outcome()}" if round_.opening.deal else ""
    return f"{name} is {moves} in. Leaving gives it up{counts}."


def set_aside(cause: Exception) -> str:
    return f"{cause} It was kept aside, untouched, and goes into any export."


def outcome_phrase(entry: Challenge) -> str:
    moves = counted(len(entry.moves), "move")
    phrase = f"solved in {moves}" if entry.solved else f"not solved after {moves}"
    return (
        f"{phrase}, {duration(entry.seconds)}, {'aided' if entry.aided else 'unaided'}"
        + ", replay" * entry.replay
    )


def share_text(entry: Challenge) -> str:
    dare = "Can you beat it?" if entry.solved else "Can you solve it?"
    return f"FreeCell · {full_title(entry.opening)}: {outcome_phrase(entry)}. {dare}"


def comparison(mine: Challenge, theirs: Challenge) -> str:
    if mine.standing() == theirs.standing():
        return "A dead heat with your friend." if mine.solved else "Neither of you solved it."
    ahead = mine.standing() < theirs.standing()
    lead = "You beat your friend" if ahead else "Your friend is ahead"
    if mine.solved != theirs.solved:
        return f"{lead}: only {'you' if ahead else 'they'} solved it."
    if moves := abs(len(mine.moves) - len(theirs.moves)):
        return f"{lead} by {counted(moves, 'move')}."
    return f"{lead} on time, by {duration(abs(mine.seconds - theirs.seconds))}."


def against_par(score: int, par: int) -> str:
    if score == par:
        return "Right on par!"
    return (
        f"{counted(par - score, 'move')} under par!"
        if score < par
        else f"{counted(score - par, 'move')} over par"
    )


def imported(merged: Merged) -> str:
    added = [
        counted(count, noun)
        for count, noun in ((merged.records, "past round"), (merged.saves, "save"))
        if count
    ]
    sentence = f"Imported {listed(added)}." if added else "The file held nothing new."
    if merged.clashes:
        sentence += (
            f" {counted(merged.clashes, 'unfinished round')} stayed in the file,"
            " since another is in progress here: finish that one, then import again."
        )
    return sentence
