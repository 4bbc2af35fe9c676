"""The commands of build.py. Each imports its tools only once they are installed, and says if it passed."""

import argparse
import importlib
import pkgutil
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TypeVar

from tools.project import ROOT, BuildError

USUAL_PORT = 8000
USUAL_RELAY_PORT = 7447

Listener = TypeVar("Listener")


def benchmark_names() -> list[str]:
    modules = pkgutil.iter_modules([str(ROOT / "tools" / "bench")])
    return [module.name for module in modules if not module.ispkg and not module.name.startswith("_")]


def build(options: argparse.Namespace) -> bool:
    from tools.builder.assemble import build_site

    build_site(Path(options.out).resolve(), options.site_url)
    print(f"Built the site in {options.out}", flush=True)
    return True


def serve(options: argparse.Namespace) -> bool:
    from tools.servers.relay import LoopbackRelay
    from tools.servers.server import SiteServer

    build(options)
    with ExitStack() as running:
        server = _on_first_free(
            (USUAL_PORT, 0) if options.port is None else (options.port,),
            lambda port: SiteServer(Path(options.out), port=port),
        )
        address = running.enter_context(server).url
        if options.relay:
            relay = running.enter_context(_on_first_free((USUAL_RELAY_PORT, 0), LoopbackRelay))
            address += f"?relays={relay.url}"
        print(f"Serving at {address} (Ctrl+C stops it)", flush=True)
        # On Windows, Ctrl+C interrupts a sleep but not a wait on a lock or an event.
        while True:
            time.sleep(3600)


def _on_first_free(ports: Sequence[int], listen: Callable[[int], Listener]) -> Listener:
    """Saved games and invitations belong to an address, so a port stays the same whenever it can."""
    for port in ports:
        try:
            return listen(port)
        except (OSError, OverflowError) as error:
            refusal = f"Cannot serve on port {port}: {error}"
    raise BuildError(refusal)


def lint(_: argparse.Namespace) -> bool:
    from tools import checks

    return checks.lint()


def test(options: argparse.Namespace) -> bool:
    from tools import checks

    return checks.test(options.pytest_arguments)


def quick(options: argparse.Namespace) -> bool:
    from tools import checks

    return checks.run_pytest(["--ignore=tests/e2e", "--ignore=tests/delivery", *options.pytest_arguments])


def sweep(options: argparse.Namespace) -> bool:
    from tools import checks

    return checks.sweep(options.pytest_arguments)


def bench(options: argparse.Namespace) -> bool:
    known = benchmark_names()
    for name in options.names:
        if name not in known:
            raise BuildError(f"There is no benchmark called {name}. Choose from: {', '.join(known)}.")
    for name in options.names or known:
        print(f"\n== {name} ==", flush=True)
        importlib.import_module(f"tools.bench.{name}").run()
    return True


def simulate(options: argparse.Namespace) -> bool:
    from tools.simulation.years import report

    return report(range(options.first, options.first + options.seeds), options.years)


def browsers(options: argparse.Namespace) -> bool:
    from tools.testing.other_browsers import check_browsers

    check_browsers(options.names)
    return True


def fit(options: argparse.Namespace) -> bool:
    from tools.fit.recipe import fit_everything

    fit_everything(options.seed, options.scale)
    return True
