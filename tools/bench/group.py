"""Whether ten years of a weekly group slow its table, fill the storage, or keep a new member waiting."""

import base64
import json
import math
import time
import zlib
from random import Random
from typing import Any

from pife_core.api import handle
from pife_core.bots import make_bot
from pife_core.device.device import Device
from pife_core.device.group import Group
from pife_core.ledger.entries import MatchEntry, Placing
from pife_core.room.schedule import BULK_GAP
from tools.bench.veteran import start_ups

NAMES = ("Vovô", "Vovó", "Conceição", "Zé", "Ana", "Beto", "Dalva", "Chico", "Lúcia", "Tião", "Nair", "João")
RULES = "cacheta"
SEATS = 8
FIRST_SUNDAY = 17_167
WEEKS = 522
MATCHES_A_WEEK = 5
MATCHES_TIMED = 4
TODAY = FIRST_SUNDAY + 7 * WEEKS
_DAY = 86_400


def ten_years(weeks: int = WEEKS) -> Group:
    """Twelve people, eight of whom play five matches each Sunday. Its `document()` is what a page stores."""
    random, group = Random(1), Group("f" * 16)
    people = [f"{random.getrandbits(32):08x}" for _ in NAMES]
    for face, (person, name) in enumerate(zip(people, NAMES, strict=True)):
        group.ledger.describe(person, name, face, 0)
    group.ledger.configure("Domingo na vó", RULES, SEATS, 0)
    matches = []
    for week in range(weeks):
        day, present = FIRST_SUNDAY + 7 * week, random.sample(people, SEATS)
        for number in range(MATCHES_A_WEEK):
            places = random.sample(range(1, SEATS + 1), SEATS)
            placings = tuple(
                Placing(person, place, random.randint(0, 2) + 2 * (place == 1))
                for person, place in zip(present, places, strict=True)
            )
            match, rounds = f"{random.getrandbits(64):016x}", sum(one.rounds_won for one in placings)
            at = day * _DAY + number * 1800 + random.randrange(600)
            matches.append(MatchEntry(match, week + 1, rounds, day, at, "apart", RULES, placings))
    group.ledger.add(*matches)
    return group


class Phone:
    """Sends requests as the page does, and times them."""

    def __init__(self, group: Group | None) -> None:
        self.device = Device()
        self.now = TODAY * _DAY * 1000
        self.seconds = 0.0
        self.ask("group-open", id="f" * 16, document=group.document() if group else None)

    def ask(self, op: str, **args: object) -> Any:
        self.now += 1
        clock = {"now": self.now, "today": TODAY, "online": True}
        request = json.dumps({"id": 1, "op": op, "args": {"time": clock, "id": "f" * 16, **args}})
        start = time.process_time()
        reply = handle(request, self.device)
        self.seconds += time.process_time() - start
        return json.loads(reply)["answer"]

    def note(self, key: str, **wants: object) -> Any:
        note = {"name": key[0], "ready": "", "collected": [], "edited": 0, "saw": 0}
        note |= {"here": True, "canHost": True, "wantsAnswer": False, "leaving": False}
        return self.ask("room-note", key=key, number=self.now, note=note | wants)

    def host(self, friends: int, deal: int) -> list[str]:
        """Returns each seat's key."""
        keys = [f"{seat + 1}" * 64 for seat in range(friends + 1)]
        setup = {"rules": f"{RULES},lives=3", "deal": deal, "size": 2, "open": 7, "bots": []}
        self.ask("room-create", key=keys[0], name="Host", group="f" * 16, setup=setup)
        for key in keys[1:]:
            self.note(key)
        return keys


