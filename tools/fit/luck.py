"""How lucky the stock was for one seat. Luck averages zero, and taking it out halves the noise in a fit."""

import numpy as np
from sklearn.linear_model import Ridge

from pife_core.actions import SeatIndex
from pife_core.analysis.outlook import outlook
from pife_core.bots.expert.reading import rivals_in_order
from pife_core.cards import BIT
from pife_core.round import Round
from pife_core.view import View
from tools.fit.regression import Numbers

_FAR = 3
# For a rival or for the learner; from that seat's own draw or from the one before it; by its distance.
_KINDS = (2, 2, _FAR)


def no_luck() -> Numbers:
    return np.zeros(_KINDS, np.float32).ravel()


def luck_of_draw(current: Round, view: View, learner: SeatIndex) -> Numbers:
    """Whether the stock's top card is useful, less the chance of that, for the seat to draw and the next."""
    luck = no_luck().reshape(_KINDS)
    if current.stock:
        for turns_away, seat in enumerate((view.seat, rivals_in_order(view)[0])):
            distance, useful = outlook(view.table, tuple(sorted(current.hands[seat])))
            helps = [useful & BIT[card] != 0 for card in current.stock]
            kind = int(seat == learner), turns_away, max(1, min(distance, _FAR)) - 1
            luck[kind] = helps[-1] - sum(helps) / len(helps)
    return luck.ravel()


def without_luck(results: Numbers, expected: Numbers, luck: Numbers) -> Numbers:
    """What each kind of luck is worth is found by regression, and it grows with the chance `expected`."""
    causes = np.hstack([luck, luck * expected[:, None]])
    effects = Ridge(fit_intercept=False).fit(causes, results - expected).predict(causes)
    return np.asarray(results - effects).clip(min=0)
