"""Loads the bots named for the arena, and turns whatever they do wrong into a message that names them."""

import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pife_core.actions import Action
from pife_core.bots import BUILT_IN, locate_bot, make_bot
from pife_core.cards import names
from pife_core.errors import PifeError, excerpt
from pife_core.view import View


class BotError(PifeError):
    """A bot could not be loaded, raised an exception or chose a move that it does not have."""


class Entrant:
    """One bot for one game. `game` says which, so that a fault can be found again."""

    def __init__(self, name: str, seed: int, game: str) -> None:
        self._name = name
        self._game = game
        _, attribute = locate_bot(name)
        # `python -m` looks in the current directory, but an installed `pife` would not.
        if name not in BUILT_IN and str(Path.cwd()) not in sys.path:
            sys.path.insert(0, str(Path.cwd()))
        try:
            self._bot = make_bot(name, seed)
            can_choose = callable(getattr(self._bot, "choose", None))
        except BaseException as error:
            _pass_on_ctrl_c(error)
            if isinstance(error, PifeError) and error.code == "unknown-bot":
                raise
            message = f"cannot build bot '{name}' as {attribute}(seed): {_describe(error)}"
            raise BotError("bot-not-built", message) from error
        if not can_choose:
            raise BotError("bot-not-built", f"bot '{name}' has no method choose(view)")

    def choose(self, view: View) -> Action:
        try:
            chosen: object = self._bot.choose(view)
        except BaseException as error:
            _pass_on_ctrl_c(error)
            raise self._fault(view, f"raised {_describe(error)}") from error
        with suppress(Exception):  # not among them, or made of things that refuse to be compared
            if isinstance(chosen, Action):
                return view.legal[view.legal.index(chosen)]
        if isinstance(chosen, Action):
            shown = f"'{excerpt(_printed(str, chosen))}'"
        else:
            shown = f"{excerpt(_printed(repr, chosen))}, not an action"
        raise self._fault(view, f"returned {shown}; view.legal holds {', '.join(map(str, view.legal))}")

    def _fault(self, view: View, problem: str) -> BotError:
        where = f"{self._game}, holding {' '.join(names(view.hand))}"
        return BotError("bot-failed", f"bot '{self._name}' ({where}) {problem}")


def _pass_on_ctrl_c(error: BaseException) -> None:
    """Where Ctrl-C raises nothing, as in the arena's workers, a KeyboardInterrupt is the bot's own."""
    if isinstance(error, KeyboardInterrupt) and signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        raise error


def _printed(show: Callable[[object], str], value: object) -> str:
    try:
        return show(value)
    except BaseException:
        return f"<unprintable {type(value).__name__}>"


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
    return f"{type(error).__name__}: {_printed(str, error)}{place}"
