"""Operations of the daily deal, and the overview of all practice."""

from typing import TYPE_CHECKING, Literal

from pife_core.api.operations import change, question, update
from pife_core.device.device import Device
from pife_core.device.past import PastRound
from pife_core.device.practice.attempts import Attempt
from pife_core.errors import IllegalMoveError
from pife_core.messages.practice import (
    CalendarDay,
    DailyInvitation,
    DailyMessage,
    DailyResult,
    DailyStatus,
    Day,
    Entrant,
    Finish,
    PracticeAddress,
    PracticeOverview,
    RivalCode,
    Scorecard,
    Unplayed,
)
from pife_core.messages.setup import TypedText
from pife_core.messages.values import PlayerName
from pife_core.table.daily import Daily, has_won

if TYPE_CHECKING:
    from pife_core.device.practice.scorecard import Scorecards

_DAYS_KEPT_SECRET = 366
# Time zones span 26 hours.
_MOST_DAYS_AHEAD = 2


@question("daily-status")
def status(device: Device, *, today: Day) -> DailyStatus:
    practice = device.journal.practice
    return {
        "state": practice.days.state(today),
        "run": practice.days.run(today),
        "friends": len(practice.rivals.on(today)),
    }


@question("practice")
def overview(device: Device, *, today: Day) -> PracticeOverview:
    practice = device.journal.practice
    own = {day: _finish(attempt) for day, attempt in practice.days.attempts().items()}
    for day, (won, turns) in practice.days.results().items():
        own[day] = {"name": "", "won": won, "turns": turns, "counts": True}
    friends: dict[int, list[Finish]] = {}
    for attempt in practice.rivals.all():
        friends.setdefault(attempt.day, []).append(_finish(attempt))
    return {
        "days": [_calendar_day(day, own.get(day), friends.get(day, [])) for day in sorted({*own, *friends})],
        "today": practice.days.state(today),
        "run": practice.days.run(today),
        "rating": practice.rating.points,
        "tried": practice.rating.tried,
        "solved": practice.rating.solved,
        "due": len(practice.retries.due(today)),
    }


@change("daily")
def start(device: Device, *, day: Day, today: Day) -> None:
    begun = device.table_of(Daily)
    is_resumed = begun is not None and begun.day == day and begun.under_way
    days = device.journal.practice.days
    days.restore_attempt(day, device.journal.entries)
    device.show(begun if begun and is_resumed else days.deal(day, today))
    device.journal.unstored = True


@change("daily-again")
def play_again(device: Device) -> None:
    """The deal whose result is showing, for practice."""
    device.show(Daily.of(_finished(device).day))


@question("practice-address")
def address(device: Device, *, query: TypedText) -> PracticeAddress:
    from pife_core.device.practice.links import read_practice_address

    return read_practice_address(query)


@update("daily-link")
def follow_link(device: Device, *, day: Day, today: Day, rival: RivalCode | None) -> DailyInvitation:
    """Keep the friend's result that a link brings, if its moves finish that day's round."""
    practice, sender = device.journal.practice, None
    if day > today + _MOST_DAYS_AHEAD:
        raise IllegalMoveError("future-day", "that day has not come yet")
    if rival is not None:
        attempt = _verified(day, rival)
        # People open their own links too.
        if not practice.days.has_signed(attempt):
            practice.rivals.add(attempt)
            device.journal.unstored, sender = True, attempt.name
    return {"state": "ahead" if day > today else practice.days.state(day), "sender": sender}


@question("daily-unplayed")
def unplayed(device: Device, *, link: str) -> Unplayed | None:
    """Whether a shared round has the cards of a daily deal that is still to be played here."""
    from pife_core.device.practice.spoilers import day_dealt

    days = range(device.today + _MOST_DAYS_AHEAD, device.today - _DAYS_KEPT_SECRET, -1)
    day = day_dealt(PastRound.from_link(link).record, days)
    if day is None or device.journal.practice.days.state(day) == "played":
        return None
    return {"day": day, "ahead": day > device.today}


@question("daily-result")
def result(device: Device) -> DailyResult:
    """Of the deal whose result is showing, so nobody sees a friend's attempt before their own."""
    table, practice, cards = _finished(device), device.journal.practice, _scorecards(device)
    attempt, rivals = practice.days.attempt_at(table), practice.rivals.on(table.day)
    # One round is judged in a request, so that no move waits long behind it.
    unjudged = [one for one in rivals if not cards.has(one)][cards.has(attempt) :]
    own, expert = _entrant(cards.of(attempt), "you"), _entrant(cards.experts(table), "expert")
    friends = [_entrant(cards.of(one), "friend", one.code) for one in rivals if one not in unjudged]
    ranked = sorted((own, *friends, expert), key=lambda one: (not one["counts"], one["givenAway"]))
    for place, entrant in enumerate(ranked):
        entrant["place"] = place
    return {"day": table.day, "own": own, "friends": friends, "expert": expert, "partial": bool(unjudged)}


@update("daily-remove")
def remove_rival(device: Device, *, day: Day, rival: RivalCode) -> None:
    rivals = device.journal.practice.rivals
    for attempt in rivals.on(day):
        if attempt.code == rival:
            rivals.remove(attempt)
            device.journal.unstored = True


@update("daily-code")
def message(device: Device, *, name: PlayerName | None) -> DailyMessage:
    """For the attempt whose result is showing. Without a `name`, it has the last link's, or the owner's."""
    days, table, cards = device.journal.practice.days, _finished(device), _scorecards(device)
    names = (name, days.signature, device.journal.people.owner.name)
    attempt = days.sign(table, next(one for one in names if one is not None))
    device.journal.unstored = True
    own, expert = cards.of(attempt), cards.experts(table)
    return {"day": table.day, "own": own, "expert": expert, "name": attempt.name, "code": attempt.code}


def _scorecards(device: Device) -> "Scorecards":
    """Imported here, because it loads the coach."""
    from pife_core.device.practice.scorecard import Scorecards

    return device.part(Scorecards)


def _entrant(card: Scorecard, who: Literal["you", "friend", "expert"], code: str | None = None) -> Entrant:
    return {**card, "who": who, "code": code, "place": 0}


def _finished(device: Device) -> Daily:
    table = device.table_of(Daily)
    if table is None or table.round.outcome is None:
        raise IllegalMoveError("round-not-over", "the round is not over")
    return table


def _verified(day: int, code: str) -> Attempt:
    attempt = Attempt.from_code(day, code)
    return attempt._replace(won=has_won(Daily.replayed(day, attempt.turns).round))


def _finish(attempt: Attempt) -> Finish:
    return {"name": attempt.name, "won": attempt.won, "turns": len(attempt.turns), "counts": attempt.counts}


def _calendar_day(day: int, own: Finish | None, friends: list[Finish]) -> CalendarDay:
    return {"day": day, "own": own, "friends": friends if own else [], "waiting": 0 if own else len(friends)}
