"""What the site weighs as a server with gzip sends it, beside the budgets that the build enforces."""

from collections import Counter

from tools.bench.rig.sites import game_site
from tools.builder.budgets import as_sent, measure
from tools.builder.cache import files_under


def run() -> None:
    with game_site() as site:
        parts: Counter[str] = Counter()
        for file in files_under(site):
            parts["art/*" if file.parent.name == "art" else file.name] += len(as_sent(file))
        for name, size in parts.most_common():
            print(f"{name:44}{size / 1000:8.1f} kB")
        print()
        for name, size, limit in measure(site):
            print(f"{name:44}{size / 1000:8.1f} kB of {limit / 1000:.0f}")
