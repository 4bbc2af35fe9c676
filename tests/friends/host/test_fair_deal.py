"""The shuffle that everyone contributes to, and hosts who cheat at it."""

from collections import Counter

import pytest

from pife_core.friends.fair_deal import check_deal, first_dealer
from pife_core.shuffle import derive_seed
from tests.support.rooms import Evening, hex_of


def deal_and_check(evening, guest, cheat=lambda: None, deal=lambda evening: evening.command("start")):
    """Plays a round, and returns the arguments with which the guest's page would check it."""
    commitment = guest.bulletin["commitment"]
    evidence = {"me": guest.id, "host": evening.host.id, "wasHeard": True, "wasDropped": False}
    evidence |= {"commitment": commitment, "value": guest.value_for(commitment)}
    evidence["others"] = [other.id for other in evening.guests]
    cheat()
    deal(evening)
    glimpses = [{"step": guest.seen["at"]["step"], "hand": guest.seen["hand"]}]
    evening.finish_round()
    table = guest.bulletin["now"]
    evidence |= {"seat": guest.seen["me"], "glimpses": glimpses, "log": guest.seen["log"]}
    return {"link": table["link"], "shuffle": table["shuffle"], "evidence": evidence}


def verdict(check, **evidence):
    return check_deal(check["link"], check["shuffle"], check["evidence"] | evidence)


def test_an_honest_deal_is_fair_in_every_round_and_waits_for_nobody():
    evening, ana, bia = Evening.lobby("Ana", "Bia")
    assert verdict(deal_and_check(evening, ana)) == "fair"

    def deal_at_once(evening):
        evening.tell(evening.host, ready=evening.table.round_id)
        assert ana.seen["result"] is None

    evening.sleep(bia)
    evening.command("stand-in", bia)
    for givers in (2, 1):
        check = deal_and_check(evening, ana, deal=deal_at_once)
        assert (verdict(check), len(check["shuffle"]["reveal"]["contributions"])) == ("fair", givers)


def test_the_commitment_does_not_give_away_a_deal_to_which_nobody_contributed():
    evening, ana = Evening.lobby("Ana")
    evening.room.dealer.shuffle.values.clear()
    evening.command("start")
    assert evening.table.round.seed.hex() != ana.bulletin["now"]["shuffle"]["commitment"]


def swap_the_secret(evening, guest):
    evening.room.dealer.shuffle.secret = hex_of("better")


def drop_the_guests_value(evening, guest):
    del evening.room.dealer.shuffle.values[guest.id]


def change_the_guests_value(evening, guest):
    evening.room.dealer.shuffle.values[guest.id] = hex_of("better")


def add_a_value_of_its_own(evening, guest):
    evening.room.dealer.shuffle.values[evening.host.id] = hex_of("better")


@pytest.mark.parametrize(
    "cheat", [swap_the_secret, drop_the_guests_value, change_the_guests_value, add_a_value_of_its_own]
)
def test_a_host_who_chooses_the_seed_is_caught(cheat):
    evening, ana, _ = Evening.lobby("Ana", "Bia")
    assert verdict(deal_and_check(evening, ana, lambda: cheat(evening, ana))) == "unfair"


def test_a_host_who_deals_from_another_seed_is_caught(monkeypatch):
    monkeypatch.setattr("pife_core.friends.host.dealer.seed_of", lambda reveal: derive_seed("stacked"))
    evening, ana = Evening.lobby("Ana")
    assert verdict(deal_and_check(evening, ana)) == "unfair"


def test_a_host_who_chooses_the_first_dealer_is_caught(monkeypatch):
    monkeypatch.setattr(
        "pife_core.friends.host.dealer.first_dealer", lambda seed, seats: 1 - first_dealer(seed, seats)
    )
    evening, ana = Evening.lobby("Ana")
    assert verdict(deal_and_check(evening, ana)) == "unfair"


def test_a_host_who_shows_other_cards_or_moves_than_its_record_has_is_caught():
    evening, ana = Evening.lobby("Ana")
    check = deal_and_check(evening, ana)
    (glimpse,), log = check["evidence"]["glimpses"], check["evidence"]["log"]
    other = next(card for card in ("AS", "KH", "2D", "9C", "5S") if card not in glimpse["hand"])
    for shown in (
        {"glimpses": [glimpse | {"hand": [other, *glimpse["hand"][1:]]}]},
        {"glimpses": [glimpse | {"step": 3000}]},
        {"log": log[:-1]},
        {"seat": 7},
        {"wasDropped": True},
        {"value": None, "wasHeard": False},
    ):
        assert verdict(check, **shown) == "unfair", shown
    assert verdict(check | {"link": check["link"][:-9]}) == "unfair"
    assert verdict(check | {"shuffle": check["shuffle"] | {"reveal": None}}) == "unfair"
    assert verdict(check) == "fair"


def test_a_guest_who_had_no_part_in_a_shuffle_vouches_for_nothing():
    evening, ana, bia = Evening.lobby("Ana", "Bia")
    check = deal_and_check(evening, ana, lambda: drop_the_guests_value(evening, ana))
    assert verdict(check, wasHeard=False) == "unchecked"
    as_bia = {"me": bia.id, "value": bia.value_for(check["evidence"]["commitment"])}
    assert verdict(check, **as_bia) == "fair"
    assert verdict(check, me=bia.id, commitment=None, value=None, wasHeard=False) == "unchecked"


def test_a_value_from_someone_who_was_never_there_is_not_vouched_for():
    evening, ana = Evening.lobby("Ana")
    check = deal_and_check(
        evening, ana, lambda: evening.room.dealer.shuffle.values.update({"0" * 8: hex_of(1)})
    )
    assert verdict(check) == "unchecked"


def test_a_value_follows_its_browser_when_that_turns_out_to_be_someone_else():
    evening, beto = Evening.lobby("Beto")
    evening.sleep(beto)
    again = evening.arrive("again", "Betinho")
    evening.command("confirm-claim", evening.claim(again, beto.id))
    assert verdict(deal_and_check(evening, again)) == "fair"


def test_a_round_that_was_passed_on_is_checked_against_the_host_who_dealt_it():
    old, ana, bia = Evening.lobby("Ana", "Bia")
    old.command("start")
    commitment = bia.bulletin["now"]["shuffle"]["commitment"]
    old.command("pass-on")
    new = old.hosted_by(ana, ana.handover)
    assert new.bulletin["commitment"] != old.bulletin["commitment"]
    check = deal_and_check(new, bia, deal=lambda evening: None)
    before = {"commitment": commitment, "value": bia.value_for(commitment), "host": old.host.id}
    assert verdict(check, **before, others=[ana.id]) == "fair"


def test_a_numbered_deal_says_so_and_its_last_seat_deals():
    evening, ana = Evening.lobby("Ana", size=4, deal=77)
    assert ana.bulletin["lobby"]["numbered"]
    assert (verdict(deal_and_check(evening, ana)), ana.seen["dealer"]) == ("numbered", 3)


def test_the_first_dealer_is_drawn_by_lot():
    evening, ana, _ = Evening.lobby("Ana", "Bia")
    dealers = set()
    for _ in range(12):
        evening.command("start")
        dealers.add(ana.seen["dealer"])
        evening.command("to-lobby")
    assert dealers == {0, 1, 2}
    drawn = Counter(first_dealer(derive_seed(number), 5) for number in range(5000))
    assert all(880 < drawn[seat] < 1120 for seat in range(5))
