"""Goes through one seat's decisions in a past round, one at a time."""

from functools import lru_cache
from typing import NamedTuple

from pife_core.actions import FOLD, Action
from pife_core.coach.decision import Decision
from pife_core.coach.verdicts import Verdict, verdict_on
from pife_core.device.past import PastRound
from pife_core.view import View

# The one on the screen, a replay's graph and the one that idle moments go to must not push each other out.
_REVIEWS_KEPT = 6


class Finding(NamedTuple):
    step: int
    """How many moves of the round came before this one."""
    turn: int
    """The seat's own turn, from 1, or 0 for the choice to play or fold."""
    view: View
    action: Action
    verdict: Verdict


class Chance(NamedTuple):
    """The chance of winning at a decision, and `after` the move that was then made."""

    step: int
    before: float
    after: float


class Review:
    """Only one that is `plotted` works out the `chances`, which a plain move does not need otherwise."""

    def __init__(self, past: PastRound, seat: int, plotted: bool = False) -> None:
        self._subject = past, seat, plotted
        self.chances: list[Chance] = []
        self.findings: list[Finding] = []
        self.judged = 0
        self._round = past.record.replay(0)
        # Reshuffles apart, each move is one event, and the events that end the round come last.
        events = [event for event in past.verified().history if event.kind != "reshuffle"]
        moves = events[: len(past.record.actions)]
        self._steps = [step for step, event in enumerate(moves) if event.seat == seat]

    @property
    def decisions(self) -> int:
        return len(self._steps)

    @property
    def is_partial(self) -> bool:
        return self.judged < self.decisions

    def advance(self) -> None:
        """Judge the next decision, from what the seat could see when it made it."""
        if not self.is_partial:
            return
        past, seat, plotted = self._subject
        step = self._steps[self.judged]
        for action in past.record.actions[len(self._round.actions) : step]:
            self._round.apply(action)
        view, action = self._round.view(seat), past.record.actions[step]
        decision = Decision(view)
        verdict = verdict_on(decision, action)
        if plotted:
            self.chances.append(_chance(step, decision, action, verdict))
        if verdict.mistake:
            finished = sum(event.seat == seat and event.kind == "discard" for event in view.history)
            self.findings.append(
                Finding(step, 0 if view.phase == "fold" else finished + 1, view, action, verdict)
            )
        self.judged += 1


class Reviews:
    """The latest, each of which goes on from where it was left."""

    def __init__(self, device: object) -> None:
        self._of = lru_cache(_REVIEWS_KEPT)(Review)

    def store(self) -> None:
        """They can be worked out again."""

    def advanced(self, past: PastRound, seat: int, plotted: bool = False) -> Review:
        """By one decision, so that no request is long."""
        review = self._of(past, seat, plotted)
        review.advance()
        return review


def _chance(step: int, decision: Decision, action: Action, verdict: Verdict) -> Chance:
    if decision.view.phase == "fold":
        return Chance(step, decision.wager.chance, 0.0 if action == FOLD else decision.wager.chance)
    before = decision.chance(decision.best)
    return Chance(step, before, before - verdict.cost)
