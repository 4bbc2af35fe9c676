"""Operations of the scorekeeper for real cards. Every change counts at once, in a group or in the tally."""

from pife_core.api.operations import change, question, update
from pife_core.api.rosters import group_choices, has_groups, roster_of
from pife_core.device.device import Device
from pife_core.errors import IllegalMoveError, MalformedError
from pife_core.messages.device import SeatChoice
from pife_core.messages.ledger import GroupId
from pife_core.messages.scorekeeper import (
    KeptMatches,
    Lives,
    RoundChoices,
    RoundForm,
    ScoreMoment,
    ScoreSetup,
    ScoreView,
)
from pife_core.messages.values import PersonId, PlayerName, RulesText, TableId
from pife_core.rules import Rules
from pife_core.scorekeeper.book import Scorebook, is_same_evening
from pife_core.scorekeeper.game import ScoredGame, require_table
from pife_core.scorekeeper.roster import DevicePeople, Roster
from pife_core.scorekeeper.score import Adjustment
from pife_core.scorekeeper.views import kept_match, round_form, score_view, tally_rows
from pife_core.table.seats import Seat, as_choices, as_seat, group_of

_MATCHES_LISTED = 40


@question("score")
def current(device: Device) -> ScoreView | None:
    book = device.part(Scorebook)
    return score_view(book, book.game, _roster(device, book.game)) if book.game else None


