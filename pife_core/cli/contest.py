"""Plays bots against each other, giving each the same cards from every seat."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from time import process_time_ns
from typing import NamedTuple

from pife_core.actions import FOLD
from pife_core.cli.entrants import BotError, Entrant
from pife_core.cli.losses import Loss
from pife_core.cli.scores import Score, Tally
from pife_core.cli.workers import WorkerDiedError, results_in_order
from pife_core.match import Standing
from pife_core.record import Record
from pife_core.rules import Rules
from pife_core.shuffle import derive_seed

# Bots that cannot finish a hand lose no lives, so their match would never end.
_VOID_ROUNDS_TO_ABANDON = 20


class Contest(NamedTuple):
    bots: tuple[str, ...]
    rules: Rules
    deals: int
    seed: int = 0
    whole_matches: bool = False
    """Each deal is then the run of shuffles for one match."""
    studied: int | None = None
    """The place in `bots` of the one whose lost rounds are wanted."""
    losses_kept: int = 0


def play(contest: Contest, processes: int = 1, on_progress: Callable[[int], None] | None = None) -> Tally:
    """Every figure but the times is the same for any number of processes."""
    total = Tally([Score() for _ in contest.bots])
    tallies = results_in_order(partial(_play_deal, contest), range(1, contest.deals + 1), processes)
    try:
        with closing(tallies):
            for done, tally in enumerate(tallies, 1):
                total.add(tally)
                del total.losses[contest.losses_kept :]
                if on_progress:
                    on_progress(done)
    except WorkerDiedError as death:
        message = (
            f"a process ended with status {death.status} in deal {death.job}: "
            "did a bot exit, crash or run out of memory?"
        )
        raise BotError("bot-failed", message) from death
    return total


def _play_deal(contest: Contest, deal: int) -> Tally:
    tally = Tally([Score([0]) for _ in contest.bots])
    for rotation in range(len(contest.bots)):
        _play_game(contest, deal, rotation, tally)
    return tally


def _play_game(contest: Contest, deal: int, rotation: int, tally: Tally) -> None:
    seats = len(contest.bots)
    seated = [(seat - rotation) % seats for seat in range(seats)]
    scores = [tally.scores[bot] for bot in seated]
    # A seat has the same seed in every rotation, which takes some more luck out of the comparison.
    entrants = [
        Entrant(contest.bots[bot], _bot_seed(contest, deal, seat), f"deal {deal}, seat {seat}")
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
        if contest.studied is not None:
            loser, winner = seated.index(contest.studied), current.outcome.winner
            if winner is not None and winner != loser and current.playing[loser]:
                record = Record(contest.rules, standing, current.seed, tuple(current.actions))
                tally.losses.append(
                    Loss(deal, tuple(contest.bots[bot] for bot in seated), loser, winner, record)
                )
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
