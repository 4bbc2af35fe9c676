"""Plays bots against each other, giving each the same cards from every seat."""

import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout
from functools import partial
from time import process_time_ns
from typing import NamedTuple

from pife_core.actions import FOLD
from pife_core.cli.entrants import BotError, Entrant
from pife_core.cli.scores import Score, Tally
from pife_core.match import Standing
from pife_core.rules import Rules
from pife_core.shuffle import derive_seed

# Bots that cannot finish a hand lose no lives, so their match would never end.
_VOID_ROUNDS_TO_ABANDON = 20
_DEALS_IN_A_BATCH = 8


class Contest(NamedTuple):
    bots: tuple[str, ...]
    rules: Rules
    deals: int
    seed: int = 0
    whole_matches: bool = False
    """Each deal is then the run of shuffles for one match."""


def play(contest: Contest, processes: int = 1, on_progress: Callable[[int], None] | None = None) -> Tally:
    """Every figure but the times is the same for any number of processes."""
    total = Tally([Score() for _ in contest.bots])
    for done, tally in enumerate(_each_deal(contest, processes), 1):
        total.add(tally)
        if on_progress:
            on_progress(done)
    return total


def _each_deal(contest: Contest, processes: int) -> Iterator[Tally]:
    play_one, deals = partial(_play_deal, contest), range(1, contest.deals + 1)
    if processes == 1:
        yield from map(play_one, deals)
        return
    # Ctrl-C reaches every process. The workers just end, and this one reports it.
    pool = ProcessPoolExecutor(processes, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_DFL))
    batch = 1 if contest.whole_matches else max(1, min(_DEALS_IN_A_BATCH, contest.deals // processes))
    try:
        yield from pool.map(play_one, deals, chunksize=batch)
    except BrokenProcessPool as error:
        raise BotError(
            "bot-failed", "a process ended in mid-game: did a bot exit or run out of memory?"
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _play_deal(contest: Contest, deal: int) -> Tally:
    tally = Tally([Score([0]) for _ in contest.bots])
    # What a bot prints must not end up in the JSON.
    with redirect_stdout(sys.stderr):
        for rotation in range(len(contest.bots)):
            _play_game(contest, deal, rotation, tally)
    return tally


def _play_game(contest: Contest, deal: int, rotation: int, tally: Tally) -> None:
    seats = len(contest.bots)
    seated = [(seat - rotation) % seats for seat in range(seats)]
    scores = [tally.scores[bot] for bot in seated]
    # A seat has the same seed in every rotation, which takes some more luck out of the comparison.
    entrants = [
        Entrant(contest.bots[bot], _bot_seed(contest, deal, seat), f"deal {deal}, seat {seat + 1}")
        for seat, bot in enumerate(seated)
    ]
    standing = Standing.opening(contest.rules, seats)
    voids = 0
    while voids < _VOID_ROUNDS_TO_ABANDON:
        current = standing.deal(contest.rules, derive_seed("arena", contest.seed, deal, standing.number))
        while current.outcome is None:
            view = current.view(current.turn)
            started = process_time_ns()
            action = entrants[view.seat].choose(view)
            scores[view.seat].note_time(process_time_ns() - started)
            scores[view.seat].folds += action == FOLD
            current.apply(action)
        tally.endings[current.outcome.reason] += 1
        standing = standing.after(current)
        winner = standing.champion if contest.whole_matches else current.outcome.winner
        if winner is not None:
            scores[winner].wins_by_deal[0] += 1
        if winner is not None or not contest.whole_matches:
            return
        voids = voids + 1 if current.outcome.winner is None else 0
    tally.abandoned += 1


def _bot_seed(contest: Contest, deal: int, seat: int) -> int:
    return int.from_bytes(derive_seed("entrant", contest.seed, deal, seat)[:4], "big")
