"""Every move of a decision, ranked, with its numbers and what speaks for or against it."""

from collections.abc import Iterator
from typing import NamedTuple

from pife_core.actions import TAKE, Action
from pife_core.cards import Card
from pife_core.coach.decision import Decision, Position
from pife_core.coach.facts import Fact
from pife_core.coach.merits import merits, wager_fact
from pife_core.coach.objections import objections


class Option(NamedTuple):
    action: Action
    then: Card | None
    """The discard that would follow a take."""
    position: Position
    """Of the nine cards kept after the move. Before a draw from the stock, of the nine held."""
    helping: dict[Card, int]
    """The useful cards then, with their unseen copies."""
    facts: list[Fact]
    """For the coach's move, why. For any other, why not."""


def option(decision: Decision, action: Action) -> Option:
    facts = merits(decision) if action == decision.best else _why_not(decision, action)
    then = decision.appraisal.after_take.discard if action == TAKE else None
    return Option(action, then, decision.position(action), decision.helping(action), facts)


def ranked_options(decision: Decision) -> list[Option]:
    """The coach's move, and then the others: nearest first, and among those the most outs first."""

    def rank(each: Option) -> tuple[bool, int, int]:
        return each.action != decision.best, each.position.distance, -each.position.outs

    return sorted((option(decision, action) for action in decision.view.legal), key=rank)


def _why_not(decision: Decision, action: Action) -> list[Fact]:
    """A count that favours the move is admitted, because the player can see it beside the coach's."""
    view, against = decision.view, objections(decision, action)
    played, better = decision.position(action), decision.position(decision.best)
    if view.phase == "fold":
        return against or [wager_fact(decision)]
    if better.distance == 0:
        return against or [Fact("not-needed", view.discards[-1]) if action == TAKE else Fact("wins")]
    if played.distance < better.distance:
        admitted = Fact("is-nearer", number=played.distance, other=better.distance)
        return [admitted, *against, *_estimate(decision, action)]
    if played.outs > better.outs and played.distance == better.distance:
        admitted = Fact("more-outs", number=played.outs, other=better.outs)
        return [admitted, *against, *_estimate(decision, action)]
    if played.outs > better.outs:
        return [*against, Fact("more-but-further", number=played.outs, other=better.outs)]
    if action.card is not None and played == better:
        return against or [Fact("equal")]
    return against or list(_estimate(decision, action))


def _estimate(decision: Decision, action: Action) -> Iterator[Fact]:
    mine, best = (round(100 * decision.chance(move)) for move in (action, decision.best))
    if mine >= best:
        yield Fact("close-call")
        return
    if action.card is not None and decision.best.card is not None:
        hand_after = decision.appraisal.hand_after
        if hand_after(action.card) >= hand_after(decision.best.card):
            yield Fact("riskier")
    yield Fact("outweighed", number=mine, other=best)
