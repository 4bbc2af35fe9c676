"""Relatives at the group's table, each on their own phone, who press what their screens offer."""

from collections import Counter
from collections.abc import Callable
from typing import Literal

from pife_core.friends.session.visits import Visits
from pife_core.messages.seat import Result, TableView
from pife_core.messages.session import SessionView
from tools.simulation.family import Family, Relative
from tools.simulation.kitchen import choose_move
from tools.simulation.phone import SECOND, Fault, Phone
from tools.simulation.truth import Outcome, Told

LONGEST_STALL = 60 * SECOND
"""While two people want to go on, some button on their own screens lets them within this time."""
_STEP = 250
_WAYS_ON: tuple[Literal["back", "stand-in", "take-over"], ...] = ("back", "stand-in", "take-over")


class Evening:
    """Those in `playing` attend to their phones. Whoever drops out does so between two rounds."""

    def __init__(self, family: Family, people: list[Relative]) -> None:
        self.family, self.playing = family, list(people)
        self.seats: dict[int, Relative] = {}
        self.has_lives = True
        self._last_round: str | None = None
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
        self._until(lambda: all(seat_of(one.phone) is not None for one in self.playing), "to sit down")
        family.network.run(4 * SECOND)
        self.seats = {seat_of(one.phone) or 0: one for one in self.playing}
        if len(self.playing) < 2:
            return False
        self.has_lives = "lives" in rules
        for command in ["add-bot"] * has_bot + ["start"]:
            host.loop.act("command", command=command)
        self._until(lambda: self.table, "to deal")
        self.seats = {seat_of(one.phone) or 0: one for one in self.playing}
        return True

    def drop(self, relative: Relative) -> None:
        self.playing.remove(relative)
        relative.phone.close(is_sudden=True)

    def play_round(self) -> Result:
        """Plays to the next result, and counts it."""
        seen = self._last_round
        self._until(lambda: self._has_result_after(seen), "to go on", seen)
        host, table = self.host, self.table
        assert host and table and table["result"]
        self._last_round = table["roundId"]
        self._count(host, table, table["result"])
        self.family.network.run(SECOND)
        return table["result"]

    def play_alone(self, phone: Phone) -> bool:
        """One round, unless a relay tells her first that the match is over."""

        def is_told() -> bool:
            return view_of(phone)["page"] == "group" and "take-over" not in view_of(phone)["offers"]

        seen = table["roundId"] if (table := self.table) and table["result"] else None
        self._until(lambda: is_told() or self._has_result_after(seen), "to go on", seen)
        has_played = not is_told()
        self.family.network.run(SECOND * has_played)
        return has_played

    def _has_result_after(self, seen: str | None) -> bool:
        return bool((table := self.table) and table["result"] and table["roundId"] != seen)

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
        if view_of(phone)["state"] == "replaced":  # two changed it at once, and she takes the chat's
            family.do(phone, "group-use-link", link=phone.link)
        if not family.introduce(guest):
            self.drop(guest)

    def _until(self, is_done: Callable[[], object], purpose: str, seen: str | None = None) -> None:
        network, moment, since = self.family.network, None, self.family.network.now
        while not is_done():
            if (table := self.table) and table["at"] != moment:
                moment, since = table["at"], network.now
            if network.now - since > LONGEST_STALL:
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


def view_of(phone: Phone) -> SessionView:
    return phone.loop.view


def table_of(phone: Phone) -> TableView | None:
    now = view_of(phone)["now"]
    return now["view"] if now else None


def _screen(relative: Relative) -> str:
    view = view_of(relative.phone)
    return f"{relative.name}: {view['state']}, {view['trouble'] or view['wait']}, {view['offers']}"


def seat_of(phone: Phone) -> int | None:
    room = view_of(phone)["room"]
    return room["me"]["seat"] if room and room["me"] else None