def run() -> None:
    group = ten_years()
    print(f"{len(group.ledger.matches):,} matches of {SEATS} among {len(NAMES)} people, in {WEEKS} weeks")
    # A browser counts two bytes for each character.
    print(f"Stored: {2 * len(group.document()) / 1000:.0f} kB (target: under 1,000)")
    print(f"Opening it, on CPython: {1000 * Phone(group).seconds:.0f} ms")
    new, old = _moves(ten_years(0), group)
    print(f"{'':44}{'new':>8}{'veteran':>9}{'ratio':>7}   (target: at most 1.2)")
    for name, before, after in zip(("A move", "A move that ends a match"), new, old, strict=True):
        print(f"{name + ', on CPython (ms)':44}{before:8.2f}{after:9.2f}{after / before:7.2f}")
    before, after = start_ups([{}, _stored_by_a_member(group)])
    print(f"{'Return visit in Chromium, first move (ms)':44}{before:8.0f}{after:9.0f}{after / before:7.2f}")
    sizes = catch_up(group)
    seconds = (len(sizes) - 1) * BULK_GAP / 1000
    print(f"A new member: {len(sizes)} messages in {seconds:.0f} s (target: at most 120)")
    print(f"The largest, sealed: {max(sizes) / 1000:.1f} kB (target: under 38)")


def _stored_by_a_member(group: Group) -> dict[str, str]:
    visit = {"room": "1" * 64, "secret": "2" * 64, "group": group.id, "heardAt": 0}
    return {
        f"group:{group.id}": group.document(),
        "groups": json.dumps({"version": 2, "names": {group.id: group.name}}),
        "visits": json.dumps({"version": 2, "visits": [visit]}),
    }


def catch_up(group: Group) -> list[int]:
    """The sealed size of each message that the host sends to someone who has nothing of the ledger."""
    host, guest = Phone(group), Phone(None)
    key, sizes, answered = host.host(1, 1)[1], [], None
    while asked := guest.ask("group-sync", answered=answered)["reply"]:
        host.now += BULK_GAP
        answered = host.ask("room-sync", key=key, sync=asked)["sync"]
        sizes.append(_sealed_size(answered))
    assert guest.device.group(group.id).document() == host.device.group(group.id).document()
    return sizes


def _sealed_size(message: object) -> int:
    """Deflated and written as text, then padded, encrypted and written as text by NIP-44, in an event."""
    plain = len(base64.b64encode(zlib.compress(json.dumps(message, separators=(",", ":")).encode()))) + 100
    chunk = (1 << (plain - 1).bit_length()) // 8
    return 4 * (chunk * math.ceil(plain / chunk) + 67) // 3 + 400


def _moves(*groups: Group) -> list[tuple[float, float]]:
    """The same matches in each group, turn about: all that the host does for each move, and the last move."""
    # Or the first of the two would fill the search's caches for the other.
    phones = [Phone(group) for group in (groups[0], *groups)]
    timings = [[_play_a_match(phone, deal) for phone in phones][1:] for deal in range(MATCHES_TIMED)]
    return [
        (
            1000 * sum(seconds for seconds, _, _ in matches) / sum(moves for _, moves, _ in matches),
            1000 * sum(last for _, _, last in matches) / len(matches),
        )
        for matches in zip(*timings, strict=True)
    ]


def _play_a_match(phone: Phone, deal: int) -> tuple[float, int, float]:
    """Returns the seconds in all, the number of moves, and the seconds of the last."""
    keys = phone.host(SEATS - 1, deal)
    phone.ask("room-command", command="start")
    start, moves, last = phone.seconds, 0, 0.0
    while (room := phone.device.room) and (table := room.dealer.table) and table.champion is None:
        if (seat := table.due) is None:
            phone.note(keys[0], ready=table.round_id)
            continue
        move, before = make_bot("normal", 0).choose(table.round.view(seat)), phone.seconds
        collected = [finished["id"] for finished in room.dealer.uncollected]
        ready = room.dealer.ended.table.round_id if room.dealer.ended else ""
        phone.note(keys[seat], move={"at": table.moment, "move": str(move)}, collected=collected, ready=ready)
        moves, last = moves + 1, phone.seconds - before
    phone.ask("room-tick")
    return phone.seconds - start, moves, last
