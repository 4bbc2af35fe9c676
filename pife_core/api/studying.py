"""Operations that look at a position and change no game: hints, reviews and replays.

The coach is imported where it is used, so that a visit that never asks for it does not pay for it.
"""

from typing import TYPE_CHECKING

from pife_core.api.operations import question, update
from pife_core.cards import names
from pife_core.device.device import Device
from pife_core.device.past import PastRound
from pife_core.errors import IllegalMoveError
from pife_core.fields import Field
from pife_core.messages.seat import Moment
from pife_core.messages.values import RoundId, SeatNumber
from pife_core.table import Replay
from pife_core.table.hands import arranged
from pife_core.table.seats import as_players
from pife_core.table.views import name_of, view_for

if TYPE_CHECKING:
    from pife_core.messages.study import Advice, ReplayFrame, ReviewProgress


def chosen_round(device: Device, round_id: str | None, link: str | None) -> PastRound:
    """The round that a request names, by its link or by its id."""
    return device.past_round(round_id or "") if link is None else PastRound.from_link(link)


@question("hint")
def hint(device: Device, *, at: Moment, seat: SeatNumber) -> "Advice":
    from pife_core.api import coaching

    sitting = device.at(at)
    sitting.require_visible(seat)
    if not sitting.table.legal(seat):
        raise IllegalMoveError("out-of-turn", "there is no move to advise on")
    return coaching.advice(sitting.table.round.view(seat))


@update("review")
def review(device: Device, *, round: RoundId, seat: SeatNumber) -> "ReviewProgress":
    """Judge one more decision of `seat`, so that no request is long."""
    from pife_core.api import coaching
    from pife_core.device.review import Review

    past = device.past_round(round)
    Field(seat, "seat").seat(len(past.seats))
    if device.review is None or device.review.subject != (past, seat):
        device.review = Review(past, seat)
    progress = device.review
    progress.advance()
    done = progress.judged == progress.decisions
    if done:
        device.journal.note_review(round, seat, progress.decisions, len(progress.findings))
    return {
        "seats": as_players(past.seats),
        "judged": progress.judged,
        "decisions": progress.decisions,
        "mistakes": [coaching.mistake(finding) for finding in progress.findings] if done else [],
    }


@question("replay")
def replay(
    device: Device, *, round: RoundId | None, link: str | None, step: int, seat: SeatNumber | None
) -> "ReplayFrame":
    """A past round after `step` moves, from `seat` or else from the first person's."""
    past = chosen_round(device, round, link)
    moves = past.record.actions
    Field(step, "step").number(0, len(moves))
    Field(seat, "seat").seat(len(past.seats))
    table = Replay(past.seats, past.record._replace(actions=moves[: max(0, step - 1)]))
    table.id = past.record.seed.hex()[:16]  # the same for every frame, so that they make one round
    played = table.round
    since = len(played.history)
    if step:
        played.apply(moves[step - 1])
    return {
        "view": view_for(table, past.first_dealt_in if seat is None else seat),
        "steps": len(moves),
        "own": past.own_seat,
        "since": since,
        "drawn": name_of(played.drawn),
        "hands": [arranged(played.table, hand) if hand else None for hand in played.hands],
        "stock": names(reversed(played.stock)),
    }
