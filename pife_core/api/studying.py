"""Operations that look at a position and change no game: hints, reviews and replays.

The coach is imported where it is used, so that a visit that never asks for it does not pay for it.
"""

from itertools import zip_longest
from typing import TYPE_CHECKING

from pife_core.actions import STOCK
from pife_core.api.operations import question, update
from pife_core.cards import names
from pife_core.device.device import Device
from pife_core.device.past import PastRound
from pife_core.errors import IllegalMoveError
from pife_core.fields import Field
from pife_core.messages.practice import Chances
from pife_core.messages.seat import Moment
from pife_core.messages.values import RoundId, SeatNumber
from pife_core.table import Replay
from pife_core.table.hands import arranged
from pife_core.table.seats import as_players, people
from pife_core.table.views import name_of, view_for

if TYPE_CHECKING:
    from pife_core.device.review import Review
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


def advanced_review(device: Device, past: PastRound, seat: int, plotted: bool = False) -> "Review":
    from pife_core.device.review import Reviews

    return device.part(Reviews).advanced(past, seat, plotted)


@update("review")
def review(
    device: Device, *, round: RoundId | None, link: str | None, seat: SeatNumber | None
) -> "ReviewProgress":
    """Of `seat` if a person was dealt in there, or else of the first who was."""
    from pife_core.api import coaching

    past = chosen_round(device, round, link)
    Field(seat, "seat").seat(len(past.seats))
    players = [one for one in people(past.seats) if one in past.record.dealt_in]
    seat = seat if seat is not None and seat in players else past.first_dealt_in
    progress = advanced_review(device, past, seat)
    if round is not None and not progress.is_partial:
        device.journal.note_review(round, seat, progress.decisions, len(progress.findings))
    return {
        "seats": as_players(past.seats),
        "people": players,
        "seat": seat,
        "judged": progress.judged,
        "decisions": progress.decisions,
        "mistakes": [] if progress.is_partial else [coaching.mistake(one) for one in progress.findings],
        "partial": progress.is_partial,
    }


@question("chances")
def chances(device: Device, *, round: RoundId | None, link: str | None, seat: SeatNumber) -> Chances:
    """They are level while others play, so that a fall stands beside the move that caused it."""
    progress = advanced_review(device, chosen_round(device, round, link), seat, plotted=True)
    points, faulted = progress.chances, {finding.step for finding in progress.findings}
    line: list[float] = []
    for point, following in zip_longest(points, points[1:]):
        moves = following.step - point.step if following else 2
        line += [point.before, *[point.after] * (moves - 1)]
    return {
        "since": points[0].step if points else 0,
        "chances": line,
        "mistakes": [
            {"step": step + 1, "before": before, "after": after}
            for step, before, after in points
            if step in faulted
        ],
        "partial": progress.is_partial,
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
    seat = past.first_dealt_in if seat is None else seat
    is_seen = played.turn == seat and played.actions[-1:] == [STOCK]
    play_from = 0 if played.outcome else step
    return {
        "view": view_for(table, seat),
        "steps": len(moves),
        "since": since,
        "drawn": name_of(played.drawn) if is_seen else None,
        "playFrom": play_from if play_from == 0 or played.playing[seat] else None,
        "hands": [arranged(played.table, hand) if hand else None for hand in played.hands],
        "stock": names(reversed(played.stock)),
    }
