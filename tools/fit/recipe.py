"""The stages of the fit, in order. It starts from even odds and no network, and reads no shipped weight."""

import os
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from pife_core.shuffle import Seed
from tools.builder.cache import files_under, fingerprint
from tools.fit import folding, matches, reading, value
from tools.fit.weights import Weights, write
from tools.fit.workshop import Games, Workshop
from tools.project import CACHE, ROOT

T = TypeVar("T")


def fit_everything(seed: int, scale: float) -> None:
    command = f"python3 build.py fit --seed {seed} --scale {scale:g}"
    workshop = Workshop(CACHE / "fit" / fingerprint([command, *_sources()]), seed, os.cpu_count() or 1)
    print(f"The games are kept in {workshop.folder}. If this stops, the same command goes on from there.")
    weights = dict(folding.START)

    def played(name: str, play: Callable[[Seed], T], games: int) -> list[T]:
        return workshop.played(Games(name, play, round(games * scale)), weights)

    def learn(name: str, fit: Callable[[list[T]], Weights], play: Callable[[Seed], T], games: int) -> None:
        weights.update(workshop.kept(name, lambda: fit(played(name, play, games))))

    # Folding changes the hands that a seat meets, so it takes a few turns to settle.
    for turn, games in enumerate((4_000, 8_000, 30_000), 1):
        learn(f"folding-{turn}", folding.fit, folding.play, games)
    learn("matches", matches.fit, matches.play, 12_000)
    learn("reading", reading.fit, reading.play, 30_000)

    fit_value = partial(value.fit, seed=seed)
    learn("value-1", fit_value, partial(value.play, as_normal=True), 20_000)
    paths: list[value.Path] = []
    for name, games in (("value-2", 20_000), ("value-3", 45_000)):
        paths += played(name, value.play, games)
        weights.update(workshop.kept(name, partial(fit_value, paths)))

    write(weights | value.finished(weights, paths), command)
    print("Wrote the weights files in pife_core/bots.")


def _sources() -> list[str]:
    """Games that were played by other code must not be reused."""
    folders = ("pife_core/analysis", "pife_core/bots", "tools/fit")
    files = [file for folder in folders for file in files_under(ROOT / folder)]
    return [file.read_text(encoding="utf-8") for file in files if not file.stem.endswith("_weights")]
