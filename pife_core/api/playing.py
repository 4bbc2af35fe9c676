"""Operations that set up tables and make moves."""

from contextlib import suppress

from pife_core.actions import parse_action
from pife_core.api.operations import change, question
from pife_core.api.studying import chosen_round
from pife_core.device.device import Device
from pife_core.device.documents import parse_json
from pife_core.errors import IllegalMoveError, PifeError
from pife_core.fields import Field
from pife_core.messages.device import SeatChoice
from pife_core.messages.ledger import GroupIndex
from pife_core.messages.reading import read_as
from pife_core.messages.seat import Moment
from pife_core.messages.setup import AddressedTable, DraftView, TypedText
from pife_core.messages.values import Move, RoundId, RulesText, SeatNumber, TableId
from pife_core.rules import BASE, Call, Rules
from pife_core.table import Lesson, Match, SharedDeal
from pife_core.table.seats import as_seats
from pife_core.table.setup import read_address, read_draft


@question("draft")
def draft(device: Device, *, start: RulesText, changes: dict[str, TypedText], call: Call | None) -> DraftView:
    return read_draft(start, changes, call)


@question("address")
def address(
    device: Device,
    *,
    rules: TypedText | None,
    seats: TypedText | None,
    bots: TypedText | None,
    deal: TypedText | None,
    friends: TypedText | None,
) -> AddressedTable:
    return read_address(rules, seats, bots, deal, friends)


@change("new")
def new_game(device: Device, *, rules: RulesText | None, seats: list[SeatChoice], deal: int | None) -> None:
    """With no `rules`, those that the player knows."""
    chosen = _familiar_rules(device) if rules is None else Rules.parse(rules)
    device.start_match(Match.start(chosen, as_seats(seats), deal))


@question("needs-familiar-game")
def needs_familiar_game(device: Device) -> bool:
    """Whether all that waits here is an untouched base game, for someone who plays another."""
    match = device.table_of(Match)
    if match is None or len(device.tables) > 1 or match.deal is not None:
        return False
    is_untouched = match.standing.number == 1 and not match.round.actions
    return is_untouched and match.round.rules == BASE and _familiar_rules(device) != BASE


def _familiar_rules(device: Device) -> Rules:
    """For a first game here: those last played among friends, or else the latest group's."""
    entries = device.journal.entries.values()
    if any(entry.origin == "match" for entry in entries):
        return BASE
    if played := [entry.past.record.rules for entry in entries if entry.origin == "friends"]:
        return played[-1]
    # From the index, so that a game against bots opens no ledger. Only the groups themselves can mend it.
    with suppress(PifeError):
        index = Field(parse_json(device.storage.read("groups") or "{}"), "groups")
        if groups := read_as(index, GroupIndex)["groups"]:
            return Rules.parse(groups[-1]["rules"])
    return BASE


@change("lesson")
def start_lesson(device: Device, *, at: Moment | None) -> None:
    """A guided hand that is under way goes on where it was. `at` is where the page has got to by itself."""
    begun = device.table_of(Lesson)
    if at is not None:
        device.show(Lesson.at(at))
    else:
        device.show(begun if begun and begun.under_way else Lesson())


@change("same-deal")
def play_same_deal(
    device: Device, *, round: RoundId | None, link: str | None, step: int | None, seat: SeatNumber | None
) -> None:
    """From the deal, or on from `step`. The player takes `seat` if it is still in the round then."""
    past = chosen_round(device, round, link)
    record = past.record._replace(actions=past.record.actions[: step or 0])
    played = record.replay()
    if played.outcome:
        raise IllegalMoveError("round-over", "the round is over")
    playing = [index for index, plays in enumerate(played.playing) if plays]
    mine = next(
        index for index in (seat, past.first_dealt_in, *playing) if index is not None and index in playing
    )
    device.show(SharedDeal.of(past.seats, record, mine))


@change("leave")
def leave(device: Device, *, table: TableId) -> None:
    device.leave(table)


@change("act")
def act(device: Device, *, at: Moment, seat: SeatNumber, move: Move) -> None:
    sitting = device.at(at)
    sitting.require_visible(seat)
    sitting.table.act(seat, parse_action(move))
    sitting.follow_move()


@change("step")
def step(device: Device, *, at: Moment) -> None:
    """One move of the bot that is due."""
    sitting = device.at(at)
    sitting.table.play_bot()
    sitting.follow_move()


@change("next")
def next_round(device: Device, *, at: Moment) -> None:
    device.at(at).table.next_round()


@change("uncover")
def uncover(device: Device, *, at: Moment, seat: SeatNumber) -> None:
    device.at(at).uncover(seat)


@change("cover")
def cover(device: Device) -> None:
    """Something else is taking the screen, and anyone may be holding the device when the table comes back."""
    for sitting in device.sittings.values():
        sitting.cover()
