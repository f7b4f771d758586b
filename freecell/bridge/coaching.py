"""Commands that ask the coach."""

from freecell import messages
from freecell.bridge import moving
from freecell.bridge.agenda import Job, Reply, Task
from freecell.bridge.session import Session
from freecell.errors import IllegalMoveError
from freecell.play.fields import Fields
from freecell.position import Position


def hint(session: Session, _command: Fields) -> Reply:
    return _ask(session, _advise(session, play=False))


def auto_move(session: Session, _command: Fields) -> Reply:
    return _ask(session, _advise(session, play=True))


def rescue(session: Session, _command: Fields) -> Reply:
    return _ask(session, _rescue(session))


def check_coach(session: Session) -> None:
    if not session.options.coach:
        raise IllegalMoveError(messages.NO_COACH)


def _ask(session: Session, job: Job) -> Reply:
    check_coach(session)
    session.round.check_open()

    def after_verdict() -> Job:
        # The search that is under way for this position goes on, rather than start again.
        while Task.POSITION in session.agenda and not session.coach.verdict(session.round.position):
            session.agenda.step(Task.POSITION)
            yield None
        return (yield from job)

    return session.request(Task.REQUEST, after_verdict())


def _line(session: Session) -> list[Position]:
    return [turn.position for turn in session.round.played()]


def _advise(session: Session, *, play: bool) -> Job:
    verdict, move = yield from session.coach.advise(_line(session), session.options.autoplay)
    round_ = session.round
    round_.hints += move != session.hint
    session.table.mark_aided()
    session.hint = move
    warning = [] if verdict == "winnable" else [messages.VERDICTS[verdict]]
    if move and play:
        reply = moving.play(session, move)
    else:
        reply = {
            "say": f"Hint: {messages.move_phrase(round_.position, move)}." if move else "Nothing new to try."
        }
    if warning and not round_.result:
        session.asked_verdict = True
        if verdict == "unknown" and play:
            reply["notice"] = warning[0]
    return reply | {"say": " ".join((*warning, reply["say"]))}


def _rescue(session: Session) -> Job:
    line, coach = _line(session), session.coach
    last = yield from coach.last_winnable(line)
    session.table.mark_aided()
    if last is None:
        lost = coach.verdict(line[0]) == "lost"
        return {"notice": messages.DEAL_WAS_LOST if lost else messages.NOTHING_TO_RESCUE}
    if last == len(line) - 1:
        return {"notice": messages.VERDICTS["winnable"]}
    before = session.round.score
    moving.go_to(session, last)
    back = messages.counted(before - session.round.score, "move")
    return {"notice": f"Went back {back}. {messages.VERDICTS['winnable']}"}
