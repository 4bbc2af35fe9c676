"""Operations of the daily deal, and the overview of all practice."""

from pife_core.api.operations import change, question
from pife_core.device.device import Device
from pife_core.device.past import PastRound
from pife_core.errors import IllegalMoveError
from pife_core.messages.practice import DailyResult, Day, PracticeOverview
from pife_core.table.daily import YOU, Daily, has_won, turns_taken


@question("practice")
def overview(device: Device, *, today: Day) -> PracticeOverview:
    practice = device.journal.practice
    return {
        "days": [
            {"day": day, "won": won, "turns": turns} for day, (won, turns) in practice.days.results().items()
        ],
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
    device.show(begun if begun and is_resumed else device.journal.practice.days.deal(day, today))
    device.journal.unstored = True


@question("daily-result")
def result(device: Device) -> DailyResult:
    """One request, though it judges every decision: the round is over, so no move waits behind it."""
    from pife_core.device.review import Review

    table = device.table_of(Daily)
    if table is None or table.round.outcome is None:
        raise IllegalMoveError("round-not-over", "the round is not over")
    review = Review(PastRound.of(table), YOU)
    for _ in range(review.decisions):
        review.advance()
    faulted = {finding.turn for finding in review.findings}
    turns, expert = turns_taken(table.round), table.played_by("expert")
    return {
        "day": table.day,
        "counts": device.journal.practice.days.counts(table),
        "won": has_won(table.round),
        "turns": turns,
        "decisions": review.decisions,
        "mistakes": len(review.findings),
        "sound": [turn not in faulted for turn in range(1, turns + 1)],
        "expertWon": has_won(expert),
        "expertTurns": turns_taken(expert),
    }
