"""The expert's networks and caution, by temporal differences, from one seat's play against `normal` bots."""

import random
from typing import NamedTuple, cast

import numpy as np
from sklearn.linear_model import PoissonRegressor

from pife_core.actions import PLAY, STOCK, TAKE
from pife_core.analysis.outlook import without
from pife_core.bots.expert.appraisal import Appraisal
from pife_core.bots.expert.bot import best_move, plain_move
from pife_core.bots.expert.folding import DealtHand, line_up_now
from pife_core.bots.expert.network import Layers, estimate
from pife_core.bots.factors import Factors
from pife_core.bots.normal import NormalBot
from pife_core.shuffle import Seed
from tools.fit.luck import luck_of_draw, no_luck, without_luck
from tools.fit.network import Network, pruned, rescaled
from tools.fit.regression import Numbers
from tools.fit.self_play import usual_round
from tools.fit.weights import Weights, rounded

# The share of a target that comes from beyond the next position. It is low: outcomes are mostly luck.
_LOOK_THROUGH = 0.4
_SWEEPS = 30
# Shared among the rounds. Near this, a fit on 10,000 rounds erred least on 10,000 others.
_RIDGE = 2000
# A void round has scores of positions that are all alike, and would drown the rest.
_TOO_MANY_POSITIONS = 70
_NOTHING_THROWN = [1.0, 1.0]


class Path(NamedTuple):
    """One seat's way through a round."""

    dealt: list[float] | None
    """The features of its hand when it was asked to play or fold, beside those who did play."""
    positions: Numbers
    """The features after each discard, and before each draw from the stock that took some thought."""
    safeties: Numbers
    luck: Numbers
    """For each position, what the stock brought from then until the next discard."""
    is_discard: list[bool]
    won: bool


def play(seed: Seed, as_normal: bool = False) -> Path:
    """The seat never folds, so that poor hands are learnt too. `as_normal` needs no network."""
    dice = random.Random(seed)
    current = usual_round(seed, dice)
    normal, learner = NormalBot(dice.getrandbits(32)), dice.randrange(len(current.hands))
    hand, positions, safeties, is_discard = None, [], [], []
    luck_so_far, luck_before = no_luck(), []
    while current.outcome is None:
        view = current.view(current.turn)
        if view.seat != learner:
            action = normal.choose(view)
        elif view.phase == "fold":
            action, hand = PLAY, DealtHand(view)
        elif plain := plain_move(view):
            action = plain
        else:
            appraisal = Appraisal(view)
            action = normal.choose(view) if as_normal else best_move(appraisal)
            if action.card is not None:
                kept = without(view.hand, action.card)
                positions.append(appraisal.features(kept))
                safeties.append(appraisal.safeties(kept, action.card))
            elif action == STOCK:
                positions.append(appraisal.features(view.hand, is_drawing=True))
                safeties.append(_NOTHING_THROWN)
            if action != TAKE:
                is_discard.append(action != STOCK)
                luck_before.append(luck_so_far)
        if action == STOCK:
            luck_so_far = luck_so_far + luck_of_draw(current, view, learner)
        current.apply(action)
    luck = [
        (luck_before[at + steps] if steps else luck_so_far) - luck_before[at]
        for at, steps in enumerate(_steps_to_next_discard(is_discard))
    ]
    line_up = line_up_now(current.view(learner))
    return Path(
        dealt=hand.features(line_up) if hand and len(line_up) > 1 else None,
        positions=np.array(positions, np.float32),
        safeties=np.array(safeties, np.float32),
        luck=np.array(luck),
        is_discard=is_discard,
        won=current.outcome.winner == learner,
    )


def fit(paths: list[Path], seed: int) -> Weights:
    paths = [path for path in paths if len(path.positions) < _TOO_MANY_POSITIONS]
    positions = np.concatenate([path.positions for path in paths if path.is_discard])
    log_safeties = np.log(np.concatenate([path.safeties for path in paths if path.is_discard]))
    luck = np.concatenate([path.luck for path in paths if path.is_discard])
    won = np.array([path.won for path in paths for _ in path.is_discard], np.float32)
    ahead = np.array([steps for path in paths for steps in _steps_to_next_discard(path.is_discard)])
    following = np.arange(len(positions)) + ahead

    network = Network(positions, hidden_units=24, batch=1024, ridge=_RIDGE / len(paths), seed=seed)
    targets: Numbers = won
    powers = np.zeros(len(_NOTHING_THROWN))
    for sweep in range(_SWEEPS):
        network.train(targets / np.exp(log_safeties @ powers), passes=2, progress=sweep / _SWEEPS)
        by_network = network.predictions()
        powers = _fit_powers(log_safeties, targets, by_network)
        predicted = by_network * np.exp(log_safeties @ powers)
        for _ in range(4):
            worth = (1 - _LOOK_THROUGH) * predicted + _LOOK_THROUGH * targets
            targets = without_luck(np.where(ahead, worth[following], won), predicted, luck)
    return {
        "VALUE": network.layers(),
        "CAUTION": {"powers": rounded(powers)},
        "DEALT": _fit_dealt(paths, worth, seed),
    }


def finished(weights: Weights, paths: list[Path]) -> Weights:
    """The networks as they ship, with chances that add up to the rounds really won.

    A target without its luck cannot go below zero, so the fit ends a little too hopeful. One factor on every
    chance mends that for the coach, and changes no move.
    """
    value, powers = pruned(cast(Layers, weights["VALUE"])), cast(Factors, weights["CAUTION"])["powers"]
    won = expected = 0.0
    for path in paths:
        if len(path.positions) < _TOO_MANY_POSITIONS:
            for features, safeties in zip(path.positions, path.safeties, strict=True):
                expected += estimate(value, features.tolist(), scale=float(np.prod(safeties**powers)))
                won += path.won
    return {"VALUE": rescaled(value, won / expected), "DEALT": pruned(cast(Layers, weights["DEALT"]))}


def _fit_powers(log_safeties: Numbers, targets: Numbers, by_network: Numbers) -> Numbers:
    """How much of what the network leaves unexplained goes with the safety of the cards thrown."""
    model = PoissonRegressor(alpha=0, solver="newton-cholesky", tol=1e-8)
    return np.asarray(model.fit(log_safeties, targets / by_network, sample_weight=by_network).coef_)


def _steps_to_next_discard(is_discard: list[bool]) -> list[int]:
    """0 where the round ends first."""
    later = [is_discard[at + 1 :] for at in range(len(is_discard))]
    return [steps.index(True) + 1 if True in steps else 0 for steps in later]


def _fit_dealt(paths: list[Path], worth: Numbers, seed: int) -> Layers:
    """A dealt hand is worth what the first discard leaves. `worth` has every position of every path."""
    hands, targets, first = [], [], 0
    for path in paths:
        if path.dealt is not None:
            hands.append(path.dealt)
            targets.append(worth[first + path.is_discard.index(True)] if any(path.is_discard) else path.won)
        first += len(path.is_discard)
    network = Network(np.array(hands), hidden_units=8, batch=256, ridge=0.01, seed=seed)
    for sweep in range(_SWEEPS):
        network.train(np.array(targets, float), passes=4, progress=sweep / _SWEEPS)
    return network.layers()
