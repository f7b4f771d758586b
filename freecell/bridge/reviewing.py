"""Commands for Review: stepping through a line, with a chart of the moves still needed."""

from freecell import messages
from freecell.bridge import moving
from freecell.bridge.agenda import Job, Reply, Task
from freecell.bridge.coaching import check_coach
from freecell.bridge.session import Session
from freecell.bridge.view import board
from freecell.errors import IllegalMoveError, UnreadableError
from freecell.notation import read_solution
from freecell.play.fields import Fields
from freecell.play.review import Analysis, as_turns
from freecell.play.round import Turn

_LINES = {"mine": "Yours", "par": "Par", "friend": "Friend’s", "pasted": "Pasted"}
# The chart is sent again after this many new points.
_CHART_STRIDE = 3


def review(session: Session, command: Fields) -> Reply:
    """Opens a `line`. Only a pasted one can be seen before the round has ended, and that is aid."""
    round_, line = session.round, command.need("line", str)
    opening, note = round_.opening, None
    if line == "pasted":
        check_coach(session)
        solution = read_solution(command.need("text", str), opening.position)
        if solution.deal and opening.deal and solution.deal != opening.deal:
            raise UnreadableError(
                f"That is a solution of deal #{solution.deal}, but the table has #{opening.deal}."
            )
        if not solution.moves:
            raise UnreadableError(solution.problem or "That solution has no moves.")
        turns, note = as_turns(opening.position, solution.moves), solution.problem
    elif not round_.result:
        raise IllegalMoveError("Review opens once the round has ended.")
    elif line == "mine":
        turns = round_.played()
    elif line == "friend" and round_.challenge:
        turns = as_turns(opening.position, round_.challenge.moves)
    elif line == "par":
        return session.request(Task.REVIEW, _review_par(session))
    else:
        raise command.refusal("line")
    return session.request(Task.REVIEW, _review(session, line, turns, note))


def step(session: Session, command: Fields) -> Reply:
    """The position after turn `index`. `previous` is the turn on screen, to animate from."""
    turns, index, previous = session.reviewed, command.need("index", int), command.get("previous", int)
    if index >= len(turns):
        raise command.refusal("index")
    frame = {**board(turns[index].position), "index": index, "score": turns[index].score, "say": "The deal."}
    if index:
        frame |= moving.narrate(turns[index - 1].position, turns[index])
    if previous != index - 1:
        frame.pop("steps", None)
    return {"frame": frame}


def end(session: Session, _command: Fields) -> Reply:
    session.reviewed = []
    session.agenda.drop(Task.REVIEW)
    return {}


def _review_par(session: Session) -> Job:
    moves = yield from session.find_par()
    if not moves:
        raise IllegalMoveError("There is no par line: the coach found no way to win these cards.")
    return (yield from _review(session, "par", as_turns(session.round.opening.position, moves), None))


def _review(session: Session, line: str, turns: list[Turn], note: str | None) -> Job:
    round_ = session.round
    session.reviewed = turns
    if line != "mine" and not turns[-1].position.cards_out():
        session.table.mark_solution_seen()
    session.table.mark_aided()
    offered = {"mine": round_.result, "par": round_.result, "friend": round_.result and round_.challenge}
    yield {
        "review": {
            "line": line,
            "lines": {name: title for name, title in _LINES.items() if offered.get(name) or name == line},
            "scores": [turn.score for turn in turns],
            "note": note,
        }
    }
    analysis = Analysis(turns)
    stride, drawn = max(_CHART_STRIDE, len(turns) // 40), 0
    for _ in analysis.run(session.coach):
        if fresh := analysis.known - drawn >= stride:
            drawn = analysis.known
        yield _chart(analysis, turns) if fresh else None
    return _chart(analysis, turns)


def _chart(analysis: Analysis, turns: list[Turn]) -> Reply:
    wasted = [analysis.wasted(index) for index in range(len(turns))]
    notes = {index: f"Cost {messages.counted(count, 'move')}" for index, count in enumerate(wasted) if count}
    summary = (
        f"{messages.counted(sum(wasted), 'move')} could have been saved." if notes else "No waste found."
    )
    if (lost_at := analysis.lost_at) is not None:
        notes[lost_at] = "Lost here" if lost_at else "Lost from the deal"
        summary = (
            f"Move {turns[lost_at - 1].score + 1} lost the round." if lost_at else messages.DEAL_WAS_LOST
        )
    chart = {"needed": analysis.needed, "wasted": wasted, "lostAt": lost_at, "notes": notes}
    return {"chart": chart | {"summary": summary if analysis.done else None}}
