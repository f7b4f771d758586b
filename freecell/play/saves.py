"""A round as versioned text. Reading replays every move before anything is accepted."""

import json
import re

from freecell import rules
from freecell.errors import FreeCellError, UnreadableError
from freecell.notation import read_board, read_move
from freecell.play.challenge import MAX_SECONDS, read_challenge
from freecell.play.daily import read_date
from freecell.play.fields import Fields, check_version
from freecell.play.opening import Opening, numbered, of_day
from freecell.play.round import RESULTS, Round

VERSION = 1


def write_save(round_: Round) -> str:
    opening = round_.opening
    optional = {
        "deal": opening.deal,
        "daily": opening.daily and str(opening.daily),
        "board": None if opening.deal else str(opening.position),
        "began": round_.began and str(round_.began),
        "seconds": round_.seconds,
        "result": round_.result,
        "ended": round_.ended_at,
        "aided": round_.aided,
        "hints": round_.hints,
        "replay": round_.replay,
        "par": round_.par,
        "challenge": round_.challenge and str(round_.challenge),
    }
    fields = {
        "version": VERSION,
        "id": round_.id,
        "revision": round_.revision,
        "cells": opening.cells,
        **{name: value for name, value in optional.items() if value},
        "cursor": round_.cursor,
        "turns": round_.text.lstrip(),
    }
    return json.dumps(fields, separators=(",", ":"))


def read_save(text: str) -> Round:
    fields = Fields(text, "The save")
    check_version(fields.need("version", int), VERSION, "The save")
    if not re.fullmatch(r"[0-9a-z]{1,16}", identity := fields.need("id", str)):
        raise fields.refusal("id")
    round_ = Round(identity, _read_opening(fields))
    _replay(round_, fields.need("turns", str), fields.need("cursor", int))
    round_.revision = fields.need("revision", int)
    round_.began = read_date(began) if (began := fields.get("began", str)) else None
    round_.seconds = min(fields.get("seconds", int) or 0, MAX_SECONDS)
    round_.ended_at = fields.get("ended", int) or 0
    round_.aided = fields.flag("aided")
    round_.hints = fields.get("hints", int) or 0
    round_.replay = fields.flag("replay")
    round_.par = fields.get("par", int)
    if challenge := fields.get("challenge", str):
        round_.challenge = read_challenge(challenge)
        if round_.challenge.opening != round_.opening:
            raise fields.refusal("challenge")
    result = fields.get("result", str)
    round_.result = next((known for known in RESULTS if known == result), None)
    if round_.result != result or (result == "won") != rules.is_won(round_.position):
        raise UnreadableError("The save’s result does not match its moves.")
    if round_.last_turn and not round_.began:
        raise UnreadableError("The save has moves, but no date on which they began.")
    return round_


def _read_opening(fields: Fields) -> Opening:
    if daily := fields.get("daily", str):
        return of_day(read_date(daily))
    if board := fields.get("board", str):
        return Opening(read_board(board, fields.need("cells", int)))
    return numbered(fields.need("deal", int), fields.need("cells", int))


def _replay(round_: Round, turns: str, cursor: int) -> None:
    try:
        for turn in turns.split():
            round_.take_turn(map(read_move, turn.split("+")))
    except FreeCellError:
        raise UnreadableError("The save holds a move that can’t be played.") from None
    if cursor > round_.last_turn:
        raise UnreadableError("The save stops short of its last move.")
    round_.cursor = cursor
