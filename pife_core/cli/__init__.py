"""The `pife` command. The browser never imports this package."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from pife_core.cli import arena, check, play
from pife_core.errors import PifeError

_COMMANDS = {
    "play": (play, "play in the terminal"),
    "check": (check, "judge a hand"),
    "arena": (arena, "play bots against each other"),
}
_BAD_INPUT = 2
_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="pife", description="Pife, the Brazilian rummy.")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, (module, summary) in _COMMANDS.items():
        module.add_arguments(commands.add_parser(name, help=summary, description=summary))
    args = parser.parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        status: int = _COMMANDS[args.command][0].run(args)
        sys.stdout.flush()
    except PifeError as error:
        print(f"pife {args.command}: {error}", file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has all it wants. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
