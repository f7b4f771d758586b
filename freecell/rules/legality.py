"""A position and a move give a new position, or a refusal that says why."""

from collections.abc import Iterable

from freecell.cards import ACE, RANK_NAMES, Card, card_of
from freecell.errors import IllegalMoveError, excerpt
from freecell.position import CELLS, COLUMNS, HOME, Cards, Move, Position, pile_title


def fits(card: Card, below: Card) -> bool:
    """Columns build down in alternating colours."""
    return card.rank + 1 == below.rank and card.red != below.red


def can_go_home(position: Position, card: Card) -> bool:
    return position.foundations[card.suit] == card.rank - 1


def is_won(position: Position) -> bool:
    return position.cards_out() == 0


def run_length(pile: Cards) -> int:
    """How many cards at the free end of `pile` are in sequence."""
    length = min(1, len(pile))
    while length < len(pile) and fits(pile[-length], pile[-length - 1]):
        length += 1
    return length


def run_limit(position: Position, target: str) -> int:
    """The longest run that single moves could carry to column `target`."""
    return (position.cells.count(None) + 1) << _spare_columns(position, target)


def carried(position: Position, move: Move) -> Cards:
    """The cards that `move` carries. Raises `IllegalMoveError` if the rules forbid it."""
    pile = _source_pile(position, move)
    onto = position.pile(move.target) if move.target in COLUMNS else ()
    count = move.run
    if onto and count == 1 and 1 < onto[-1].rank - pile[-1].rank <= run_length(pile):
        count = onto[-1].rank - pile[-1].rank
    if not 1 <= count <= len(pile):
        raise IllegalMoveError(f"There is no run of {count} in {pile_title(move.source)}.")
    cards = pile[-count:]
    check_landing(position, cards, move.target)
    return cards


def check_landing(position: Position, cards: Cards, target: str) -> None:
    """Raises `IllegalMoveError` unless `cards`, the end of some pile, may go to `target`."""
    check_sequence(cards)
    if target in COLUMNS:
        _check_column(position, cards, target)
    elif target != HOME and target not in position.cell_names():
        raise _no_such_pile(target)
    elif len(cards) > 1:
        place = "a foundation" if target == HOME else "a free cell"
        raise IllegalMoveError(f"Only one card at a time can go to {place}.")
    elif target == HOME:
        if not can_go_home(position, cards[0]):
            needed = card_of(position.foundations[cards[0].suit] + 1, cards[0].suit)
            raise IllegalMoveError(f"The {cards[0].name} can’t go home before the {needed.name}.")
    elif position.pile(target):
        full = f"Cell {target.upper()} is full." if position.empty_cells() else "Every free cell is full."
        raise IllegalMoveError(full)


def check_sequence(cards: Cards) -> None:
    if len(cards) > 1 and run_length(cards) < len(cards):
        raise IllegalMoveError(f"The {cards[0].name} is covered by cards that are not in sequence with it.")


def play(position: Position, move: Move) -> Position:
    """The position after `move`. Raises `IllegalMoveError` if the rules forbid it."""
    cards = carried(position, move)
    columns, cells, foundations = list(position.columns), list(position.cells), list(position.foundations)
    if move.source in COLUMNS:
        source = COLUMNS.index(move.source)
        columns[source] = columns[source][: -len(cards)]
    else:
        cells[CELLS.index(move.source)] = None
    if move.target == HOME:
        foundations[cards[0].suit] += 1
    elif move.target in COLUMNS:
        columns[COLUMNS.index(move.target)] += cards
    else:
        cells[CELLS.index(move.target)] = cards[0]
    return Position(tuple(columns), tuple(cells), tuple(foundations))


def replay(position: Position, moves: Iterable[Move]) -> Position:
    """The position after all of `moves`. A refusal names the move that failed."""
    for number, move in enumerate(moves, 1):
        try:
            position = play(position, move)
        except IllegalMoveError as refusal:
            raise IllegalMoveError(f"Move {number} ({move}) is illegal. {refusal}") from None
    return position


def _source_pile(position: Position, move: Move) -> Cards:
    if move.source == HOME:
        raise IllegalMoveError("Cards never leave a foundation.")
    if move.source not in position.pile_names():
        raise _no_such_pile(move.source)
    if move.source == move.target:
        raise IllegalMoveError("A card can’t move to the pile that it is on.")
    if pile := position.pile(move.source):
        return pile
    raise IllegalMoveError(f"There is no card in {pile_title(move.source)}.")


def _check_column(position: Position, cards: Cards, target: str) -> None:
    column = position.pile(target)
    if column and not fits(cards[0], top := column[-1]):
        if top.rank == ACE:
            raise IllegalMoveError(f"Nothing goes on the {top.name}.")
        wanted = f"{'black' if top.red else 'red'} {RANK_NAMES[top.rank - 2]}"
        raise IllegalMoveError(f"The {top.name} takes a {wanted}, not the {cards[0].name}.")
    if len(cards) > 1 and len(cards) > (limit := run_limit(position, target)):
        cells = _counted(position.cells.count(None), "free cell")
        columns = _counted(
            _spare_columns(position, target), "empty column" if column else "other empty column"
        )
        raise IllegalMoveError(
            f"That run is {len(cards)} cards long, but with {cells} and {columns} only {limit} can move."
        )


def _spare_columns(position: Position, target: str) -> int:
    return position.columns.count(()) - (not position.pile(target))


def _counted(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'s' if count > 1 else ''}"


def _no_such_pile(name: str) -> IllegalMoveError:
    return IllegalMoveError(
        f"This game has no {pile_title(name) if name in CELLS else 'pile ' + excerpt(name)}."
    )
