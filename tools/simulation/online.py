"""An evening at the group's table, each on their own phone, with whatever befalls it."""

from collections import Counter
from collections.abc import Callable
from typing import Literal

from pife_core.friends.session.visits import Visits
from pife_core.messages.seat import Result, TableView
from pife_core.messages.session import SessionView
from tools.simulation.family import Family, Relative
from tools.simulation.kitchen import QUICK_ROUNDS, choose_move
from tools.simulation.phone import DAY, SECOND, Fault, Phone
from tools.simulation.truth import Outcome, Told

_LONGEST_STALL = 60 * SECOND
"""While two people want to go on, some button on their own screens lets them within this time."""
_STEP = 250
_WAYS_ON: tuple[Literal["back", "stand-in", "take-over"], ...] = ("back", "stand-in", "take-over")


class Evening:
    """Those in `playing` attend to their phones. Whoever drops out does so between two rounds."""

    def __init__(self, family: Family, people: list[Relative]) -> None:
        self.family, self.playing = family, list(people)
        self.seats: dict[int, Relative] = {}
        self.has_lives = True
        self.last_round: str | None = None
        self._day = 0
        self._dealt: Counter[int] = Counter()
        self._earned: Counter[int] = Counter()
        self._wins: Counter[int] = Counter()

    @property
    def host(self) -> Phone | None:
        return next((one.phone for one in self.playing if view_of(one.phone)["state"] == "hosting"), None)

    @property
    def table(self) -> TableView | None:
        return table_of(self.host) if self.host else None

    def open(self, guests: list[Relative], rules: str, has_bot: bool) -> bool:
        """False if too few could come."""
        family, host = self.family, self.playing[0].phone
        family.do(host, "group-choose-rules", rules=rules)
        host.approach_table()
        self._until(lambda: "open-table" in view_of(host)["offers"] or self.host, "to open the table")
        host.loop.act("open-table")
        self._until(lambda: self.host, "to open the table")
        for guest in guests:
            self._arrive(guest)
        self._until(lambda: all(_seat_of(one.phone) is not None for one in self.playing), "to sit down")
        family.network.run(4 * SECOND)
        self.seats = {_seat_of(one.phone) or 0: one for one in self.playing}
        if len(self.playing) < 2:
            return False
        self.has_lives = "lives" in rules
        for command in ["add-bot"] * has_bot + ["start"]:
            host.loop.act("command", command=command)
        self._until(lambda: self.table, "to deal")
        self.seats = {_seat_of(one.phone) or 0: one for one in self.playing}
        return True

    def drop(self, relative: Relative) -> None:
        self.playing.remove(relative)
        relative.phone.close(is_sudden=True)

    def play_round(self) -> Result:
        """Plays to the next result, and counts it."""
        seen = self.last_round
        self._until(
            lambda: (table := self.table) and table["result"] and table["roundId"] != seen, "to go on", seen
        )
        host, table = self.host, self.table
        assert host and table and table["result"]
        self.last_round = table["roundId"]
        self._count(host, table, table["result"])
        self.family.network.run(SECOND)
        return table["result"]

    def _arrive(self, guest: Relative) -> None:
        family, phone = self.family, guest.phone
        family.follow_chat(phone)
        groups = filter(None, (phone.group, self.playing[0].phone.group))
        if any(group.ledger.members.resolve(guest.id) != guest.id for group in groups):
            return  # a merge by mistake has yet to be split here
        phone.approach_table()
        self.playing.append(guest)
        # A browser that no relay has told of the group hears of it from the host.
        family.wait(lambda: view_of(phone)["room"], 20 * SECOND)
        if not family.introduce(guest):
            self.drop(guest)

    def _until(self, is_done: Callable[[], object], purpose: str, seen: str | None = None) -> None:
        network, moment, since = self.family.network, None, self.family.network.now
        while not is_done():
            if (table := self.table) and table["at"] != moment:
                moment, since = table["at"], network.now
            if network.now - since > _LONGEST_STALL:
                raise Fault(f"for a minute nobody was able {purpose}: {list(map(_screen, self.playing))}")
            for relative in self.playing if self.seats else ():
                self._attend(relative.phone, seen)
            network.run(_STEP)

    def _attend(self, phone: Phone, seen: str | None) -> None:
        view, table = view_of(phone), table_of(phone)
        offered = [one for one in _WAYS_ON if one in view["offers"]]
        if table and table["legal"] and not view["isSending"] and "take-over" not in offered:
            phone.loop.act("move", move={"at": table["at"], "move": choose_move(table, self.family.random)})
        elif table and table["roundId"] == seen != view["ready"]:
            phone.loop.act("move-on", round=seen)
        elif offered and phone is self.playing[0].phone and not self._awaits_a_player(offered[0]):
            phone.loop.act(offered[0])

    def _awaits_a_player(self, offer: str) -> bool:
        table = self.table
        is_due = table and not table["result"] and self.seats.get(table["turn"]) in self.playing
        return bool(offer == "stand-in" and is_due)

    def _count(self, host: Phone, table: TableView, result: Result) -> None:
        """A round is a person's unless a bot stood in, and a place is theirs if half of the rounds were."""
        if not self.has_lives and host.today != self._day:
            self._wins, self._earned = Counter(), Counter()
        self._day, room = host.today, view_of(host)["room"]
        hosting = host.device.part(Visits).session().hosting
        assert room and hosting
        for seat, relative in self.seats.items():
            if table["seats"][seat]["lives"] != 0 or result["livesLost"][seat]:
                self._dealt[seat] += 1
                person = room["places"][seat]["person"]
                if relative in self.playing or (person and "stand-in" not in person["tags"]):
                    self._earned[seat] += 1
                    self._wins[seat] += result["winner"] == seat
        ids = {seat: self.seats[seat].id for seat in self._earned}
        if len(ids) < 2:
            return
        outcome = Outcome({person: self._wins[seat] for seat, person in ids.items()})
        if (champion := result["champion"]) is not None:
            placed = {seat: one for seat, one in ids.items() if 2 * self._earned[seat] >= self._dealt[seat]}
            outcome = outcome._replace(finishers=frozenset(placed.values()), winner=placed.get(champion))
        match = hosting.room.records.matches[-1]
        self.family.record(host, f"a {match}", Told(self._day, outcome))


