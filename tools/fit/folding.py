"""Calibrates the chance that a dealt hand wins, on rounds of `normal` bots that fold by the last fit.

The bots' folding changes what they meet, so run it until the calibration that it prints first is good.
"""

import random

import numpy as np

from pife_core.actions import PLAY
from pife_core.bots.folding import chance_if_playing, situation
from pife_core.bots.normal import NormalBot
from pife_core.round import Round
from pife_core.rules import PRESETS
from pife_core.shuffle import derive_seed
from tools.fit.factors import as_factors, fit_odds, one_hot, print_calibration
from tools.fit.self_play import any_rules, any_seats, each_round, read_options
from tools.fit.weights_file import Floats, write_weights

_LEVELS = {
    "distance": 6,
    "outs": 8,
    "wilds_held": 4,
    "wilds_in_packs": 7,
    "rivals": 7,
    "keen": 5,
    "forced": 4,
    "undecided": 4,
    "first_discard_helps": 2,
}
# Some hands that would fold play anyway, or nothing would be known about them.
_EXPLORING = 0.15


def played_hands(number: int) -> list[tuple[Floats, float, bool]]:
    """For each hand that chose to play: its situation, its predicted chance, and whether it won."""
    seed = derive_seed("fit", "folding", number)
    dice = random.Random(seed)
    rules = dice.choice([PRESETS["cacheta"], any_rules(dice)._replace(scoring="fold")])
    lives = [dice.randint(1, rules.lives) for _ in range(any_seats(dice))]
    current = Round(rules, lives, len(lives) - 1, seed)
    bot = NormalBot(number)
    played = {}
    while current.outcome is None:
        view = current.view(current.turn)
        action = PLAY if view.phase == "fold" and dice.random() < _EXPLORING else bot.choose(view)
        if action == PLAY:
            played[view.seat] = one_hot(situation(view), _LEVELS), chance_if_playing(view)
        current.apply(action)
    return [(*seen, seat == current.outcome.winner) for seat, seen in played.items()]


def main() -> None:
    hands = [hand for found in each_round(played_hands, read_options(__doc__, 20_000)) for hand in found]
    features, predicted, won = (np.array(column, dtype=float) for column in zip(*hands, strict=True))
    print("The weights in use, on these new hands:")
    print_calibration(predicted, won)
    write_weights("folding_weights.py", "folding", {"ODDS": as_factors(fit_odds(features, won), _LEVELS)})


if __name__ == "__main__":
    main()
