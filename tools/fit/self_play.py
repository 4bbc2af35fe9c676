"""The rounds that every fit learns from. Their seeds are apart from those of the arena and the page."""

import argparse
import os
import random
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from pife_core.round import Round
from pife_core.rules import BASE, CHOICES, MAX_SEATS, MIN_SEATS, PRESETS, Rules
from pife_core.shuffle import derive_seed

T = TypeVar("T")


def read_options(description: str | None, rounds: int) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--rounds", type=int, default=rounds, help=f"how many to play (default: {rounds})")
    parser.add_argument("--first", type=int, default=0, help="the number of the first round (default: 0)")
    parser.add_argument("--processes", type=int, default=os.cpu_count(), help="(default: one for each core)")
    return parser.parse_args()


def each_round(play: Callable[[int], T], options: argparse.Namespace) -> Iterator[T]:
    with ProcessPoolExecutor(options.processes) as pool:
        yield from pool.map(play, range(options.first, options.first + options.rounds), chunksize=50)


def any_rules(dice: random.Random) -> Rules:
    return Rules.parse(",".join(f"{option}={dice.choice(values)}" for option, values in CHOICES.items()))


def any_seats(dice: random.Random) -> int:
    """Four, the default table, half of the time."""
    return 4 if dice.random() < 0.5 else dice.randint(MIN_SEATS, MAX_SEATS)


def usual_round(purpose: str, number: int) -> Round:
    """A round from a mix of tables, weighted toward those that people play most."""
    seed = derive_seed("fit", purpose, number)
    dice = random.Random(seed)
    rules = dice.choices([BASE, PRESETS["pifpaf"], PRESETS["cacheta"], any_rules(dice)], [9, 1, 5, 5])[0]
    seats = any_seats(dice)
    return Round(rules, [rules.lives] * seats, seats - 1, seed)
