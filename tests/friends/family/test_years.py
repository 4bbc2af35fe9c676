"""A few short lives of a simulated family. `build.py simulate` runs ten years of each."""

import pytest

from pife_core.friends.group import lines
from pife_core.friends.group.entries import parse_entry
from pife_core.friends.group.group import Group
from tools.simulation import kitchen, mends, mishaps
from tools.simulation.online import online_evening
from tools.simulation.phone import Fault
from tools.simulation.years import live

SEED = 1


@pytest.mark.parametrize("seed", range(3))
def test_after_a_year_every_phone_shows_what_was_really_played(seed):
    assert live(seed, 1)["matches"] >= 8


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(100, 104))
def test_and_after_ten(seed):
    assert live(seed, 10)["matches"] >= 100


def test_a_seed_always_tells_the_same_story():
    assert live(7, 1, {kitchen.paper: 4}) == live(7, 1, {kitchen.paper: 4})


def a_guest_sleeps(family, host):
    mishaps.mend_everything(family)
    for relay in family.network.relays:
        relay.is_up = False
    online_evening(family, host, "a guest sleeps")


def test_it_catches_a_sleeper_whose_later_term_replaces_the_finished_match(monkeypatch):
    assert live(SEED, 1, {a_guest_sleeps: 1})["matches carried on after their end"] == 1
    rank_of = lines.rank_of

    def by_term(line):
        entry = parse_entry(line)
        return ((entry.version, entry.rounds), line) if entry.kind == "a" else rank_of(line)

    monkeypatch.setattr(lines, "rank_of", by_term)
    with pytest.raises(Fault, match="in place of"):
        live(SEED, 1, {a_guest_sleeps: 1})


def test_it_catches_a_phone_that_goes_back_to_a_replaced_link(monkeypatch):
    def change_and_tap(family, member):
        mishaps.mend_everything(family)
        assert family.visit(member) and mends.change_link(family, member) and family.visit(member)
        family.network.relays[0].is_up = family.network.relays[1].is_up = False
        monkeypatch.setattr(Group, "state_of", lambda *_: "current")
        mends.tap_old_link(family, member)

    with pytest.raises(Fault, match="had been replaced"):
        live(SEED, 1, {change_and_tap: 1})
