"""`pife arena`: measures bots against each other."""

import argparse
import json
import os
from typing import Any
from urllib.parse import urlsplit

from pife_core.bots import BUILT_IN
from pife_core.cli.contest import Contest, play
from pife_core.cli.losses import Loss
from pife_core.cli.progress import ProgressBar
from pife_core.cli.scores import Tally, win_rate
from pife_core.errors import MalformedError, excerpt
from pife_core.rules import MAX_SEATS, MIN_SEATS, Rules

_DEFAULT_DEALS = 100
_DEFAULT_LINKS = 5
_SERVED_SITE = "http://127.0.0.1:8000/"
# Starting a process costs about as much as playing this many deals.
_DEALS_WORTH_A_PROCESS = 10
_MOST_PROCESSES_A_CORE = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--bots",
        required=True,
        metavar="A,B,...",
        help=f"one for each of {MIN_SEATS} to {MAX_SEATS} seats: {', '.join(BUILT_IN)}, or module:Class",
    )
    length = parser.add_mutually_exclusive_group()
    length.add_argument(
        "--deals",
        type=_at_least_one,
        metavar="N",
        help=f"play N deals, each once per rotation of the seats (default: {_DEFAULT_DEALS})",
    )
    length.add_argument(
        "--matches", type=_at_least_one, metavar="N", help="play N whole matches per rotation instead"
    )
    parser.add_argument(
        "--rules", default="base", metavar="R", help="a preset, options, or both (default: base)"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="picks the deals (default: 0)")
    parser.add_argument(
        "--processes",
        type=_at_least_one,
        metavar="P",
        help="how many to play in (default: one for each core)",
    )
    parser.add_argument(
        "--lost", metavar="BOT", help="print links to rounds that this bot lost, for pife replay"
    )
    parser.add_argument(
        "--links",
        type=_at_least_one,
        metavar="N",
        help=f"how many (default: {_DEFAULT_LINKS}); alone, for the first bot",
    )
    parser.add_argument(
        "--site",
        type=_site_address,
        default=_SERVED_SITE,
        metavar="URL",
        help=f"the page that the links open (default: {_SERVED_SITE})",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    contest = _read_contest(args)
    bar = ProgressBar(contest.deals)
    try:
        tally = play(contest, _process_count(args.processes, contest.deals), bar.show)
    finally:
        bar.clear()
    results = summary(contest, tally)
    if contest.studied is not None:
        results["lost"] = [_describe_loss(loss, args.site) for loss in tally.losses]
    print(json.dumps(results) if args.json else _as_table(results))
    if contest.studied is not None and not args.json:
        print(_as_links(contest.bots[contest.studied], results["lost"]))
    return 0


def summary(contest: Contest, tally: Tally) -> dict[str, Any]:
    seats = len(contest.bots)
    results: dict[str, Any] = {
        "rules": str(contest.rules),
        "seed": contest.seed,
        "rounds": tally.rounds,
        "stalled": tally.endings["void"],
        "walkovers": tally.endings["walkover"],
    }
    if contest.whole_matches:
        results |= {"matches": contest.deals * seats, "abandoned": tally.abandoned}
    results["bots"] = []
    for name, score in zip(contest.bots, tally.scores, strict=True):
        rate, low, high = win_rate(score.wins_by_deal, seats)
        results["bots"].append(
            {
                "name": name,
                "wins": score.wins,
                "rate": round(rate, 5),
                "interval": [round(low, 5), round(high, 5)],
                "folds": score.folds,
                "decisions": score.decisions,
                "mean_ms": round(score.mean_ms, 3),
                "p99_ms": score.percentile_ms(99),
            }
        )
    return results


def _read_contest(args: argparse.Namespace) -> Contest:
    bots = tuple(name.strip() for name in args.bots.split(","))
    if not MIN_SEATS <= len(bots) <= MAX_SEATS:
        message = f"--bots needs {MIN_SEATS} to {MAX_SEATS} names joined by commas, not {len(bots)}"
        raise MalformedError("seat-count", message)
    rules = Rules.parse(args.rules)
    if args.matches and not rules.has_lives:
        message = "--matches needs rules with lives, such as cacheta or scoring=lives: these have no end"
        raise MalformedError("endless-match", message)
    contest = Contest(
        bots, rules, args.matches or args.deals or _DEFAULT_DEALS, args.seed, bool(args.matches)
    )
    if args.lost is None and args.links is None:
        return contest
    studied = bots[0] if args.lost is None else args.lost.strip()
    if studied not in bots:
        message = f"--lost names '{excerpt(studied)}', which is not one of --bots"
        raise MalformedError("unknown-bot", message, word=excerpt(studied))
    return contest._replace(studied=bots.index(studied), losses_kept=args.links or _DEFAULT_LINKS)


def _describe_loss(loss: Loss, site: str) -> dict[str, Any]:
    return {
        "deal": loss.deal,
        "round": loss.record.standing.number,
        "winner": loss.bots[loss.winner],
        "link": loss.link(site),
    }


def _site_address(text: str) -> str:
    """As copied from the address bar, where a query would start a game."""
    address = urlsplit(text.strip())
    if address.scheme not in ("http", "https") or not address.netloc:
        raise argparse.ArgumentTypeError(f"'{excerpt(text)}' is not an address such as {_SERVED_SITE}")
    return address._replace(query="", fragment="").geturl()


def _process_count(asked: int | None, deals: int) -> int:
    cores = os.cpu_count() or 1
    worthwhile = min(cores, max(1, deals // _DEALS_WORTH_A_PROCESS))
    return min(asked or worthwhile, deals, cores * _MOST_PROCESSES_A_CORE)


def _at_least_one(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) >= 1):
        raise argparse.ArgumentTypeError(f"'{excerpt(text)}' is not a whole number from 1 up")
    return int(text)


def _as_table(results: dict[str, Any]) -> str:
    bots = results["bots"]
    played = (
        f"{results['rounds']} rounds ({results['stalled']} void, {results['walkovers']} won without play)"
    )
    if "matches" in results:
        played = f"{results['matches']} matches ({results['abandoned']} abandoned) in {played}"
    width = max(len(bot["name"]) for bot in bots)
    lines = [
        f"{results['rules']}, seed {results['seed']}: {played}. Par is {1 / len(bots):.1%}.",
        f"{'bot':<{width}} {'wins':>7} {'rate':>7} {'95% interval':>16} {'mean ms':>9} {'p99 ms':>8}",
    ]
    for bot in bots:
        interval = "{:.1%} to {:.1%}".format(*bot["interval"])
        lines.append(
            f"{bot['name']:<{width}} {bot['wins']:>7} {bot['rate']:>7.1%} {interval:>16}"
            f" {bot['mean_ms']:>9.2f} {bot['p99_ms']:>8.2f}"
        )
    return "\n".join(lines)


def _as_links(bot: str, losses: list[dict[str, Any]]) -> str:
    if not losses:
        return f"\n{bot} lost no round that it played."
    return "\nTo print one of these rounds: pife replay 'LINK'\n" + "\n".join(
        f"\n{bot} lost deal {loss['deal']}, round {loss['round']}, to {loss['winner']}:\n{loss['link']}"
        for loss in losses
    )
