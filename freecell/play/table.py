"""The round on the table, and the slots in which rounds are saved."""

from datetime import date
from typing import Literal, NamedTuple

from freecell import rules
from freecell.errors import FreeCellError, UnreadableError
from freecell.play.challenge import Challenge
from freecell.play.dice import Dice
from freecell.play.ledger import Ledger
from freecell.play.opening import Opening, of_day
from freecell.play.records import record_of
from freecell.play.round import Round
from freecell.play.saves import read_save, write_save
from freecell.play.store import Store

SAVE, ASIDE, SEEN, LAST = "round:", "aside:", "seen:", "last"
FREE = "free"
# So many hints give away a solution, even if the round then ends unwon.
_TELLING_HINTS = 20


class Moment(NamedTuple):
    """The player's calendar date, and milliseconds since 1970."""

    today: date
    now: int


class Event(NamedTuple):
    kind: Literal["started", "won", "ended"]
    round: Round


class RoundInProgressError(FreeCellError):
    """Going on would give up a round, so the player must agree first, by naming its id as `confirmed`."""

    def __init__(self, round_: Round) -> None:
        super().__init__("A round is in progress.")
        self.round = round_


def daily_slot(day: date) -> str:
    return f"daily:{day}"


class Table:
    slot: str
    round: Round

    def __init__(self, store: Store, dice: Dice, moment: Moment) -> None:
        """The table is bare until `resume` or `open`."""
        self.store = store
        self.dice = dice
        self.ledger = Ledger(store, dice)
        self.moment = moment
        self.free_slot = FREE
        self.slot = ""
        self.events: list[Event] = []
        self.set_aside: list[UnreadableError] = []

    def keep_to_slot(self, name: str) -> None:
        """For an embed: every round, daily or not, goes to a slot of its own."""
        self.free_slot = f"slot:{name}"

    def saved(self, slot: str) -> Round | None:
        """The round in `slot`. A save that can't be read is copied, untouched, to a key of its own."""
        if self.slot and slot == self.slot:
            return self.round
        return self._read(slot)

    def resume(self, slot: str) -> bool:
        if round_ := self.saved(slot):
            self._seat(slot, round_)
        return round_ is not None

    def resume_last(self) -> None:
        last = self.store.get(LAST) if self.free_slot == FREE else None
        if not self.resume(last or self.free_slot):
            self.open(of_day(self.moment.today))

    def open(self, opening: Opening, confirmed: str | None = None) -> None:
        """Goes back to the saved round of `opening`, or begins one."""
        slot = self._slot_for(opening)
        saved = self.saved(slot)
        if saved and saved.opening == opening:
            self._seat(slot, saved)
        else:
            self._replace(slot, saved, opening, confirmed)

    def take_challenge(self, challenge: Challenge) -> None:
        """A player who tries their own link keeps the friend's that they were answering."""
        round_ = self.round
        is_own = round_.result and (challenge.moves, challenge.seconds) == (round_.line(), round_.seconds)
        if challenge != round_.challenge and not is_own:
            round_.challenge = challenge
            self.save()

    def begin(self, opening: Opening, confirmed: str | None = None) -> None:
        slot = self._slot_for(opening)
        self._replace(slot, self.saved(slot), opening, confirmed)

    def check_free_to_deal(self, confirmed: str | None) -> None:
        _check_replaceable(self.saved(self.free_slot), confirmed)

    def after_turn(self) -> None:
        """Counts the round from its first move, ends it at the win, and saves."""
        round_ = self.round
        if round_.began is None:
            round_.began = self.moment.today
            self.events.append(Event("started", round_))
        round_.aided |= self.store.get(_seen_key(round_.opening)) is not None
        if rules.is_won(round_.position):
            self.events.append(Event("won", round_))
            self._end(round_)
        self.save()

    def give_up(self) -> None:
        self.round.check_open()
        self._end(self.round)
        self.save()

    def mark_aided(self) -> None:
        if not self.round.aided and not self.round.result:
            self.round.aided = True
            self.save()

    def mark_solution_seen(self) -> None:
        self.store.put(_seen_key(self.round.opening), "1")
        self.mark_aided()

    def set_par(self, par: int) -> None:
        """An open round takes it along at its next save: an idle tab must write nothing."""
        round_ = self.round
        known, round_.par = round_.par, round_.par or par
        if round_.result and not known:
            if record := record_of(round_):
                self.ledger.add(record)
            self.save()

    def save(self) -> None:
        self.round.revision += 1
        self.store.put(SAVE + self.slot, write_save(self.round))
        self._remember_slot()

    def reconcile(self) -> bool:
        """Call when the slot was written from elsewhere. Of one round, the higher revision stands.

        Another round stands whatever its revision, since a reset starts the count again.
        """
        stored = self._read(self.slot)
        if stored is None:
            return False
        if stored.id == self.round.id and stored.revision < self.round.revision:
            self.store.put(SAVE + self.slot, write_save(self.round))
            return False
        self.round = stored
        return True

    def _read(self, slot: str) -> Round | None:
        text = self.store.get(SAVE + slot)
        try:
            return None if text is None else read_save(text)
        except UnreadableError as cause:
            if text not in self.store.under(ASIDE).values():
                self.store.put(f"{ASIDE}{self.dice.identity()}:{SAVE}{slot}", text)
                self.set_aside.append(cause)
            return None

    def _slot_for(self, opening: Opening) -> str:
        return daily_slot(opening.daily) if opening.daily and self.free_slot == FREE else self.free_slot

    def _seat(self, slot: str, round_: Round) -> None:
        self.slot, self.round = slot, round_
        self._remember_slot()

    def _remember_slot(self) -> None:
        if self.free_slot == FREE:
            self.store.put(LAST, self.slot)

    def _replace(self, slot: str, old: Round | None, opening: Opening, confirmed: str | None) -> None:
        _check_replaceable(old, confirmed)
        round_ = Round(self.dice.identity(), opening)
        if old:
            if old.in_progress:
                self._end(old)
            round_.revision = old.revision
            if old.opening == opening:
                round_.challenge = old.challenge
                round_.replay = bool(opening.daily and (old.began or old.replay))
        self.slot, self.round = slot, round_
        self.save()

    def _end(self, round_: Round) -> None:
        round_.result = round_.outcome()
        round_.ended_at = self.moment.now
        if daily := round_.opening.daily:
            # It may have been played in an embed's slot, or on another device.
            round_.replay |= bool(self.ledger.rounds_of(daily) - {round_.id})
        if record := record_of(round_):
            self.ledger.add(record)
        if round_.hints >= (round_.cursor / 2 if round_.result == "won" else _TELLING_HINTS):
            self.store.put(_seen_key(round_.opening), "1")
        if round_.began:
            self.events.append(Event("ended", round_))


def _check_replaceable(round_: Round | None, confirmed: str | None) -> None:
    if round_ and round_.in_progress and confirmed != round_.id:
        raise RoundInProgressError(round_)


def _seen_key(opening: Opening) -> str:
    cards = "".join(card for column in opening.position.columns for card in column)
    return f"{SEEN}{opening.deal or cards}"
