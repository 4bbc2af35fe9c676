"""Operations of the daily deal, and the overview of all practice."""

from pife_core.api.operations import change, question, update
from pife_core.device.device import Device
from pife_core.device.practice.attempts import Attempt
from pife_core.errors import IllegalMoveError
from pife_core.messages.practice import (
    CalendarDay,
    DailyInvitation,
    DailyResult,
    DailyStatus,
    Day,
    Finish,
    PracticeOverview,
    RivalCode,
    Scorecard,
)
from pife_core.messages.values import PlayerName
from pife_core.table.daily import Daily, has_won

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


@update("daily-link")
def follow_link(device: Device, *, day: Day, today: Day, rival: RivalCode | None) -> DailyInvitation:
    """Keep the friend's result that a link brings, if its moves finish that day's round."""
    practice, sender = device.journal.practice, None
    if day > today + _MOST_DAYS_AHEAD:
        raise IllegalMoveError("future-day", "that day has not come yet")
    if rival is not None:
        attempt, own = _verified(day, rival)[0], practice.days.attempt_on(day)
        # People open their own links too.
        if own is None or (own.turns, practice.days.signature) != (attempt.turns, attempt.name):
            practice.rivals.add(attempt)
            device.journal.unstored, sender = True, attempt.name
    return {"state": "ahead" if day > today else practice.days.state(day), "sender": sender}


@question("daily-result")
def result(device: Device) -> DailyResult:
    """One request, though it judges every decision: the round is over, so no move waits behind it."""
    from pife_core.device.practice.scorecard import scorecard

    table, practice = _finished(device), device.journal.practice
    signature = practice.days.signature
    return {
        "day": table.day,
        "own": scorecard(table, "", practice.days.counts(table)),
        "expert": scorecard(table.played_by("expert"), "", True),
        "rivals": [attempt.code for attempt in practice.rivals.on(table.day)],
        "signature": device.journal.people.owner.name if signature is None else signature,
    }


@question("daily-rival")
def rival_result(device: Device, *, rival: RivalCode) -> Scorecard:
    """A friend's attempt at the deal whose result is showing, and so never before the player's own."""
    from pife_core.device.practice.scorecard import scorecard

    attempt, table = _verified(_finished(device).day, rival)
    return scorecard(table, attempt.name, attempt.counts)


@update("daily-code")
def code_to_send(device: Device, *, name: PlayerName) -> RivalCode:
    """For the attempt whose result is showing. The name is remembered."""
    days, table = device.journal.practice.days, _finished(device)
    days.signature = name
    device.journal.unstored = True
    return days.attempt_at(table)._replace(name=name).code


def _finished(device: Device) -> Daily:
    table = device.table_of(Daily)
    if table is None or table.round.outcome is None:
        raise IllegalMoveError("round-not-over", "the round is not over")
    return table


def _verified(day: int, code: str) -> tuple[Attempt, Daily]:
    attempt = Attempt.from_code(day, code)
    table = Daily.replayed(day, attempt.turns)
    return attempt._replace(won=has_won(table.round)), table


def _finish(attempt: Attempt) -> Finish:
    return {"name": attempt.name, "won": attempt.won, "turns": len(attempt.turns), "counts": attempt.counts}


def _calendar_day(day: int, own: Finish | None, friends: list[Finish]) -> CalendarDay:
    return {"day": day, "own": own, "friends": friends if own else [], "waiting": 0 if own else len(friends)}