def online_evening(family: Family, host: Relative, incident: str | None = None) -> None:
    incident = incident or family.random.choice(list(_INCIDENTS))
    guests = [one for one in family.random.sample(family.relatives, len(family.relatives)) if one is not host]
    if host.phone.link != family.links[-1]:
        return
    family.wire.sent.clear()
    family.wire.drop, family.wire.repeat = (0.1, 0.1) if incident == "lost messages" else (0, 0)
    is_small = incident in ("a bot", "midnight", "lost messages")
    evening = Evening(family, [host])
    stakes = "scoring=wins" if incident == "midnight" else "scoring=lives,lives=2"
    if not evening.open(
        guests[: 1 if is_small else 2], f"{QUICK_ROUNDS},{stakes}", has_bot=incident == "a bot"
    ):
        return
    evening.play_round()
    afterwards = _INCIDENTS[incident](evening) if is_small or len(evening.playing) > 2 else None
    while evening.play_round()["champion"] is None and evening.has_lives:
        pass
    if evening.host:
        evening.host.loop.act("close")
    family.network.run(SECOND)
    for relative in evening.playing:
        family.leave(relative.phone)
    if afterwards:
        afterwards()
    family.counts[f"online: {incident}"] += 1


Afterwards = Callable[[], None] | None


def _guest_sleeps(evening: Evening) -> Afterwards:
    """She wakes when the others have gone."""
    evening.drop(sleeper := evening.playing[-1])
    return lambda: _carry_on(evening, sleeper)


def _host_sleeps(evening: Evening) -> Afterwards:
    evening.drop(sleeper := evening.playing[0])
    return lambda: _carry_on(evening, sleeper)


def _carry_on(evening: Evening, sleeper: Relative) -> None:
    """If no relay tells her how it ended, she plays on with bots. The family played none of that."""
    family, phone = evening.family, sleeper.phone
    link, phone.is_online = phone.link, family.chance(0.4)
    phone.open()
    phone.watch(link)
    phone.approach_table()
    alone = Evening(family, [sleeper])
    if family.wait(lambda: alone.host or "take-over" in view_of(phone)["offers"], 70 * SECOND):
        alone.seats = {_seat_of(phone) or 0: sleeper}
        family.network.run(5 * SECOND)
        if view_of(phone)["page"] != "group" or "take-over" in view_of(phone)["offers"]:
            alone.last_round = table["roundId"] if (table := alone.table) and table["result"] else None
            alone.play_round()
            family.counts["matches carried on after their end"] += 1
    phone.close()


def _host_leaves(evening: Evening) -> Afterwards:
    host = evening.playing.pop(0)
    host.phone.loop.act("leave")
    evening.family.wait(lambda: evening.host and not host.phone.loop.is_open, _LONGEST_STALL)
    host.phone.close()
    return None


def _goes_to_the_kitchen(evening: Evening) -> Afterwards:
    """With the page open."""
    evening.playing.pop()
    return None


def _reloads(evening: Evening) -> Afterwards:
    phone = evening.family.random.choice(evening.playing).phone
    link = phone.link
    phone.open()
    phone.watch(link)
    phone.approach_table()
    evening.family.network.run(5 * SECOND)
    return None


def _midnight(evening: Evening) -> Afterwards:
    for relative in evening.playing:
        relative.phone.clock_error += DAY
    return None


_INCIDENTS: dict[str, Callable[[Evening], Afterwards]] = {
    "a guest sleeps": _guest_sleeps,
    "the host sleeps": _host_sleeps,
    "the host leaves": _host_leaves,
    "the kitchen": _goes_to_the_kitchen,
    "a reload": _reloads,
    "midnight": _midnight,
    "a bot": lambda _: None,
    "lost messages": lambda _: None,
}


def view_of(phone: Phone) -> SessionView:
    return phone.loop.view


def table_of(phone: Phone) -> TableView | None:
    now = view_of(phone)["now"]
    return now["view"] if now else None


def _screen(relative: Relative) -> str:
    view = view_of(relative.phone)
    return f"{relative.name}: {view['state']}, {view['trouble'] or view['wait']}, {view['offers']}"


def _seat_of(phone: Phone) -> int | None:
    room = view_of(phone)["room"]
    return room["me"]["seat"] if room and room["me"] else None
