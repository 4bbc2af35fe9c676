"""All that the scorekeeper stores: the latest games whole, and an account of every match outside a group."""

from copy import copy
from typing import NamedTuple

from pife_core.device.device import Device
from pife_core.device.documents import seal, unseal
from pife_core.errors import IllegalMoveError
from pife_core.fields import Field, Json
from pife_core.messages.reading import read_as
from pife_core.messages.scorekeeper import ScoreMoment
from pife_core.messages.values import TableId
from pife_core.scorekeeper.accounts import Account, account_of_game
from pife_core.scorekeeper.game import ScoredGame
from pife_core.table.seats import group_of

GAMES_KEPT = 20
MOST_IN_TALLY = 2000
_GROUP_ACCOUNTS_KEPT = 100
"""A ledger has them for ever. These are for the evening's tally."""
_EVENING_SECONDS = 10 * 60 * 60


class Contents(NamedTuple):
    games: dict[str, ScoredGame]
    """By id. They can still be corrected, and the last is the one that shows."""
    accounts: dict[str, Account]
    named: frozenset[str]
    """The matches that left the tally when it became a group. An older export must not bring them back."""

    def to_json(self) -> Json:
        return {
            "games": [game.to_json() for game in self.games.values()],
            "accounts": [account.to_json() for account in self.accounts.values()],
            "named": sorted(self.named),
        }


class Joining(NamedTuple):
    contents: Contents
    gained: int
    """Matches that are new here, or further on."""
    displaced: Json | None
    """The copies that had gone their own way and do not stand, as the body of a document to set aside."""