@update("score-resume")
def resume(device: Device, *, group: GroupId | None, rules: RulesText | None) -> ScoreView | None:
    """The game to go on with, if there is one. A `group` or `rules` ask for such a game that is under way."""
    book = device.part(Scorebook)
    if group is None and rules is None:
        return current(device)
    games = [game for game in book.contents.games.values() if group in (None, group_of(game.players))]
    if not games or (game := games[-1]).champion is not None or _is_outrun(device, game):
        return None
    # A game with no lives has no end, and next Sunday has other people.
    is_stale = not game.rules.has_lives and not is_same_evening(game.started, device.now // 1000)
    if is_stale or (rules is not None and Rules.parse(rules).in_effect() != game.rules.in_effect()):
        return None
    return _show(device, game)


@update("score-open")
def reopen(device: Device, *, game: TableId) -> ScoreView:
    book = device.part(Scorebook)
    if game not in book.contents.games:
        raise IllegalMoveError("no-game", "that game is not on this device")
    return _show(device, book.contents.games[game])


@question("score-setup")
def set_up(device: Device, *, group: GroupId | None) -> ScoreSetup:
    """A `group` starts afresh. Otherwise it is as the last game was, or failing that for the latest group."""
    game = device.part(Scorebook).game
    if group is not None or game is None:
        latest = next((one["id"] for one in reversed(group_choices(device))), None)
        return {"group": group or latest, "seats": None, "rules": None}
    seats = as_choices([game.players[player] for player in game.score.order])
    return {"group": _roster(device, game).group, "seats": seats, "rules": str(game.rules)}


@update("score-start")
def start(device: Device, *, rules: RulesText, players: list[SeatChoice], group: GroupId | None) -> ScoreView:
    """The game that was showing is kept."""
    return _start(
        device, roster_of(device, group), Rules.parse(rules), [_person(player) for player in players]
    )


@update("score-again")
def play_again(device: Device, *, at: ScoreMoment) -> ScoreView:
    """With the same people, in the order in which they ended, and the same rules."""
    game = device.part(Scorebook).game_at(at)
    return _start(
        device, _roster(device, game), game.rules, [game.players[player] for player in game.score.order]
    )


@question("score-form")
def form(device: Device, *, entry: int | None, chosen: RoundChoices) -> RoundForm:
    """For the next round, or for the one at index `entry` of the log."""
    if (game := device.part(Scorebook).game) is None:
        raise IllegalMoveError("no-game", "no game is being scored")
    return round_form(game, entry, chosen)


@update("score-round")
def enter_round(
    device: Device,
    *,
    at: ScoreMoment,
    entry: int | None,
    winner: int | None,
    folded: list[int],
    ten: bool,
    drop: bool | None,
) -> ScoreView:
    """A correction that ends the match sooner is refused, unless it may `drop` the later rounds."""
    game = _game_to_change(device, at)
    played, _ = game.round_at(entry, device.today)
    game.enter(entry, played._replace(winner=winner, folded=tuple(folded), ten=ten), may_drop=bool(drop))
    return _keep(device, game)


@update("score-remove")
def remove(device: Device, *, at: ScoreMoment, entry: int, drop: bool | None) -> ScoreView:
    game = _game_to_change(device, at)
    game.remove(entry, may_drop=bool(drop))
    return _keep(device, game)


@update("score-adjust")
def adjust(
    device: Device,
    *,
    at: ScoreMoment,
    player: int,
    lives: Lives | None,
    after: int | None,
    deals: bool | None,
) -> ScoreView:
    game = _game_to_change(device, at)
    game.adjust(Adjustment(player, lives, after, bool(deals)))
    return _keep(device, game)


@update("score-join")
def join(
    device: Device,
    *,
    at: ScoreMoment,
    player: SeatChoice,
    tapped: PersonId | None,
    lives: Lives,
    after: int | None,
) -> ScoreView:
    """Someone who was `tapped`, or else whoever has the `player`'s name."""
    game = _game_to_change(device, at)
    roster = _roster(device, game)
    seat = _person(player) if tapped is None else roster.seat(tapped)
    if not seat.name:
        raise MalformedError("no-name", "a name needs at least one visible character")
    if roster.recognise([seat]).get(0) in {*map(roster.who, game.players)}:
        raise IllegalMoveError("in-this-game", "they are in this game already", name=seat.name)
    game.add_player(seat, lives, after)
    game.players = (*game.players[:-1], *roster.enrol([seat]))
    return _keep(device, game)


@question("score-matches")
def matches(device: Device) -> KeptMatches:
    book, people = device.part(Scorebook), DevicePeople(device)
    listed = (
        account
        for account in reversed(book.contents.accounts.values())
        if account.rounds and (account.group is None or account.id in book.contents.games)
    )
    rows, known = tally_rows(book.tally, people), device.journal.people.known
    return {
        "tally": [row for row in rows if row["id"] not in known or not known[row["id"]].hidden],
        "nameless": [row for row in rows if not row["name"]],
        "matches": [
            kept_match(book, account, roster_of(device, account.group))
            for account in [*listed][:_MATCHES_LISTED]
        ],
        "hasGroups": has_groups(device),
    }


@change("score-name-tally")
def name_tally(
    device: Device, *, name: PlayerName, names: dict[PersonId, PlayerName], relays: list[str]
) -> str:
    """Makes a group of the tally, and returns its link. `names` are for those who have none yet."""
    from pife_core.friends.scoring import found_from_tally

    return found_from_tally(device, name, names, tuple(relays))


def _start(device: Device, roster: Roster, rules: Rules, players: list[Seat]) -> ScoreView:
    book = device.part(Scorebook)
    require_table(len(players))
    if roster.group is None:
        book.require_room()
    return _show(device, ScoredGame(rules, roster.enrol(players), device.now // 1000))


def _person(player: SeatChoice) -> Seat:
    return as_seat(player)._replace(bot=None)


def _roster(device: Device, game: ScoredGame) -> Roster:
    return roster_of(device, group_of(game.players))


def _is_outrun(device: Device, game: ScoredGame) -> bool:
    return _roster(device, game).is_outrun(game.id, game.revision)


def _game_to_change(device: Device, at: ScoreMoment) -> ScoredGame:
    """One whose group has been left goes on in the device's own tally."""
    game = device.part(Scorebook).game_at(at)
    if _is_outrun(device, game):
        raise IllegalMoveError("scored-elsewhere", "another phone has taken this match further")
    if (roster := _roster(device, game)).group != group_of(game.players):
        game.players = roster.enrol(game.players)
    return game


def _keep(device: Device, game: ScoredGame) -> ScoreView:
    """The group goes first, since it may refuse."""
    _roster(device, game).count(device.part(Scorebook).account_of(game))
    return _show(device, game)


def _show(device: Device, game: ScoredGame) -> ScoreView:
    book = device.part(Scorebook)
    book.keep(game)
    return score_view(book, game, _roster(device, game))
