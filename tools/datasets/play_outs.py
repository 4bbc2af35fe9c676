"""What moves really win, to calibrate the coach: `python -m tools.datasets.play_outs` makes the sample.

From a position of a round between `normal` bots, the coach's move and one of the next best are each played
out several times, with the stock shuffled afresh and the expert in that seat.
"""

import json
import os
import random
from collections.abc import Iterator
from typing import NamedTuple

from pife_core.actions import ACTIONS, Action
from pife_core.bots import make_bot
from pife_core.cli.workers import results_in_order
from pife_core.coach.decision import Decision
from pife_core.match import Standing
from pife_core.record import Record
from pife_core.rules import PRESETS
from pife_core.shuffle import derive_seed
from pife_core.view import View
from tools.project import ROOT

SAMPLE = ROOT / "tests" / "data" / "play-outs.jsonl"
ROUNDS = 1800
POSITIONS_A_ROUND = 3
PLAY_OUTS = 6
_TABLES = (("base", 4), ("cacheta", 4), ("base", 4), ("base", 2), ("base", 4), ("cacheta", 6))
_NEXT_BEST = 3


class Trial(NamedTuple):
    view: View
    wins: dict[Action, float]
    """For two moves, the share of play-outs that each won."""
    weight: float
    """How many positions of its round it stands for. Without it, short rounds would count for more."""


def trials() -> Iterator[Trial]:
    for number, line in enumerate(SAMPLE.read_text(encoding="utf-8").splitlines()):
        moves, choices, positions = json.loads(line)
        record = _dealt(number)._replace(actions=tuple(ACTIONS[move] for move in moves))
        for step, *results in positions:
            played = record.replay(step)
            wins = {ACTIONS[move]: won / PLAY_OUTS for move, won in results}
            yield Trial(played.view(played.turn), wins, choices / len(positions))


def _dealt(number: int) -> Record:
    preset, seats = _TABLES[number % len(_TABLES)]
    rules = PRESETS[preset]
    return Record(rules, Standing.opening(rules, seats), derive_seed("play-outs", number), ())


def _line(number: int) -> str:
    """A round's moves by their index in `ACTIONS`, how many were choices, and the positions tried."""
    record, dice, normal = _dealt(number), random.Random(number), make_bot("normal", number)
    played, choices = record.replay(), []
    while played.outcome is None:
        view = played.view(played.turn)
        if view.phase != "fold" and len(view.legal) > 1:
            choices.append(len(played.actions))
        played.apply(normal.choose(view))
    steps = sorted(dice.sample(choices, min(POSITIONS_A_ROUND, len(choices))))
    record = record._replace(actions=tuple(played.actions[: max(steps, default=0)]))
    positions = [[step, *_results(record, step, dice)] for step in steps]
    moves = list(map(ACTIONS.index, record.actions))
    return json.dumps([moves, len(choices), positions], separators=(",", ":"))


def _results(record: Record, step: int, dice: random.Random) -> list[tuple[int, int]]:
    played = record.replay(step)
    decision = Decision(played.view(played.turn))
    others = sorted((move for move in played.legal() if move != decision.best), key=decision.chance)
    # Both moves meet the same shuffles, so that luck falls out of their difference.
    shuffles = [dice.getrandbits(32) for _ in range(PLAY_OUTS)]
    return [
        (ACTIONS.index(move), sum(_wins(record, step, move, shuffle) for shuffle in shuffles))
        for move in (decision.best, dice.choice(others[-_NEXT_BEST:]))
    ]


def _wins(record: Record, step: int, move: Action, shuffle: int) -> bool:
    played = record.replay(step)
    seat, expert, normal = played.turn, make_bot("expert", shuffle), make_bot("normal", shuffle)
    random.Random(shuffle).shuffle(played.stock)
    played.apply(move)
    while played.outcome is None:
        played.apply((expert if played.turn == seat else normal).choose(played.view(played.turn)))
    return played.outcome.winner == seat


def main() -> None:
    lines = results_in_order(_line, range(ROUNDS), os.cpu_count() or 1)
    SAMPLE.write_bytes("".join(f"{line}\n" for line in lines).encode())


if __name__ == "__main__":
    main()
