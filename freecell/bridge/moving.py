"""Commands that move cards."""

from collections.abc import Sequence

from freecell import messages, rules
from freecell.bridge.agenda import Reply
from freecell.bridge.session import Session
from freecell.cards import Card
from freecell.errors import IllegalMoveError
from freecell.play.fields import Fields
from freecell.play.round import Turn
from freecell.position import CELLS, COLUMNS, HOME, Cards, Move, Position

ANY_CELL = "cell"


def move(session: Session, command: Fields) -> Reply:
    """Moves `card` and whatever lies on it to `to`, or else to its best spot.

    With `part`, the longest lower part of the run that fits will do.
    """
    card, source = Card(command.need("card", str)), command.need("from", str)
    target = command.get("to", str)
    if target not in (None, *COLUMNS, *CELLS, HOME, ANY_CELL):
        raise command.refusal("to")
    if source not in (*COLUMNS, *CELLS, HOME):
        raise command.refusal("from")
    session.round.check_open()
    position = session.round.position
    if source == HOME:
        raise IllegalMoveError("Cards never leave a foundation.")
    pile = position.pile(source) if source in position.pile_names() else ()
    if card not in pile:
        # It has moved since the player reached for it.
        return {"dropped": True}
    count = len(pile) - pile.index(card)
    try:
        chosen = _choose(position, source, count, target, command.flag("part"))
    except IllegalMoveError as refusal:
        return {"error": str(refusal), "refused": pile[-count:]}
    return play(session, chosen)


def play(session: Session, chosen: Move) -> Reply:
    hinted = chosen == session.hint
    session.round.play(chosen, session.options.autoplay)
    return _after_turn(session, hinted=hinted)


def finish(session: Session, _command: Fields) -> Reply:
    moves = rules.finishing_moves(session.round.position)
    if not moves:
        raise IllegalMoveError("Moves home alone can’t win yet.")
    session.round.take_turn(moves)
    return _after_turn(session)


def undo(session: Session, _command: Fields) -> Reply:
    round_ = session.round
    go_to(session, round_.cursor - 1)
    undone = round_.turns[round_.cursor + 1]
    return {
        "steps": carried_cards(round_.position, undone.moves)[::-1],
        "say": f"Took back the {messages.move_phrase(round_.position, undone.moves[0])}.",
    }


def redo(session: Session, _command: Fields) -> Reply:
    session.round.go_to(session.round.cursor + 1)
    return _after_turn(session)


def restart(session: Session, _command: Fields) -> Reply:
    go_to(session, 0)
    return {"say": "Back at the deal."}


def give_up(session: Session, _command: Fields) -> Reply:
    session.table.give_up()
    return {"say": "You gave up this round.", "ended": True}


def go_to(session: Session, cursor: int) -> None:
    session.round.go_to(cursor)
    session.table.save()


def narrate(before: Position, turn: Turn) -> Reply:
    """The cards of each move in order, for the animation, and one sentence for a screen reader."""
    cards = carried_cards(before, turn.moves)
    return {"steps": cards, "say": messages.turn_sentence(before, turn.moves, cards, turn.position)}


def carried_cards(position: Position, moves: Sequence[Move]) -> list[Cards]:
    cards = []
    for each in moves:
        cards.append(rules.carried(position, each))
        position = rules.play(position, each)
    return cards


def _after_turn(session: Session, *, hinted: bool = False) -> Reply:
    round_ = session.round
    session.table.after_turn()
    session.follow_table(hinted=hinted)
    reply = narrate(round_.turns[round_.cursor - 1].position, round_.turns[round_.cursor])
    if rules.is_stuck(round_.position):
        reply["say"] += " " + messages.STUCK
    return reply | ({"ended": True} if round_.result else {})


def _choose(position: Position, source: str, count: int, target: str | None, part: bool) -> Move:
    if target is None:
        target = rules.best_spot(position, source, count) or _likely_target(position, source, count)
    elif target == ANY_CELL:
        target = next(iter(position.empty_cells() or position.cell_names() or CELLS))
    if target == source:
        raise IllegalMoveError("A card can’t move to the pile that it is on.")
    for shorter in range(count, 0, -1) if part else ():
        if target in rules.targets(position, source, shorter):
            return rules.move_of(position, source, shorter, target)
    if part:
        # The plain move's refusal speaks of the part that came closest to fitting.
        rules.carried(position, Move(source, target))
    return rules.move_of(position, source, count, target)


def _likely_target(position: Position, source: str, count: int) -> str:
    """For cards with no legal spot: the column that the player had in mind, so that it can refuse them."""
    cards = position.pile(source)[-count:]
    if rules.run_length(cards) < count:
        return HOME
    fitting = [
        name for name in COLUMNS if (column := position.pile(name)) and rules.fits(cards[0], column[-1])
    ]
    empty = position.empty_columns() if count < len(position.pile(source)) else []
    for target in fitting + empty:
        return target
    raise IllegalMoveError(f"The {cards[0].name} has nowhere to go.")
