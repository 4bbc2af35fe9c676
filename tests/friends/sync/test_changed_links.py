"""A changed link stays changed, and its mark informs without destroying or locking."""

import pytest

from pife_core.friends.group.group import Group
from pife_core.friends.sync.slots import MARK, unpack
from tests.friends.sync.phones import SECOND, Phone, contents, held, offered


@pytest.fixture
def ana(network):
    return Phone(network).found(matches=3).visit()


def change_link(phone):
    """Returns the old link, the new one, and the moment."""
    old, at = phone.group.link, phone.network.now
    new = phone.group.change_link()
    phone.enter()
    return old, new, at


def subjects(events):
    return {unpack(event["text"]).subject for event in events}


def test_the_ledger_moves_and_only_the_mark_is_left_on_every_relay(network, ana):
    network.relays[2].delay = 2 * SECOND
    old, new, at = change_link(ana)
    network.run(30 * SECOND)
    assert subjects(offered(network, old, at)) == {MARK} and not ana.unsent_keys
    for relay in network.relays:
        assert held(relay, new) == ana.lines and MARK in {one.subject for one in contents(relay, old)}


def test_the_mark_is_tried_again_after_a_reload_until_a_relay_has_it(network, ana):
    ana.uplink.set_online(False)
    old, _, at = change_link(ana)
    network.run(60 * SECOND)
    assert ana.leave().unsent_keys
    ana.uplink.is_online = True
    ana.uplink.step()
    network.run(5 * SECOND)
    assert subjects(offered(network, old, at)) == {MARK} and ana.leave().group.owed_marks == []


def test_a_member_who_finds_the_mark_on_one_slow_relay_keeps_everything_and_sends_nothing(network, ana):
    beto = Phone(network).visit(ana.group.link).leave()
    network.relays[0].refuses = network.relays[1].refuses = True
    old, new, _ = change_link(ana)
    ana.visit(new).leave()
    network.relays[2].delay, at = 600, network.now
    beto.enter()
    mine = beto.lines
    assert beto.visit(old).status(old)["replacedBy"] == "Ana"
    assert (beto.lines, offered(network, old, at)) == (mine, [])
    assert beto.leave().visit(new).group.link == new
    assert held(network.relays[2], new) == beto.lines >= mine | ana.lines


def test_a_phone_that_has_the_new_link_does_not_even_dial_the_old_one_though_the_mark_is_gone(network, ana):
    old, new, _ = change_link(ana)
    ana.visit(new).leave()
    newcomer = Phone(network).visit(new).leave()
    for relay in network.relays:
        relay.forget()
    for phone in (ana, newcomer):
        assert phone.visit(old).status(old)["replacedBy"] == "Ana" and phone.group.link == new
    assert not any(relay.listeners or (relay.shelves and held(relay, old)) for relay in network.relays)


def test_an_empty_browser_is_told_that_the_link_was_replaced_and_gets_nothing_newer(network, ana):
    before = ana.lines
    old, new, _ = change_link(ana)
    ana.visit(new)
    stranger = Phone(network).visit(old)
    assert (stranger.status(old)["replacedBy"], stranger.lines) == ("Ana", before)


def test_a_forged_mark_can_be_passed_over(network, ana):
    roberto = Phone(network).visit(link := ana.group.link)
    change_link(roberto)
    network.run(5 * SECOND)
    ana.enter()
    assert ana.status(link)["replacedBy"] == ""
    ana.group.ignores_mark = True
    ana.changed()
    assert ana.visit().state == "shared" and held(network.relays[0], link) == ana.lines


def test_a_link_that_only_claims_to_be_the_groups_is_sent_nothing_until_its_person_chooses_it(network, ana):
    roberto = Phone(network)
    roberto.groups.add(Group(ana.group.id)).ledger.members.add("Roberto", None)
    rival, mine = roberto.visit().leave().group.link, ana.lines
    at = network.now
    assert ana.visit(rival).status(rival).items() >= {"state": "local", "settled": True}.items()
    assert (ana.lines, offered(network, rival, at)) == (mine, [])
    ana.group.move_to(rival)
    ana.changed()
    assert ana.visit(rival).state == "shared" and ana.lines > mine | roberto.lines
