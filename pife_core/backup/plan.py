"""What importing a file would do. Making a plan changes nothing, and carrying it out cannot fail."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal

from pife_core.errors import IllegalMoveError
from pife_core.messages.backup import LeftOut
from pife_core.messages.device import KnownPerson, problem_of


@dataclass
class Plan:
    is_export: bool
    """Otherwise the file is one document, which the player has asked to bring back."""
    steps: list[Callable[[], object]] = field(default_factory=list)
    rounds: list[KnownPerson] = field(default_factory=list)
    """Those who gain rounds, with how many."""
    added: dict[str, int] = field(default_factory=dict)
    """Worded by `import.added.<code>`."""
    replaced: dict[str, int] = field(default_factory=dict)
    """Worded by `import.replaced.<code>`."""
    left_out: list[LeftOut] = field(default_factory=list)
    other_owner: str | None = None
    """The name of the file's owner, if this device's has another."""
    modes: list[str] = field(default_factory=list)
    """Those of the tables that are taken from the file."""

    @contextmanager
    def within_limits(self, part: Literal["journal", "score"]) -> Iterator[None]:
        """Around the join of a part that has been read. If it is refused, the other parts still go in."""
        try:
            yield
        except IllegalMoveError as error:
            self.left_out.append({"part": part, "problem": problem_of(error)})
