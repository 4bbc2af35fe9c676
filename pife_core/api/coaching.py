"""The coach's answers as messages. Importing this loads the coach."""

from pife_core.actions import STOCK, Action
from pife_core.cards import cards_in, names
from pife_core.coach.decision import Decision
from pife_core.coach.options import Option, option, ranked_options
from pife_core.device.review import Finding
from pife_core.messages.study import Advice, Choice, Mistake
from pife_core.table.hands import arranged
from pife_core.table.views import name_of
from pife_core.view import View


def advice(view: View) -> Advice:
    decision = Decision(view)
    return {"move": str(decision.best), "choices": [_choice(each) for each in ranked_options(decision)]}


def beside_the_best(decision: Decision, action: Action) -> tuple[Choice, Choice]:
    """A move with all its reasons, and the coach's with one. Those against the stock have said it all."""
    best = option(decision, decision.best)
    brief = best._replace(facts=[] if action == STOCK else best.facts[:1])
    return _choice(option(decision, action)), _choice(brief)


def mistake(finding: Finding) -> Mistake:
    view, verdict = finding.view, finding.verdict
    played, better = beside_the_best(Decision(view), finding.action)
    return {
        "step": finding.step,
        "turn": finding.turn,
        "played": played,
        "better": better,
        "cost": verdict.cost,
        "reason": verdict.reason,
        "top": str(view.discards[-1]) if view.discards else None,
        "hand": arranged(view.table, view.hand),
        "wilds": names(cards_in(view.table.wilds)),
    }


def _choice(move: Option) -> Choice:
    return {
        "move": str(move.action),
        "discard": name_of(move.then),
        "distance": move.position.distance,
        "outs": move.position.outs,
        "useful": [{"card": str(card), "unseen": unseen} for card, unseen in move.helping.items()],
        "reasons": [
            {
                "kind": fact.kind,
                "card": name_of(fact.card),
                "cards": names(fact.cards),
                "number": fact.number,
                "other": fact.other,
                "seat": fact.seat,
            }
            for fact in move.facts
        ],
    }
