"""Operations that set a position to solve: a puzzle, or one of the player's own mistakes.

The puzzles and the coach are imported where they are used, so that other visits do not pay for them.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pife_core.actions import DISCARDS, parse_action
from pife_core.api.operations import question, update
from pife_core.api.studying import chosen_round
from pife_core.cards import names
from pife_core.device.device import Device
from pife_core.device.past import PastRound
from pife_core.errors import IllegalMoveError, MalformedError
from pife_core.messages.practice import ChancePoint, CountedDiscard, Day, Exercise, ExerciseId, Solution
from pife_core.messages.values import Move, RoundId, SeatNumber
from pife_core.table.exercise import Exercised
from pife_core.table.views import view_for

if TYPE_CHECKING:
    from pife_core.puzzles.counting import Count


@question("puzzle")
def puzzle(device: Device, *, id: ExerciseId | None, after: ExerciseId | None) -> Exercise:
    """The puzzle with this `id`, or else the next that suits the player."""
    from pife_core.puzzles.position import SEATS, Position
    from pife_core.puzzles.shipped import shipped

    ratings = {one.id: one.rating for one in shipped().values()}
    position = Position.from_id(id or device.journal.practice.rating.suiting(ratings, after))
    table = Exercised.arranged(position.rules, SEATS, position.turned, position.hand, position.seen)
    return {"id": position.id, "view": view_for(table, table.due), "difficulty": ratings.get(position.id)}


@update("solve-puzzle")
def solve_puzzle(device: Device, *, id: ExerciseId, move: Move) -> Solution:
    from pife_core.puzzles.counting import best_discards, count_discards
    from pife_core.puzzles.position import Position
    from pife_core.puzzles.shipped import shipped

    position, card = Position.from_id(id), parse_action(move).card
    if card not in position.hand:
        raise IllegalMoveError("wrong-phase", "the move must discard a card of the hand")
    counts = count_discards(position.table, position.hand, position.seen)
    answers, rating = best_discards(counts), device.journal.practice.rating
    before = rating.points
    if rated := shipped().get(position.id):
        rating.answer(rated.id, rated.rating, card in answers)
        device.journal.unstored = True
    return {
        "right": card in answers,
        "best": [str(DISCARDS[answer]) for answer in answers],
        "counts": _counted(counts),
        "rating": rating.points,
        "gain": rating.points - before,
    }


@question("mistake")
def mistake(device: Device, *, id: ExerciseId | None, today: Day) -> Exercise | None:
    """A decision of a past round, by `<round id>@<step>`. Without an id, the next that is due, if any is."""
    chosen = id or next(iter(device.journal.practice.retries.due(today)), None)
    if chosen is None:
        return None
    table = _decision(device, chosen)[1]
    return {"id": chosen, "view": view_for(table, table.due), "difficulty": None}


@update("solve-mistake")
def solve_mistake(device: Device, *, id: ExerciseId, move: Move, today: Day) -> Solution:
    """Any move will do that the coach would not fault."""
    from pife_core import coach
    from pife_core.puzzles.counting import count_discards

    past, table = _decision(device, id)
    view, practice = table.round.view(table.round.turn), device.journal.practice
    verdict = coach.judge(view, parse_action(move))
    practice.retries.answer(id, past, not verdict.mistake, today)
    device.journal.unstored = True
    counts = count_discards(view.table, view.hand, view.discards) if view.phase == "discard" else []
    return {
        "right": not verdict.mistake,
        "best": [str(verdict.best)],
        "counts": _counted([count for count in counts if DISCARDS[count.card] in view.legal]),
        "rating": practice.rating.points,
        "gain": 0,
    }


@question("chance")
def chance(
    device: Device, *, round: RoundId | None, link: str | None, seat: SeatNumber, step: int
) -> ChancePoint | None:
    """At the seat's first decision from `step` on, or None after its last."""
    from pife_core import coach

    record = chosen_round(device, round, link).record
    played = record.replay(step)
    for at, action in enumerate(record.actions[step:], step):
        if played.turn == seat:
            view = played.view(seat)
            return {
                "step": at,
                "chance": coach.hint(view).chance,
                "mistake": coach.judge(view, action).mistake,
            }
        played.apply(action)
    return None


def _decision(device: Device, id_: str) -> tuple[PastRound, Exercised]:
    round_id, _, step = id_.rpartition("@")
    kept = device.journal.practice.retries.waiting.get(id_)
    past = kept.past if kept else device.past_round(round_id)
    if step not in map(str, range(len(past.record.actions))):
        raise MalformedError("unknown-round", "that round has no such move")
    return past, Exercised(past.seats, past.record._replace(actions=past.record.actions[: int(step)]))


def _counted(counts: Sequence["Count"]) -> list[CountedDiscard]:
    return [
        {"card": str(card), "distance": distance, "outs": outs, "helpful": names(helpful)}
        for card, distance, outs, helpful in counts
    ]
