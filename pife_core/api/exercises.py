"""Operations that set a position to solve: a puzzle, or one of the player's own mistakes.

The puzzles and the coach are imported where they are used, so that other visits do not pay for them.
"""

from typing import TYPE_CHECKING

from pife_core.actions import DISCARDS, parse_action
from pife_core.analysis.outlook import without
from pife_core.api.operations import question, update
from pife_core.cards import Card, names
from pife_core.device.device import Device
from pife_core.device.past import PastRound
from pife_core.errors import IllegalMoveError, MalformedError
from pife_core.messages.practice import Day, Exercise, ExerciseId
from pife_core.messages.values import Move
from pife_core.table.exercise import Exercised
from pife_core.table.hands import arranged
from pife_core.table.views import view_for

if TYPE_CHECKING:
    from pife_core.messages.study import CountedDiscard, Retried, Solution
    from pife_core.puzzles.counting import Count

# A newcomer learns the method on the base game before meeting wild cards.
_TRIED_BEFORE_CACHETA = 10


@question("puzzle")
def puzzle(device: Device, *, id: ExerciseId | None, after: ExerciseId | None) -> Exercise:
    """The puzzle with this `id`, or else the next that suits the player."""
    from pife_core.puzzles.position import SEATS, Position
    from pife_core.puzzles.shipped import shipped

    rating = device.journal.practice.rating
    is_newcomer = rating.tried < _TRIED_BEFORE_CACHETA
    on_offer = {one.id: one.rating for one in shipped().values() if not (is_newcomer and one.is_cacheta)}
    position = Position.from_id(id or rating.suiting(on_offer, after))
    table = Exercised.arranged(position.rules, SEATS, position.turned, position.hand, position.seen)
    rated = shipped().get(position.id)
    return {
        "kind": "puzzle",
        "id": position.id,
        "view": view_for(table, table.due),
        "difficulty": rated.rating if rated else None,
        "seen": names(sorted(position.seen)),
    }


@update("solve-puzzle")
def solve_puzzle(device: Device, *, id: ExerciseId, move: Move) -> "Solution":
    from pife_core.puzzles.counting import best_discards, count_discards
    from pife_core.puzzles.position import Position
    from pife_core.puzzles.shipped import shipped

    position, card = Position.from_id(id), parse_action(move).card
    if card is None or card not in position.hand:
        raise IllegalMoveError("wrong-phase", "the move must discard a card of the hand")
    counts = count_discards(position.table, position.hand, position.seen)
    answers, rating = best_discards(counts), device.journal.practice.rating
    is_right, before = card in answers, rating.points
    if rated := shipped().get(position.id):
        rating.answer(rated.id, rated.rating, is_right)
        device.journal.unstored = True
    compared = next((one for one in counts[len(answers) :] if is_right or one.card == card), None)
    # Of equal answers, the player's comes first.
    counts.sort(key=lambda count: not (is_right and count.card == card))
    return {
        "right": is_right,
        "best": [str(DISCARDS[count.card]) for count in counts[: len(answers)]],
        "counts": [_counted(count, counts[0], card, compared) for count in counts],
        "kept": arranged(position.table, without(position.hand, counts[0].card)),
        "compared": _counted(compared, counts[0], card, compared) if compared else None,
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
    return {
        "kind": "mistake",
        "id": chosen,
        "view": view_for(table, table.due),
        "difficulty": None,
        "seen": None,
    }


@update("solve-mistake")
def solve_mistake(device: Device, *, id: ExerciseId, move: Move, today: Day) -> "Retried":
    from pife_core.api import coaching
    from pife_core.coach.decision import Decision
    from pife_core.coach.verdicts import solves

    past, table = _decision(device, id)
    decision = Decision(table.round.view(table.round.turn))
    action = parse_action(move)
    is_right = solves(decision, action, retried=past.record.actions[len(table.round.actions)])
    device.journal.practice.retries.answer(id, past, is_right, today)
    device.journal.unstored = True
    played, better = coaching.beside_the_best(decision, action)
    return {
        "right": is_right,
        "best": [str(decision.best)],
        "played": played,
        "better": None if action == decision.best else better,
    }


def _decision(device: Device, id_: str) -> tuple[PastRound, Exercised]:
    round_id, _, step = id_.rpartition("@")
    kept = device.journal.practice.retries.waiting.get(id_)
    past = kept.past if kept else device.past_round(round_id)
    if step not in map(str, range(len(past.record.actions))):
        raise MalformedError("unknown-round", "that round has no such move")
    return past, Exercised(past.seats, past.record._replace(actions=past.record.actions[: int(step)]))


def _counted(count: "Count", best: "Count", chosen: Card, compared: "Count | None") -> "CountedDiscard":
    is_best = (count.distance, count.outs) == (best.distance, best.outs)
    return {
        "card": str(count.card),
        "distance": count.distance,
        "outs": count.outs,
        "useful": [{"card": str(card), "unseen": unseen} for card, unseen in count.helpful.items()],
        "best": is_best,
        "yours": count.card == chosen,
        "told": is_best or (count == compared and count.distance == best.distance),
    }
