"""Everything that one device holds, and the documents that it is stored in."""

from typing import TYPE_CHECKING, NamedTuple

from pife_core.errors import IllegalMoveError
from pife_core.fields import Field, Json
from pife_core.session.documents import decode_file, seal, unseal
from pife_core.session.game import KINDS, Game
from pife_core.session.journal import Journal
from pife_core.session.past import PastRound

if TYPE_CHECKING:
    from pife_core.session.review import Review

_LONGEST_PAGE_DATA = 20_000


class Games(NamedTuple):
    """The contents of a save."""

    own: Game | None = None
    aside: Game | None = None
    """The guided hand or a shared deal, which leaves the player's own game untouched."""

    @property
    def shown(self) -> Game:
        game = self.aside or self.own
        if game is None:
            raise IllegalMoveError("no-game", "no game has been started")
        return game

    def to_json(self) -> Json:
        return {key: game and game.to_json() for key, game in (("game", self.own), ("aside", self.aside))}

    @staticmethod
    def from_json(field: Field) -> "Games":
        own, aside = field["game"], field["aside"]
        return Games(
            Game.from_json(own, KINDS[:1]) if own.given else None,
            Game.from_json(aside, KINDS[1:]) if aside.given else None,
        )


class Backup(NamedTuple):
    """The contents of an exported file."""

    games: Games
    journal: Journal
    page: str
    """The page's settings and hand order, which mean nothing to Python."""

    def to_file(self) -> str:
        return seal(
            "export", {"save": self.games.to_json(), "journal": self.journal.to_json(), "page": self.page}
        )

    @staticmethod
    def from_file(data: bytes) -> "Backup":
        return unseal("export", decode_file(data), _read_backup)


def read_page_data(field: Field) -> str:
    return field.text(_LONGEST_PAGE_DATA)


def _read_backup(field: Field) -> Backup:
    backup = Backup(
        Games.from_json(field["save"]), Journal.from_json(field["journal"]), read_page_data(field["page"])
    )
    for entry in backup.journal.entries.values():
        entry.past.verified()
    return backup


class Session:
    def __init__(self) -> None:
        self.games = Games()
        self.journal = Journal()
        self.review: Review | None = None
        self.revision = 0
        """Goes up with every change, so that a request made for an older table can be refused."""

    def past_round(self, round_id: str) -> PastRound:
        """A round of the history, or the one just finished beside the player's own game."""
        aside = self.games.aside
        if aside and aside.round_id == round_id and aside.round.outcome:
            return PastRound(aside.seats, aside.record, aside.round.outcome.winner)
        return self.journal.find(round_id)
