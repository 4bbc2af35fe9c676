"""An online evening, with whatever befalls it after its first round."""

from collections.abc import Callable

from tools.simulation.evening import LONGEST_STALL, Evening, seat_of, view_of
from tools.simulation.family import Family, Relative
from tools.simulation.kitchen import QUICK_ROUNDS
from tools.simulation.phone import DAY, SECOND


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
        alone.seats = {seat_of(phone) or 0: sleeper}
        family.network.run(5 * SECOND)
        if alone.play_alone(phone):
            family.counts["matches carried on after their end"] += 1
    phone.close()


def _host_leaves(evening: Evening) -> Afterwards:
    host = evening.playing.pop(0)
    host.phone.loop.act("leave")
    evening.family.wait(lambda: evening.host and not host.phone.loop.is_open, LONGEST_STALL)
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
