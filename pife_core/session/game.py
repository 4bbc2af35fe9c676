"""A match with people and bots in its seats."""

from pife_core.actions import Action
from pife_core.bots import make_bot
from pife_core.errors import IllegalMoveError
from pife_core.fields import Field, Json
from pife_core.match import Standing
from pife_core.record import Record
from pife_core.rules import BASE, MAX_SEATS, Rules
from pife_core.session import lesson
from pife_core.session.seats import Seat, people, read_seats, seats_to_json
from pife_core.shuffle import deal_seed, derive_seed, fresh_seed

KINDS = ("match", "lesson", "shared")
_ID_BYTES = 8
_BOT_SEED_BYTES = 6


class Game:
    """A `lesson` or a `shared` deal is a single round, played beside the player's own `match`."""

    def __init__(
        self, seats: tuple[Seat, ...], record: Record, deal: int | None = None, kind: str = "match"
    ) -> None:
        self.kind = kind
        self.seats = seats
        self.deal = deal
        self.id = fresh_seed()[:_ID_BYTES].hex()
        bot_seed = fresh_seed() if deal is None else derive_seed("bots", deal)
        self.bot_seed = int.from_bytes(bot_seed[:_BOT_SEED_BYTES], "big")
        self.standing = record.standing
        self.round = record.replay()
        self.holder: int | None = None
        """The person who last said that they have the device."""

    @staticmethod
    def start(rules: Rules, seats: tuple[Seat, ...], deal: int | None = None, kind: str = "match") -> "Game":
        return Game(seats, Record(rules, Standing.opening(rules, len(seats)), _seed(deal, 1), ()), deal, kind)

    @staticmethod
    def guided() -> "Game":
        return Game.start(BASE, (Seat("", None), Seat("", "easy")), lesson.DEAL, "lesson")

    @property
    def record(self) -> Record:
        return Record(self.round.rules, self.standing, self.round.seed, tuple(self.round.actions))

    @property
    def round_id(self) -> str:
        return f"{self.id}-{self.standing.number}"

    @property
    def scores(self) -> Standing:
        """The standing with this round counted, once it is over."""
        return self.standing.after(self.round) if self.round.outcome else self.standing

    @property
    def under_way(self) -> bool:
        """Whether replacing this game would lose anything."""
        return bool(self.round.actions or self.standing.number > 1) and self.scores.champion is None

    @property
    def phase(self) -> str:
        """The round's phase as the people see it: `wait` for a bot, and `handover` for the next person."""
        if self.round.outcome:
            return "over"
        if self.seats[self.round.turn].bot:
            return "wait"
        return self.round.phase if self.watcher == self.round.turn else "handover"

    @property
    def watcher(self) -> int | None:
        """The seat whose hand may be shown."""
        persons = people(self.seats)
        if len(persons) == 1:
            return persons[0]
        # People pass the device as soon as they have moved, so a hand goes before the bots in between play.
        return self.holder if self.round.outcome or self.next_person == self.holder else None

    @property
    def next_person(self) -> int | None:
        """The person in this round whose turn it is, or comes first."""
        playing = [seat for seat in people(self.seats) if self.round.playing[seat]]
        return min(playing, key=lambda seat: (seat - self.round.turn) % len(self.seats), default=None)

    def legal(self) -> tuple[Action, ...]:
        """The moves open to the person at the device."""
        if self.phase != self.round.phase:
            return ()
        return self._scripted() if self.kind == "lesson" else self.round.legal()

    def play(self, action: Action) -> None:
        if self.phase in ("wait", "handover"):
            raise IllegalMoveError("out-of-turn", "it is another seat's turn")
        if self.kind == "lesson" and action not in self._scripted():
            raise IllegalMoveError("off-lesson", "the guided hand asks for another move")
        self.round.apply(action)

    def play_bot(self) -> None:
        level = self.seats[self.round.turn].bot
        if level is None or self.round.outcome:
            raise IllegalMoveError("out-of-turn", "no bot is to move")
        if self.kind == "lesson":
            self.round.apply(self._scripted()[0])
            return
        bot = make_bot(level, self.bot_seed + self.standing.number * MAX_SEATS + self.round.turn)
        self.round.apply(bot.choose(self.round.view(self.round.turn)))

    def hand_over(self) -> None:
        if self.phase != "handover":
            raise IllegalMoveError("wrong-phase", "nobody is waiting for the device")
        self.holder = self.round.turn

    def next_round(self) -> None:
        if self.kind != "match":
            raise IllegalMoveError("match-over", "this game is a single round")
        standing = self.standing.after(self.round)
        self.round = standing.deal(self.round.rules, _seed(self.deal, standing.number))
        self.standing = standing
        self.holder = None

    def to_json(self) -> Json:
        return {
            "id": self.id,
            "kind": self.kind,
            "seats": seats_to_json(self.seats),
            "deal": self.deal,
            "botSeed": self.bot_seed,
            "holder": self.holder,
            "record": self.record.to_json(),
        }

    @staticmethod
    def from_json(field: Field, kinds: tuple[str, ...]) -> "Game":
        seats = read_seats(field["seats"])
        record = Record.from_json(field["record"], len(seats))
        game = Game(
            seats,
            record,
            field["deal"].number() if field["deal"].given else None,
            field["kind"].one_of(kinds),
        )
        game.id = field["id"].text(2 * _ID_BYTES)
        game.bot_seed = field["botSeed"].number()
        game.holder = field["holder"].seat(len(seats))
        if game.holder is not None and seats[game.holder].bot:
            raise field["holder"].refusal("a person's seat")
        if game.kind == "lesson":
            expected = Game.guided().record._replace(actions=lesson.MOVES[: len(record.actions)])
            if record != expected:
                raise field["record"].refusal("the guided hand")
        return game

    def _scripted(self) -> tuple[Action, ...]:
        return lesson.MOVES[len(self.round.actions) :][:1]


def _seed(deal: int | None, round_number: int) -> bytes:
    return fresh_seed() if deal is None else deal_seed(deal, round_number)
