"""Prepares a match that was played on this device, or with real cards, for a group's standings."""

from pife_core.api.operations import question
from pife_core.device.device import Device
from pife_core.device.group import match_id
from pife_core.device.people import OWNER
from pife_core.errors import IllegalMoveError
from pife_core.ledger.ledger import Ledger
from pife_core.messages.groups import GroupId, MatchDraft, MemberId, Venue
from pife_core.names import name_key
from pife_core.rules import Rules
from pife_core.scorekeeper import Placing
from pife_core.table import Match
from pife_core.table.results import places_of
from pife_core.table.seats import Seat


@question("group-draft")
def draft(device: Device, *, id: GroupId, venue: Venue, me: MemberId | None) -> MatchDraft:
    """What to send to `group-count`, with a guess at which member each player is. `me` is the owner's id."""
    ledger = device.group(id).ledger
    game, rules, placings, is_over = _result(device, venue)
    earlier = ledger.matches.get(match_id(game))
    # The players never change places, so an earlier count says who they were taken to be.
    members: list[str | None] = [ledger.resolve(one.person) for one in earlier.placings] if earlier else []
    for placing in placings[len(members) :]:
        members.append(next((one for one in _guesses(ledger, placing.seat, me) if one not in members), None))
    return {
        "game": game,
        "rules": str(rules),
        "people": [
            {"id": member, "name": seat.name, "face": seat.face, "place": place * is_over, "rounds": won}
            for member, (seat, place, won) in zip(members, placings, strict=False)
        ],
        "members": ledger.profiles(),
        "isCounted": earlier is not None,
    }


def _result(device: Device, venue: Venue) -> tuple[str, Rules, list[Placing], bool]:
    """The game's id and rules, each person's result, and whether it is over."""
    if venue == "cards" and (game := device.scored):
        return game.id, game.rules, game.placings(), game.champion is not None
    if venue == "device" and (match := device.table_of(Match)):
        everyone = map(Placing, match.seats, places_of(match), match.scores.wins)
        people = [placing for placing in everyone if placing.seat.bot is None]
        return match.id, match.round.rules, people, match.champion is not None
    raise IllegalMoveError("no-game", "that game is not on this device")


def _guesses(ledger: Ledger, seat: Seat, me: MemberId | None) -> list[MemberId]:
    if seat.person == OWNER and me in ledger.people:
        return [ledger.resolve(me)]
    return [one["id"] for one in ledger.profiles() if name_key(one["name"]) == name_key(seat.name)]
