"""Loads the bots named for the arena, and turns whatever they do wrong into a message that names them."""

import sys
import traceback
from pathlib import Path

from pife_core.actions import Action
from pife_core.bots import BUILT_IN, make_bot
from pife_core.cards import names
from pife_core.errors import MalformedError, PifeError, excerpt
from pife_core.view import View


class BotError(PifeError):
    """A bot could not be loaded, raised an exception or chose a move that it does not have."""


class Entrant:
    """One bot for one game. `game` says which, so that a fault can be found again."""

    def __init__(self, name: str, seed: int, game: str) -> None:
        self._name = name
        self._game = game
        module, _, attribute = name.partition(":")
        if name not in BUILT_IN:
            if not attribute.isidentifier() or not all(word.isidentifier() for word in module.split(".")):
                message = (
                    f"unknown bot '{excerpt(name)}': the choices are {', '.join(BUILT_IN)}, or module:Class"
                )
                raise MalformedError("unknown-bot", message, word=excerpt(name))
            # `python -m` looks in the current directory, but an installed `pife` would not.
            if str(Path.cwd()) not in sys.path:
                sys.path.insert(0, str(Path.cwd()))
        try:
            self._bot = make_bot(name, seed)
        except (Exception, SystemExit) as error:
            message = f"cannot build bot '{name}' as {attribute or name}(seed): {_describe(error)}"
            raise BotError("bot-not-built", message) from error
        if not callable(getattr(self._bot, "choose", None)):
            raise BotError("bot-not-built", f"bot '{name}' has no method choose(view)")

    def choose(self, view: View) -> Action:
        try:
            chosen: object = self._bot.choose(view)
        except (Exception, SystemExit) as error:
            raise self._fault(view, f"raised {_describe(error)}") from error
        if isinstance(chosen, Action) and chosen in view.legal:
            return view.legal[view.legal.index(chosen)]
        shown = f"'{chosen}'" if isinstance(chosen, Action) else f"{excerpt(repr(chosen))}, not an action"
        raise self._fault(view, f"returned {shown}; view.legal holds {', '.join(map(str, view.legal))}")

    def _fault(self, view: View, problem: str) -> BotError:
        where = f"{self._game}, holding {' '.join(names(view.hand))}"
        return BotError("bot-failed", f"bot '{self._name}' ({where}) {problem}")


def _describe(error: BaseException) -> str:
    """The exception, and the last line of the bot's own code that led to it."""
    package = str(Path(__file__).parents[1])
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [
        frame
        for frame in frames
        if not frame.filename.startswith((package, "<")) and frame.name != "import_module"
    ]
    place = f" ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno})" if theirs else ""
    return f"{type(error).__name__}: {error}{place}"
