"""How good a hand is. `exact` gives verdicts to people; `outlook` is the quick form that bots use."""

from pife_core.analysis.exact import Analysis, analyse, check_hand

__all__ = ["Analysis", "analyse", "check_hand"]
