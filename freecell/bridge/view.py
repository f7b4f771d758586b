"""The view: all that the page needs to draw the table and to answer input by look-up."""

from datetime import date
from functools import lru_cache

from freecell import messages, rules
from freecell.bridge.agenda import Reply, Task
from freecell.bridge.session import Session
from freecell.cards import SUIT_NAMES, SUITS, suit_up_to
from freecell.play.opening import Opening
from freecell.play.round import Round
from freecell.play.table import FREE, SAVE
from freecell.position import HOME, MAX_CELLS, Cards, Move, Position, pile_title


def view(session: Session) -> Reply:
    table, round_ = session.table, session.round
    opening, position = round_.opening, round_.position
    playing = not round_.result
    shows_verdict = session.live_verdict or session.asked_verdict
    verdict = session.coach.verdict(position) if shows_verdict else None
    return {
        **board(position),
        "round": round_.id,
        "slot": table.slot,
        "link": _address(round_, table.moment.today),
        "deal": opening.deal,
        "daily": opening.daily and str(opening.daily),
        "cells": opening.cells,
        "title": messages.title(opening.deal, opening.daily, table.moment.today),
        "marks": messages.marks(round_, session.difficulty),
        "challenge": round_.challenge and messages.outcome_phrase(round_.challenge),
        "moves": _moves(position) if playing else {},
        "retrace": _retrace(round_) if playing else {},
        "score": round_.score,
        "seconds": round_.seconds,
        "status": {"won": "won", "lost": "stuck", "abandoned": "playing"}[round_.outcome()],
        "started": round_.began is not None,
        "result": round_.result,
        "par": round_.par if round_.result else None,
        "can": {
            "undo": playing and round_.cursor > 0,
            "redo": playing and round_.cursor < round_.last_turn,
            "finish": playing and bool(rules.finishing_moves(position)),
            "resume": table.slot.startswith("daily:") and table.store.get(SAVE + FREE) is not None,
        },
        "hint": session.hint and _mark(position, session.hint),
        "verdict": {"kind": verdict, "text": messages.VERDICTS[verdict]} if verdict else None,
        "busy": "dealing"
        if Task.DEAL in session.agenda
        else "thinking"
        if Task.REQUEST in session.agenda
        else None,
    }


def board(position: Position) -> Reply:
    """Each pile's cards, buried first, and what a screen reader says of it."""
    piles = {name: position.pile(name) for name in position.pile_names()}
    piles |= {HOME + suit: suit_up_to(position.foundations[index], index) for index, suit in enumerate(SUITS)}
    return {"piles": piles, "labels": {name: _labels(name, cards) for name, cards in piles.items()}}


def link(opening: Opening) -> dict[str, str]:
    """The parts of the address that opens `opening`."""
    if opening.daily:
        return {"daily": str(opening.daily)}
    start = {"deal": str(opening.deal)} if opening.deal else {"board": str(opening.position)}
    return start | ({} if opening.cells == MAX_CELLS else {"cells": str(opening.cells)})


def _address(round_: Round, today: date) -> dict[str, str]:
    """It carries an open challenge, so that it opens the same table in another browser."""
    parts = link(round_.opening) | ({"daily": ""} if round_.opening.daily == today else {})
    return parts | ({"challenge": str(round_.challenge)} if round_.challenge and not round_.result else {})


def _moves(position: Position) -> Reply:
    """For every card that heads a run: where it may go, and where a tap sends it."""
    moves: Reply = {}
    for source in position.pile_names():
        pile = position.pile(source)
        for count in range(1, rules.run_length(pile) + 1):
            targets = rules.targets(position, source, count)
            moves[pile[-count]] = {
                "to": targets,
                "best": rules.best_spot(position, source, count) if targets else None,
            }
    return moves


def _retrace(round_: Round) -> Reply:
    """The cards that Undo and Redo would move first, and where to."""
    turns, cursor, first = round_.turns, round_.cursor, {}
    if cursor:
        *earlier, last = turns[cursor].moves
        first["undo"] = _mark(rules.replay(turns[cursor - 1].position, earlier), last) | {"to": last.source}
    if cursor < round_.last_turn:
        first["redo"] = _mark(round_.position, turns[cursor + 1].moves[0])
    return first


def _mark(position: Position, move: Move) -> Reply:
    return {"cards": rules.carried(position, move), "to": move.target}


@lru_cache(maxsize=64)
def _labels(name: str, cards: Cards) -> tuple[str, ...]:
    """The pile's name, then each card's."""
    at_home = name.startswith(HOME)
    title = f"{SUIT_NAMES[SUITS.index(name[1])]} foundation" if at_home else pile_title(name)
    return (messages.pile_label(title[0].upper() + title[1:], cards), *(card.name for card in cards))
