"""Rounds in sequence: scores, lives, the moving deal and the match winner."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from pife_core.actions import SeatIndex
from pife_core.errors import IllegalMoveError, bad_argument
from pife_core.round import Round
from pife_core.rules import MAX_SEATS, MIN_SEATS, Rules, require_rules
from pife_core.shuffle import Seed

FOLDING_COST = 1
LOSING_COST = {"wins": 0, "lives": 1, "fold": 2}


def lives_lost(
    rules: Rules,
    lives: Sequence[int],
    winner: SeatIndex | None,
    folded: Collection[SeatIndex] = (),
    with_ten: bool = False,
) -> tuple[int, ...]:
    """What a round costs each seat, which is never more than it has. A void round has no `winner`."""
    losing = LOSING_COST[rules.scoring] + with_ten if winner is not None and rules.has_lives else 0
    return tuple(
        min(count, FOLDING_COST if seat in folded else 0 if seat == winner else losing)
        for seat, count in enumerate(lives)
    )


def next_dealer(lives: Sequence[int], dealer: SeatIndex) -> SeatIndex:
    """The first seat after `dealer` that still has lives."""
    alive = [seat for seat, count in enumerate(lives) if count]
    return next((seat for seat in alive if seat > dealer), alive[0])


class Standing(NamedTuple):
    """Where a match stands when a round is dealt. `wins`, `lives` and `folds` have an entry for each seat."""

    number: int
    """The round's number, from 1."""
    dealer: SeatIndex
    wins: tuple[int, ...]
    lives: tuple[int, ...]
    folds: tuple[int, ...]

    @staticmethod
    def opening(rules: Rules, seats: int) -> "Standing":
        """Before the first round. The last seat deals, so that the first one starts."""
        require_rules(rules)
        if not isinstance(seats, int) or not MIN_SEATS <= seats <= MAX_SEATS:
            raise bad_argument("seats", seats, f"a number of seats from {MIN_SEATS} to {MAX_SEATS}")
        return Standing(1, seats - 1, (0,) * seats, (rules.lives,) * seats, (0,) * seats)

    def deal(self, rules: Rules, seed: Seed) -> Round:
        """The next round, shuffled by a seed from `deal_seed` or `fresh_seed`."""
        if self.champion is not None:
            raise IllegalMoveError("match-over", "the match is over")
        return Round(rules, self.lives, self.dealer, seed)

    def after(self, finished: Round) -> "Standing":
        """The standing for the next round."""
        if not isinstance(finished, Round):
            raise bad_argument("finished", finished, "a Round")
        if finished.outcome is None:
            raise IllegalMoveError("round-not-over", "the round is not over")
        folded = [seat for seat, count in enumerate(self.lives) if count and not finished.playing[seat]]
        return self.after_result(finished.rules, finished.outcome.winner, folded, finished.outcome.with_ten)

    def after_result(
        self,
        rules: Rules,
        winner: SeatIndex | None,
        folded: Collection[SeatIndex] = (),
        with_ten: bool = False,
    ) -> "Standing":
        """As `after`, for a round of which only the result is known, such as one played with real cards."""
        require_rules(rules)
        if winner is not None and winner not in range(len(self.lives)):
            raise bad_argument("winner", winner, f"a seat from 0 to {len(self.lives) - 1}, or None")
        lost = lives_lost(rules, self.lives, winner, folded, with_ten)
        lives = tuple(count - cost for count, cost in zip(self.lives, lost, strict=True))
        return Standing(
            self.number + 1,
            next_dealer(lives, self.dealer),
            tuple(count + (seat == winner) for seat, count in enumerate(self.wins)),
            lives,
            tuple(count + (seat in folded) for seat, count in enumerate(self.folds)),
        )

    @property
    def champion(self) -> SeatIndex | None:
        """The last seat with lives, once the others are out."""
        alive = [seat for seat, count in enumerate(self.lives) if count]
        return alive[0] if len(alive) == 1 else None
