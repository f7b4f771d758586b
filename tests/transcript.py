"""Commands that cover the whole bridge, for comparing one Python's replies with another's."""

from tests.boards import ENDGAME
from tests.tab import Tab


def transcript():
    """Replay it by running all background work after each command."""
    tab = Tab({"round:free": "not a save", "records:newer": "2 later"}, seed=7, link={"board": ENDGAME})

    def do(name, **fields):
        reply = tab.do(name, **fields)
        tab.settle()
        return reply

    tab.settle()
    do("move", card="TS", **{"from": "5"})
    do("move", card="9S", to="h", **{"from": "1"})
    do("move", card="QS", to="cell", part=True, **{"from": "1"}, round=tab.view["round"], seconds=61)
    for name in ("undo", "redo", "restart", "hint", "rescue", "texts", "new", "finish", "resume", "nonsense"):
        do(name)
    tab.send("[")
    do("review", line="pasted", text="1a, 1B 1c\r\n1h")
    do("review-step", index=1, previous=0)
    do("review-end")
    while not tab.view["result"]:
        do("auto", verdict=True)
    challenge = do("result")["result"]["share"]["link"]["challenge"]
    do("go", link={"challenge": challenge}, fresh=True)
    do("give-up")
    for line in ("mine", "par", "friend"):
        do("review", line=line)
    do("go", link={"board": "Game 1\n7♦ 10♠"})
    # From here on the page is hidden until the last command, so no par is searched.
    tab.options["hidden"] = True
    do("go", link={"daily": "2027-1-3"})
    do("move", card=tab.view["piles"]["1"][-1], **{"from": "1"})
    do("give-up")
    for name in ("result", "statistics", "calendar", "again", "next"):
        do(name)
    do("look-up", deal="#11,982")
    exported = do("export")["file"]["text"]
    do("reset")
    do("import", text=exported)
    do("go", link={"deal": "8589934591", "cells": "2"})
    do("sync", today="2027-01-05")
    do("new", cells=1, hidden=False)
    return tab.sent
