"""The entries of a scored game's log, and what each does to the score, by the engine's own stakes."""

from dataclasses import dataclass
from typing import NamedTuple

from pife_core.errors import IllegalMoveError
from pife_core.match import lives_lost, next_dealer
from pife_core.rules import Rules
from pife_core.table.results import places


class ScoredRound(NamedTuple):
    """Players are indices into `ScoredGame.players`. With no `winner`, the round was void."""

    dealt_in: tuple[int, ...]
    winner: int | None
    folded: tuple[int, ...]
    ten: bool
    day: int
    """On which it was entered. A correction does not move it."""

    @property
    def staying(self) -> list[int]:
        return [player for player in self.dealt_in if player not in self.folded]

    @property
    def winner_by_folds(self) -> int | None:
        return self.staying[0] if len(self.staying) == 1 else None


class Adjustment(NamedTuple):
    """What the table agreed between rounds: someone joins, comes back, leaves, changes places or deals."""

    player: int
    lives: int | None = None
    after: int | None = None
    """The player whom they follow in the order of play."""
    deals: bool = False


LogEntry = ScoredRound | Adjustment


@dataclass
class Score:
    """The lists go by player, except `order`, which is the players in their order of play."""

    order: list[int]
    dealer: int
    lives: list[int]
    wins: list[int]
    last_round: list[int]
    """The last round that each was dealt into."""
    just_lost: list[int]
    rounds: int = 0

    @property
    def playing(self) -> list[int]:
        return [player for player in self.order if self.lives[player]]

    def may_fold(self, rules: Rules) -> list[int]:
        """A last life must play."""
        return [player for player in self.playing if rules.scoring == "fold" and self.lives[player] > 1]

    def champion(self, rules: Rules) -> int | None:
        return self.playing[0] if rules.has_lives and len(self.playing) == 1 else None

    def places(self) -> list[int]:
        """By lives, then by who lasted longest, then by rounds won."""
        merits = zip(self.lives, self.last_round, self.wins, strict=True)
        return places([(lives, self.rounds if lives else last, wins) for lives, last, wins in merits])

    def apply(self, rules: Rules, entry: LogEntry) -> None:
        if isinstance(entry, ScoredRound):
            self._play(rules, entry)
        else:
            self._adjust(entry)

    def _play(self, rules: Rules, played: ScoredRound) -> None:
        self.rounds += 1
        at_stake = [lives * (player in played.dealt_in) for player, lives in enumerate(self.lives)]
        self.just_lost = list(lives_lost(rules, at_stake, played.winner, played.folded, played.ten))
        self.lives = [lives - lost for lives, lost in zip(self.lives, self.just_lost, strict=True)]
        # Only a correction to an earlier round can bring this about.
        if not self.playing or (played.winner is not None and not at_stake[played.winner]):
            message = f"round {self.rounds} would be won by someone who is out"
            raise IllegalMoveError("winner-is-out", message, round=self.rounds)
        if played.winner is not None:
            self.wins[played.winner] += 1
        for player in played.dealt_in:
            self.last_round[player] = self.rounds if at_stake[player] else self.last_round[player]
        self._pass_the_deal()

    def _adjust(self, adjustment: Adjustment) -> None:
        player, lives, after, deals = adjustment
        if player not in self.order:
            self.order.append(player)
        if after in self.order and after != player:
            self.order.remove(player)
            self.order.insert(self.order.index(after) + 1, player)
        if lives is not None:
            self.lives[player], self.just_lost[player] = lives, 0
        if not self.playing:
            raise IllegalMoveError("nobody-left", "somebody has to stay in the game")
        if deals:
            self.dealer = player
        if not self.lives[self.dealer]:
            self._pass_the_deal()

    def _pass_the_deal(self) -> None:
        lives = [self.lives[player] for player in self.order]
        self.dealer = self.order[next_dealer(lives, self.order.index(self.dealer))]
