"""The last rounds played, the people and their statistics. It changes once a round, so is stored apart."""

import time
from collections.abc import Collection, Sequence
from dataclasses import replace

from pife_core.actions import SeatIndex
from pife_core.device.documents import unseal
from pife_core.device.entries import Entry, round_id_of
from pife_core.device.left_tables import LeftTables, progress
from pife_core.device.numbered_deals import NumberedDeals
from pife_core.device.past import PastRound
from pife_core.device.people import OWNER, People, seat_number
from pife_core.device.practice import Practice
from pife_core.device.statistics import Statistics
from pife_core.device.totals import Totals
from pife_core.errors import MalformedError
from pife_core.fields import Field, Json
from pife_core.messages.device import KnownPerson, Origin
from pife_core.messages.reading import read_as
from pife_core.messages.values import RoundId
from pife_core.table import Match, Seat, Table

ROUNDS_KEPT = 100


class Journal:
    def __init__(self) -> None:
        self.entries: dict[str, Entry] = {}
        """By round id, oldest first."""
        self.people = People()
        self.totals = Totals()
        self.deals = NumberedDeals()
        self.left = LeftTables()
        self.practice = Practice()
        self.on_tables: Collection[str] = ()
        """Rounds that a table still shows. They are not dropped, or they would be entered again."""
        self.unstored = False
        """Whether it holds something that the page has not been given to store."""

    def statistics(self, person: str) -> Statistics:
        return self.totals.of(self.people.ids_of(person))

    def describe(self, person: str) -> KnownPerson:
        known, rounds = self.people.known[person], self.statistics(person).total.rounds
        return {
            "id": person,
            "name": known.name,
            "face": known.face,
            "seat": seat_number(person),
            "rounds": rounds,
        }

    def identify(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """As `People.identify`, noting whether that left something to store."""
        before = dict(self.people.known)
        identified = self.people.identify(seats)
        self.unstored |= self.people.known != before
        return identified

    def note(self, round_id: str, past: PastRound, origin: Origin, deal: int | None = None) -> None:
        """Enter a finished round, unless it is entered already. `deal` is a match's number.

        A round with an `own` seat was played among friends. It is the owner's, whatever name they gave there.
        """
        if self._holds(round_id, past):
            return
        played, source = past.verified(), self.totals.own
        repeated, players = self._is_repeat(past, deal), self._players(past)
        entry = Entry(past, int(time.time()), origin, repeated, players, (), source.id)
        source.enter(entry.digest(round_id))
        for seat, person in players.items() if entry.counts else ():
            self._for_counting(person).count_round(past, played, seat)
        self._add(round_id, replace(entry, unjudged=entry.to_judge))

    def note_as_counted(self, round_id: str, past: PastRound, origin: Origin) -> None:
        """Enter a round that came finished in a saved game. The journal of that game has counted it."""
        if not self._holds(round_id, past):
            self._add(round_id, Entry(past, int(time.time()), origin, False, {}, (), ""))

    def note_quitting(self, match: Match) -> None:
        """A match is being dropped. Walking away is no better than losing for a streak, nor for the match."""
        if not match.under_way:
            return
        past, played = PastRound.of(match), match.round
        moved = {event.seat for event in played.history} if played.outcome is None else set()
        players = self._players(past)
        quitters = moved & players.keys()
        if quitters and match.deal is not None:
            self.unstored = True
            if self._is_repeat(past, match.deal):
                return
        for seat, person in players.items():
            if not self.statistics(person).total.rounds:
                continue  # a newcomer is only looking round
            if seat in quitters:
                self._for_counting(person).count_quitting(past, seat)
            if played.rules.has_lives and match.scores.number > 1 and match.scores.lives[seat]:
                self._for_counting(person).matches += 1

    def note_leaving(self, table: Table) -> None:
        self.left.note(table.id, progress(table))
        self.unstored = True

    def note_review(self, round_id: str, seat: SeatIndex, decisions: int, mistakes: int) -> None:
        """Count a finished review toward accuracy, once for each player of a round."""
        entry = self.entries.get(round_id)
        if entry is None or seat not in entry.unjudged:
            return
        self.entries[round_id] = replace(entry, unjudged=tuple(one for one in entry.unjudged if one != seat))
        self.unstored = True
        # In the round's own source, so that a round that two phones have judged counts once when they join.
        if decisions and (source := self.totals.sources.get(entry.source)):
            statistics = source.statistics.setdefault(entry.players[seat], Statistics())
            statistics.count_review(entry.past, seat, decisions, mistakes, in_row=entry.counts)

    def unjudged(self) -> list[tuple[str, SeatIndex]]:
        """Rounds and seats, oldest first."""
        return [(round_id, seat) for round_id, entry in self.entries.items() for seat in entry.unjudged]

    def joined(self, other: "Journal") -> "Journal":
        """A new journal with all that is in either, and nothing twice. Neither is changed."""
        journal, other = self._copy(), other._copy()
        journal.people.join(other.people)
        journal.deals.join(other.deals)
        journal.left.join(other.left)
        journal.practice.join(other.practice)
        entries = journal.totals.join(
            list(journal.entries.items()), other.totals, list(other.entries.items())
        )
        own_keys = {entry.digest(key): key for key, entry in self.entries.items()}
        keyed: dict[str, Entry] = {}
        for key, entry in sorted(entries, key=lambda pair: pair[1].ended):
            is_taken = key in self.entries or key in keyed
            keyed[own_keys.get(entry.digest(key), entry.spare_key(key) if is_taken else key)] = entry
        journal.on_tables = self.on_tables
        journal._keep(keyed)
        return journal

    def has_played_past(self, match: Match) -> bool:
        """Whether the history holds the end of this match's round in play, or any later round of it."""
        first_unfinished = match.standing.number + (match.round.outcome is not None)
        return any(
            round_id_of(key).startswith(f"{match.id}-")
            and entry.past.record.standing.number >= first_unfinished
            for key, entry in self.entries.items()
        )

    def find(self, round_id: str) -> PastRound:
        if round_id not in self.entries:
            raise MalformedError("unknown-round", "that round is no longer in the history")
        return self.entries[round_id].past

    def _holds(self, round_id: str, past: PastRound) -> bool:
        return any(
            entry.past.record.seed == past.record.seed and round_id_of(key) == round_id_of(round_id)
            for key, entry in reversed(self.entries.items())
        )

    def _players(self, past: PastRound) -> dict[SeatIndex, str]:
        if past.own is None:
            seats = enumerate(self.identify(past.seats))
            here = {index: seat.person for index, seat in seats if seat.person is not None}
        else:
            here = {past.own: OWNER}
        return {seat: person for seat, person in here.items() if past.record.standing.lives[seat]}

    def _for_counting(self, person: str) -> Statistics:
        self.unstored = True
        return self.totals.for_counting(person, self.people.ids_of(person))

    def _is_repeat(self, past: PastRound, deal: int | None) -> bool:
        was_reached = deal is not None and self.deals.note(deal, past.record)
        return was_reached or any(past.has_cards_of(entry.past) for entry in self.entries.values())

    def _add(self, round_id: str, entry: Entry) -> None:
        moved = {old.spare_key(key) if key == round_id else key: old for key, old in self.entries.items()}
        self._keep(moved | {round_id: entry})

    def _keep(self, entries: dict[str, Entry]) -> None:
        droppable = [round_id for round_id in entries if round_id not in self.on_tables]
        for round_id in droppable[: max(0, len(entries) - ROUNDS_KEPT)]:
            del entries[round_id]
        self.entries = entries
        self.unstored = True

    def _copy(self) -> "Journal":
        return Journal.from_json(Field(self.to_json(), "journal"))

    def to_json(self) -> Json:
        return {
            "rounds": [{"id": round_id, **entry.as_json} for round_id, entry in self.entries.items()],
            "people": self.people.to_json(),
            "totals": self.totals.to_json(),
            "deals": self.deals.to_json(),
            "left": self.left.to_json(),
            "practice": self.practice.to_json(),
        }

    @staticmethod
    def from_document(text: str) -> "Journal":
        return unseal("journal", text, Journal.from_json)

    @staticmethod
    def from_json(field: Field) -> "Journal":
        """Rounds are replayed only when they are opened, so that a long history costs little at start-up."""
        journal = Journal()
        rounds = {str(read_as(item["id"], RoundId)): item for item in field["rounds"].items(0, ROUNDS_KEPT)}
        if field["statistics"].given:
            from pife_core.device.migration import migrate

            journal.entries, journal.people, journal.totals = migrate(rounds, field["statistics"])
        else:
            journal.entries = {round_id: Entry.from_json(item) for round_id, item in rounds.items()}
            journal.people, journal.totals = (
                People.from_json(field["people"]),
                Totals.from_json(field["totals"]),
            )
        journal.deals = NumberedDeals.from_json(field["deals"])
        journal.left = LeftTables.from_json(field["left"])
        journal.practice = Practice.from_json(field["practice"])
        return journal
