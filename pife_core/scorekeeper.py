"""Keeps the score of a game that is played with real cards, by the engine's own stakes.

A game is its rules, its players and a log. The score comes from the log, so any entry can be corrected.
"""

import time
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pife_core.errors import IllegalMoveError, MalformedError
from pife_core.fields import Field, Json
from pife_core.match import lives_lost, next_dealer
from pife_core.messages.reading import read_as
from pife_core.messages.values import TableId
from pife_core.record import LONGEST_RULES
from pife_core.rules import MAX_LIVES, MIN_SEATS, Rules
from pife_core.shuffle import fresh_seed
from pife_core.table.results import places
from pife_core.table.seats import Seat

MOST_PLAYERS = 12
LONGEST_LOG = 2000


class ScoredRound(NamedTuple):
    """Players are indices into `ScoredGame.players`. With no `winner`, the round was void."""

    dealt_in: tuple[int, ...]
    winner: int | None
    folded: tuple[int, ...]
    ten: bool


class Adjustment(NamedTuple):
    """What the table agreed between rounds: someone joins, comes back, leaves (with no lives) or deals."""

    player: int
    lives: int | None = None
    after: int | None = None
    """The player whom they follow in the order of play."""
    deals: bool = False


LogEntry = ScoredRound | Adjustment


class Placing(NamedTuple):
    """`place` counts from 1, and players who tie share one."""

    seat: Seat
    place: int
    rounds_won: int


@dataclass
class Score:
    """The lists go by player, except `order`, which is the players in their order of play."""

    order: list[int]
    dealer: int
    lives: list[int]
    wins: list[int]
    last_round: list[int]
    """The last round that each was dealt into."""
    just_lost: list[int]
    rounds: int = 0

    @property
    def playing(self) -> list[int]:
        return [player for player in self.order if self.lives[player]]

    def may_fold(self, rules: Rules) -> list[int]:
        """A last life must play."""
        return [player for player in self.playing if rules.scoring == "fold" and self.lives[player] > 1]

    def apply(self, rules: Rules, entry: LogEntry) -> None:
        if isinstance(entry, ScoredRound):
            self._play(rules, entry)
        else:
            self._adjust(entry)

    def _play(self, rules: Rules, played: ScoredRound) -> None:
        self.rounds += 1
        at_stake = [lives * (player in played.dealt_in) for player, lives in enumerate(self.lives)]
        self.just_lost = list(lives_lost(rules, at_stake, played.winner, played.folded, played.ten))
        self.lives = [lives - lost for lives, lost in zip(self.lives, self.just_lost, strict=True)]
        # Only a correction to an earlier round can bring this about.
        if not self.playing or (played.winner is not None and not at_stake[played.winner]):
            message = f"round {self.rounds} would be won by someone who is out"
            raise IllegalMoveError("winner-is-out", message, round=self.rounds)
        if played.winner is not None:
            self.wins[played.winner] += 1
        for player in played.dealt_in:
            self.last_round[player] = self.rounds if at_stake[player] else self.last_round[player]
        self._pass_the_deal()

    def _adjust(self, adjustment: Adjustment) -> None:
        player, lives, after, deals = adjustment
        if player not in self.order:
            self.order.append(player)
        if after in self.order and after != player:
            self.order.remove(player)
            self.order.insert(self.order.index(after) + 1, player)
        if lives is not None:
            self.lives[player], self.just_lost[player] = lives, 0
        if not self.playing:
            raise IllegalMoveError("nobody-left", "somebody has to stay in the game")
        if deals:
            self.dealer = player
        if not self.lives[self.dealer]:
            self._pass_the_deal()

    def _pass_the_deal(self) -> None:
        lives = [self.lives[player] for player in self.order]
        self.dealer = self.order[next_dealer(lives, self.order.index(self.dealer))]


