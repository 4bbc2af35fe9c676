"""The `pife` command. The browser never imports this package."""

import argparse
import sys
from collections.abc import Sequence

from pife_core import __version__
from pife_core.cli import arena, check, play, puzzles, replay, streams
from pife_core.errors import PifeError

_COMMANDS = {
    "play": (play, "play in the terminal"),
    "check": (check, "judge a hand"),
    "puzzles": (puzzles, "list the shipped puzzles"),
    "arena": (arena, "play bots against each other"),
    "replay": (replay, "print the round that a link holds"),
}
_FAILED = 2
_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    name = "pife"
    try:
        streams.prepare()
        args = _parser().parse_args(arguments)
        name = f"pife {args.command}"
        status: int = _COMMANDS[args.command][0].run(args)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        return 0  # the reader, such as `head`, has all it wants
    except PifeError as error:
        streams.complain(f"{name}: {error}")
        return _FAILED
    except OSError as error:
        streams.complain(f"{name}: cannot go on: {error.strerror or error}")
        return _FAILED
    finally:
        streams.drop_unwritable(sys.stdout)
        streams.drop_unwritable(sys.stderr)
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="pife", description="Pife, the Brazilian rummy.")
    parser.add_argument("--version", action="version", version=f"pife {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, (module, summary) in _COMMANDS.items():
        module.add_arguments(commands.add_parser(name, help=summary, description=summary))
    return parser