class Scorebook:
    """A part of the device."""

    def __init__(self, device: Device) -> None:
        self._device = device
        stored = device.storage.load("score", lambda text: unseal("score", text, Scorebook.read))
        self.contents = self._stored = stored or Contents({}, {}, frozenset())

    @staticmethod
    def read(field: Field) -> Contents:
        """Version 1 was a single game."""
        if field["log"].given:
            game = ScoredGame.from_json(field)
            return _with_game(Contents({}, {}, frozenset()), game)
        games = map(ScoredGame.from_json, field["games"].items(0, GAMES_KEPT))
        accounts = map(Account.from_json, field["accounts"].items(0, 2 * MOST_IN_TALLY))
        named = frozenset(read_as(field["named"], list[TableId]))
        return Contents({one.id: one for one in games}, {one.id: one for one in accounts}, named)

    def to_json(self) -> Json:
        return self.contents.to_json()

    def store(self) -> None:
        if self.contents is not self._stored:
            self._stored = self.contents
            self._device.storage.write("score", seal("score", self.to_json()))

    @property
    def game(self) -> ScoredGame | None:
        return next(reversed(self.contents.games.values()), None)

    @property
    def tally(self) -> list[Account]:
        """The matches that no group counts."""
        return [one for one in self.contents.accounts.values() if one.group is None and one.rounds]

    def evening(self, started: int, group: str | None) -> list[Account]:
        """The matches that were played here in the hours round this time, for the same group or for none."""
        accounts = self.contents.accounts.values()
        return [one for one in accounts if is_same_evening(one.started, started) and one.group == group]

    def game_at(self, moment: ScoreMoment) -> ScoredGame:
        """A copy to change, and then to `keep`."""
        game = self.game
        if game is None or moment != {"game": game.id, "revision": game.revision}:
            raise IllegalMoveError("stale", "the score has changed since this request was made")
        return copy(game)

    def account_of(self, game: ScoredGame) -> Account:
        return account_of_game(game, self.contents.accounts.get(game.id))

    def require_room(self) -> None:
        _require_at_most(len(self.tally) + 1)

    def keep(self, game: ScoredGame) -> None:
        """It is the one that shows from now on."""
        self.replace(_with_game(self.contents, game))

    def keep_account(self, account: Account) -> None:
        self.replace(self.contents._replace(accounts=self.contents.accounts | {account.id: account}))

    def replace(self, contents: Contents) -> None:
        """It lets go of what can no longer be wanted. Games that are under way are the last to go."""
        every = [*contents.games.values()]
        begun = sorted((one for one in every[:-1] if one.log), key=lambda one: one.champion is None)
        kept = {one.id for one in (*begun[1 - GAMES_KEPT :], *every[-1:])}
        games = {key: game for key, game in contents.games.items() if key in kept}
        accounts = sorted(contents.accounts.values(), key=lambda one: one.started)
        live = {*games, *(table.id for table in self._device.tables)}
        spare = [one.id for one in accounts if (one.group or not one.rounds) and one.id not in live]
        dropped = set(spare[:-_GROUP_ACCOUNTS_KEPT])
        self.contents = Contents(
            games, {one.id: one for one in accounts if one.id not in dropped}, contents.named
        )

    def joined(self, theirs: Contents, *, insist: bool = False) -> Joining:
        """Of two copies of a game the further stands, or theirs if the player `insist`s. Nothing changes."""
        mine, shown = self.contents, self.game
        named = mine.named | theirs.named
        accounts = dict(mine.accounts)
        for account in theirs.accounts.values():
            if account.id not in accounts or account.revision > accounts[account.id].revision:
                accounts[account.id] = account
        revisions = {key: account.revision for key, account in mine.accounts.items()}
        games = dict(mine.games)
        displaced: dict[str, ScoredGame] = {}
        for game in theirs.games.values():
            if game.id in games:
                games[game.id], loser = _standing(games[game.id], game, insist)
                displaced |= {game.id: loser} if loser else {}
            elif not shown or (game.log and game.revision > revisions.get(game.id, 0)):
                games[game.id] = game
        for game in games.values():
            if (account := account_of_game(game, accounts.get(game.id))).days:
                accounts[game.id] = account
        games = {key: one for key, one in games.items() if key not in named or group_of(one.players)}
        accounts = {key: one for key, one in accounts.items() if key not in named or one.group}
        _require_at_most(sum(one.group is None and one.rounds > 0 for one in accounts.values()))
        for first in filter(None, [shown, *(list(theirs.games.values())[-1:] if insist else ())]):
            if first.id in games:
                games[first.id] = games.pop(first.id)
        gained = sum(one.rounds > 0 and one != mine.accounts.get(key) for key, one in accounts.items())
        aside = Contents(displaced, {}, frozenset()).to_json() if displaced else None
        return Joining(Contents(games, accounts, named), gained, aside)


def is_same_evening(one: int, other: int) -> bool:
    return abs(one - other) < _EVENING_SECONDS


def _with_game(contents: Contents, game: ScoredGame) -> Contents:
    games = {key: other for key, other in contents.games.items() if key != game.id} | {game.id: game}
    account = account_of_game(game, contents.accounts.get(game.id))
    return Contents(games, contents.accounts | ({game.id: account} if account.days else {}), contents.named)


def _standing(mine: ScoredGame, theirs: ScoredGame, insist: bool) -> tuple[ScoredGame, ScoredGame | None]:
    """The copy that stands, and the other if it holds anything that this one lacks."""
    if mine.trail == theirs.trail or (mine.trail.startswith(theirs.trail) and not insist):
        return mine, None
    if theirs.trail.startswith(mine.trail):
        return theirs, None
    other, further = sorted((mine, theirs), key=lambda one: (one.score.rounds, one.revision, one.trail))
    other, further = (mine, copy(theirs)) if insist else (other, copy(further))
    # A ledger takes the higher revision of a match.
    further.revision = max(further.revision, other.revision + 1)
    return further, None if further.log[: len(other.log)] == other.log else other


def _require_at_most(matches: int) -> None:
    if matches > MOST_IN_TALLY:
        message = f"the tally holds {MOST_IN_TALLY} matches"
        raise IllegalMoveError("tally-full", message, most=MOST_IN_TALLY)
