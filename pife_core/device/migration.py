"""Reads journals of versions 1 and 2, which told people apart by name and kept one set of totals."""

import json
from dataclasses import replace
from hashlib import sha256

from pife_core.device.entries import LATEST_TIME, Entry, PersonKey
from pife_core.device.past import PastRound
from pife_core.device.people import MOST_PEOPLE, OWNER, People, Person, seat_number
from pife_core.device.sources import MIGRATED, Source
from pife_core.device.statistics import Statistics
from pife_core.device.totals import Totals
from pife_core.fields import Field
from pife_core.messages.device import Origin
from pife_core.messages.reading import read_as
from pife_core.messages.values import read_name


def migrate(rounds: dict[str, Field], statistics: Field) -> tuple[dict[str, Entry], People, Totals]:
    """The same journal always gives the same ids, so importing it twice counts nothing twice."""
    entries = {key: _entry(item) for key, item in rounds.items()}
    people, source = People(), Source("")
    people.known[OWNER] = Person(_owners_name(statistics, entries))
    ids = {OWNER: OWNER}
    source.statistics[OWNER] = Statistics.from_json(statistics)
    for item in statistics["others"].items(0, MOST_PEOPLE) if statistics["others"].given else ():
        key = read_as(item["key"], PersonKey)
        is_seat = len(key) == 2 and seat_number(key) is not None
        ids[key] = key if is_seat else people.add(read_name(item["name"]))
        people.known.setdefault(ids[key], Person())
        source.statistics[ids[key]] = Statistics.from_json(item)

    source.recent = [entry.digest(key) for key, entry in entries.items()]
    source.entered = max(len(entries), sum(one.total.rounds for one in source.statistics.values()))
    source.since = min((entry.ended for entry in entries.values()), default=0)
    for one in source.statistics.values():
        one.latest = max((entry.ended for entry in entries.values()), default=0)
    source.id = MIGRATED + sha256(json.dumps(source.to_json()).encode()).hexdigest()[:12]
    totals = Totals()
    totals.sources[source.id] = source
    for key, entry in entries.items():
        players = {seat: ids[old] for seat, old in entry.players.items() if old in ids}
        unjudged = tuple(seat for seat in entry.unjudged if seat in players)
        entries[key] = replace(entry, players=players, unjudged=unjudged, source=source.id)
    return entries, people, totals


def _entry(field: Field) -> Entry:
    if field["players"].given:
        return Entry.from_json(field)
    # Version 1 counted every round, for the first person alone.
    past, ended = PastRound.from_json(field), field["ended"].number(0, LATEST_TIME)
    seat = past.own_seat
    players = {seat: OWNER} if seat is not None and past.record.standing.lives[seat] else {}
    origin: Origin = "match" if past.own is None else "friends"
    return Entry(past, ended, origin, False, players, () if field["reviewed"].flag() else tuple(players), "")


def _owners_name(statistics: Field, entries: dict[str, Entry]) -> str:
    if statistics["name"].given:
        return read_name(statistics["name"])
    # Version 1 followed the first person, so its totals go on under the name that they last gave.
    seats = (entry.past.seats[seat] for entry in entries.values() for seat in entry.players)
    return ["", *(seat.name for seat in seats if seat.name)][-1]
