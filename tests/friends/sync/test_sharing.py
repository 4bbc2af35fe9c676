"""A ledger reaches the other phones, and the page is told truly how things stand."""

import pytest

from pife_core.friends.invitation import Invitation
from pife_core.friends.sync.slots import Contents, derive, pack
from tests.friends.sync.phones import DAY, SECOND, Phone, contents, held, offered, slots
from tools.simulation.relays import Network


def test_an_empty_browser_gets_the_group_from_its_link_with_nobody_online(network):
    ana = Phone(network).found(matches=60).visit().leave()
    beto = Phone(network).visit(ana.group.link, seconds=1)
    assert (beto.group.id, beto.group.name, beto.lines) == (ana.group.id, "Domingo", ana.lines)
    assert (beto.state, beto.unsent_keys, beto.leave().lines) == ("shared", [], ana.lines)


def test_a_change_reaches_a_watcher_within_a_second_and_is_written_once(network):
    ana = Phone(network).found().visit()
    beto = Phone(network).visit(ana.group.link)
    start = network.now
    beto.enter()
    assert beto.state == "checking"
    network.run(SECOND)
    assert (ana.lines, ana.state, beto.state) == (beto.lines, "shared", "shared")
    network.run(60 * SECOND)
    assert len(offered(network, ana.group.link, start)) == len(network.relays)


def test_a_plain_link_settles_as_no_group_and_nothing_is_written(network):
    link, phone = Invitation.fresh(), Phone(network)
    phone.uplink.watch(link, "#join=damaged")
    assert not phone.status(link)["settled"]
    network.run(SECOND)
    assert phone.status(link).items() >= {"settled": True, "reached": True, "replacedBy": None}.items()
    assert (phone.groups.all(), offered(network, link)) == ([], [])


def test_a_link_whose_relays_may_not_be_dialled_settles_as_unreached():
    link, phone = Invitation.fresh(), Phone(Network(relays=0))
    assert phone.visit(link, seconds=9).status(link).items() >= {"settled": True, "reached": False}.items()


def test_a_change_made_offline_goes_when_any_page_is_next_open_and_then_the_relays_are_left_alone(network):
    ana = Phone(network).found().visit()
    ana.uplink.set_online(False)
    network.run(SECOND)
    assert ana.status(ana.group.link).items() >= {"state": "local", "unsent": False}.items()
    ana.enter()
    assert ana.status(ana.group.link).items() >= {"state": "local", "unsent": True}.items()
    assert ana.leave().unsent_keys
    ana.uplink.is_online = True
    ana.uplink.step()
    network.run(5 * SECOND)
    assert all(held(relay, ana.group.link) == ana.lines for relay in network.relays)
    network.run(180 * SECOND)
    assert not ana.unsent_keys and not any(relay.listeners for relay in network.relays)
    assert ana.leave().client.ask("sync", watched=[], news=[], now=1, date=1)["channels"] == []


def test_a_phone_that_wakes_to_dead_sockets_is_checking_and_not_alarmed(network):
    ana = Phone(network).found().visit()
    ana.uplink.set_online(True)
    states = [ana.visit(seconds=0.02).state for _ in range(20)]
    assert (states[0], states[-1]) == ("checking", "shared") and "local" not in states


def test_a_group_that_is_removed_while_watched_stays_away_and_comes_back_whole(network):
    ana = Phone(network).found(matches=50).visit()
    beto = Phone(network).visit(link := ana.group.link)
    beto.groups.forget(ana.group.id)
    ana.enter()
    assert beto.visit(link).groups.all() == []
    beto.groups.meet(ana.group.id, link, ana.group.ledger.heading())
    assert beto.visit(link).lines == ana.lines


def test_a_relay_that_is_slow_to_answer_is_not_taken_for_empty():
    network = Network(relays=1)
    ana = Phone(network).found(matches=3).visit().leave()
    beto = Phone(network).visit(ana.group.link)
    beto.enter()
    network.run(SECOND)
    network.relays[0].delay, start = 6 * SECOND, network.now
    assert ana.visit(seconds=7).state == "checking"
    network.run(2 * SECOND)
    assert ana.state == "local"
    network.run(20 * SECOND)
    assert (ana.state, ana.lines, offered(network, ana.group.link, start)) == ("shared", beto.lines, [])


