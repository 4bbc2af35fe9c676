"""The expert: `reading` infers where the cards are, and `value` gives a hand its chance of winning."""

from pife_core.bots.expert.bot import ExpertBot

__all__ = ["ExpertBot"]
