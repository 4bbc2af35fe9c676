"""Operations on the history and on each person's statistics."""

from typing import Annotated

from pife_core.api.operations import question, update
from pife_core.device.device import Device
from pife_core.device.entries import Entry
from pife_core.device.journal import ROUNDS_KEPT, Journal
from pife_core.device.people import LONGEST_KEY, OWNER, PersonKey, seat_number
from pife_core.device.statistics import LUCK_UNITS, Tally, share_of_luck
from pife_core.errors import PifeError
from pife_core.messages.device import History, PastEntry, Totals
from pife_core.messages.seat import RulesView
from pife_core.messages.values import AtMost
from pife_core.rules import Rules
from pife_core.table.rules_view import rules_view
from pife_core.table.seats import as_players


@question("history")
def history(device: Device, *, person: Annotated[str, AtMost(LONGEST_KEY)] | None) -> History:
    """With the statistics of `person`, or else of whoever played last."""
    journal = device.journal
    everyone = journal.people.statistics
    chosen = person if person is not None and person in everyone else _last_to_play(journal)
    statistics = everyone[chosen]
    described = {
        rules: rules_view(rules) for rules in {one.past.record.rules for one in journal.entries.values()}
    }
    return {
        "rounds": [
            _past_entry(round_id, entry, described[entry.past.record.rules], chosen)
            for round_id, entry in journal.entries.items()
        ],
        "kept": ROUNDS_KEPT,
        "unjudged": len(journal.unjudged()),
        "people": [
            {"key": key, "name": one.name, "seat": seat_number(key)}
            for key, one in everyone.items()
            if one.total != Tally()
        ],
        "person": chosen,
        "total": _totals(statistics.total),
        "rows": [
            {"rules": rules_view(Rules.parse(rules)), "opponents": opponents, **_totals(tally)}
            for (rules, opponents), tally in statistics.rows.items()
        ],
        "matches": statistics.matches,
        "matchesWon": statistics.matches_won,
        "unfinished": statistics.unfinished,
        "trend": [
            {"rounds": rounds, "accuracy": 1 - mistakes / decisions}
            for rounds, decisions, mistakes in statistics.trend
        ],
    }


@update("judge")
def judge(device: Device) -> int:
    """Judge one decision that accuracy still lacks. Returns how many rounds are left, one for each player."""
    waiting = device.journal.unjudged()
    if not waiting:
        return 0
    from pife_core.device.review import Review

    round_id, seat = waiting[0]
    past = device.journal.find(round_id)
    try:
        if device.judging is None or device.judging.subject != (past, seat):
            device.judging = Review(past, seat)
        review = device.judging
        review.advance()
        if review.judged < review.decisions:
            return len(waiting)
        device.journal.note_review(round_id, seat, review.decisions, len(review.findings))
    except PifeError:
        # A stored round is checked only now. One that does not replay must not hold up the rest.
        device.journal.note_review(round_id, seat, 0, 0)
    device.judging = None
    return len(waiting) - 1


def _last_to_play(journal: Journal) -> PersonKey:
    everyone = journal.people.statistics
    recent = (key for entry in reversed(journal.entries.values()) for key in entry.players.values())
    with_results = (key for key in (*recent, *everyone) if key in everyone and everyone[key].total != Tally())
    return next(with_results, OWNER)


def _past_entry(round_id: str, entry: Entry, rules: RulesView, person: PersonKey) -> PastEntry:
    theirs = next((seat for seat, key in entry.players.items() if key == person), None)
    return {
        "id": round_id,
        "ended": entry.ended,
        "origin": entry.origin,
        "repeated": entry.repeated,
        "rules": rules,
        "seats": as_players(entry.past.seats),
        "winner": entry.past.winner,
        "me": entry.past.own_seat if theirs is None else theirs,
        "luck": share_of_luck(entry.past) / LUCK_UNITS if entry.counts and theirs is not None else None,
    }


def _totals(tally: Tally) -> Totals:
    return {
        "rounds": tally.rounds,
        "wins": tally.wins,
        "luck": tally.luck / LUCK_UNITS,
        "streak": tally.streak,
        "bestStreak": tally.best_streak,
        "quickest": tally.quickest,
        "decisions": tally.decisions,
        "mistakes": tally.mistakes,
    }
