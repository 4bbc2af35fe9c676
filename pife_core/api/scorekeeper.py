"""Operations of the scorekeeper for real cards. Each answers with the game as it then stands."""

from pife_core.api.operations import question, update
from pife_core.device.device import Device
from pife_core.errors import IllegalMoveError
from pife_core.messages.device import SeatChoice
from pife_core.messages.scorekeeper import Lives, LogLine, RoundForm, ScoreMoment, ScoreView
from pife_core.messages.values import RulesText
from pife_core.rules import MAX_LIVES, Rules
from pife_core.scorekeeper import MOST_PLAYERS, Adjustment, ScoredGame, ScoredRound
from pife_core.table.rules_view import rules_view
from pife_core.table.seats import Seat


@question("score")
def current(device: Device) -> ScoreView | None:
    return _view(device.scored) if device.scored else None


@update("score-start")
def start(device: Device, *, rules: RulesText, players: list[SeatChoice]) -> ScoreView:
    """In place of any earlier game."""
    game = ScoredGame(Rules.parse(rules), [_seat(player) for player in players])
    device.journal.people.require_room(game.players)
    return _stored(device, game)


@update("score-round")
def enter_round(
    device: Device, *, at: ScoreMoment, entry: int | None, winner: int | None, folded: list[int], ten: bool
) -> ScoreView:
    """The next round, or a correction to the one at index `entry` of the log."""
    game = _game_at(device, at)
    if entry is None:
        game.add_round(winner, folded, ten)
    else:
        game.correct_round(entry, winner, folded, ten)
    return _stored(device, game)


@update("score-remove")
def remove(device: Device, *, at: ScoreMoment, entry: int) -> ScoreView:
    game = _game_at(device, at)
    game.remove(entry)
    return _stored(device, game)


@update("score-adjust")
def adjust(device: Device, *, at: ScoreMoment, player: int, lives: Lives | None, deals: bool) -> ScoreView:
    game = _game_at(device, at)
    game.adjust(Adjustment(player, lives, deals=deals))
    return _stored(device, game)


@update("score-join")
def join(
    device: Device, *, at: ScoreMoment, player: SeatChoice, lives: Lives, after: int | None
) -> ScoreView:
    game, seat = _game_at(device, at), _seat(player)
    device.journal.people.require_room([seat])
    game.add_player(seat, lives, after if after in game.score.order else None)
    return _stored(device, game)


def _seat(player: SeatChoice) -> Seat:
    return Seat(player["name"], None, player["face"], player["person"])


def _game_at(device: Device, moment: ScoreMoment) -> ScoredGame:
    game = device.scored
    if game is None or moment != {"game": game.id, "revision": game.revision}:
        raise IllegalMoveError("stale", "the score has changed since this request was made")
    return game


def _stored(device: Device, game: ScoredGame) -> ScoreView:
    device.keep_score(game)
    return _view(game)


def _view(game: ScoredGame) -> ScoreView:
    score = game.score
    upcoming = ScoredRound(tuple(score.playing), None, (), False)
    return {
        "at": {"game": game.id, "revision": game.revision},
        "rules": rules_view(game.rules),
        "players": [
            {
                "name": seat.name,
                "bot": None,
                "face": seat.face,
                "person": seat.person,
                "playing": score.lives[player] > 0,
                "lives": score.lives[player] if game.rules.has_lives else None,
                "justLost": score.just_lost[player],
                "wins": wins,
                "place": place,
            }
            for player, (seat, place, wins) in enumerate(game.placings())
        ],
        "order": score.order,
        "dealer": score.dealer,
        "champion": game.champion,
        "next": _form(score.rounds + 1, upcoming, score.may_fold(game.rules)),
        "log": _log(game),
        "entryLives": min(score.lives[player] for player in score.playing),
        "mostLives": MAX_LIVES,
        "isFull": len(game.players) == MOST_PLAYERS,
    }


def _log(game: ScoredGame) -> list[LogLine]:
    lines: list[LogLine] = []
    for entry, before in game.replay():
        if isinstance(entry, ScoredRound):
            form = _form(before.rounds + 1, entry, before.may_fold(game.rules))
            lines.append({"round": form, "adjustment": None})
        else:
            player, lives, _, deals = entry
            arrives = player not in before.order
            lines.append(
                {
                    "round": None,
                    "adjustment": {"player": player, "arrives": arrives, "lives": lives, "deals": deals},
                }
            )
    return lines


def _form(number: int, played: ScoredRound, may_fold: list[int]) -> RoundForm:
    return {
        "number": number,
        "dealtIn": list(played.dealt_in),
        "mayFold": sorted({*may_fold, *played.folded}),
        "winner": played.winner,
        "folded": list(played.folded),
        "ten": played.ten,
    }
