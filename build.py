#!/usr/bin/env python3
"""Builds, serves, tests and measures Pife. Each command first installs what it needs, into the checkout."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Python 3.11 or later is needed; this is " + sys.version.split()[0] + ".")

import argparse
import os
import subprocess
from pathlib import Path

from tools import commands
from tools.environment import Purpose, prepare
from tools.project import DIST, VENV, VENV_PYTHON, BuildError


def scale(text: str) -> float:
    if not 0.01 <= float(text) <= 100:
        raise argparse.ArgumentTypeError("it must be from 0.01 to 100")
    return float(text)


def purpose_of(options: argparse.Namespace) -> Purpose:
    if options.command == "fit":
        return "fit"
    return "build" if options.command in ("build", "serve") and not options.relay else "test"


def parse_arguments() -> argparse.Namespace:
    # Suppressed defaults let these options come before or after the command.
    output = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    output.add_argument("--out", metavar="DIR", help="where the site goes (default: dist)")
    output.add_argument("--site-url", metavar="URL", help="the site's public address, for link previews")

    parser = argparse.ArgumentParser(description=__doc__, parents=[output])
    add = parser.add_subparsers(dest="command", title="commands").add_parser
    add("build", parents=[output], help="build the site (the default)")
    serve = add("serve", parents=[output], help="build the site and serve it on this machine")
    serve.add_argument("--port", type=int, help="default: 8000, or a free one if that is taken")
    serve.add_argument("--relay", action="store_true", help="also run a relay, to play with friends offline")
    add("lint", help="check style, types and import layers")
    add("test", help="lint, then run the unit and browser tests; further arguments go to pytest")
    add("quick", help="run the tests that need no browser or build; further arguments go to pytest")
    add(
        "sweep",
        help="run the exhaustive tests, such as every screen at every size; further arguments go to pytest",
    )
    bench = add("bench", help="run benchmarks")
    bench.add_argument("names", nargs="*", help=f"{', '.join(commands.benchmark_names())} (default: all)")
    simulate = add("simulate", help="live a family's years in one process, and check its group's record")
    simulate.add_argument("--seeds", type=int, default=100, help="how many families (default: 100)")
    simulate.add_argument("--first", type=int, default=0, help="the first one's seed (default: 0)")
    simulate.add_argument("--years", type=int, default=10, help="default: 10")
    browsers = add("browsers", help="play offline and join a table in Firefox and WebKit")
    browsers.add_argument("names", nargs="*", help="firefox, webkit (default: both)")
    fit = add("fit", help="make the bots' weights afresh, or go on with a fit that was interrupted")
    fit.add_argument(
        "--seed", type=int, default=0, help="picks the games and the networks' start (default: 0)"
    )
    fit.add_argument("--scale", type=scale, default=1.0, help="multiplies the number of games (default: 1)")

    options, extra = parser.parse_known_args(namespace=argparse.Namespace(out=DIST, site_url="", relay=False))
    if extra and options.command not in ("test", "quick", "sweep"):
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    options.command = options.command or "build"
    options.pytest_arguments = extra
    return options


def main() -> int:
    options = parse_arguments()
    prepare(purpose_of(options))
    if Path(sys.prefix).resolve() == VENV.resolve():
        return 0 if getattr(commands, options.command)(options) else 1
    again = [str(VENV_PYTHON), __file__, *sys.argv[1:]]
    if os.name != "nt":  # Windows cannot replace a process
        os.execv(VENV_PYTHON, again)
    return subprocess.run(again).returncode


if __name__ == "__main__":
    try:
        sys.exit(main())
    except BuildError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