class ScoredGame:
    """A refused change leaves it as it was."""

    def __init__(self, rules: Rules, players: Sequence[Seat]) -> None:
        """The players are in their order of play, and the last deals first."""
        _require_table(len(players))
        self.id = fresh_seed()[:8].hex()
        """It stays the same through corrections, reloads and exports."""
        self.rules = rules
        self.players = tuple(players)
        self.log: tuple[LogEntry, ...] = ()
        self.revision = 0
        """It grows with every change, so that a request can name the state that it was meant for."""
        self.changed = int(time.time())
        """In seconds since 1970."""
        self._starters = len(players)
        self.score = self._recount(self.log, len(players))

    @property
    def champion(self) -> int | None:
        playing = self.score.playing
        return playing[0] if self.rules.has_lives and len(playing) == 1 else None

    def placings(self) -> list[Placing]:
        """Each player's result so far: by lives, then by who lasted longest, then by rounds won."""
        score = self.score
        merits: list[tuple[int, ...]] = [
            (lives, score.rounds if lives else last, wins) if self.rules.has_lives else (wins,)
            for lives, last, wins in zip(score.lives, score.last_round, score.wins, strict=True)
        ]
        return list(map(Placing, self.players, places(merits), score.wins))

    def replay(self) -> Iterator[tuple[LogEntry, Score]]:
        """Each entry with the score just before it, which holds only until the next is asked for."""
        score = self._recount((), len(self.players))
        for entry in self.log:
            yield entry, score
            score.apply(self.rules, entry)

    def add_round(self, winner: int | None, folded: Collection[int] = (), ten: bool = False) -> None:
        """If all but one have folded, that one wins without being named."""
        if self.champion is not None:
            raise IllegalMoveError("match-over", "the match is over")
        played = ScoredRound(tuple(self.score.playing), winner, tuple(folded), ten)
        played = self._checked(played, self.score.may_fold(self.rules))
        self._rewrite((*self.log, played), self.players)

    def correct_round(self, entry: int, winner: int | None, folded: Collection[int], ten: bool) -> None:
        old = self.log[entry] if entry < len(self.log) else None
        if not isinstance(old, ScoredRound):
            raise Field(entry, "entry").refusal("a round of this game")
        may_fold = [*self._recount(self.log[:entry], len(self.players)).may_fold(self.rules), *old.folded]
        played = self._checked(ScoredRound(old.dealt_in, winner, tuple(folded), ten), may_fold)
        self._rewrite((*self.log[:entry], played, *self.log[entry + 1 :]), self.players)

    def remove(self, entry: int) -> None:
        """Someone whose arrival is undone is gone, unless they have played since."""
        Field(entry, "entry").number(0, len(self.log) - 1)
        log = (*self.log[:entry], *self.log[entry + 1 :])
        named = (one.dealt_in if isinstance(one, ScoredRound) else (one.player,) for one in log)
        last = max((player for players in named for player in players), default=0)
        self._rewrite(log, self.players[: max(self._starters, last + 1)])

    def adjust(self, adjustment: Adjustment) -> None:
        Field(adjustment.player, "player").seat(len(self.players))
        others = set(self.score.playing) - {adjustment.player}
        if adjustment.lives == 0 and not self.rules.has_lives and len(others) < MIN_SEATS:
            raise IllegalMoveError("too-few-left", "two people have to stay in the game")
        self._rewrite((*self.log, adjustment), self.players)

    def add_player(self, seat: Seat, lives: int, after: int | None) -> None:
        _require_table(len(self.players) + 1)
        self._rewrite((*self.log, Adjustment(len(self.players), lives, after)), (*self.players, seat))

    def _checked(self, played: ScoredRound, may_fold: Collection[int]) -> ScoredRound:
        staying = [player for player in played.dealt_in if player not in played.folded]
        winner = staying[0] if played.winner is None and len(staying) == 1 else played.winner
        if not staying or not set(played.folded) <= set(may_fold) & set(played.dealt_in):
            raise IllegalMoveError("cannot-fold", "someone who had to play is marked as folded")
        if winner is not None and winner not in staying:
            raise IllegalMoveError("cannot-win", "the winner did not play this round")
        if played.ten and not (self.rules.ten and winner is not None and len(staying) > 1):
            raise IllegalMoveError("cannot-win-with-ten", "this round cannot have been won with ten cards")
        return played._replace(winner=winner, folded=tuple(sorted(set(played.folded))))

    def _rewrite(self, log: tuple[LogEntry, ...], players: tuple[Seat, ...]) -> None:
        if len(log) > LONGEST_LOG:
            raise IllegalMoveError("long-game", f"a game can have {LONGEST_LOG} rounds", most=LONGEST_LOG)
        score = self._recount(log, len(players))
        if len(score.order) < len(players):
            raise IllegalMoveError("has-played", "the rounds since then depend on that arrival")
        self.score, self.log, self.players = score, log, players
        self.revision, self.changed = self.revision + 1, int(time.time())

    def _recount(self, log: Sequence[LogEntry], players: int) -> Score:
        starters = range(self._starters)
        lives = [self.rules.lives if player in starters else 0 for player in range(players)]
        score = Score(list(starters), starters[-1], lives, [0] * players, [0] * players, [0] * players)
        for entry in log:
            score.apply(self.rules, entry)
        return score

    def to_json(self) -> Json:
        return {
            "id": self.id,
            "revision": self.revision,
            "changed": self.changed,
            "rules": str(self.rules),
            "players": [seat.to_json() for seat in self.players],
            "starters": self._starters,
            "log": [_write_entry(entry) for entry in self.log],
        }

    @staticmethod
    def from_json(field: Field) -> "ScoredGame":
        players = tuple(map(Seat.from_json, field["players"].items(MIN_SEATS, MOST_PLAYERS)))
        starters = players[: field["starters"].number(MIN_SEATS, len(players))]
        game = ScoredGame(Rules.parse(field["rules"].text(LONGEST_RULES)), starters)
        log = (_read_entry(item, len(players)) for item in field["log"].items(0, LONGEST_LOG))
        game._rewrite(tuple(log), players)
        game.id, game.revision = str(read_as(field["id"], TableId)), field["revision"].number()
        game.changed = field["changed"].number()
        return game


def _require_table(players: int) -> None:
    if not MIN_SEATS <= players <= MOST_PLAYERS:
        message = f"the scorekeeper takes {MIN_SEATS} to {MOST_PLAYERS} people"
        raise MalformedError("player-count", message, least=MIN_SEATS, most=MOST_PLAYERS)


def _write_entry(entry: LogEntry) -> Json:
    if isinstance(entry, Adjustment):
        return entry._asdict()
    dealt_in, winner, folded, ten = entry
    return {"dealtIn": list(dealt_in), "winner": winner, "folded": list(folded), "ten": ten}


def _read_entry(field: Field, players: int) -> LogEntry:
    def some(members: Field) -> tuple[int, ...]:
        return tuple(item.number(0, players - 1) for item in members.items(0, players))

    if field["dealtIn"].given:
        winner = field["winner"].seat(players)
        return ScoredRound(some(field["dealtIn"]), winner, some(field["folded"]), field["ten"].flag())
    lives = field["lives"].number(0, MAX_LIVES) if field["lives"].given else None
    player = field["player"].number(0, players - 1)
    return Adjustment(player, lives, field["after"].seat(players), field["deals"].flag())
