"""`pife replay`: prints the round that a link holds, with every card face up."""

import argparse
import re
import sys
from collections.abc import Iterator
from urllib.parse import unquote

from pife_core.actions import SeatIndex
from pife_core.analysis import analyse
from pife_core.cli.words import EVENTS, HAND_LEGEND, show_hand, show_wilds
from pife_core.device.past import PastRound
from pife_core.errors import MalformedError
from pife_core.messages.values import LARGEST_LINK
from pife_core.round import Round


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "link", metavar="LINK", help="from `pife arena --links` or the page's Share; - reads standard input"
    )


def run(args: argparse.Namespace) -> int:
    text = sys.stdin.read(2 * LARGEST_LINK) if args.link == "-" else args.link
    for line in _story(PastRound.from_link(_payload(text))):
        print(line)
    return 0


def _payload(text: str) -> str:
    """A link may come quoted, broken over lines, escaped by a chat program, or without its address."""
    joined = "".join(unquote(unquote(text)).split())
    if found := re.search(r"#round=([\w-]*)", joined, re.ASCII):
        return found[1]
    if "://" in joined or not joined:
        raise MalformedError("foreign", "this is not a round's link, which has #round= in it")
    return joined.strip("\"'<>").removeprefix("round=")


def _story(past: PastRound) -> Iterator[str]:
    played = past.record.replay(0)
    labels = [f"Seat {at} ({seat.name or seat.bot or 'a person'})" for at, seat in enumerate(past.seats)]
    yield f"Round {past.record.standing.number}, with the rules {played.rules}. Dealer: seat {played.dealer}."
    yield HAND_LEGEND
    if played.turned:
        yield show_wilds(played)
    yield from _hands(played, labels)
    yield f"Top discard: {played.first_discard}.\n" if played.first_discard else "The pile starts empty.\n"
    for action in past.record.actions:
        for kind, seat, card in played.apply(action):
            line = EVENTS[kind].format(name=labels[seat], card=card)
            if kind == "stock":
                line = f"{labels[seat]} drew {played.last_drawn} from the stock."
            yield f"{line} Holds {_hand(played, seat)}" if kind == "discard" else line
    yield ""
    yield from _hands(played, labels)


def _hands(played: Round, labels: list[str]) -> Iterator[str]:
    width = max(map(len, labels))
    for seat, label in enumerate(labels):
        yield f"  {label:{width}}  {_hand(played, seat)}"


def _hand(played: Round, seat: SeatIndex) -> str:
    if not played.hands[seat]:
        return "out"
    verdict = analyse(played.table, played.hands[seat])
    return show_hand(verdict.groups, verdict.loose)
