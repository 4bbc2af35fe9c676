"""The daily deal: the same cards and the same bots for everyone. A day is counted from 1 January 1970."""

from functools import lru_cache
from itertools import count
from typing import ClassVar, Self

from pife_core.actions import DISCARDS, STOCK, TAKE, Action
from pife_core.analysis.outlook import outlook
from pife_core.bots import Level
from pife_core.errors import MalformedError
from pife_core.match import Standing
from pife_core.messages.seat import Mode
from pife_core.record import Record
from pife_core.round import Round
from pife_core.rules import BASE
from pife_core.shuffle import Seed, derive_seed
from pife_core.table.seats import Seat, against_bots
from pife_core.table.table import Table

YOU = 0
SEATS = against_bots(4)
# A turn lowers a hand's distance by one at most, so nobody can win in two turns from here.
_LEAST_DISTANCE = 3
_TURNS = range(5, 15)
# One letter for each of your turns: its pile, and the discard's place among the ten cards in card order.
_TURN_LETTERS = {STOCK: "abcdefghij", TAKE: "klmnopqrst"}
REVISITED = "result-"
"""How the id of a table begins that shows an earlier result."""


class Daily(Table):
    """Its `deal` is its day."""

    mode: ClassVar[Mode] = "daily"

    @classmethod
    def of(cls, day: int, moves: tuple[Action, ...] = ()) -> Self:
        return cls(SEATS, _shuffle_of(day)._replace(actions=moves), day)

    @classmethod
    def replayed(cls, day: int, turns: str) -> Self:
        """The finished round that `spell_turns` wrote. The bots play again, so it cannot be made up."""
        table = cls.of(day)
        for letter in turns:
            pile = STOCK if letter in _TURN_LETTERS[STOCK] else TAKE
            if table.due != YOU or letter not in _TURN_LETTERS[pile]:
                raise _wrong_ending()
            table.act(YOU, pile)
            table.act(YOU, DISCARDS[sorted(table.round.hands[YOU])[_TURN_LETTERS[pile].index(letter)]])
            while table.due not in (YOU, None):
                table.play_bot()
        if table.round.outcome is None:
            raise _wrong_ending()
        return table

    @property
    def day(self) -> int:
        return self.deal or 0

    @property
    def is_revisited(self) -> bool:
        """Whether it only shows a result again. It is then no new round for the history."""
        return self.id.startswith(REVISITED)

    def played_by(self, level: Level) -> "Daily":
        """The same deal against the same bots, with a bot in your seat."""
        table = Daily((Seat("", level), *self.seats[1:]), self.record._replace(actions=()), self.day)
        while table.due is not None:
            table.play_bot()
        return table


@lru_cache(maxsize=2)  # each friend's attempt at a day asks again
def _shuffle_of(day: int) -> Record:
    """The day's first shuffle worth playing: `normal` wins it in your seat, but has to work for it."""
    opening = Standing.opening(BASE, len(SEATS))
    records = (Record(BASE, opening, seed_of(day, attempt), ()) for attempt in count())
    return next(record for record in records if _is_worth_playing(Daily(SEATS, record, day)))


def seed_of(day: int, attempt: int) -> Seed:
    return derive_seed("daily", day, attempt)


def _is_worth_playing(table: Daily) -> bool:
    hands = (tuple(sorted(hand)) for hand in table.round.hands)
    if any(outlook(table.round.table, hand).distance < _LEAST_DISTANCE for hand in hands):
        return False
    played = table.played_by("normal").round
    return has_won(played) and turns_taken(played) in _TURNS


def _wrong_ending() -> MalformedError:
    return MalformedError("wrong-ending", "the moves do not lead to the end of that day's round")


def spell_turns(record: Record) -> str:
    """Your moves, a letter for each turn. They name no card, so they give nothing away at a glance."""
    played, letters = record.replay(0), []
    for action in record.actions:
        if played.turn == YOU and action.card is not None:
            letters.append(_TURN_LETTERS[played.actions[-1]][sorted(played.hands[YOU]).index(action.card)])
        played.apply(action)
    return "".join(letters)


def has_won(played: Round) -> bool:
    return played.outcome is not None and played.outcome.winner == YOU


def turns_taken(played: Round) -> int:
    return sum(event.seat == YOU and event.kind == "discard" for event in played.history)
