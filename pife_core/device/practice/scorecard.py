"""Judges a finished daily deal, turn by turn. Importing this loads the coach."""

from collections.abc import Callable

from pife_core.actions import TAKE, Action
from pife_core.coach.decision import Decision
from pife_core.coach.verdicts import verdict_on
from pife_core.device.past import PastRound
from pife_core.device.practice.attempts import Attempt
from pife_core.messages.practice import Departure, PlayedTurn, Scorecard
from pife_core.round import Round
from pife_core.table.daily import YOU, Daily, has_won


class Scorecards:
    """Those of one day that have been judged, so that a result can be asked for again at no cost."""

    def __init__(self, device: object) -> None:
        self._judged: dict[tuple[int, str | None], Scorecard] = {}

    def store(self) -> None:
        """They can be worked out again."""

    def has(self, attempt: Attempt) -> bool:
        return (attempt.day, attempt.turns) in self._judged

    def of(self, attempt: Attempt) -> Scorecard:
        card = self._kept(attempt.day, attempt.turns, lambda: Daily.replayed(attempt.day, attempt.turns))
        return card | {"name": attempt.name, "counts": attempt.counts}

    def experts(self, table: Daily) -> Scorecard:
        return self._kept(table.day, None, lambda: table.played_by("expert"))

    def _kept(self, day: int, turns: str | None, play: Callable[[], Daily]) -> Scorecard:
        if (day, turns) not in self._judged:
            same_day = {key: card for key, card in self._judged.items() if key[0] == day}
            self._judged = same_day | {(day, turns): _scorecard(play())}
        return self._judged[day, turns]


def _scorecard(table: Daily) -> Scorecard:
    """Each decision keeps a share of the chance that the expert's move would have had, and the score is what
    they give away together. Shares, unlike points, are as easily lost from a poor hand as from a good one.
    """
    played, kept = table.record.replay(0), 1.0
    turns: list[PlayedTurn] = []
    for action in table.record.actions:
        if played.turn != YOU:
            played.apply(action)
            continue
        # The expert's own play is not judged again.
        departure, is_sound = (None, True) if table.seats[YOU].bot else _judged(played, action)
        played.apply(action)
        if action.card is None:
            drawn = str(played.drawn)
            turns.append(
                {"took": action == TAKE, "drawn": drawn, "thrown": "", "sound": True, "departures": []}
            )
        else:
            turns[-1]["thrown"] = str(action.card)
        turns[-1]["sound"] &= is_sound
        if departure:
            turns[-1]["departures"].append(departure)
            kept *= 1 - departure["cost"]
    return {
        "name": "",
        "won": has_won(played),
        "turns": len(turns),
        "counts": True,
        "givenAway": round(100 * (1 - kept)),
        "played": turns,
        "link": PastRound.of(table).to_link(),
    }


def _judged(played: Round, action: Action) -> tuple[Departure | None, bool]:
    decision = Decision(played.view(YOU))
    if action == decision.best:
        return None, True
    verdict = verdict_on(decision, action)
    departure: Departure = {
        "step": len(played.actions),
        "played": str(action),
        "expert": str(decision.best),
        "cost": verdict.cost / decision.chance(decision.best),
    }
    return departure, not verdict.mistake
