"""`normal` with fixed odds and no temper: the baseline for the tempers. A test pins its Cacheta choices."""

from pife_core.actions import FOLD, PLAY, Action
from pife_core.bots.factors import Factors, chance_at
from pife_core.bots.folding import gain_by_playing, situation
from pife_core.bots.normal import NormalBot
from pife_core.bots.tempers import Nerve
from pife_core.view import View

NERVE = Nerve(appetite=0.33, pride=0.0)
ODDS: Factors = {
    "distance": (10.64, 2.605, 0.9101, 0.4878, 0.303, 0.2121),
    "outs": (0.6902, 0.7502, 0.8454, 0.9546, 0.9924, 1.067, 1.192, 1.5),
    "wilds_held": (0.3613, 0.7408, 1.503, 1.966),
    "wilds_in_packs": (2.373, 1.655, 1.125, 0.8408, 0.6055, 1.0, 0.3518),
    "rivals": (1.838, 1.156, 1.062, 0.8723, 0.8121, 0.6519, 0.759),
    "keen": (2.477, 1.454, 0.8089, 0.5608, 0.4842),
    "forced": (1.491, 1.103, 0.9218, 0.522),
    "undecided": (0.9206, 1.041, 1.037, 0.7958),
    "first_discard_helps": (0.7667, 1.032),
}


class UntemperedNormal(NormalBot):
    def choose(self, view: View) -> Action:
        if view.phase != "fold":
            return super().choose(view)
        return PLAY if gain_by_playing(view, chance_at(ODDS, situation(view)), NERVE) >= 0 else FOLD
