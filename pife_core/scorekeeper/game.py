"""A game with real cards: its rules, its players and a log. The score comes from the log, so any entry can be
corrected.
"""

import time
from collections.abc import Iterator, Sequence
from hashlib import sha256

from pife_core.errors import IllegalMoveError, MalformedError
from pife_core.fields import Field, Json
from pife_core.messages.practice import Day
from pife_core.messages.reading import read_as
from pife_core.messages.values import TableId
from pife_core.record import LONGEST_RULES
from pife_core.rules import MAX_LIVES, MIN_SEATS, Rules
from pife_core.scorekeeper.score import Adjustment, LogEntry, Score, ScoredRound
from pife_core.shuffle import fresh_seed
from pife_core.table.seats import Seat

MOST_PLAYERS = 12
LONGEST_LOG = 2000
_MARK_LENGTH = 4
_LONGEST_TRAIL = 100_000
_LAST_SECOND = 2**33


class ScoredGame:
    """A refused change leaves it as it was. A change alters no member in place, so a shallow copy is safe."""

    def __init__(self, rules: Rules, players: Sequence[Seat], started: int) -> None:
        """The players are in their order of play, and the last deals first."""
        require_table(len(players))
        self.id = fresh_seed()[:8].hex()
        """It stays the same through corrections, reloads and exports."""
        self.rules = rules
        self.players = tuple(players)
        self.started = started
        """In seconds since 1970."""
        self.log: tuple[LogEntry, ...] = ()
        self.revision = 0
        """It grows with every change, so that a request can name the state that it was meant for."""
        self.trail = ""
        """A mark for each change. It tells an earlier copy of the game from one that went its own way."""
        self._starters = len(players)
        self.score = self._recount(self.log, len(players))

    @property
    def champion(self) -> int | None:
        return self.score.champion(self.rules)

    def replay(self) -> Iterator[tuple[LogEntry, Score]]:
        """Each entry with the score just before it, which holds only until the next is asked for."""
        score = self._recount((), len(self.players))
        for entry in self.log:
            yield entry, score
            score.apply(self.rules, entry)

    def round_at(self, entry: int | None, today: int) -> tuple[ScoredRound, Score]:
        """The round at this index of the log, or else the next with nothing entered, and the score before."""
        if entry is None:
            return ScoredRound(tuple(self.score.playing), None, (), False, today), self.score
        played = self.log[entry] if entry < len(self.log) else None
        if not isinstance(played, ScoredRound):
            raise Field(entry, "entry").refusal("a round of this game")
        return played, self._recount(self.log[:entry], len(self.players))

    def enter(self, entry: int | None, played: ScoredRound, *, may_drop: bool = False) -> None:
        """The next round, or a correction. If all but one have folded, that one wins without being named."""
        if entry is None and self.champion is not None:
            raise IllegalMoveError("match-over", "the match is over")
        old, before = self.round_at(entry, played.day)
        played = self._checked(played, {*before.may_fold(self.rules), *old.folded})
        at = len(self.log) if entry is None else entry
        self._correct((*self.log[:at], played, *self.log[at + 1 :]), at, may_drop)

    def remove(self, entry: int, *, may_drop: bool = False) -> None:
        Field(entry, "entry").number(0, len(self.log) - 1)
        self._correct((*self.log[:entry], *self.log[entry + 1 :]), entry, may_drop)

    def adjust(self, adjustment: Adjustment) -> None:
        Field(adjustment.player, "player").seat(len(self.players))
        Field(adjustment.after, "after").seat(len(self.players))
        others = set(self.score.playing) - {adjustment.player}
        if adjustment.lives == 0 and not self.rules.has_lives and len(others) < MIN_SEATS:
            raise IllegalMoveError("too-few-left", "two people have to stay in the game")
        self.rewrite((*self.log, adjustment), self.players)

    def add_player(self, seat: Seat, lives: int, after: int | None) -> None:
        require_table(len(self.players) + 1)
        Field(after, "after").seat(len(self.players))
        self.rewrite((*self.log, Adjustment(len(self.players), lives, after)), (*self.players, seat))

    def rewrite(self, log: tuple[LogEntry, ...], players: tuple[Seat, ...]) -> None:
        if len(log) > LONGEST_LOG:
            raise IllegalMoveError("long-game", f"a game can have {LONGEST_LOG} rounds", most=LONGEST_LOG)
        score = self._recount(log, len(players))
        if len(score.order) < len(players):
            raise IllegalMoveError("has-played", "the rounds since then depend on that arrival")
        self.score, self.log, self.players = score, log, players
        self.revision += 1
        self.trail = (self.trail + sha256(repr(log).encode()).hexdigest()[:_MARK_LENGTH])[:_LONGEST_TRAIL]

    def _checked(self, played: ScoredRound, may_fold: set[int]) -> ScoredRound:
        staying, winner = played.staying, played.winner_by_folds
        winner = winner if played.winner is None else played.winner
        if not staying or not set(played.folded) <= may_fold & set(played.dealt_in):
            raise IllegalMoveError("cannot-fold", "someone who had to play is marked as folded")
        if winner is not None and winner not in staying:
            raise IllegalMoveError("cannot-win", "the winner did not play this round")
        if played.ten and not (self.rules.ten and winner is not None and len(staying) > 1):
            raise IllegalMoveError("cannot-win-with-ten", "this round cannot have been won with ten cards")
        return played._replace(winner=winner, folded=tuple(sorted(set(played.folded))))

    def _correct(self, log: tuple[LogEntry, ...], since: int, may_drop: bool) -> None:
        """Someone whose arrival is undone is gone, unless they have played since."""
        end = self._end_of(log, since)
        if dropped := sum(isinstance(entry, ScoredRound) for entry in log[end:]):
            if not may_drop:
                raise IllegalMoveError("ends-early", "the match would end sooner", count=dropped)
            log = log[:end]
        named = (one.dealt_in if isinstance(one, ScoredRound) else (one.player,) for one in log)
        last = max((player for players in named for player in players), default=0)
        self.rewrite(log, self.players[: max(self._starters, last + 1)])

    def _end_of(self, log: Sequence[LogEntry], since: int) -> int:
        """How many entries it takes to win the match. If someone is let in then, it goes on while it can."""
        score, end = self._recount((), len(self.players)), 0
        for index, entry in enumerate(log):
            if score.champion(self.rules) is not None and isinstance(entry, ScoredRound):
                return end
            try:
                was_open = score.champion(self.rules) is None
                score.apply(self.rules, entry)
            except IllegalMoveError:
                if end < max(since, 1):
                    raise
                return end
            if was_open and score.champion(self.rules) is not None:
                end = index + 1
        return len(log)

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
            "trail": self.trail,
            "started": self.started,
            "rules": str(self.rules),
            "players": [seat.to_json() for seat in self.players],
            "starters": self._starters,
            "log": [_write_entry(entry) for entry in self.log],
        }

    @staticmethod
    def from_json(field: Field) -> "ScoredGame":
        """Version 1 kept only the time at which a game last `changed`, so all its rounds go to that day."""
        started = field["changed" if field["changed"].given else "started"].number(0, _LAST_SECOND)
        day = (started + time.localtime(started).tm_gmtoff) // 86_400
        players = tuple(map(Seat.from_json, field["players"].items(MIN_SEATS, MOST_PLAYERS)))
        starters = players[: field["starters"].number(MIN_SEATS, len(players))]
        game = ScoredGame(Rules.parse(field["rules"].text(LONGEST_RULES)), starters, started)
        log = (_read_entry(item, len(players), max(day, 0)) for item in field["log"].items(0, LONGEST_LOG))
        game.rewrite(tuple(log), players)
        game.id, game.revision = str(read_as(field["id"], TableId)), field["revision"].number()
        game.trail = field["trail"].text(_LONGEST_TRAIL) if field["trail"].given else game.trail
        return game


def require_table(players: int) -> None:
    if not MIN_SEATS <= players <= MOST_PLAYERS:
        message = f"the scorekeeper takes {MIN_SEATS} to {MOST_PLAYERS} people"
        raise MalformedError("player-count", message, least=MIN_SEATS, most=MOST_PLAYERS)


def _write_entry(entry: LogEntry) -> Json:
    if isinstance(entry, Adjustment):
        return entry._asdict()
    dealt_in, winner, folded, ten, day = entry
    return {"dealtIn": list(dealt_in), "winner": winner, "folded": list(folded), "ten": ten, "day": day}


def _read_entry(field: Field, players: int, day: int) -> LogEntry:
    def some(members: Field) -> tuple[int, ...]:
        return tuple(item.number(0, players - 1) for item in members.items(0, players))

    if field["dealtIn"].given:
        winner, day = field["winner"].seat(players), read_as(field["day"], Day) if field["day"].given else day
        return ScoredRound(some(field["dealtIn"]), winner, some(field["folded"]), field["ten"].flag(), day)
    lives = field["lives"].number(0, MAX_LIVES) if field["lives"].given else None
    player = field["player"].number(0, players - 1)
    return Adjustment(player, lives, field["after"].seat(players), field["deals"].flag())
