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


class Moment(NamedTuple):
    """The player's calendar date, and milliseconds since 1970."""

    today: date
    now: int


class Event(NamedTuple):
    kind: Literal["started", "won", "ended"]
    round: Round


class RoundInProgressError(FreeCellError):
    """Going on would give up a round, so the player must agree first."""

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

    def open(self, opening: Opening, *, confirmed: bool = False, challenge: Challenge | None = None) -> None:
        """Goes back to the saved round of `opening`, or begins one."""
        slot = self._slot_for(opening)
        saved = self.saved(slot)
        if saved and saved.opening == opening:
            self._seat(slot, saved)
        else:
            self._replace(slot, saved, opening, confirmed)
        if challenge and challenge != self.round.challenge:
            self.round.challenge = challenge
            self.save()

    def begin(self, opening: Opening, *, confirmed: bool = False) -> None:
        slot = self._slot_for(opening)
        self._replace(slot, self.saved(slot), opening, confirmed)

    def check_free_to_deal(self, *, confirmed: bool) -> None:
        _check_replaceable(self.saved(self.free_slot), confirmed)

    def after_turn(self) -> None:
        """Counts the round from its first move, ends it at the win, and saves."""
        round_ = self.round
        if round_.began is None:
            round_.began = self.moment.today
            round_.aided |= self.store.get(_seen_key(round_.opening)) is not None
            self.events.append(Event("started", round_))
        if rules.is_won(round_.position):
            self.events.append(Event("won", round_))
            self._end(round_)
            if round_.hints * 2 >= round_.cursor:
                self.mark_solution_seen()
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
        """Call when the slot was written from elsewhere. The higher revision stands; on a tie, theirs."""
        stored = self._read(self.slot)
        if stored is None:
            return False
        if stored.revision < self.round.revision:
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

    def _replace(self, slot: str, old: Round | None, opening: Opening, confirmed: bool) -> None:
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
        if record := record_of(round_):
            self.ledger.add(record)
        if round_.began:
            self.events.append(Event("ended", round_))


def _check_replaceable(round_: Round | None, confirmed: bool) -> None:
    if round_ and round_.in_progress and not confirmed and not rules.is_stuck(round_.position):
        raise RoundInProgressError(round_)


def _seen_key(opening: Opening) -> str:
    cards = "".join(card for column in opening.position.columns for card in column)
    return f"{SEEN}{opening.deal or cards}"
