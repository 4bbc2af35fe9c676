"""Hints and reviews, from one seat's view alone. They return codes and values; the page has the words."""

from pife_core.coach.hints import Hint, hint
from pife_core.coach.verdicts import Verdict, judge

__all__ = ["Hint", "Verdict", "hint", "judge"]
