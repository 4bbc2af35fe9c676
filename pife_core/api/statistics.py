"""Operations on the history and on each person's statistics."""

from pife_core.api.operations import question, update
from pife_core.api.studying import advanced_review
from pife_core.device.device import Device
from pife_core.device.entries import Entry, round_id_of
from pife_core.device.journal import ROUNDS_KEPT, Journal
from pife_core.device.people import OWNER, People
from pife_core.device.plots import accuracy_plot, wins_plot
from pife_core.device.practice.days import is_counted_try
from pife_core.device.statistics import LUCK_UNITS, Tally, share_of_luck
from pife_core.errors import PifeError
from pife_core.messages.device import MatchRecord
from pife_core.messages.seat import RulesView
from pife_core.messages.statistics import History, PastEntry, RoundMark, Totals, TrendPoint
from pife_core.messages.values import PersonId, RoundId
from pife_core.rules import Rules
from pife_core.table.rules_view import rules_view
from pife_core.table.seats import as_players


@question("history")
def history(device: Device, *, person: PersonId | None) -> History:
    """With the statistics of `person`, or else of whoever played last."""
    journal = device.journal
    shown = (one for one, known in journal.people.known.items() if not known.hidden)
    with_results = [one for one in shown if journal.statistics(one).total != Tally()]
    chosen = person if person is not None and person in with_results else _last_to_play(journal, with_results)
    statistics = journal.statistics(chosen)
    described = {
        rules: rules_view(rules) for rules in {one.past.record.rules for one in journal.entries.values()}
    }
    rounds = [
        _past_entry(round_id, entry, described[entry.past.record.rules], journal.people, chosen)
        for round_id, entry in journal.entries.items()
    ]
    trend: list[TrendPoint] = [
        {"rounds": count, "accuracy": 1 - mistakes / decisions}
        for count, decisions, mistakes in statistics.trend
    ]
    return {
        "rounds": rounds,
        "kept": ROUNDS_KEPT,
        "unjudged": len(journal.unjudged()),
        "people": [journal.describe(one) for one in with_results],
        "person": chosen,
        "total": _totals(statistics.total),
        "rows": [
            {"rules": rules_view(Rules.parse(rules)), "opponents": opponents, **_totals(tally)}
            for (rules, opponents), tally in statistics.rows.items()
        ],
        "matches": statistics.matches,
        "matchesWon": statistics.matches_won,
        "unfinished": statistics.unfinished,
        "trend": trend,
        "winsPlot": wins_plot(rounds),
        "accuracyPlot": accuracy_plot(trend),
    }


@question("match-records")
def match_records(device: Device, *, round: RoundId) -> list[MatchRecord]:
    """Of each person in the match that ended with this round, best first."""
    journal, past = device.journal, device.past_round(round)
    counted = round in journal.entries and journal.entries[round].counts
    final = past.record.standing.after(past.verified())
    records: list[MatchRecord] = []
    for index, seat in enumerate(past.seats):
        if seat.person is not None:
            statistics = journal.statistics(journal.people.resolve(seat.person))
            records.append(
                {
                    "seat": index,
                    "matches": statistics.matches_won,
                    "played": statistics.matches,
                    "rounds": statistics.total.wins,
                    "newMatches": int(counted and final.champion == index),
                    "newRounds": min(final.wins[index], statistics.total.wins) if counted else 0,
                }
            )
    return sorted(records, key=lambda one: (-one["matches"], -one["rounds"], one["played"]))


@update("judge")
def judge(device: Device) -> int:
    """Judge one decision that accuracy still lacks. Returns how many rounds are left, one for each player."""
    waiting = device.journal.unjudged()
    if not waiting:
        return 0
    round_id, seat = waiting[0]
    try:
        review = advanced_review(device, device.journal.find(round_id), seat)
        if review.is_partial:
            return len(waiting)
        device.journal.note_review(round_id, seat, review.decisions, len(review.findings))
    except PifeError:
        # A stored round is checked only now. One that does not replay must not hold up the rest.
        device.journal.note_review(round_id, seat, 0, 0)
    return len(waiting) - 1


def _last_to_play(journal: Journal, among: list[str]) -> str:
    recent = (person for entry in reversed(journal.entries.values()) for person in entry.players.values())
    return next((one for one in (*map(journal.people.resolve, recent), *among) if one in among), OWNER)


def _past_entry(round_id: str, entry: Entry, rules: RulesView, people: People, person: str) -> PastEntry:
    players = {seat: people.resolve(one) for seat, one in entry.players.items()}
    theirs = next((seat for seat, one in players.items() if one == person), None)
    seats = as_players(entry.past.seats)
    for seat, one in players.items():
        if seats[seat]["name"] and entry.origin == "match" and one in people.known:
            seats[seat]["name"] = people.known[one].name
    return {
        "id": round_id,
        "ended": entry.ended,
        "origin": entry.origin,
        "repeated": entry.repeated,
        "mark": _mark(round_id, entry),
        "rules": rules,
        "seats": seats,
        "winner": entry.past.winner,
        "me": entry.past.own_seat if theirs is None else theirs,
        "luck": share_of_luck(entry.past) / LUCK_UNITS if entry.counts and theirs is not None else None,
    }


def _mark(key: str, entry: Entry) -> RoundMark | None:
    """What sets a round apart from those of the player's own games."""
    if entry.origin == "daily" and not is_counted_try(round_id_of(key)):
        return "daily-practice"
    if entry.repeated and entry.origin in ("match", "shared"):
        return "repeated"
    return None if entry.origin == "match" else entry.origin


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
