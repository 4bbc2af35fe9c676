"""One round, written down. Reading it back replays it through the rules and never runs a bot."""

from typing import NamedTuple

from pife_core.actions import ACTIONS, Action, SeatIndex
from pife_core.errors import IllegalMoveError, bad_argument, excerpt
from pife_core.fields import Field, Json
from pife_core.match import Standing
from pife_core.round import Round
from pife_core.rules import MAX_SEATS, MIN_SEATS, OPTIONS, TURN_LIMIT, Rules
from pife_core.shuffle import SEED_BYTES, Seed

VERSION = max(option.since for option in OPTIONS.values())
LONGEST_RULES = 300
# A turn is a draw, a discard and at most a pass from each other seat.
_LONGEST_MOVES = ((MAX_SEATS + 1) * TURN_LIMIT + MAX_SEATS) * len("stock ")

# A discard is written as its card alone, which keeps links short.
_WORDS = {action: str(action.card or action.kind) for action in ACTIONS}
_ACTIONS = {word: action for action, word in _WORDS.items()}


class Record(NamedTuple):
    """What it takes to play a round again: the rules, the score at the deal, the shuffle and the moves."""

    rules: Rules
    standing: Standing
    seed: Seed
    actions: tuple[Action, ...]

    @property
    def version(self) -> int:
        """The oldest that can hold this round, so that as many copies of the game as possible can read it."""
        return self.rules.version

    @property
    def dealt_in(self) -> list[SeatIndex]:
        """The seats that were dealt cards."""
        return [seat for seat, lives in enumerate(self.standing.lives) if lives]

    def replay(self, moves: int | None = None) -> Round:
        """The round after its first `moves` moves, or after all of them."""
        if not isinstance(moves, int | None):
            raise bad_argument("moves", moves, "a number of moves")
        if not isinstance(self.standing, Standing):
            raise bad_argument("standing", self.standing, "a Standing")
        played = self.standing.deal(self.rules, self.seed)
        for number, action in enumerate(self.actions[:moves], 1):
            try:
                played.apply(action)
            except IllegalMoveError as error:
                message = f"move {number} ({action}) is against the rules: {error}"
                raise IllegalMoveError("illegal-record", message, move=number) from error
        return played

    def to_json(self) -> Json:
        """As a dictionary for `json.dumps`, which `parse` reads back."""
        return {
            "version": self.version,
            "rules": self.rules.in_full(),
            "round": self.standing.number,
            "dealer": self.standing.dealer,
            "wins": list(self.standing.wins),
            "lives": list(self.standing.lives),
            "folds": list(self.standing.folds),
            "seed": self.seed.hex(),
            "moves": " ".join([_WORDS[action] for action in self.actions]),
        }

    @staticmethod
    def parse(data: Json) -> "Record":
        """Read what `to_json` gave."""
        field = Field(data, "record")
        return Record.from_json(field, len(field["lives"].items(MIN_SEATS, MAX_SEATS)))

    @staticmethod
    def from_json(field: Field, seats: int) -> "Record":
        """Check everything but the legality of the moves, which `replay` does."""
        field["version"].number(1, VERSION)
        rules = Rules.parse(field["rules"].text(LONGEST_RULES))
        seed = field["seed"].text(2 * SEED_BYTES)
        if len(seed) != 2 * SEED_BYTES or seed.strip("0123456789abcdef"):
            raise field["seed"].refusal(f"{2 * SEED_BYTES} hexadecimal digits")
        try:
            actions = tuple([_ACTIONS[word] for word in field["moves"].text(_LONGEST_MOVES).split()])
        except KeyError as error:
            raise field["moves"].refusal(f"moves, and '{excerpt(error.args[0])}' is not one") from error
        return Record(rules, _read_standing(field, rules, seats), bytes.fromhex(seed), actions)


def _read_standing(field: Field, rules: Rules, seats: int) -> Standing:
    number = field["round"].number(1)
    fewest_lives = 0 if rules.has_lives else rules.lives
    lives = tuple(item.number(fewest_lives, rules.lives) for item in field["lives"].items(seats, seats))
    if sum(count > 0 for count in lives) < MIN_SEATS:
        raise field["lives"].refusal(f"above zero for at least {MIN_SEATS} seats")
    dealer = field["dealer"].number(0, seats - 1)
    if not lives[dealer]:
        raise field["dealer"].refusal("a seat that has lives")
    wins, folds = (
        tuple(item.number(0, number - 1) for item in field[key].items(seats, seats))
        for key in ("wins", "folds")
    )
    return Standing(number, dealer, wins, lives, folds)
