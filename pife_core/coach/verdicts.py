"""What a move cost beside the best one, and whether it is a mistake: costly, and plainly so."""

from typing import Literal, NamedTuple

from pife_core.actions import CALL, FOLD, PLAY, STOCK, TAKE, Action
from pife_core.coach.decision import Decision, Position
from pife_core.coach.facts import Fact, FactKind
from pife_core.coach.objections import objections
from pife_core.errors import IllegalMoveError, bad_argument
from pife_core.view import View

Fault = Literal[
    "fine", "missed-win", "further", "fewer-outs", "weaker", "threw-wild", "risky", "missed-take", "bad-take",
    "should-fold", "should-play", "missed-ten",
]  # fmt: skip

_FAULT_OF_FACT: dict[FactKind, Fault] = {
    "misses-win": "missed-win",
    "misses-ten": "missed-ten",
    "wild-card": "threw-wild",
    "breaks": "further",
    "further": "further",
    "fewer-outs": "fewer-outs",
    "dead": "weaker",
    "feeds": "risky",
}
_FAULT_OF_MOVE: dict[Action, Fault] = {
    STOCK: "missed-take",
    TAKE: "bad-take",
    PLAY: "should-fold",
    FOLD: "should-play",
}

# A mistake must cost both this much chance and this share of what there was. The chances are estimates, and
# a test holds their mean bias under the same bar.
LEAST_COST = 0.015
_LEAST_SHARE = 0.12
_LEAST_LIVES = 0.3


class Verdict(NamedTuple):
    """A move beside the best one."""

    best: Action
    mistake: bool
    cost: float
    """The chance of winning lost. For play or fold, the lives that it is worth."""
    reason: Fault
    """`fine` unless it is a mistake."""
    played: Position
    better: Position
    """After `best`."""


def judge(view: View, action: Action) -> Verdict:
    """What `action` would cost the seat to act, and whether that makes it a mistake."""
    return verdict_on(Decision(view), action)


def verdict_on(decision: Decision, action: Action) -> Verdict:
    view = decision.view
    if not isinstance(action, Action):
        raise bad_argument("action", action, "an Action, such as parse_action('stock')")
    if action not in view.legal:
        raise IllegalMoveError("wrong-phase", f"cannot judge '{action}': it is not a legal move here")
    best = decision.best
    played, better = decision.position(action), decision.position(best)
    if action == best:
        cost, costly = 0.0, False
    elif view.phase == "fold":
        cost = abs(decision.wager.gain)
        costly = cost >= _LEAST_LIVES
    elif best == CALL:
        # Winning with nine where ten were there loses no chance, but it spares each rival a life.
        cost = 1 - decision.chance(action)
        costly = cost > 0 or view.rules.has_lives
    else:
        chance = decision.chance(best)
        cost = max(0.0, chance - decision.chance(action))
        costly = (better.distance == 0 and played.distance > 0) or is_costly(cost, chance)
    facts = objections(decision, action) if costly else []
    reason = _faults(action, facts)[0] if facts else "fine"
    return Verdict(best, bool(facts), cost, reason, played, better)


def is_costly(cost: float, best_chance: float) -> bool:
    return cost >= max(LEAST_COST, _LEAST_SHARE * best_chance)


def solves(decision: Decision, action: Action, retried: Action) -> bool:
    """Whether `action` puts right the move `retried`. The same fault with another card does not, however
    little it costs, and nor does a move that leaves the hand further.
    """
    if verdict_on(decision, action).mistake:
        return False
    faults = _faults(action, objections(decision, action))
    barred = {"further", *_faults(retried, objections(decision, retried))}
    return barred.isdisjoint(faults)


def _faults(action: Action, facts: list[Fact]) -> list[Fault]:
    """The names for the objections to a move, the chief one first."""
    if facts and facts[0].kind != "misses-win" and action in _FAULT_OF_MOVE:
        return [_FAULT_OF_MOVE[action]]
    return [_FAULT_OF_FACT[fact.kind] for fact in facts if fact.kind in _FAULT_OF_FACT]
