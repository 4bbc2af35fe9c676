"""The built-in bots. Each is built as `Class(seed)`, sees only a view, and keeps nothing between moves."""

from importlib import import_module
from typing import Literal

from pife_core.bots.base import Bot
from pife_core.errors import MalformedError, bad_argument, excerpt

__all__ = ["BUILT_IN", "LEVELS", "Bot", "Level", "locate_bot", "make_bot"]

Level = Literal["easy", "normal", "expert"]
LEVELS: tuple[Level, ...] = ("easy", "normal", "expert")
"""The bots that can take a seat on the page, weakest first."""

# Imported on first use, so that a game with normal bots never loads the expert.
BUILT_IN = {
    "random": "pife_core.bots.base:RandomBot",
    "easy": "pife_core.bots.easy:EasyBot",
    "normal": "pife_core.bots.normal:NormalBot",
    "expert": "pife_core.bots.expert:ExpertBot",
}


def make_bot(name: str, seed: int) -> Bot:
    """Build a built-in bot by name, or anyone's from `module:Class`."""
    module, attribute = locate_bot(name)
    if not isinstance(seed, int | str | bytes):
        raise bad_argument("seed", seed, "a whole number")
    try:
        build = getattr(import_module(module), attribute, None)
    except ModuleNotFoundError as error:
        if not f"{module}.".startswith(f"{error.name}."):
            raise  # the bot is there, and something that it imports is not
        raise _unknown(name, str(error)) from error
    if build is None:
        raise _unknown(name, f"module '{module}' has no attribute '{attribute}'")
    bot: Bot = build(seed)
    return bot


def locate_bot(name: str) -> tuple[str, str]:
    """The module and the class that a bot's name stands for."""
    module, _, attribute = BUILT_IN.get(str(name), str(name)).partition(":")
    if not all(word.isidentifier() for word in (*module.split("."), attribute)):
        raise _unknown(str(name), f"the choices are {', '.join(BUILT_IN)}, or module:Class")
    return module, attribute


def _unknown(name: str, why: str) -> MalformedError:
    return MalformedError("unknown-bot", f"unknown bot '{excerpt(name)}': {why}", word=excerpt(name))