def test_standings_are_not_called_current_while_a_slower_relay_may_know_more(network):
    ana = Phone(network).found().visit().leave()
    beto = Phone(network).visit(ana.group.link)
    network.relays[0].refuses = True
    beto.enter()
    network.run(SECOND)
    beto.leave()
    network.relays[1].delay = network.relays[2].delay = 700
    assert ana.visit(seconds=1).state == "checking"
    network.run(2 * SECOND)
    assert (ana.state, ana.lines) == ("shared", beto.lines)


@pytest.mark.parametrize("fault", [{"refuses": True}, {"keeps": False}, {"keeps": False, "echoes": False}])
def test_a_relay_that_keeps_nothing_never_counts_and_is_tried_ever_more_rarely(fault):
    network = Network(relays=1)
    vars(relay := network.relays[0]).update(fault)
    ana = Phone(network).found(matches=1)
    states = {ana.visit(seconds=1).state for _ in range(120)}
    assert "shared" not in states and ana.state == "local" and ana.unsent_keys
    assert len(relay.offered) <= 10
    relay.refuses, relay.keeps = False, True
    assert ana.visit(seconds=30).state == "shared"


def test_a_relay_that_stores_and_says_nothing_is_read_back():
    network = Network(relays=1)
    network.relays[0].echoes = False
    ana = Phone(network).found(matches=1).visit()
    assert (ana.state, len(network.relays[0].offered)) == ("shared", 1)


@pytest.mark.parametrize("cap", [1, 2, 5])
def test_a_capped_reply_is_continued_to_its_end(cap):
    network = Network(relays=1)
    ana = Phone(network).found(matches=1500).visit()
    for _ in range(4):
        Phone(network).visit(ana.group.link, seconds=2).enter()
    network.run(SECOND)
    network.relays[0].cap, start = cap, network.now
    assert len(slots(network.relays[0], ana.group.link)) > cap
    assert Phone(network).visit(ana.group.link).lines == ana.lines
    assert offered(network, ana.group.link, start) == []


def test_whoever_opens_the_group_repairs_the_relays_with_what_each_lacks(network):
    ana = Phone(network).found(matches=1500).visit().leave()
    beto = Phone(network).visit(link := ana.group.link).leave()
    network.relays[0].forget()
    network.relays[1].forget(0.5)
    beto.visit()
    for relay in network.relays:
        assert (
            sum(len(one.lines) for one in contents(relay, link)) == len(held(relay, link)) == len(ana.lines)
        )


def test_old_slots_are_signed_again_so_a_relay_that_prunes_loses_nothing(network):
    ana = Phone(network).found(matches=50).visit().leave()
    beto = Phone(network).visit(link := ana.group.link).leave()
    before = [contents(relay, link) for relay in network.relays]
    for _ in range(6):
        network.run(45 * DAY)
        for relay in network.relays:
            relay.prune(days=90)
        assert [contents(relay, link) for relay in network.relays] == before
        beto.visit().leave()


@pytest.mark.parametrize("years", [-7, 4])
def test_a_wrong_clock_still_stores(network, years):
    ana = Phone(network, clock_error=years * 365 * DAY).found(matches=1).visit()
    assert ana.state == "shared"


def test_a_slot_dated_in_the_future_does_not_block_its_owner(network):
    for relay in network.relays:
        relay.checks_dates = False
    ana = Phone(network, clock_error=400 * DAY).found().visit()
    ana.uplink.clock_error = 0
    for relay in network.relays:
        relay.checks_dates = True
    ana.enter()
    assert ana.visit().state == "shared"


def test_slots_that_are_damaged_foreign_or_huge_are_passed_over(network):
    ana = Phone(network).found(matches=2).visit().leave()
    link, title = ana.group.link, frozenset(["t - 99999999999999 Outra"])
    huge = Contents(ana.group.id, title | {"x" * 1_000_000})
    texts = [
        "",
        "não",
        "AAAA",
        pack(Contents("?", title)),
        pack(huge),
        pack(Contents(ana.group.id, title))[:-8],
    ]
    for number, text in enumerate([*texts, pack(Contents(ana.group.id, frozenset(["z newer kind"])))]):
        event = {"id": "0", "name": str(number), "date": network.now // SECOND, "text": text}
        network.relays[0].take(derive(link, "signer"), event)
    beto = Phone(network).visit(link)
    assert (beto.lines, beto.state) == (ana.lines, "shared")
