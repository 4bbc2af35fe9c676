"""Many phones write, and the relays hold about one ledger, which never shrinks."""

from random import Random

import pytest

from pife_core.friends.group.ledger import Ledger
from tests.friends.sync.phones import DAY, SECOND, Phone, contents, held, offered, slots
from tools.simulation.relays import Network


def stored_lines(relay, link):
    return sum(len(one.lines) for one in contents(relay, link))


@pytest.mark.parametrize("is_copy", [False, True])
def test_two_phones_that_write_in_the_same_instant_lose_nothing_even_if_one_is_a_copy(is_copy):
    network = Network()
    ana = Phone(network).found().visit()
    other = Phone(network, ana.client.documents if is_copy else None).visit(link := ana.group.link)
    before = len(ana.lines)
    for _ in range(3):
        ana.enter()
        other.enter()
    network.run(20 * SECOND)
    assert len(ana.lines) == before + 6
    assert all(held(relay, link) == ana.lines == other.lines for relay in network.relays)


def test_an_old_copy_of_a_browser_adds_to_its_slots():
    network = Network()
    ana = Phone(network).found().visit()
    backup = dict(ana.client.documents)
    ana.enter(2)
    ana.visit().leave()
    copy = Phone(network, backup)
    copy.enter()
    copy.visit()
    assert ana.lines < copy.lines == held(network.relays[0], ana.group.link)


def test_a_match_that_the_whole_table_hears_is_stored_once():
    network = Network()
    host = Phone(network).found().visit()
    guests = [Phone(network).visit(link := host.group.link) for _ in range(7)]
    host.enter()
    for guest in guests:
        guest.group.ledger.join(host.lines)
        guest.changed()
    network.run(30 * SECOND)
    assert stored_lines(network.relays[0], link) == len(host.lines)


def test_a_guest_stores_a_match_that_its_host_could_not():
    network = Network()
    host = Phone(network).found().visit()
    guest = Phone(network).visit(link := host.group.link)
    host.uplink.set_online(False)
    host.enter()
    guest.group.ledger.join(host.lines)
    guest.changed()
    network.run(16 * SECOND)
    assert held(network.relays[0], link) == host.lines


def test_members_who_all_upload_an_old_ledger_at_once_store_about_one():
    network = Network(relays=1)
    founder = Phone(network).found(matches=2000)
    documents = {key: text for key, text in founder.client.documents.items() if key != "writer"}
    founder.leave()
    network.run(DAY)
    phones = [Phone(network, documents) for _ in range(4)]
    for phone in phones:
        phone.enter()
    network.run(30 * SECOND)
    assert all(phone.lines == phones[0].lines for phone in phones)
    assert stored_lines(network.relays[0], founder.group.link) < 1.5 * len(phones[0].lines)


def test_a_phone_that_writes_for_years_has_few_slots_and_each_write_is_small():
    network = Network(relays=1)
    ana = Phone(network).found().visit()
    for _ in range(300):
        ana.enter()
        network.run(SECOND)
    link, sizes = ana.group.link, sorted(len(event["text"]) for event in offered(network, ana.group.link))
    assert held(network.relays[0], link) == ana.lines and len(slots(network.relays[0], link)) <= 5
    assert sizes[len(sizes) // 2] < 600 and sizes[-1] <= 6144


@pytest.mark.parametrize("seed", range(4))
def test_whatever_goes_wrong_no_write_takes_anything_from_a_relay_and_all_agree_in_the_end(seed):
    random, network = Random(seed), Network()
    phones = [Phone(network).found(matches=40).visit()]
    link = phones[0].group.link
    phones += [Phone(network).visit(link) for _ in range(2)]
    for _ in range(40):
        phone, relay = random.choice(phones), random.choice(network.relays)
        match random.randrange(9):
            case 0:
                relay.forget(random.random(), random)
            case 1:
                relay.is_up, relay.refuses = random.random() < 0.7, random.random() < 0.3
                relay.restart()
            case 2:
                relay.cap = random.choice([2, 500])
            case 3:
                phone.leave().visit(seconds=0)
            case 4:
                phone.uplink.set_online(random.random() < 0.6)
            case 5:
                phone.group.ledger.rename(f"Roda {network.now}", network.now)
                phone.changed()
            case _:
                phone.enter(random.choice([1, 1, 1, 9, 32]))
        before = [held(one, link) for one in network.relays]
        network.run(random.choice([50, 20 * SECOND]))
        for lines, one in zip(before, network.relays, strict=True):
            assert set(Ledger(lines | (after := held(one, link))).lines()) == after
    everything = set(Ledger(line for phone in phones for line in phone.lines).lines())
    for relay in network.relays:
        relay.is_up, relay.refuses = True, False
    for phone in phones:
        phone.uplink.set_online(True)
    network.run(900 * SECOND)
    assert all(phone.lines == everything and phone.state == "shared" for phone in phones)
    assert all(held(relay, link) == everything for relay in network.relays)
